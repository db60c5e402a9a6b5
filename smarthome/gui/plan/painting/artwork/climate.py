"""The devices that heat, cool and moisten the air."""

from PySide6.QtGui import QPainterPath

from smarthome.gui.plan.painting.artwork.pose import Pose
from smarthome.gui.plan.painting.canvas import Canvas, placed
from smarthome.house.model import Point


def thermostat(c: Canvas, _pose: Pose, fill: str | None) -> None:
    c.line((-0.15, 0.14), (-0.15, -0.48))
    c.line((0.15, 0.14), (0.15, -0.48))
    c.arc((0, -0.48), 0.15, 0, 180)
    c.oval((0, 0.36), (0.52, 0.52), fill)


def boiler(c: Canvas, _pose: Pose, fill: str | None, mode: str) -> None:
    """In any mode but `heat`, only its pilot flame burns."""
    c.box((0, -0.06), (0.96, 1.14), radius=0.14)
    for x in (-0.2, 0.2):
        c.line((x, 0.52), (x, 0.72))
    _flame(c, *(((0, -0.06), 0.34) if mode == "heat" else ((0, 0.14), 0.14)), fill)


def air_conditioner(c: Canvas, _pose: Pose, fill: str | None, mode: str) -> None:
    c.box((0, -0.38), (1.24, 0.42), fill, 0.1)
    if mode == "cool":
        with placed(c.painter, (0, 0.34)) as flake:
            for _ in flake.turns(3):
                flake.line((0, -0.33), (0, 0.33))
    elif mode == "dry":
        drop(c, (0, 0.35), 0.3, fill)
    elif mode == "heat":
        _flame(c, (0, 0.35), 0.3, fill)
    elif mode == "auto":
        c.line((-0.25, 0.62), (0, 0.06), (0.25, 0.62))
        c.line((-0.15, 0.45), (0.15, 0.45))
    else:
        for side in (-1, 0, 1):
            c.line((0.28 * side, 0.1), (0.42 * side, 0.56))


def humidifier(c: Canvas, _pose: Pose, fill: str | None) -> None:
    c.box((0, 0.32), (0.9, 0.56), fill, 0.16)
    if fill:
        for x in (-0.3, 0, 0.3):
            c.line((x, -0.18), (x + 0.07, -0.32), (x - 0.05, -0.48), (x + 0.02, -0.62))
    else:
        drop(c, (0, -0.42), 0.22, None)


def drop(c: Canvas, at: Point, size: float, fill: str | None) -> None:
    """`size` is half its height."""
    path = QPainterPath()
    path.moveTo(0, -1)
    path.cubicTo(0.3, -0.5, 0.72, -0.1, 0.72, 0.3)
    path.cubicTo(0.72, 1.23, -0.72, 1.23, -0.72, 0.3)
    path.cubicTo(-0.72, -0.1, -0.3, -0.5, 0, -1)
    c.path(path, at, size, fill)


def _flame(c: Canvas, at: Point, size: float, fill: str | None) -> None:
    path = QPainterPath()
    path.moveTo(0.15, -1)
    path.cubicTo(0.1, -0.4, 0.72, -0.2, 0.72, 0.35)
    path.cubicTo(0.72, 1.22, -0.72, 1.22, -0.72, 0.35)
    path.quadTo(-0.72, 0, -0.55, -0.3)
    path.lineTo(-0.25, 0)
    path.quadTo(-0.35, -0.65, 0.15, -1)
    c.path(path, at, size, fill)
