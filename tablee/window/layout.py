"""How the window is shared between the board, the rows and the captions."""

from math import sqrt
from typing import NamedTuple

from pygame import Rect

from gamekit.scene import HEIGHT, WIDTH
from tablee.window.typesetting import SMALLEST, line_height

#: In letter heights, how wide a window must be to have buttons beside the captions, and covers
#: beside a menu.
_WIDE, _WIDER = 20, 28


class Measures(NamedTuple):
    """In pixels. `unit` follows the window alone, and `text` also the player's text size."""

    unit: int
    text: int

    @classmethod
    def of(cls, whole: Rect, percent: int) -> "Measures":
        unit = min(sqrt(whole.width * whole.height) / 35, whole.width / 22, whole.height / 16)
        return cls(max(SMALLEST, round(unit)), max(SMALLEST, round(unit * percent / 100)))

    @property
    def gap(self) -> int:
        return self.unit // 3

    @property
    def line(self) -> int:
        return line_height(self.text)

    @property
    def pen(self) -> int:
        return max(1, self.unit // 12)

    @property
    def icon(self) -> int:
        """Signs grow with the text, but less: its room comes first."""
        return (3 * self.unit + self.text) // 4

    @property
    def tool(self) -> int:
        return round(1.8 * self.icon)


class Layout(NamedTuple):
    board: Rect
    title: Rect
    rows: Rect
    captions: Rect
    #: The first tool. The others go under it.
    tools: Rect
    covers: tuple[Rect, ...] = ()


def table_layout(whole: Rect, m: Measures, has_rows: bool, roomy: bool) -> Layout:
    """Unless the text is very large, the board keeps its place when buttons come and go."""
    inner = _inset(whole, m.gap)
    stacked = has_rows and whole.width < _WIDE * m.text
    lines, share = (7.5, 0.63) if stacked else (7.5 if roomy else 4, 0.43)
    wanted = max(3 * m.tool + 2 * m.gap, min(lines * m.line + 2 * m.gap, share * whole.height))
    tall = max(0, min(inner.width * HEIGHT / WIDTH, inner.height - m.gap - wanted))
    board, dock = _cut(inner, tall, m.gap)
    captions, tools = _cut_across(dock, dock.width - m.tool - m.gap, m.gap)
    listed = Rect(captions.topleft, (0, 0))
    if stacked:
        listed, captions = _cut(captions, 0.54 * captions.height, m.gap)
    elif has_rows:
        captions, listed = _cut_across(captions, 0.42 * captions.width, m.gap)
    title, rows = _cut(listed, min(m.line, (0.3 if stacked else 0.18) * listed.height), m.pen)
    return Layout(board, title, rows, captions, Rect(tools.topleft, (m.tool, m.tool)))


def page_layout(whole: Rect, m: Measures, title_lines: int, has_rows: bool) -> Layout:
    """A menu. While there is room to spare, the games' covers stand on either side."""
    inner = _inset(whole, 2 * m.gap)
    lines = max(1, min(3, int(0.27 * whole.height / m.line)))
    page, captions = _cut(inner, inner.height - lines * m.line - 3 * m.gap, m.gap)
    tall = min(title_lines * line_height(title_size(m)), (0.3 if has_rows else 1) * page.height)
    heading, rows = _cut(page, max(m.tool, tall), m.gap)
    title = heading.inflate(-2 * (m.tool + m.gap), 0)
    covers: tuple[Rect, ...] = ()
    if whole.width >= _WIDER * m.text and whole.width > whole.height:
        side = min(rows.height // 2, rows.width // 5)
        covers = tuple(Rect(x, rows.y, side, 2 * side) for x in (rows.x, rows.right - side))
        rows = rows.inflate(-2 * (side + 2 * m.gap), 0)
    tools = Rect(inner.topleft, (m.tool, m.tool))
    return Layout(Rect(0, 0, 0, 0), title, rows, captions, tools, covers)


def title_size(m: Measures) -> int:
    return m.text + m.unit // 2


def _inset(rect: Rect, margin: int) -> Rect:
    size = max(0, rect.width - 2 * margin), max(0, rect.height - 2 * margin)
    return Rect((rect.x + margin, rect.y + margin), size)


def _cut(rect: Rect, height: float, gap: int) -> tuple[Rect, Rect]:
    """The top of it, and what is left below."""
    top = Rect(rect.topleft, (rect.width, max(0, round(height))))
    return top, Rect(rect.x, top.bottom + gap, rect.width, max(0, rect.bottom - top.bottom - gap))


def _cut_across(rect: Rect, width: float, gap: int) -> tuple[Rect, Rect]:
    left = Rect(rect.topleft, (max(0, round(width)), rect.height))
    return left, Rect(left.right + gap, rect.y, max(0, rect.right - left.right - gap), rect.height)
