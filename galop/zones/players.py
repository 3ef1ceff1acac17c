"""Around the track: each corner and cup, the supply, and the cards played this round."""

from dataclasses import replace

from galop import sounding
from galop.naming import pig_name
from galop.state import Board, View
from galop.track import PIGS
from gamekit.cues import Cue, Sound, cue
from gamekit.listener import Listener
from gamekit.zones import Hop, Item, Zone

PLAYERS = "players"
# Past every corner and cup, whatever the size of the table.
SUPPLY, PLAYED = 20, 30


def corner_key(seat: int) -> int:
    return 2 * seat


def cup_key(seat: int) -> int:
    return 2 * seat + 1


def players_zone(view: View, listener: Listener) -> Zone:
    board = view.board
    supply = Item(SUPPLY, cue(listener.say("touch-supply", count=board.supply), "supply"))
    groups = [_holdings(board, seat, listener) for seat in board.seats]
    groups += [[supply], [_played(board, pig, listener) for pig in PIGS]]
    items = []
    for place, group in enumerate(groups):
        # Up and Down go by whole groups; at either end they fall back to single steps.
        up = _hop(groups[place - 1]) if place else None
        down = _hop(groups[place + 1]) if group is not groups[-1] else None
        items += [replace(item, up=up, down=down) for item in group]
    title, tip = listener.say("zone-players"), listener.say("tip-players")
    return Zone(PLAYERS, title, items, tip, rest=corner_key(view.seat or 1))


def _hop(group: list[Item]) -> Hop:
    return Hop(group[0].key, group[0].cue)


def _holdings(board: Board, seat: int, listener: Listener) -> list[Item]:
    about = listener.about(seat)
    pan = -0.7 + 1.4 * (seat - 1) / (len(board.seats) - 1)
    corner = listener.say("touch-corner", count=board.corners[seat - 1], **about)
    cup = listener.say("touch-cup", count=board.cups[seat - 1], **about)
    return [
        Item(corner_key(seat), Cue(corner, (Sound("corner-touch"),), pan=pan)),
        Item(cup_key(seat), Cue(cup, (Sound("cup-touch"),), pan=pan)),
    ]


def _played(board: Board, pig: int, listener: Listener) -> Item:
    text = listener.say("touch-played", pig=pig_name(pig, listener), count=board.played.count(pig))
    return Item(PLAYED + pig, Cue(text, (Sound("card"), *sounding.taps(pig, at=sounding.TAP))))
