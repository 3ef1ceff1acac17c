"""A scene, as a page gets it: each drawing once, then only the parts that moved."""

import hashlib
from functools import lru_cache
from itertools import count

from gamekit import svg
from gamekit.paints import Paint
from gamekit.scene import Drawing, Figure, Label, Scene

#: The page's style sheet gives each paint its colour.
_BY_NAME = {paint: f"var(--{paint})" for paint in Paint}


class Canvas:
    """What one page has been sent."""

    def __init__(self) -> None:
        self._scene: Scene = ()
        self._known: set[str] = set()

    def changes(self, scene: Scene) -> dict[str, object]:
        """In `scene`, a number stands for the part that had that place in the last one.

        Painters give back the very part that has not changed, which is quicker to find than an
        equal one.
        """
        if scene is self._scene or scene == self._scene:
            return {}
        before = dict(zip(map(id, self._scene), count()))
        art: dict[str, object] = {}
        parts: list[object] = [before.pop(id(part), None) for part in scene]
        for place in [place for place, kept in enumerate(parts) if kept is None]:
            parts[place] = self._new(scene[place], art)
        self._scene = scene
        return {"scene": parts, "art": art} if art else {"scene": parts}

    def _new(self, part: Figure | Label, art: dict[str, object]) -> dict[str, object]:
        if isinstance(part, Label):
            return _label(part)
        name, markup = _art(part.drawing)
        if name not in self._known:
            self._known.add(name)
            art[name] = markup, part.drawing.width, part.drawing.height
        return {
            "art": name,
            "place": _place(part.x, part.y, part.scale, part.turn),
            "spot": part.spot,
        }


@lru_cache(maxsize=1024)
def _label(label: Label) -> dict[str, object]:
    box = " ".join(f"{n:.2f}" for n in (label.x, label.y, label.width, label.height, label.size))
    return {"text": label.text, "box": box, "ink": label.ink.value}


@lru_cache(maxsize=1024)
def _place(x: float, y: float, scale: float, turn: float) -> str:
    """As text, which is written once: numbers are the slowest thing to put in a frame."""
    return f"{x:.2f} {y:.2f} {scale:.5f} {turn:.0f}"


@lru_cache(maxsize=512)
def _art(drawing: Drawing) -> tuple[str, str]:
    """Its name and its SVG. A drawing has no text, so nothing that a user typed is markup."""
    markup = "".join(svg.element(part, _BY_NAME) for part in drawing.parts)
    sized = f"{drawing.width} {drawing.height} {markup}"
    return hashlib.sha256(sized.encode()).hexdigest()[:10], markup
