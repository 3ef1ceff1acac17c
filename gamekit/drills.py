"""A game's exercises."""

from typing import Protocol


class Drills(Protocol):
    pass
