"""A picture as data: shapes on a sheet of WIDTH by HEIGHT units, from its top left corner."""

from dataclasses import dataclass
from typing import Protocol

from gamekit.listener import Listener
from gamekit.rules import Seen
from gamekit.zones import Spot

WIDTH, HEIGHT = 160, 72
INK, PAPER, GOLD, PANEL = "#14181f", "#f4efe2", "#f2c14e", "#2d3748"


@dataclass(frozen=True)
class Shape:
    """A rectangle centred on (x, y). Corners as round as half its side make it a disc."""

    x: float
    y: float
    width: float
    height: float
    fill: str
    outline: str | None = None
    roundness: float = 0.0
    #: The item that it shows, so that the finger can be drawn on it.
    spot: Spot | None = None


@dataclass(frozen=True)
class Label:
    """Text centred on (x, y), shrunk to fit `width`."""

    x: float
    y: float
    text: str
    size: float
    width: float
    colour: str


Scene = list[Shape | Label]


class Painter(Protocol[Seen]):
    def scene(self, view: Seen, listener: Listener) -> Scene: ...


def disc(x: float, y: float, size: float, fill: str, outline: str | None = None) -> Shape:
    return Shape(x, y, size, size, fill, outline, roundness=size / 2)
