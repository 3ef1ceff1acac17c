### The kit to print. On swell paper: lower case, and no punctuation but commas.

print-board = plateau
print-podium = podium
print-finish = arrivée
print-key-start = case de départ
print-key-lake = lac
print-key-points = points de la case
print-key-asleep = cadre, animal endormi
print-key-token = jeton de victoire
print-key-die = dé { $action }

## The rules of the table, where the spoken ones leave things to the computer

print-rules-setup = Avant la partie
print-rules-species = On joue de deux à quatre. Chacun choisit une espèce et prend sa fiche. Les autres animaux courent aussi, mais ne comptent pour personne.
print-rules-tokens = Tous les animaux sont éveillés. Partagez les douze jetons à parts égales. Qui habite le plus près de l'Afrique commence, puis on tourne dans le sens des aiguilles d'une montre.
print-rules-podium = Un animal qui atteint l'arrivée prend la meilleure place libre du podium. S'il n'y en a plus, il reste sur la case d'où il est parti.
print-rules-asleep = Retourne son pion : le côté qui a un cadre est celui de l'animal endormi.
print-rules-credit = Ewala est un jeu d'Éric Claverie, inspiré de l'awalé. Cette édition n'est pas officielle.
print-rules-our-board = La règle d'origine ne montre ni le plateau ni les dés. Les nôtres sont donc une reconstitution.

## For the teacher

print-advice-animals = Chaque animal a deux faces : plie-le au bord de son cadre, relief à l'extérieur, et colle-le autour d'un carré de carton épais. Les quatre grandes fiches rappellent à chaque joueur son espèce. Les anneaux sont les jetons.
print-advice-podium = Pose le podium à côté du plateau. Sur une case ou une place, le numéro est à gauche, et les points sont à droite.
