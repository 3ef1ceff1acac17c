"""Draws a scene, the finger on it, and a large caption of what is said."""

from functools import lru_cache

import pygame

from gamekit.scene import HEIGHT, WIDTH, Label, Scene, Shape
from gamekit.zones import Spot

_CAPTION_HEIGHT = 28
_BACKGROUND, _CAPTION_BACKGROUND, _CAPTION, _FINGER = "#1b2330", "#000000", "#ffffff", "#4de1ff"
_SMALLEST_FONT = 8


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
    _caption(surface, caption, band.inflate(-6 * scale, -3 * scale), round(8 * scale))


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
    text, size = _drawable(label.text), label.size * scale
    natural = _font(round(size)).size(text)[0]
    fitted = _font(int(size * min(1, label.width * scale / max(1, natural))))
    _write(surface, fitted, text, label.colour, centre)


def _caption(surface: pygame.Surface, text: str, box: pygame.Rect, size: int) -> None:
    """As large as fits."""
    text = _drawable(text)
    lines = _wrap(text, _font(size), box.width)
    while size > _SMALLEST_FONT and len(lines) * _font(size).get_linesize() > box.height:
        size = int(size * 0.9)
        lines = _wrap(text, _font(size), box.width)
    font = _font(size)
    for number, line in enumerate(lines):
        y = box.centery + round((number - (len(lines) - 1) / 2) * font.get_linesize())
        _write(surface, font, line, _CAPTION, (box.centerx, y))


def _write(
    surface: pygame.Surface, font: pygame.font.Font, text: str, colour: str, centre: tuple[int, int]
) -> None:
    if font.size(text)[0]:  # pygame refuses text that has no width.
        image = font.render(text, True, colour)
        surface.blit(image, image.get_rect(center=centre))


def _wrap(text: str, font: pygame.font.Font, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        # French puts a space before some marks, and they must not start a line.
        if lines and (word in ":;!?»" or font.size(f"{lines[-1]} {word}")[0] <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _drawable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


@lru_cache(maxsize=32)
def _font(size: int) -> pygame.font.Font:
    # pygame draws its own font at 0.69 times the size asked for.
    return pygame.font.Font(None, round(max(_SMALLEST_FONT, size) * 1.3))
