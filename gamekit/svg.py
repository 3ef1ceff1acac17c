"""A drawing in SVG, in the colours of one theme."""

from collections.abc import Mapping

from gamekit.paints import Paint
from gamekit.scene import Art, Shape

#: "#rrggbb" for each paint. One that is left out is not painted.
Theme = Mapping[Paint, str]


def document(art: Art, theme: Theme, width: int, height: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g stroke-linecap="round" stroke-linejoin="round">{element(art, theme)}</g></svg>'
    )


def element(art: Art, theme: Theme) -> str:
    if isinstance(art, Shape):
        fill, outline = (theme.get(p, "none") if p else "none" for p in (art.fill, art.outline))
        return (
            f'<path d="{art.path}" fill="{fill}" stroke="{outline}"'
            f' stroke-width="{art.thickness:.3f}"/>'
        )
    across = -art.scale if art.mirrored else art.scale
    return (
        f'<g transform="translate({art.x:.3f} {art.y:.3f}) rotate({art.turn:.2f})'
        f' scale({across:.5f} {art.scale:.5f})">'
        f"{''.join(element(part, theme) for part in art.parts)}</g>"
    )
