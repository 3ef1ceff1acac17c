### Ewala on a real board, with ordinary dice.

real-roll = { your-turn } Your four dice?
    .beginner = { your-turn } Roll four dice, and type their numbers.
real-reroll = Reroll { $dice }, and type { $count ->
    [1] its number
   *[other] their numbers
}.
dice-showing = { $count ->
    [1] one die
   *[other] { SAY($count) } dice
} showing { SAY($pips) }
pips-face = { SAY($pips) }, { face }.
tip-pips = One digit for each die, then Enter. The arrows tell what each number stands for.
moved-from = { player }, from square { SAY($square) }: { $trips }.
layout-square = { $place }: { $who }.
layout-podium = { NTH($rank) } place on the podium: { $who }.
layout-tokens = { player }: { n-tokens }.
