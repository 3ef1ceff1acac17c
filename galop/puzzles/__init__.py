"""Puzzles of one card, as `gamekit.puzzles.Puzzles` describes them."""

from galop.puzzles.dials import form
from galop.puzzles.goals import GOALS, MOST_MOVES, right_moves
from galop.puzzles.position import first_position, prepare, read, write
from galop.puzzles.telling import describe, foretell, is_told, zones

__all__ = [
    "GOALS",
    "MOST_MOVES",
    "describe",
    "first_position",
    "foretell",
    "form",
    "is_told",
    "prepare",
    "read",
    "right_moves",
    "write",
    "zones",
]
