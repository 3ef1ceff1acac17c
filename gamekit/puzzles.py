"""A game's puzzles."""

from typing import Protocol


class Puzzles(Protocol):
    pass
