"""The SQLite file that all profiles share. Several copies of the program may write to it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from tablee.storage.files import move

#: The statements that lead to each version from the one before. Never edit a released one.
_VERSIONS = (
    (
        """CREATE TABLE duels (profile TEXT NOT NULL, slot TEXT NOT NULL, game TEXT NOT NULL,
            level TEXT NOT NULL, won INTEGER NOT NULL, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
            PRIMARY KEY (profile, slot, level))""",
        """CREATE TABLE lessons (profile TEXT NOT NULL, game TEXT NOT NULL, lesson TEXT NOT NULL,
            at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (profile, game, lesson))""",
    ),
)
VERSION = len(_VERSIONS)
_PATIENCE = 3.0  # Seconds to wait for another copy of the program, whose writes take a hundredth.
_DAMAGE = ("SQLITE_NOTADB", "SQLITE_CORRUPT")
_ERRNOS = {"SQLITE_FULL": errno.ENOSPC, "SQLITE_READONLY": errno.EROFS}


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        #: Where a damaged file was moved, until the player has been told.
        self.set_aside: Path | None = None

    def rows(self, query: str, *values: object) -> list[Any]:
        """Reading never writes, and finds nothing in a file that it cannot read."""
        with suppress(sqlite3.Error, OSError):
            if self._path.exists():
                with closing(self._connect()) as connection:
                    return connection.execute(query, values).fetchall()
        return []

    def write(self, statement: str, *rows: tuple[object, ...]) -> None:
        """All the rows or none. Raises OSError. A damaged file is set aside, never written over."""
        try:
            with self._transaction() as connection:
                connection.executemany(statement, rows)
        except sqlite3.Error as error:
            name = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            if name not in _DAMAGE or self.set_aside:
                raise OSError(_ERRNOS.get(name, errno.EIO), str(error)) from error
            names = (self._path.with_stem(f"{self._path.stem}-damaged-{n}") for n in count(1))
            aside = next(each for each in names if not each.exists())
            move(self._path, aside)
            self.set_aside = aside
            self.write(statement, *rows)

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self._path, _PATIENCE, isolation_level=None)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(self._connect()) as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            (found,) = connection.execute("PRAGMA user_version").fetchone()
            if found > VERSION:
                raise OSError(errno.EPROTO, f"version {found} is newer than {VERSION}")
            for statements in _VERSIONS[found:]:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {VERSION}")
            yield connection
