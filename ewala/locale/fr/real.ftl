### Ewala on a real board, with ordinary dice.

real-roll = { your-turn } Tes quatre dés ?
    .beginner = { your-turn } Lance quatre dés, et tape leurs chiffres.
real-reroll = Relance { $dice }, et tape { $count ->
    [1] son chiffre
   *[other] leurs chiffres
}.
dice-showing = { $count ->
    [1] un dé qui marque
   *[other] { SAY($count) } dés qui marquent
} { SAY($pips) }
pips-face = { SAY($pips) }, { face }.
tip-pips = Un chiffre par dé, puis Entrée. Les flèches disent ce que vaut chaque chiffre.
moved-from = { player }, depuis la case { SAY($square) } : { $trips }.
layout-square = { $place } : { $who }.
layout-podium = { NTH($rank, gender: "f") } place du podium : { $who }.
layout-tokens = { player } : { n-tokens }.
