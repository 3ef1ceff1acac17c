"""How menus and fields look, for whoever watches the window."""

from collections.abc import Sequence

from gamekit.scene import WIDTH, Label, Scene, Shape

_ROWS = 7
_INK, _PAPER, _GOLD = "#14181f", "#f4efe2", "#f2c14e"


def list_scene(title: str, labels: Sequence[str], current: int) -> Scene:
    """A title over a list that scrolls to keep the current row in sight."""
    shapes: Scene = [Label(WIDTH / 2, 6, title, 6, WIDTH - 12, _GOLD)]
    first = max(0, min(current - _ROWS // 2, len(labels) - _ROWS))
    for row, label in enumerate(labels[first : first + _ROWS]):
        y, chosen = 17 + 8 * row, first + row == current
        if chosen:
            shapes.append(Shape(WIDTH / 2, y, WIDTH - 10, 7.4, _PAPER, roundness=1.5))
        shapes.append(Label(WIDTH / 2, y, label, 4.6, WIDTH - 14, _INK if chosen else _PAPER))
    return shapes
