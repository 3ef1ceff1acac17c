"""Breaking text into lines and pages, whatever it is measured in."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

Row = TypeVar("Row")


def wrap(text: str, fits: Callable[[str], bool], indent: str = "") -> list[str]:
    """At spaces. Only a word that is longer than a line is cut."""
    lines: list[str] = []
    line, space = indent, ""
    for word in text.split(" "):
        if not fits(line + space + word) and line.strip():
            lines.append(line)
            line, space = "", ""
        line += space + word
        while not fits(line):
            cut = max(end for end in range(len(line)) if fits(line[:end]))
            lines.append(line[:cut])
            line = line[cut:]
        space = " "
    return [*lines, line]


def paginate(
    sections: Iterable[tuple[Sequence[Row], Sequence[Row]]], rows: int, blank: Row
) -> list[list[Row]]:
    """Each section is a heading and a body. A heading keeps two rows of its body with it."""
    pages: list[list[Row]] = [[]]
    for heading, body in sections:
        if pages[-1] and len(pages[-1]) + 1 + len(heading) + min(2, len(body)) > rows:
            pages.append([])
        for row in (*([blank] if pages[-1] else []), *heading, *body):
            if len(pages[-1]) == rows:
                pages.append([])
            pages[-1].append(row)
    return pages
