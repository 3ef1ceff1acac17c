"""A board as data: zones of items that a finger explores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from gamekit.cues import Cue
from gamekit.listener import Listener
from gamekit.rules import View


class Spot(NamedTuple):
    """An item's address. It stays the same from one move to the next."""

    zone: str
    item: int


@dataclass(frozen=True)
class Hop:
    """A jump within a zone. Its cue can tell what the finger flew over."""

    item: int
    cue: Cue


@dataclass(frozen=True)
class Item:
    #: Keys rise along the zone, so that when an item goes the finger finds its neighbour.
    key: int
    cue: Cue
    #: What Enter plays. The item's cue is then that move's preview.
    move: str | None = None
    #: Where Enter takes the finger when there is no move.
    leads_to: Spot | None = None
    #: Without these, Up and Down go to the previous and the next item.
    up: Hop | None = None
    down: Hop | None = None


@dataclass(frozen=True)
class Zone:
    """The catalogue may name an exploring command for this zone, as `command-up-in-KEY`."""

    key: str
    #: Said on entering the zone.
    title: str
    #: Never empty: a zone with nothing in it has one item that says so.
    items: Sequence[Item]
    #: One sentence on the keys that matter here.
    tip: str
    loops: bool = False
    #: Item keys for Home, End and the first touch, when not the first, the last and the first.
    home: int | None = None
    end: int | None = None
    rest: int | None = None


@dataclass(frozen=True)
class Shortcut(Generic[View]):
    """A command that one game adds. The catalogue names it `command-NAME`."""

    name: str
    keys: tuple[str, ...]
    #: Given which of the keys was pressed: something to say, or a place to put the finger.
    answer: Callable[[View, Listener, int], Cue | Spot]
