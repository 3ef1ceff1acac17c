### The coach. "Bien placé" always means that the pig's card would put it in the lead.

well-placed = Bien placé veut dire : aucun trou jusqu'à la tête de la course.

## A hint: an order, then its reason

advice-card = Joue { $pig }
advice-if-held = Si tu as { $pig }, joue-le
advice-square = Pose le bonus { $square }

why-piles-bonus = { $order } : le premier cochon arrivé là en ramassera plusieurs d'un coup.
why-hides-bonus = { $order } : aucun cochon n'ira si loin, donc aucun adversaire ne le gagnera.
why-places-bonus = { $order } : pour le gagner, prends la tête quand le premier cochon sera case { SAY($count) }.
why-banks = { $order } : { $count ->
    [0] c'est ta dernière carte, et tu n'as rien à perdre.
   *[other] cette dernière carte met { n-tokens } à l'abri.
}
why-falls-short = { $order } : { $count ->
    [0] c'est ta dernière carte, et tu n'as rien à perdre.
   *[other] c'est ta dernière carte. Hélas, il n'arrive pas en tête, et tu perds { n-tokens }.
}
why-bonus = { $order } : il arrive sur un bonus, et tu gagnes { n-tokens }.
why-token-and-last = { $order } : tu gagnes un jeton, et { $same ->
    [yes] il est bien placé
   *[no] { $other } reste bien placé
} pour ta dernière carte.
why-token-and-gap = { $order } : tu gagnes un jeton, et tu laisses un trou devant { $other }, que tu n'as pas.
why-token-no-gap = { $order } : tu gagnes un jeton, sans laisser de trou devant { $other }, que tu as aussi.
why-token-and-more = { $order } : tu gagnes un jeton, et tu gardes { $count ->
    [one] une carte
   *[other] { SAY($count, gender: "f") } cartes
} de ce cochon, qui sera en tête.
why-token = { $order } : il finit en tête, et tu gagnes un jeton.
why-only-pig = { $order } : toutes tes cartes sont pour ce cochon.
why-fills-gap = { $order } : il bouche le trou devant { $other }, que tu as aussi. Les voilà bien placés.
why-catches-up = { $order } : il rattrape ceux de devant, et tu as encore sa carte pour viser la tête.
why-laggard = { $order } maintenant : il est à la traîne, et en dernière carte il risque de { $count ->
    [0] ne rien rapporter.
    [one] te faire perdre ton jeton.
   *[other] te faire perdre tes jetons.
}
why-keeps = { $order }, et garde { $same ->
    [yes] son autre carte
   *[no] { $other }
} pour plus tard : il est bien placé.
why-nearer = { $order } : { $same ->
    [yes] il rattrape un peu de son retard, et tu as encore sa carte.
   *[no] cela fait une case vide de moins devant { $other }, que tu as aussi.
}
why-leads = { $order } : il finit en tête, même si la réserve n'a plus de jeton.
why-moves = { $order } : il avance, sans rien gagner pour l'instant.

## The guard

warn-strands = Attention, il ne te resterait que { $pigs }, à la traîne : tu risques de perdre { n-tokens }.
warn-passes-up = Attention, tu laisserais passer un bonus : { $pig } gagnerait { n-tokens }.
warn-question = Jouer { $pig } quand même ?

## The review: what a card did, then what another would have done

recall-bonus = { NTH($round, gender: "f") } manche : tu as posé ton bonus { $square }. { $missed ->
    [yes] Il y avait mieux
   *[no] Bien vu
} : { $instead }, il aurait été plus { $sooner ->
    [yes] près
   *[no] loin
} du départ.
recall-when = { $rounds ->
    [1] { NTH($card, gender: "f") } carte
   *[other] { NTH($round, gender: "f") } manche, { NTH($card, gender: "f") } carte
}
recall-turn = { $missed ->
    [yes] { $real ->
        [yes] Si tu l'avais, { $pig } valait mieux : il
       *[no] Mieux valait jouer { $pig } : il
    }
   *[no] Bien vu : { $pig }
}

n-behind = { $count ->
    [0] bien placé
    [one] derrière une case vide
   *[other] derrière { SAY($count, gender: "f") } cases vides
}
n-ready = { $count ->
    [one] une carte bien placée
   *[other] { SAY($count, gender: "f") } cartes bien placées
}
n-choice = { $count ->
    [one] un seul cochon
   *[other] { SAY($count) } cochons différents
}
n-openings = { $count ->
    [one] un seul cochon bien placé
   *[other] { SAY($count) } cochons bien placés
}

did-last = { $opening } : tu as joué { $pig }, et gardé pour la fin { $other }, { n-behind }.
would-last = { $opening } t'aurait laissé { $other }, { n-behind }.
did-tokens = { $opening } : tu as joué { $pig }, qui { $count ->
    [0] n'a rien gagné.
   *[other] a gagné { n-tokens }.
}
would-tokens = { $opening } { $count ->
    [0] n'aurait rien gagné.
   *[other] aurait gagné { n-tokens }.
}
did-offer = { $opening } : tu as joué { $pig }, { $count ->
    [0] sans offrir de bonus au joueur suivant.
   *[other] et laissé { n-bonus } à portée du joueur suivant.
}
would-offer = { $opening } { $count ->
    [0] ne lui aurait pas offert de bonus.
   *[other] aurait laissé { n-bonus } à sa portée.
}
did-ready = { $opening } : tu as joué { $pig }, et il { $count ->
    [0] ne te restait aucune carte bien placée.
   *[other] te restait { n-ready }.
}
would-ready = { $opening } { $count ->
    [0] ne t'en aurait laissé aucune.
   *[other] t'aurait laissé { n-ready }.
}
did-rear = { $opening } : tu as joué { $pig }, et { $count ->
    [0] aucune de tes cartes n'était plus à la traîne.
   *[other] ta pire carte était alors { $other }, { n-behind }.
}
would-rear = { $opening } { $count ->
    [0] ne t'aurait laissé aucune carte à la traîne.
   *[other] t'aurait laissé, au pire, { $other }, { n-behind }.
}
did-openings = { $opening } : tu as joué { $pig }, et laissé { n-openings } au joueur suivant.
would-openings = { $opening } lui aurait laissé { n-openings }.
did-choice = { $opening } : tu as joué { $pig }, et gardé des cartes pour { n-choice }.
would-choice = { $opening } t'en aurait laissé pour { n-choice }.
did-odds = { $opening } : tu as joué { $pig }.
would-odds = { $opening } aurait sans doute rapporté { $count ->
    [0] moins
   *[other] plus
} en fin de manche.
