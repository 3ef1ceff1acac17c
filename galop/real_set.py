"""Galop on the real board: the line-up is entered, and the cards stay in the players' hands."""

from galop import moves, sounding
from galop.naming import pig_names, square_name
from galop.state import Board, Phase, View
from galop.track import PIGS
from gamekit.cues import Cue, cue
from gamekit.listener import Listener
from gamekit.zones import Build, Item, Play, Throw, Zone

_BY_LOTS = 10  # Past every digit.


def in_use(view: View) -> bool:
    return view.board.real_cards


def is_entered(view: View, person_on_turn: bool) -> bool:
    return view.board.phase is Phase.LINE


def hidden_chance(view: View) -> str | None:
    return moves.real_deal(len(view.board.seats)) if view.board.phase is Phase.DEAL else None


def entry(view: View, listener: Listener) -> Zone:
    """Each pig is said back as it is entered."""
    draft = listener.draft or "line"
    placed = [int(word) for word in draft.split()[1:]]
    title = listener.say("entered-pig", pig=_name(placed[-1], listener)) if placed else ""
    if len(placed) == len(PIGS):
        confirm = Item(0, cue(listener.say("entry-confirm")), Play(draft))
        return Zone("entry", title, [confirm], listener.say("tip-entry-confirm"))
    items = [_to_place(pig, placed, draft, listener) for pig in PIGS]
    if not placed:
        items.append(Item(_BY_LOTS, cue(listener.say("line-by-lots")), Throw()))
    title = title or listener.say("line-question")
    return Zone("entry", title, items, listener.say("tip-line"), fresh=True, typed=True)


def layout(view: View, listener: Listener) -> list[str]:
    board = view.board
    pigs = [_pig_line(board, pig, listener) for pig in board.track.order()]
    bonuses = [
        listener.say("touch-bonus", square=square_name(at, listener), count=board.bonus_on(at))
        for at in sorted(set(board.bonuses))
    ]
    tokens = [
        listener.say(key, count=counts[seat - 1], **listener.about(seat))
        for seat in board.seats
        for key, counts in (("touch-corner", board.corners), ("touch-cup", board.cups))
    ]
    return [*pigs, *bonuses, *tokens]


def _to_place(pig: int, placed: list[int], draft: str, listener: Listener) -> Item:
    if pig in placed:
        left = listener.words.series(
            pig_names((p for p in PIGS if p not in placed), listener), "or"
        )
        return Item(pig, cue(listener.say("line-twice", pig=_name(pig, listener), left=left)))
    told = Cue(listener.say("entered-pig", pig=_name(pig, listener)), sounding.taps(pig))
    return Item(pig, told, Build(f"{draft} {pig}"))


def _pig_line(board: Board, pig: int, listener: Listener) -> str:
    """Squares bear no number, and nobody should count round the loop to find the last few."""
    position, name = board.track.position(pig), _name(pig, listener)
    if position < 0:
        return listener.say("layout-behind", pig=name, count=-position)
    return listener.say("layout-pig", pig=name, square=square_name(position, listener))


def _name(pig: int, listener: Listener) -> str:
    return pig_names([pig], listener)[0]
