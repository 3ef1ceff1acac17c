"""The tactile board: what a finger finds in the hand, on the track and around it."""

from galop.state import Phase, View
from galop.zones.hand import go_to_card, hand_zone, read_hand
from galop.zones.players import players_zone
from galop.zones.squares import bonus_zone, track_zone
from gamekit.listener import Listener
from gamekit.zones import Shortcut, Zone

__all__ = ["SHORTCUTS", "read_hand", "zones"]

SHORTCUTS = (
    Shortcut("card", ("1", "2", "3", "4", "5"), go_to_card, doubles_an_item=True),
    Shortcut("cards", ("c",), read_hand),
)


def zones(view: View, listener: Listener) -> list[Zone]:
    players = players_zone(view, listener)
    if view.board.phase is Phase.BONUS:
        return [bonus_zone(view, listener), players]
    if view.seat is None or view.board.phase is Phase.OVER:
        return [track_zone(view, listener), players]
    return [hand_zone(view, listener), track_zone(view, listener), players]
