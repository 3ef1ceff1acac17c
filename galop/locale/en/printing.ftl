### The kit to print. On swell paper: lower case, and no punctuation but commas.

print-board = board
print-start = start
print-pig = pig
print-corner = corner
print-key-start = start square
print-key-dots = pig 3 and its cards
print-key-token = token

## The rules of the table, where the spoken ones leave things to the computer

print-rules-pigs = Each pig has one to five raised dots. There are seven cards for each pig, with the same dots.
print-rules-setup = Before each round
print-rules-line = Two to five can play. Put one pig on the start square, and the other four nose to tail behind it, in any order.
print-rules-deal = Shuffle the thirty-five cards, and deal seven each. Keep yours hidden. Those left over are not used in this round.
print-rules-first = For the first round, draw lots for who starts.
print-rules-play = Play goes clockwise. On your turn, put down one card: it is out for the rest of the round.
print-rules-gap = But an empty square between two pigs stops it on the way. Feel for where the empty squares are.
print-rules-starter = If several tie, it is the first of them clockwise after the player who started.
print-rules-bonus = With bonus tokens, everyone puts a token from the supply on a square from 5 to 17, before the round. Whoever brings a pig onto it takes it to their corner. Any that are left go back to the supply.
print-rules-credit = This is the French tactile game Galop de cochons, whose rules are those of a game by Heinz Meister. This edition is not official.

## For the teacher

print-advice-pieces = The five squares with dots are the pigs: glue them to bottle tops or thick card, with sticky tack underneath. The rings are the tokens; their supply goes in a dish, in the middle of the board.
print-advice-cards = Glue the cards to thin card, so that their dots do not show from behind. Each player takes a "corner" mat, and a cup.
