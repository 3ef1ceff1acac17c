### The kit to print. On swell paper: lower case, and no punctuation but commas.

print-board = board
print-podium = podium
print-finish = finish
print-key-start = start square
print-key-lake = lake
print-key-points = points for the square
print-key-asleep = frame, animal asleep
print-key-token = victory token
print-key-die = { $action } die

## The rules of the table, where the spoken ones leave things to the computer

print-rules-setup = Before the game
print-rules-species = Two to four can play. Each chooses a species and takes its card. The other animals race too, but score for nobody.
print-rules-tokens = All the animals are awake. Share the twelve tokens equally. Whoever lives nearest to Africa starts, and play goes clockwise.
print-rules-podium = An animal that reaches the finish takes the best free place on the podium. If none is left, it stays on the square it came from.
print-rules-asleep = Turn its piece over: the side with a frame is the sleeping animal.
print-rules-credit = Ewala is a game by Éric Claverie, inspired by awalé. This edition is not official.
print-rules-our-board = The original rules show neither the board nor the dice, so ours are a reconstruction.

## For the teacher

print-advice-animals = Each animal has two sides: fold it at the edge of its frame, relief outward, and glue it round a square of thick card. The four large cards remind each player of their species. The rings are the tokens.
print-advice-podium = Put the podium beside the board. On a square or a place, the number is on the left, and the points are on the right.
