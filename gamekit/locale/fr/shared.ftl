### Words that the application and every game share.

series-and = { $head } et { $last }
series-or = { $head } ou { $last }
complaint = { $subject } : { $why }

## Any table

player = { $you ->
    [yes] toi
   *[no] { $name }
}
your-turn = { $you ->
    [yes] À toi.
   *[no] À toi, { $name }.
}
turn-whose = { $you ->
    [yes] À toi
   *[no] C'est le tour { DE($name) }
}
turn-over = La partie est finie. { $verdict }
winner = { $you ->
    [yes] Tu as gagné, bravo !
   *[no] { $name } a gagné !
}
winners = Victoire partagée entre { $names } !
winners-all = Égalité : la victoire est partagée !
zone-track = Piste.
zone-players = Joueurs.

## Files. Each follows the file's name and a colon.

file-missing = ce fichier n'existe pas.
file-is-folder = c'est un dossier, pas un fichier.
file-unreadable = le système ne laisse pas lire ce fichier.
file-too-big = ce fichier dépasse la limite de { $kilobytes } kilo-octets.
file-empty = ce fichier est vide.
file-encoding = ce fichier n'est pas du texte en UTF-8.
file-foreign = ce n'est pas un fichier de Tablée, qui serait du JSON avec un numéro de « format ».
file-bad-format = le « format » de ce fichier vaut { $found }, alors qu'il faut un nombre entier, comme 1.
file-truncated = ce fichier est incomplet, il en manque la fin.
file-damaged = ce fichier est abîmé, ligne { $line }, colonne { $column }.
file-repeated-key = la clé « { $name } » y figure deux fois.
file-newer = ce fichier vient d'un Tablée plus récent (format { $found } au lieu de { $known }), il faut une mise à jour pour l'ouvrir.

## Records

record-missing-key = il manque la clé « { $name } ».
record-bad-key = la clé « { $name } » n'a pas la forme attendue.
record-not-text = l'élément { $number } de « { $name } » n'est pas du texte.
seat-count = ce jeu demande de { $least } à { $most } joueurs, pas { $count }.
option-unknown = l'option « { $option } » n'existe pas ; les options sont { $known }.
option-value = l'option « { $option } » ne peut pas valoir { $value } ; ses valeurs sont { $allowed }.
name-empty = un nom est vide.
name-too-long = le nom « { $name } » dépasse { $limit } caractères.
name-unspeakable = le nom « { $name } » contient un caractère illisible.

## Entering what a real set has drawn

entry-confirm = Valider ?
tip-entry-confirm = Tout y est. Entrée pour valider, Échap pour corriger.
