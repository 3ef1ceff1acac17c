### Galop on the real board. The players move the pieces, so each line says where to.

line-question = Alignez les cochons. Tapez leurs points, de la tête à la queue.
tip-line = Un chiffre par cochon, puis Entrée. Ou les flèches, pour choisir ou tirer au sort.
entered-pig = { $pig }.
line-twice = { $pig } est déjà placé. Il reste { $left }.
line-by-lots = Tirer l'ordre au sort.
deal-by-hand = Distribuez sept cartes à chacun. { $name } commence.
tip-real-cards = Tape les points de la carte que tu poses, puis Entrée.
eighth-card = Impossible : sept cartes ont déjà été jouées pour { $pig }. Touche encore ta carte, ou annule la carte mal tapée.
move-by-hand = { player } : { $pig } { $jumped ->
    [0] avance d'une case
   *[other] saute { n-jumped }
}, { $square }{ $outcome ->
    [leads] , et prend la tête.
    [stays] , et reste en tête.
   *[other] .
}
layout-pig = { $pig } : { $square }.
layout-behind = { $pig } : { $count ->
    [1] juste avant la case départ
   *[other] { SAY($count, gender: "f") } cases avant la case départ
}.
