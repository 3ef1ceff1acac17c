"""Writes a game's whole kit to a folder."""

import secrets
import sys
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gamekit.game import AnyGame
from gamekit.problems import Problem, excerpt
from gamekit.relief import Box, Section
from gamekit.words import Catalogue
from tablee.language import app_words
from tablee.printing import brf, louis
from tablee.printing.parts import parts
from tablee.storage.files import cause, home, move


class Kit(NamedTuple):
    files: list[Path]
    #: A sentence fit to be spoken, or nothing.
    warning: str


def write_kit(
    game: AnyGame,
    options: Mapping[str, object],
    folder: Path,
    language: str,
    cells: int = 30,
    lines: int = 25,
) -> Kit:
    """`options` are a record's. An earlier kit of that game is replaced. Raises `Problem`."""
    from tablee.printing import pdf  # Slow to load, and the menus import this module.

    _check("print-cells-range", cells, brf.CELLS)
    _check("print-lines-range", lines, brf.LINES)
    words, title = app_words(language), game.words(language).say("title")
    box = game.relief.box(options, game.words(language))
    rules = [Section(words.say("print-rules-title", title=title), ()), *box.rules]
    piles = parts(box, words)
    files = {
        f"{name}.pdf": pdf.swell_paper(sheets, f"{title}, {name}") for name, sheets in piles.items()
    }
    files[f"{words.say('print-rules')}.pdf"] = pdf.large_print(rules, language)
    warning = ""
    try:
        files |= _braille(rules, words, cells, lines)
    except louis.Unavailable:
        warning = words.say("print-no-louis", system=sys.platform, folder=str(_louis_folder()))
    notice = _notice(box, sum(map(len, piles.values())), words, cells, lines)
    files[f"{words.say('print-notice')}.txt"] = "\r\n\r\n".join([title, *notice, ""]).encode()
    named = {folder / _plain(f"{game.name}-{name}"): content for name, content in files.items()}
    _write_all(named, folder)
    return Kit(list(named), warning)


def _check(key: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise Problem(key, value=excerpt(value), least=str(allowed[0]), most=str(allowed[-1]))


def _braille(
    rules: Sequence[Section], words: Catalogue, cells: int, lines: int
) -> dict[str, bytes]:
    """A French embosser may be set to either code, and a file cannot say which it holds."""
    table = louis.Louis(louis.TABLES[words.language], _louis_folder())
    pages = brf.pages(rules, table.translate, cells, lines)
    name = words.say("print-rules")
    files = {f"{name}.brf": brf.encode(pages, brf.NORTH_AMERICAN)}
    if words.language == "fr":
        files[f"{name}-tbfr2007.brf"] = brf.encode(pages, brf.TBFR2007)
    return files


def _louis_folder() -> Path:
    return home() / "liblouis"


def _notice(box: Box, sheets: int, words: Catalogue, cells: int, lines: int) -> list[str]:
    """Plain text, which a blind teacher's screen reader takes better than a PDF."""
    return [
        words.say("print-notice-paper", sheets=sheets),
        words.say("print-notice-board"),
        words.say("print-notice-cut"),
        *box.advice,
        *([words.say("print-notice-dice")] if box.dice else []),
        words.say("print-notice-rules", cells=cells, lines=lines),
        words.say("print-untried"),
    ]


def _plain(name: str) -> str:
    """An embosser that reads a USB drive may not know accents."""
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()


def _write_all(files: Mapping[Path, bytes], folder: Path) -> None:
    """No file takes its name until all are written, so a full disk spoils no earlier kit."""
    drafts = {path: path.with_name(f".{secrets.token_hex(4)}.tmp") for path in files}
    at_fault = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, draft in drafts.items():
            draft.write_bytes(files[path])
        for at_fault, draft in drafts.items():
            move(draft, at_fault)
    except OSError as error:
        key = "print-failed" if at_fault == folder else "print-file-busy"
        raise Problem(key, place=excerpt(at_fault, 500), cause=cause(error)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
