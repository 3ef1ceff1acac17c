"""What one profile has achieved: its games against each level of bot, and its lessons."""

from collections.abc import Sequence
from typing import NamedTuple

from tablee.storage.database import Database


class Duels(NamedTuple):
    games: int = 0
    wins: int = 0


class Progress:
    """Every `add_` method raises OSError."""

    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile

    def duels(self, game: str, level: str) -> Duels:
        query = "SELECT won FROM duels WHERE profile = ? AND game = ? AND level = ?"
        rows = self._database.rows(query, self._profile, game, level)
        return Duels(len(rows), rows.count((1,)))

    def add_duel(self, slot: str, game: str, levels: Sequence[str], won: bool) -> None:
        """A game counts once, as it first ended."""
        self._database.write(
            "INSERT OR IGNORE INTO duels (profile, slot, game, level, won) VALUES (?, ?, ?, ?, ?)",
            *((self._profile, slot, game, level, won) for level in levels),
        )

    def lessons(self, game: str) -> set[str]:
        query = "SELECT lesson FROM lessons WHERE profile = ? AND game = ?"
        return {lesson for (lesson,) in self._database.rows(query, self._profile, game)}

    def add_lesson(self, game: str, lesson: str) -> None:
        self._database.write(
            "INSERT OR IGNORE INTO lessons (profile, game, lesson) VALUES (?, ?, ?)",
            (self._profile, game, lesson),
        )
