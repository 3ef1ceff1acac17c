"""The point of a move: one fact about it that a child can check on the track.

A pig is well placed when its card would put it in the lead as things stand. No point counts on
what the rivals will play.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from galop import moves
from galop.coach.outlook import Outlook
from galop.state import Phase, View


class Kind(StrEnum):
    #: The bonus joins `count` others.
    PILES_BONUS = "piles-bonus"
    #: The bonus will fall to lead number `count`.
    PLACES_BONUS = "places-bonus"
    #: The last card puts `count` tokens in the cup.
    BANKS = "banks"
    #: The last card does not lead, and loses `count` tokens.
    FALLS_SHORT = "falls-short"
    #: It wins `count` tokens, a bonus among them.
    BONUS = "bonus"
    #: It wins a token, and `pig`, the last card, is well placed.
    TOKEN_AND_LAST = "token-and-last"
    #: It wins a token, and leaves a gap in front of `pig`, which is not in hand.
    TOKEN_AND_GAP = "token-and-gap"
    #: It wins a token with no harm to the cards kept, as the card of `pig` would have done.
    TOKEN_NO_GAP = "token-no-gap"
    TOKEN = "token"
    ONLY_PIG = "only-pig"
    #: It fills the only gap in front of `pig`, whose card is kept.
    FILLS_GAP = "fills-gap"
    #: It ends well placed, and another of its cards is kept.
    CATCHES_UP = "catches-up"
    #: It would not lead as a last card, with `count` tokens at stake.
    LAGGARD = "laggard"
    #: The card of `pig`, which is well placed, is kept.
    KEEPS = "keeps"
    #: It brings `pig`, whose card is kept, one empty square nearer to the leader.
    NEARER = "nearer"
    #: It leads, and the supply is empty.
    LEADS = "leads"
    #: It moves up, and no more can be said.
    MOVES = "moves"


@dataclass(frozen=True)
class Point:
    kind: Kind
    pig: int = 0
    count: int = 0


def point_of(view: View, move: str) -> Point:
    board, number = view.board, moves.number(move)
    if board.phase is Phase.BONUS:
        there = board.bonus_on(number)
        return Point(Kind.PILES_BONUS if there else Kind.PLACES_BONUS, count=there or number)
    outlook = Outlook.of(view, number)
    if view.on_last_card:
        kind = Kind.BANKS if board.keeps_tokens(outlook.jump) else Kind.FALLS_SHORT
        return Point(kind, count=board.corners[board.turn - 1] + outlook.gain)
    return next(_gains(view, outlook) if outlook.gain else _preparations(view, outlook))


def _gains(view: View, outlook: Outlook) -> Iterator[Point]:
    """The true points of a card that wins something, the most telling first."""
    if outlook.bonus:
        yield Point(Kind.BONUS, count=outlook.gain)
    if len(outlook.kept) == 1 and outlook.ready and not view.board.gentle:
        yield Point(Kind.TOKEN_AND_LAST, outlook.kept[0])
    track = view.board.track
    placed = [pig for pig in track.order() if track.jump(pig).leads]
    cut_off = [pig for pig in placed if pig not in outlook.leaders]
    if view.hand and not set(cut_off) & set(outlook.kept):
        if cut_off:
            yield Point(Kind.TOKEN_AND_GAP, cut_off[0])
        if others := [pig for pig in placed if pig in outlook.ready and pig != outlook.jump.pig]:
            yield Point(Kind.TOKEN_NO_GAP, others[0])
    yield Point(Kind.TOKEN)


def _preparations(view: View, outlook: Outlook) -> Iterator[Point]:
    """The same for a card that wins nothing."""
    board, played = view.board, outlook.jump.pig
    if view.hand and view.pigs_held == (played,):
        yield Point(Kind.ONLY_PIG)
    rescued = [pig for pig in outlook.ready if not board.track.jump(pig).leads]
    yield from (Point(Kind.FILLS_GAP, pig) for pig in rescued if pig != played)
    if rescued:
        yield Point(Kind.CATCHES_UP)
    if not outlook.jump.leads and not board.gentle and played not in outlook.kept:
        yield Point(Kind.LAGGARD, count=board.corners[board.turn - 1])
    for pig in sorted(outlook.kept, key=lambda pig: (pig == played, outlook.track.rank(pig))):
        if outlook.track.gap(pig) < board.track.gap(pig):
            yield Point(Kind.NEARER, pig)
    if outlook.ready and outlook.best_kept in outlook.ready:
        yield Point(Kind.KEEPS, outlook.best_kept)
    yield Point(Kind.LEADS if outlook.jump.leads else Kind.MOVES)
