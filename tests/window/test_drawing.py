"""Drawing needs no screen: these look at a surface's pixels."""

import numpy as np
import pygame
import pytest

from gamekit.scene import Label, Shape
from gamekit.zones import Spot
from tablee.window.drawing import draw

LONG_LINE = "Marie-Éléonore joue le cochon trois : il saute deux cochons et prend la tête. " * 5


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()
    yield
    pygame.quit()


def drawn(scene=(), caption="", finger=None, size=(1024, 640)):
    surface = pygame.Surface(size)
    draw(surface, list(scene), finger, caption)
    return pygame.surfarray.array3d(surface)


def ink(scene=(), caption="", size=(1024, 640)):
    """The box round all that differs from an empty window."""
    across, down = np.nonzero((drawn(scene, caption, size=size) != drawn(size=size)).any(axis=2))
    return pygame.Rect(across.min(), down.min(), np.ptp(across) + 1, np.ptp(down) + 1)


@pytest.mark.parametrize("size", [(320, 200), (1024, 640), (500, 1000), (1900, 300)])
@pytest.mark.parametrize(
    "caption", ["Oui", "W" * 40, LONG_LINE, "oui ! " * 30], ids=["short", "word", "long", "marks"]
)
def test_a_caption_stays_whole_inside_its_band(size, caption):
    top = int(np.argmin(drawn(size=size)[0].any(axis=1)))
    band = pygame.Rect(1, top + 1, size[0] - 2, size[1] - top - 2)
    assert band.contains(ink(caption=caption, size=size))


def test_a_short_caption_is_large_and_grows_in_a_tall_window():
    assert ink(caption="À toi").height > 40
    assert ink(caption="À toi", size=(500, 1000)).height > 40


@pytest.mark.parametrize("name", ["W" * 40, "Marie-Éléonore de La Rochefoucauld"])
def test_a_long_label_stays_in_its_place_and_readable(name):
    box = ink([Label(80, 30, name, 4, 26, "#ffffff")])
    assert box.width <= 26 * 6.4
    assert box.height >= 9


def test_the_finger_rings_only_the_shape_that_it_is_on():
    scene = [Shape(x, 30, 10, 10, "#ff0000", spot=Spot("zone", x)) for x in (40, 120)]
    changed = (drawn(scene, finger=Spot("zone", 40)) != drawn(scene)).any(axis=(1, 2))
    assert changed[:512].any()
    assert not changed[512:].any()


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 3), (1024, 640)])
@pytest.mark.parametrize("text", ["", "\u200b", "\u0301", "a\0b\ud800", "李 🐷"], ids=ascii)
def test_any_text_can_be_drawn_at_any_size(size, text):
    scene = [Shape(80, 36, 160, 72, "#ff0000"), Label(80, 30, text, 4, 26, "#ffffff")]
    assert drawn(scene, text, size=size).shape == (*size, 3)
