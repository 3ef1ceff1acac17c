### Why a class list is refused, and how to mend it. Each follows the file's name and a colon.

## The file

list-other-format = ce fichier n'est pas une liste que je sais lire. Dans un tableur, il faut l'enregistrer au format XLSX, ODS, ou CSV en UTF-8.
list-damaged = ce classeur est abîmé ou incomplet. Il faut l'enregistrer ou le copier à nouveau.
list-password = ce classeur est protégé par un mot de passe. Il faut en enregistrer une copie sans mot de passe.
list-unzips-huge = une fois décompressé, ce classeur dépasse la limite de { $megabytes } méga-octets. Il faut copier les noms dans un classeur neuf.
list-too-spread = ce classeur s'étend sur plus de { SAY($limit) } cellules. Il faut copier les noms dans un classeur neuf.
list-no-pupils = je ne trouve aucun élève dans ce fichier.
list-too-many = cette liste compte { SAY($count) } élèves, et la limite est de { SAY($limit) }. Il faut un fichier par classe.
list-several-sheets = ce classeur a { SAY($count, gender: "f") } feuilles : { $names }. Il faut donner à la classe le nom de l'une d'elles, ou n'en garder qu'une.
list-several-classes = cette liste contient { SAY($count, gender: "f") } classes : { $names }. Il faut donner à la classe l'un de ces noms ou, pour prendre tous les élèves, supprimer la colonne des classes.

## The headings

list-no-headings = ligne { $row }, « { $text } » : je ne sais pas quelle colonne contient les prénoms. Il faut les titres « Prénom » et « Nom » au-dessus des colonnes.
list-no-first-column = ligne { $row }, « { $text } » : aucune colonne ne s'appelle « Prénom ». Il faut donner ce titre à celle des prénoms.
list-unknown-heading = ligne { $row }, je ne comprends pas le titre « { $text } ». Il faut l'appeler « Nom » si ce sont les noms des élèves, et sinon supprimer la colonne.
list-heading-twice = ligne { $row }, deux colonnes peuvent être « { $text } ». Il faut garder celle des élèves, et renommer ou supprimer l'autre.
list-above-headings = ligne { $row }, « { $text } » ressemble à un élève, mais se trouve au-dessus des titres des colonnes. Il faut déplacer ou supprimer cette ligne.
list-second-list = ligne { $row }, les titres « { $text } » commencent une autre liste. Il faut un fichier par classe, ou supprimer cette ligne si c'est la même classe.

## A row

list-open-quote = ligne { $row }, un guillemet est mal refermé. Il faut le fermer ou le retirer.
list-extra-cells = ligne { $row }, « { $text } » a plus de colonnes que la ligne des titres. Il faut retirer le séparateur en trop, ou ajouter un titre.
list-no-class = ligne { $row }, « { $text } » n'a pas de classe, alors que la liste en contient plusieurs. Il faut l'indiquer.
list-no-first-name = ligne { $row }, « { $text } » n'a pas de prénom. Il faut l'ajouter, ou supprimer la ligne si ce n'est pas un élève.
list-not-a-name = ligne { $row }, « { $text } » ne ressemble pas à un nom d'élève. Il faut corriger ou supprimer cette ligne.
list-name-too-long = ligne { $row }, « { $text } » est trop long pour un nom. Il faut le raccourcir ou supprimer cette ligne.
list-line-break = ligne { $row }, « { $text } » occupe plusieurs lignes dans une même cellule. Il faut un seul élève par cellule, sans retour à la ligne.
list-garbled = ligne { $row }, les accents de « { $text } » sont abîmés. Il faut les corriger, ou enregistrer la liste au format XLSX, ou CSV en UTF-8.
list-which-is-first = ligne { $row }, dans « { $text } », je ne distingue pas le prénom du nom. Il faut écrire seulement le nom de famille en majuscules, ou faire deux colonnes, « Prénom » et « Nom ».
list-pupil-or-title = ligne { $row }, « { $text } » peut être un élève ou un titre. Il faut écrire « Prénom » juste au-dessus du premier élève.
list-pupil-or-note = ligne { $row }, « { $text } » peut être un élève ou une remarque. Il faut supprimer cette ligne, ou la ligne vide qui la précède.
list-of-parents = ligne { $row }, « { $text } » revient une deuxième fois, et cette liste semble avoir une ligne par parent. Il faut une liste des élèves.
