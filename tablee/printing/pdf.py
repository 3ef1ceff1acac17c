"""Sheets and large print as PDF. Nothing else here knows the PDF library."""

import re
from collections.abc import Sequence
from functools import cache
from io import BytesIO

import fontpkg_atkinson_hyperlegible
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from gamekit.relief import Dot, Line, Mark, Point, Section
from tablee.printing.sheet import HEIGHT, WIDTH, Print, Sheet
from tablee.printing.wrapping import paginate, wrap

#: Carbon takes the fuser's heat and swells.
BLACK = (0, 0, 0)
#: A printer makes it of cyan and magenta alone, whereas it darkens a navy with black.
BLUE = (0, 0, 1)
_ROUND = 1
_TEXT_SIZE, _LEADING, _TEXT_MARGIN = 20, 10.0, 20.0


def swell_paper(sheets: Sequence[Sheet], title: str) -> bytes:
    file = BytesIO()
    canvas = _canvas(file, title, sheets[0].language)
    for sheet in sheets:
        _ink(canvas, BLUE)
        canvas.setLineWidth(0.3 * mm)
        for guide in sheet.guides:
            canvas.setDash([2 * mm, 2 * mm] if guide.fold else [])
            _trace(canvas, guide.points)
        canvas.setDash([])
        for words in sheet.prints:
            _write(canvas, words, "Bold")
        _ink(canvas, BLACK)
        for element in sheet.raised:
            for mark in element.marks:
                _raise(canvas, mark)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def large_print(rules: Sequence[Section], language: str) -> bytes:
    """For ordinary paper, so in black. The first section's title is the document's."""
    file = BytesIO()
    canvas = _canvas(file, rules[0].title, language)
    sections = [
        (_rows(title, "Bold"), [row for text in paragraphs for row in _rows(text, "Regular")])
        for title, paragraphs in rules
    ]
    pages = paginate(sections, int((HEIGHT - 2 * _TEXT_MARGIN) / _LEADING), ("", "Regular"))
    for number, page in enumerate(pages, 1):
        for row, (text, weight) in enumerate(page, 1):
            baseline = _TEXT_MARGIN + row * _LEADING
            _write(canvas, Print(text, _TEXT_MARGIN, baseline, size=_TEXT_SIZE), weight)
        folio = Print(f"{number} / {len(pages)}", WIDTH - _TEXT_MARGIN, HEIGHT - 12, anchor=1)
        _write(canvas, folio, "Regular")
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _rows(text: str, weight: str) -> list[tuple[str, str]]:
    def fits(line: str) -> bool:
        return _width(line, weight, _TEXT_SIZE) <= WIDTH - 2 * _TEXT_MARGIN

    tied = re.sub(r" (?=[:;!?»])|(?<=«) ", "\N{NO-BREAK SPACE}", text)
    return [(line, weight) for line in wrap(tied, fits)]


def _canvas(file: BytesIO, title: str, language: str) -> Canvas:
    canvas = Canvas(file, (WIDTH * mm, HEIGHT * mm), lang=language)
    canvas.setTitle(title)
    canvas.setAuthor("Tablée")
    canvas.setSubject(title)
    # Braille that is shrunk to fit the page cannot be read.
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas


@cache
def _font(weight: str) -> str:
    name = f"AtkinsonHyperlegible-{weight}"
    file = fontpkg_atkinson_hyperlegible.ROOT / "files" / f"{name}.ttf"
    pdfmetrics.registerFont(TTFont(name, str(file)))
    return name


def _width(text: str, weight: str, size: int) -> float:
    return pdfmetrics.stringWidth(text, _font(weight), size) / mm


def _write(canvas: Canvas, words: Print, weight: str) -> None:
    left = words.x - words.anchor * _width(words.text, weight, words.size)
    canvas.setFont(_font(weight), words.size)
    canvas.drawString(*_on_page((left, words.baseline)), words.text)


def _ink(canvas: Canvas, colour: tuple[int, int, int]) -> None:
    canvas.setFillColorRGB(*colour)
    canvas.setStrokeColorRGB(*colour)
    canvas.setLineCap(_ROUND)
    canvas.setLineJoin(_ROUND)


def _raise(canvas: Canvas, mark: Mark) -> None:
    if isinstance(mark, Dot):
        canvas.circle(*_on_page((mark.x, mark.y)), mark.diameter / 2 * mm, stroke=0, fill=1)
    elif isinstance(mark, Line):
        canvas.setLineWidth(mark.width * mm)
        _trace(canvas, mark.points)
    else:
        _trace(canvas, mark.points, filled=True)


def _trace(canvas: Canvas, points: Sequence[Point], filled: bool = False) -> None:
    path = canvas.beginPath()
    path.moveTo(*_on_page(points[0]))
    for point in points[1:]:
        path.lineTo(*_on_page(point))
    canvas.drawPath(path, stroke=int(not filled), fill=int(filled))


def _on_page(point: Point) -> Point:
    """PDF counts in points, from the bottom left."""
    return point[0] * mm, (HEIGHT - point[1]) * mm
