"""Draws a scene, the finger on it, and a large caption of what is said."""

import re
from functools import lru_cache

import pygame

from gamekit.scene import HEIGHT, WIDTH, Label, Scene, Shape
from gamekit.zones import Spot

_CAPTION_HEIGHT = 28
_BACKGROUND, _CAPTION_BACKGROUND, _CAPTION, _FINGER = "#1b2330", "#000000", "#ffffff", "#4de1ff"
_SMALLEST_FONT = 8
_MOST_SHRINKING = 0.6


def draw(surface: pygame.Surface, scene: Scene, finger: Spot | None, caption: str) -> None:
    width, height = surface.get_size()
    scale = min(width / WIDTH, height / (HEIGHT + _CAPTION_HEIGHT))
    left = (width - WIDTH * scale) / 2
    surface.fill(_BACKGROUND)
    for part in scene:
        centre = (round(left + part.x * scale), round(part.y * scale))
        if isinstance(part, Label):
            _label(surface, part, centre, scale)
        else:
            _shape(surface, part, centre, scale, finger is not None and part.spot == finger)
    top = round(HEIGHT * scale)
    band = pygame.Rect(0, top, width, height - top)
    surface.fill(_CAPTION_BACKGROUND, band)
    # A tall window leaves room for a larger caption than the board's scale would give.
    size = max(8 * scale, min(width / 10, band.height / 3.5))
    _caption(surface, caption, band.inflate(-6 * scale, -3 * scale), round(size))


def _shape(
    surface: pygame.Surface, shape: Shape, centre: tuple[int, int], scale: float, touched: bool
) -> None:
    box = pygame.Rect(0, 0, max(1, round(shape.width * scale)), max(1, round(shape.height * scale)))
    box.center = centre
    radius, line = round(shape.roundness * scale), max(1, round(0.3 * scale))
    if touched:
        ring = box.inflate(6 * line, 6 * line)
        pygame.draw.rect(surface, _FINGER, ring, border_radius=radius + 3 * line)
    pygame.draw.rect(surface, shape.fill, box, border_radius=radius)
    if shape.outline:
        pygame.draw.rect(surface, shape.outline, box, line, border_radius=radius)


def _label(surface: pygame.Surface, label: Label, centre: tuple[int, int], scale: float) -> None:
    """Shrunk to fit, and cut short where shrinking further would leave it unreadable."""
    text, size, room = _drawable(label.text), round(label.size * scale), label.width * scale
    smallest = size * _MOST_SHRINKING
    while size > smallest and _font(size).size(text)[0] > room:
        size -= max(1, size // 12)
    font, shown = _font(size), text
    while len(text) > 1 and font.size(shown)[0] > room:
        text = text[:-1]
        shown = f"{text.rstrip()}…"
    _write(surface, font, shown, label.colour, centre)


def _caption(surface: pygame.Surface, text: str, box: pygame.Rect, size: int) -> None:
    """As large as fits."""
    text = _drawable(text)
    lines = _wrap(text, _font(size), box.width)
    while size > _SMALLEST_FONT and not _fits(lines, _font(size), box):
        size = int(size * 0.9)
        lines = _wrap(text, _font(size), box.width)
    font = _font(size)
    for number, line in enumerate(lines):
        y = box.centery + round((number - (len(lines) - 1) / 2) * font.get_linesize())
        _write(surface, font, line, _CAPTION, (box.centerx, y))


def _fits(lines: list[str], font: pygame.font.Font, box: pygame.Rect) -> bool:
    high = len(lines) * font.get_linesize()
    return high <= box.height and all(font.size(line)[0] <= box.width for line in lines)


def _write(
    surface: pygame.Surface, font: pygame.font.Font, text: str, colour: str, centre: tuple[int, int]
) -> None:
    if font.size(text)[0]:  # pygame refuses text that has no width.
        image = font.render(text, True, colour)
        surface.blit(image, image.get_rect(center=centre))


def _wrap(text: str, font: pygame.font.Font, width: int) -> list[str]:
    lines: list[str] = []
    # French puts a space beside some marks, and they must stay with their word.
    for word in re.findall(r"(?:« +)?\S+(?: +[:;!?»]\S*)*", text):
        if lines and font.size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _drawable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


@lru_cache(maxsize=64)
def _font(size: int) -> pygame.font.Font:
    pygame.register_quit(_font.cache_clear)  # Using a font after that would crash the process.
    # pygame draws its own font at 0.69 times the size asked for.
    return pygame.font.Font(None, round(max(_SMALLEST_FONT, size) * 1.3))
