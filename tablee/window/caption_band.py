"""The captions in their band. What is too long for it is shown page by page, as it is said."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from pygame import Rect

from gamekit.paints import Paint
from tablee.window.layout import Measures
from tablee.window.listing import scroll_arrows
from tablee.window.plan import Plan, Scroll
from tablee.window.typesetting import SMALLEST, Block, line_height, wrap

_SAME_BREATH = 0.3  # Seconds. Lines that come this close together are read as one.


class Caption(NamedTuple):
    text: str
    #: What tells it from an earlier one with the same words.
    mark: int = 0
    #: It is what the mouse points at, and was not said.
    pointed: bool = False


class CaptionBand:
    def __init__(self) -> None:
        #: When the next page is due.
        self.due = inf
        self._seen: Sequence[Caption] = ()
        self._fresh: list[Caption] = []
        self._since = -inf
        self._top = 0
        #: The top line that the wheel asked for.
        self._scrolled: int | None = None

    def scroll(self, way: int) -> None:
        self._scrolled = max(0, self._top + way)

    def take(self, captions: Sequence[Caption], now: float) -> None:
        if new := [each for each in captions if each not in self._seen]:
            spoken = not any(each.pointed for each in (*self._fresh, *new))
            self._fresh = (
                [*self._fresh, *new] if spoken and now < self._since + _SAME_BREATH else new
            )
            self._since, self._scrolled = now, None
        self._seen = captions

    def plan(self, plan: Plan, area: Rect, m: Measures, now: float, rate: int) -> None:
        """`rate` is the voice's, in words a minute."""
        self.due = inf
        plan.plate(area, Paint.PANEL, Paint.EDGE, m.pen, 1.6 * m.gap)
        plan.target(area, Scroll("captions"))
        inner = area.inflate(-2 * m.gap, -m.gap)
        size = max(SMALLEST, min(m.text, int(inner.height / 1.2)))
        step, width = line_height(size), inner.width - m.icon - 2 * m.gap
        lines = [(line, each) for each in self._seen for line in wrap(each.text, width, size)]
        room = max(1, inner.height // step)
        self._top = top = min(self._wanted_top(lines, room, now, rate), max(0, len(lines) - room))
        y = inner.y + (inner.height - room * step) // 2
        for number, (line, caption) in enumerate(lines[top : top + room]):
            rect = Rect(inner.x + m.gap, y + number * step, width, step)
            if caption.pointed:
                plan.fill(rect.inflate(m.gap, 0), Paint.CHOSEN)
            plan.write(Block((line,), size), rect, self._ink(caption), centred=False)
        scroll_arrows(plan, inner, m, "captions", top > 0, top + room < len(lines))

    def _wanted_top(
        self, lines: Sequence[tuple[str, Caption]], room: int, now: float, rate: int
    ) -> int:
        if self._scrolled is not None:
            return self._scrolled
        top = next((n for n, (_, each) in enumerate(lines) if each in self._fresh), len(lines))
        turn_at = self._since
        while top + room < len(lines):
            turn_at += 60 / rate * sum(len(line.split()) for line, _ in lines[top : top + room])
            if now < turn_at:
                self.due = turn_at
                break
            top += room
        return top

    def _ink(self, caption: Caption) -> Paint:
        if caption.pointed:
            return Paint.ON_CHOSEN
        return Paint.TEXT if caption in self._fresh or caption == self._seen[-1] else Paint.FAINT
