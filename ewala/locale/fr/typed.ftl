### What can be typed in a terminal: the words of each shortcut, then those of the moves.

typed-roll = lancer, lance
typed-finish = finir, finis
typed-dice = dés
typed-my-animal = mes animaux, animaux
typed-lake = lacs, lac
typed-front = avant

typed-tip-reroll = Pour relancer des dés, tape leurs numéros, comme 1 3. Puis tape r.

# In the same order in every language. The first English spelling is the one that records hold.
typed-notation = garder garde, relancer relance, fin, égrainer égrener semer, rejoindre,
    sortir nager, endormir, réveiller, voler, singer, lion, éléphant, zèbre, girafe
