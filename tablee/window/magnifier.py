"""Where the magnifier looks. It glides there, so that the eye keeps its bearings."""

from tablee.window.board import MIDDLE, Point

_GLIDE = 0.18  # Seconds.


class Magnifier:
    def __init__(self) -> None:
        self._start = self.aim = MIDDLE
        self._arrives = 0.0

    def gliding(self, now: float) -> bool:
        return now < self._arrives

    def look_at(self, aim: Point, now: float, at_once: bool) -> None:
        if aim != self.aim:
            self._start, self.aim = self.focus(now), aim
            self._arrives = now if at_once else now + _GLIDE

    def focus(self, now: float) -> Point:
        left = (max(0.0, self._arrives - now) / _GLIDE) ** 2
        (x, y), (x0, y0) = self.aim, self._start
        return x + (x0 - x) * left, y + (y0 - y) * left
