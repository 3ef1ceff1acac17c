"""A scene, as a page gets it: each drawing once, then only the parts that moved."""

import hashlib
from functools import lru_cache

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
        """In `scene`, a number stands for the part that had that place in the last one."""
        if scene is self._scene or scene == self._scene:
            return {}
        before = {part: place for place, part in enumerate(self._scene)}
        self._scene = scene
        art: dict[str, object] = {}
        parts = [
            self._new(part, art) if (place := before.pop(part, None)) is None else place
            for part in scene
        ]
        return {"scene": parts, "art": art} if art else {"scene": parts}

    def _new(self, part: Figure | Label, art: dict[str, object]) -> dict[str, object]:
        if isinstance(part, Label):
            box = [round(each, 2) for each in (part.x, part.y, part.width, part.height, part.size)]
            return {"text": part.text, "box": box, "ink": part.ink}
        name, markup = _art(part.drawing)
        if name not in self._known:
            self._known.add(name)
            art[name] = markup, part.drawing.width, part.drawing.height
        place = round(part.x, 2), round(part.y, 2), round(part.scale, 5), part.turn
        return {"art": name, "place": place, "spot": part.spot}


@lru_cache(maxsize=512)
def _art(drawing: Drawing) -> tuple[str, str]:
    """Its name and its SVG. A drawing has no text, so nothing that a user typed is markup."""
    markup = "".join(svg.element(part, _BY_NAME) for part in drawing.parts)
    sized = f"{drawing.width} {drawing.height} {markup}"
    return hashlib.sha256(sized.encode()).hexdigest()[:10], markup
