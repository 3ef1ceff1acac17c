"""How menus and fields look, for whoever watches the window."""

from collections.abc import Sequence

from gamekit.scene import GOLD, INK, PANEL, PAPER, WIDTH, Label, Scene, Shape
from tablee.table.sitting import Sitting

_ROWS = 7

Picture = Scene


def table_picture(sitting: Sitting) -> Picture:
    view = sitting.table.match.view(sitting.shown_seat)
    return sitting.table.game.painter.scene(view, sitting.drafting_listener)


def list_scene(title: str, labels: Sequence[str], current: int) -> Scene:
    """A title over a list that scrolls to keep the current row in sight."""
    shapes: Scene = [Label(WIDTH / 2, 6, title, 6, WIDTH - 12, GOLD)]
    first = max(0, min(current - _ROWS // 2, len(labels) - _ROWS))
    for row, label in enumerate(labels[first : first + _ROWS]):
        y, chosen = 17 + 8 * row, first + row == current
        if chosen:
            shapes.append(Shape(WIDTH / 2, y, WIDTH - 10, 7.4, PAPER, roundness=1.5))
        shapes.append(Label(WIDTH / 2, y, label, 4.6, WIDTH - 14, INK if chosen else PAPER))
    if len(labels) > _ROWS:  # A scroll bar shows that the list goes on.
        step = 8 * _ROWS / len(labels)
        middle = 13 + step * (first + _ROWS / 2)
        shapes.append(Shape(WIDTH - 2.5, 13 + 4 * _ROWS, 1.4, 8 * _ROWS, PANEL, roundness=0.7))
        shapes.append(Shape(WIDTH - 2.5, middle, 1.4, step * _ROWS, GOLD, roundness=0.7))
    return shapes
