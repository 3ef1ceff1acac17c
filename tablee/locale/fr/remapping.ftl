### Giving commands other keys.

remap-title = Changer les touches
remap-common = Touches de tous les jeux
remap-which = Quelle commande ?
remap-change = Choisir une autre touche
remap-restore = Revenir à { $keys }
remap-press = Appuie sur la nouvelle touche. Échap annule.
remap-press-second = Appuie sur une deuxième touche : { $key } marchera toujours. Échap annule.
remap-done = C'est fait.
remap-taken = La touche { $key } est déjà prise : { $command }.
remap-taken-in = La touche { $key } est déjà prise dans { $game } : { $command }.
key-unusable = Cette touche ne peut pas servir.
remap-try-another = { $why } Essaie une autre touche.
remap-free-it-first = { $taken } Change d'abord cette commande.

remap-restore-all = Remettre toutes les touches de départ
remap-nothing-changed = Ce sont déjà les touches de départ.
remap-all-question = Oublier toutes les touches que tu as choisies ?
remap-all-no = Non, les garder
remap-all-yes = Oui, remettre celles de départ
remap-all-restored = Les touches de départ sont revenues.
