### Ewala: puzzles.

skill-puzzle = Puzzles

## Goals

puzzle-within = { $moves ->
    [1] with just one die
   *[other] with { SAY($moves) } dice at most
}
puzzle-goal-home = Bring one of your lions to the podium, { puzzle-within }.
puzzle-goal-home-name = bring a lion to the podium
puzzle-goal-home-clue = Count the squares to the finish. The last animal sown goes furthest, and a full square is skipped.
puzzle-goal-swim = Get one of your lions out of a lake, { puzzle-within }.
puzzle-goal-swim-name = get a lion out of a lake
puzzle-goal-swim-clue = Only one die leads out of a lake, and your lion must be in it, wide awake.
puzzle-goal-trap = Send one of { $name }'s elephants into a lake, { puzzle-within }.
puzzle-goal-trap-name = send an elephant into a lake
puzzle-goal-trap-clue = You may move anyone's animals. Count the squares from an elephant to the lake.

## In play

puzzle-others = Other animals on { $count ->
    [1] square
   *[other] squares
} { $squares }.
puzzle-full = { $count ->
    [1] Square { $squares } is full.
   *[other] Squares { $squares } are full.
}
puzzle-tip-dice = Left and right to choose a die, Enter to use it.
puzzle-again = Try again: choose a die.
puzzle-mover = { $animal }, { $place }.
puzzle-pick = { $animal }.
puzzle-sow = Confirm: { $animals }.
puzzle-trip = { $animal } would go { $to }
puzzle-would-move = { face }, from square { SAY($square) }: { $trips }.
puzzle-would-turn = You would { $verb ->
    [wake] wake { $animal }
   *[sleep] put { $animal } to sleep
}, { $place }.
puzzle-would-steal = You would steal a token from { $name }.
puzzle-would-end = Your turn would be over.

## The editor

puzzle-board = Board
puzzle-board-name = { $board ->
    [savanna] the savanna
    [short] the short one
   *[own] your own
}, { SAY($squares) } squares
puzzle-board-too-small = Some animals are too far on for a smaller board.
puzzle-herd = { kinds }, { $whose ->
    [pupil] the pupil's
    [rival] the rival's
   *[nobody] with no player
}
puzzle-herd-set = { $herd }: { $places }
puzzle-animal = { NTH($rank) } { kind }
puzzle-sleep = { $asleep ->
    [yes] asleep
   *[no] awake
}
puzzle-asleep-on = { $place } where the { kind } sleeps
puzzle-square = square { SAY($square) }{ $lake ->
    [yes] {" "}in the lake
   *[no] {""}
}
puzzle-podium = podium
puzzle-podium-closed = Not on the podium: the game would be over.
puzzle-dice = Dice
puzzle-dice-set = { puzzle-dice }: { $faces }
puzzle-die = { NTH($rank) } die

## Faults. Each follows a colon.

puzzle-crowded = there are more than four animals on square { SAY($square) }.
puzzle-game-over = with these animals on the podium, the game would already be over.
