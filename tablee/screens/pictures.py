"""What a screen gives the window to show: a board, a list under a title, or both."""

from typing import NamedTuple

from gamekit.scene import Figure, Scene
from gamekit.zones import Spot
from tablee.table.pointer import address, choices
from tablee.table.sitting import Sitting


class Row(NamedTuple):
    """A line of a menu, or a button beside a board."""

    text: str
    #: It has a previous and a next value.
    adjustable: bool = False
    #: The item that a button stands for.
    spot: Spot | None = None


class Picture(NamedTuple):
    title: str = ""
    rows: tuple[Row, ...] = ()
    #: The row under the cursor or the finger.
    current: int | None = None
    board: Scene = ()
    #: The pieces that the step of a move is to be chosen among.
    inviting: frozenset[Spot] = frozenset()
    can_go_back: bool = True


def table_picture(sitting: Sitting) -> Picture:
    """A choice that the painter has no figure for is a button, and so is each step of a move."""
    view = sitting.table.match.view(sitting.shown_seat)
    board = sitting.table.game.painter.scene(view, sitting.drafting_listener)
    zones, building = sitting.zones(), sitting.draft.has_steps
    acting, offered = zones[0], choices(sitting)
    drawn = {part.spot for part in board if isinstance(part, Figure)}
    rows = tuple(
        Row(item.cue.text, spot=Spot(acting.key, item.key))
        for item in offered
        if building or address(acting, item) not in drawn
    )
    finger = sitting.finger.spot(zones) if rows else None
    return Picture(
        title=acting.title if rows else "",
        rows=rows,
        current=next((place for place, row in enumerate(rows) if row.spot == finger), None),
        board=board,
        inviting=frozenset(address(acting, item) for item in offered if building),
        can_go_back=building,
    )
