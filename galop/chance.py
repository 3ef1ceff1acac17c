"""The line-up and the deal, drawn from a seed and written as ordinary moves."""

from galop import moves
from galop.state import CARDS_PER_PIG, HAND_SIZE, Phase, State
from galop.track import PIGS
from gamekit.rules import seeded


def draw(state: State, seed: int) -> str:
    board = state.board
    luck = seeded(seed, board.round, board.phase.name)
    if board.phase is Phase.LINE:
        return "line " + " ".join(map(str, luck.sample(PIGS, len(PIGS))))
    if board.real_cards:
        return moves.real_deal(len(board.seats))
    deck = [str(pig) for pig in PIGS * CARDS_PER_PIG]
    luck.shuffle(deck)
    hands = (deck[(seat - 1) * HAND_SIZE : seat * HAND_SIZE] for seat in board.seats)
    return "deal " + " ".join("".join(sorted(hand)) for hand in hands)
