"""Plays the rest of a round in a few microseconds, with every seat following its habits.

All the hands share one integer: three bits count a seat's cards for the pig in one place. When a
pig overtakes, three masks move its count in every hand at once.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from galop.bots import habits
from galop.bots.pack import LINED_UP, PLACES, Gaps, advance, gaps_of
from galop.state import HAND_SIZE, Board, Phase
from galop.track import SQUARES

PLACE_BITS = 3
HAND_BITS = PLACE_BITS * len(PLACES)
_ONE_HAND = (1 << HAND_BITS) - 1

#: The card, whether it leads, the masks of the pigs unmoved, jumped and moving, how far the
#: last of these shifts, and the habits in the race that results.
_Step = tuple[int, bool, int, int, int, int, "_Habits"]


def card(place: int) -> int:
    """A hand is the sum of its cards."""
    return 1 << PLACE_BITS * place


class _Habits(dict[int, _Step]):
    """What each hand plays with the pigs so spread, worked out when first asked."""

    def __init__(self, gaps: Gaps, seats: int, gentle: bool) -> None:
        self.key = gaps, seats, gentle

    def __missing__(self, hand: int) -> _Step:
        gaps, seats, gentle = self.key
        counts = tuple(hand >> PLACE_BITS * place & 7 for place in PLACES)
        step = self[hand] = _step(gaps, seats, gentle, habits.choose(gaps, counts, gentle))
        return step


_habits = cache(_Habits)


@cache
def _step(gaps: Gaps, seats: int, gentle: bool, place: int) -> _Step:
    after, landing = advance(gaps, place)
    every_hand = sum(1 << HAND_BITS * seat for seat in range(seats))
    jumped = (card(place) - card(landing)) * every_hand
    moving = 7 * card(place) * every_hand
    unmoved = _ONE_HAND * every_hand - jumped - moving
    shift = PLACE_BITS * (place - landing)
    following = _habits(after, seats, gentle)
    return card(place), not gaps[place], unmoved, jumped, moving, shift, following


class Playout(NamedTuple):
    """A round under way, ready to be played out with any hands. Seats count from 0."""

    habits: _Habits
    #: For each card to come: its seat, where that seat's hand lies, and whether all is at stake.
    turns: tuple[tuple[int, int, bool], ...]
    corners: tuple[int, ...]
    supply: int
    #: The leader gains one square with each lead, so the bonuses fall to leads known in advance.
    bonuses: tuple[int, ...]

    @classmethod
    def of(cls, board: Board) -> "Playout":
        """Before the deal, the round is taken from its first card."""
        seats, started = len(board.seats), board.phase is Phase.PLAY
        cards = HAND_SIZE * seats
        turns = []
        for number in range(len(board.played), cards):
            seat = board.after(board.starter, number) - 1
            turns.append((seat, HAND_BITS * seat, number >= cards - seats and not board.gentle))
        gaps = gaps_of(board.track) if started else LINED_UP
        front = max(board.track.positions) if started else 0
        ahead = range(front + 1, front + 1 + len(turns))
        bonuses = tuple(board.bonus_on(at) if at < SQUARES else 0 for at in ahead)
        spread = _habits(gaps, seats, board.gentle)
        return cls(spread, tuple(turns), board.corners, board.supply, bonuses)

    def run(self, hands: int) -> Sequence[int]:
        """What each seat would add to its cup."""
        spread, turns, at_first, supply, bonuses = self
        corners, leads_made = list(at_first), 0
        for seat, offset, at_stake in turns:
            played, leads, unmoved, jumped, moving, shift, spread = spread[
                hands >> offset & _ONE_HAND
            ]
            hands -= played << offset
            if shift:
                hands = hands & unmoved | (hands & jumped) << PLACE_BITS | (hands & moving) >> shift
            if leads:
                corners[seat] += bonuses[leads_made]
                leads_made += 1
                if supply:
                    supply -= 1
                    corners[seat] += 1
            elif at_stake:
                supply += corners[seat]
                corners[seat] = 0
        return corners
