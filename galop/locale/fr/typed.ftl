### What can be typed in a terminal: the words of each shortcut, then those of the moves.

typed-cards = cartes, main

# In the same order in every language. The first English spelling is the one that records hold.
typed-notation = jouer joue, bonus
