### What is written on the board.

label-points = { $points } pts
