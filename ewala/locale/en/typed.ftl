### What can be typed in a terminal: the words of each shortcut, then those of the moves.

typed-roll = roll
typed-finish = finish
typed-dice = dice
typed-my-animal = my animals, animals
typed-lake = lakes, lake
typed-front = ahead, front

typed-tip-reroll = To reroll dice, type their numbers, as in 1 3. Then type r.

# In the same order in every language. The first English spelling is the one that records hold.
typed-notation = keep, reroll, end, sow, join,
    swim, sleep, wake, steal, mimic, lion, elephant, zebra, giraffe
