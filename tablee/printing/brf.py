"""The rules as a file for an embosser."""

import re
from collections.abc import Callable, Sequence

from gamekit.relief import Section
from tablee.printing.braille import BLANK
from tablee.printing.wrapping import paginate, wrap

CELLS = range(20, 49)
LINES = range(10, 41)

#: A file holds one byte a cell. These give the 64 cells in Unicode's order.
NORTH_AMERICAN = " A1B'K2L@CIF/MSP\"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\\0Z7(_?W]#Y)="
TBFR2007 = " a,b'k;l^cif/msp´e:h*o!r¤djg@ntq`1?2-u(v¨396óxèç„5.8)z\"à¸4w70yùé"
#: French print puts a space there, and French braille none.
_LOOSE_SPACE = re.compile(r"\s+(?=[:;!?»])|(?<=«)\s+")
_INDENT = "  "


def pages(
    rules: Sequence[Section], translate: Callable[[str], str], cells: int, lines: int
) -> list[list[str]]:
    """Unicode braille, with plain spaces. The first line of a page holds its number."""

    def rows(text: str, indent: str = "") -> list[str]:
        translated = translate(_LOOSE_SPACE.sub("", text)).replace(BLANK, " ")
        return wrap(translated, lambda line: len(line) <= cells, indent)

    sections = [
        (
            [row.center(cells).rstrip() for row in rows(title)],
            [row for text in paragraphs for row in rows(text, _INDENT)],
        )
        for title, paragraphs in rules
    ]
    return [
        [translate(str(number)).rjust(cells), *page]
        for number, page in enumerate(paginate(sections, lines - 1, ""), 1)
    ]


def encode(braille: Sequence[Sequence[str]], code: str) -> bytes:
    characters = {ord(BLANK) + cell: character for cell, character in enumerate(code)}
    text = "".join("".join(f"{line}\r\n" for line in page) + "\f" for page in braille)
    return text.translate(characters).encode("cp1252")
