"""A type with no artwork of its own: the SVG path that the ontology gives it, or a plain badge."""

import html
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtSvg import QSvgRenderer

from smarthome.gui.plan.painting.artwork.pose import CENTRE, Pose
from smarthome.gui.plan.painting.canvas import Canvas, around

_HALF_SIDE = 0.72
_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
    '<path id="glyph" d="{path}" fill="{ink}" stroke="{ink}" stroke-width="0.4"/></svg>'
)


def glyph(c: Canvas, pose: Pose, fill: str | None, path: str) -> None:
    if renderer := _renderer(path, c.painter.pen().color().name()):
        renderer.render(c.painter, around(QPointF(), _HALF_SIDE))
    else:
        badge(c, pose, fill)


def badge(c: Canvas, _pose: Pose, fill: str | None) -> None:
    c.shape((0, -0.6), (0.52, -0.3), (0.52, 0.3), (0, 0.6), (-0.52, 0.3), (-0.52, -0.3))
    c.oval(CENTRE, (0.3, 0.3), fill)


@lru_cache(maxsize=64)
def _renderer(path: str, ink: str) -> QSvgRenderer | None:
    """None if the path draws nothing."""
    renderer = QSvgRenderer(_SVG.format(path=html.escape(path), ink=ink).encode())
    drawn = renderer.boundsOnElement("glyph")
    return renderer if max(drawn.width(), drawn.height()) > 1 else None
