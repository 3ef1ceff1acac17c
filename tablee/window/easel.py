"""Turns plans into pixels: only what changed, from art that is kept, and a little at a time."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from io import BytesIO

import pygame
from pygame import Rect, Surface

from gamekit.scene import Group
from gamekit.svg import Theme, document
from tablee.window import fonts
from tablee.window.plan import Fill, Mark, Stamp, Text

#: Large art is made in tiles, so that a key never waits for more than one.
_TILE = 256
#: How many windows' worth of pixels are kept.
_STOCK = 2.0


class Easel:
    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self._theme: Theme = {}
        self._size = (0, 0)
        self._marks: set[Mark] = set()
        #: What has changed since a frame was last finished.
        self._damage: Rect | None = None

    def paint(self, surface: Surface, marks: Sequence[Mark], theme: Theme) -> Iterator[None]:
        """It pauses after each step. It may be given up there, for a newer plan."""
        if (theme, surface.get_size()) != (self._theme, self._size):
            self._theme, self._size, self._pixels = theme, surface.get_size(), 0
            self._images.clear()
            self.spoil()
        changed = [Rect(m.area).clip(m.clip) for m in self._marks.symmetric_difference(marks)]
        self._marks = set(marks)
        if not (changed := changed + ([self._damage] if self._damage else [])):
            return
        self._damage = damage = changed[0].unionall(changed)
        for mark in marks:
            if shown := damage.clip(mark.area).clip(mark.clip):
                yield from self._mark(surface, mark, shown)

    def finish(self) -> Rect | None:
        """The part of the surface that is new."""
        damage, self._damage = self._damage, None
        return damage

    def spoil(self) -> None:
        """The surface no longer holds the last frame."""
        self._damage = Rect((0, 0), self._size)

    def _mark(self, surface: Surface, mark: Mark, shown: Rect) -> Iterator[None]:
        if isinstance(mark, Fill):
            surface.fill(self._theme[mark.paint], shown)
        elif isinstance(mark, Text):
            make = partial(fonts.render, mark.line, mark.size, self._theme[mark.ink])
            image = self._image((mark.line, mark.size, mark.ink), make)
            _blit(surface, image, image.get_rect(center=Rect(mark.area).center), shown)
        else:
            for tile in _tiles(mark):
                place = tile.move(mark.area[:2])
                if place.colliderect(shown):
                    key = mark.drawing, mark.scale, mark.turn, tile.topleft
                    image = self._image(key, partial(rasterise, mark, tile, self._theme))
                    _blit(surface, image, place, shown)
                    yield
        yield

    def _image(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key not in self._images:
            self._images[key] = make()
            self._pixels += _pixels(self._images[key])
        self._images.move_to_end(key)
        while self._pixels > _STOCK * self._size[0] * self._size[1] and len(self._images) > 1:
            self._pixels -= _pixels(self._images.popitem(last=False)[1])
        return self._images[key]


def rasterise(stamp: Stamp, tile: Rect, theme: Theme) -> Surface:
    x, y = stamp.area[2] / 2 - tile.x, stamp.area[3] / 2 - tile.y
    svg = document(Group(stamp.drawing.parts, x, y, stamp.scale, stamp.turn), theme, *tile.size)
    loaded = pygame.image.load(BytesIO(svg.encode()), "art.svg")
    # SDL loads it with red and blue the other way round from the window: slow to blit.
    image = Surface(tile.size, pygame.SRCALPHA)
    image.blit(loaded, (0, 0))
    return image


def _tiles(stamp: Stamp) -> list[Rect]:
    whole = Rect((0, 0), stamp.area[2:])
    return [
        whole.clip(x, y, _TILE, _TILE)
        for y in range(0, whole.height, _TILE)
        for x in range(0, whole.width, _TILE)
    ]


def _blit(surface: Surface, image: Surface, place: Rect, shown: Rect) -> None:
    part = place.clip(shown)
    surface.blit(image, part, part.move(-place.x, -place.y))


def _pixels(image: Surface) -> int:
    return image.get_width() * image.get_height()
