"""The discs that stand for devices, and the marker that stands for the listener."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from smarthome.gui.plan.painting.canvas import Canvas, pen, placed, saved, xy
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.gui.theme import THEME

_CENTRE = (0.0, 0.0)
_SMALLEST_GLYPH = 6.5
"""The radius in pixels below which a disc is only light or dark."""


@dataclass(frozen=True)
class Pose:
    """Where the moving parts are."""

    level: float
    degrees: float = 0


def draw_device(
    painter: QPainter, look: DeviceLook, pose: Pose, centre: QPointF, radius: float
) -> None:
    """A solid disc if it is active, a hollow one if not, and a crossed-out one if unavailable."""
    with placed(painter, xy(centre), scale=radius) as canvas:
        ink = THEME.glyph if look.active else THEME.muted
        rim = Qt.PenStyle.SolidLine if look.certain else Qt.PenStyle.DotLine
        painter.setPen(pen(ink, max(0.07, 1 / radius), rim))
        off = THEME.device_off if radius >= _SMALLEST_GLYPH else THEME.glyph
        canvas.oval(_CENTRE, (2, 2), _pale(look.color) if look.active else off)
        if radius >= _SMALLEST_GLYPH:
            with saved(painter):
                painter.setPen(pen(ink, 0.11))
                fill = ink if look.active else None
                _GLYPHS.get(look.device.type, _power)(canvas, pose, fill)
        if not look.device.available:
            painter.setPen(pen(THEME.warning, max(0.14, 1 / radius)))
            canvas.line((-0.7, 0.7), (0.7, -0.7))


def draw_listener(painter: QPainter, centre: QPointF, radius: float) -> None:
    """A person on a rounded square, which no device has."""
    with placed(painter, xy(centre), scale=radius) as canvas:
        painter.setPen(pen(THEME.panel, 0.14))
        canvas.box(_CENTRE, (1.9, 1.9), THEME.accent, 0.6)
        painter.setPen(pen(None, 0))
        canvas.oval((0, -0.3), (0.56, 0.56), THEME.panel)
        canvas.box((0, 0.34), (1.04, 0.52), THEME.panel, 0.26)


def _pale(color: QColor) -> QColor:
    """A dark glyph must stand out even on a blue lamp."""
    return QColor.fromHsv(color.hsvHue(), min(150, color.hsvSaturation()), color.value())


def _light(c: Canvas, pose: Pose, _fill: str | None) -> None:
    c.arc((0, -0.06), 0.3, -55, 290)
    c.line((-0.17, 0.19), (-0.15, 0.4), (0.15, 0.4), (0.17, 0.19))
    c.line((-0.1, 0.58), (0.1, 0.58))
    if pose.level:
        c.painter.translate(0, -0.06)
        for index in c.turns(8):
            if index not in (3, 4, 5):
                c.line((0, -0.5), (0, -0.54 - 0.18 * pose.level))


def _tv(c: Canvas, _pose: Pose, fill: str | None) -> None:
    c.box((0, -0.08), (1.2, 0.76), fill, 0.08)
    c.line((-0.28, 0.52), (0.28, 0.52))
    if fill:
        c.painter.setPen(pen(THEME.screen, 0.11))
        c.line((-0.12, -0.26), (0.2, -0.08), (-0.12, 0.1), (-0.12, -0.26))


def _blind(c: Canvas, pose: Pose, _fill: str | None) -> None:
    c.box(_CENTRE, (1.04, 1.1), radius=0.05)
    drop = 0.14 + 0.76 * (1 - pose.level)
    for slat in range(1, 5):
        y = drop * slat / 4 - 0.55
        c.line((-0.52, y), (0.52, y))


def _fan(c: Canvas, pose: Pose, fill: str | None) -> None:
    c.painter.rotate(pose.degrees)
    for _ in c.turns(3):
        c.oval((0.06, -0.38), (0.3, 0.56), fill)
        if fill:
            c.arc(_CENTRE, 0.68, 112, 30)


def _thermostat(c: Canvas, _pose: Pose, fill: str | None) -> None:
    c.line((-0.15, 0.14), (-0.15, -0.48))
    c.line((0.15, 0.14), (0.15, -0.48))
    c.arc((0, -0.48), 0.15, 0, 180)
    c.oval((0, 0.36), (0.52, 0.52), fill)


def _plug(c: Canvas, _pose: Pose, fill: str | None) -> None:
    c.box(_CENTRE, (0.76, 0.52), fill, 0.14)
    for x in (-0.18, 0.18):
        c.line((x, -0.26), (x, -0.58))
    c.line((0, 0.26), (0, 0.62))


def _lock(c: Canvas, pose: Pose, _fill: str | None) -> None:
    """The shackle swings about its right leg."""
    c.painter.translate(-0.14 * pose.level, 0)
    c.box((0, 0.22), (0.86, 0.62), radius=0.08)
    c.line((0, 0.16), (0, 0.3))
    hinge, top = 0.25, -0.3 - 0.06 * pose.level
    tip = hinge - 0.5 + 0.96 * pose.level
    bow = ((0, 0), (0.06, -0.14), (0.25, -0.24), (0.5, -0.27), (0.75, -0.24), (0.94, -0.14), (1, 0))
    arch = ((hinge + share * (tip - hinge), top + rise) for share, rise in bow)
    c.line((hinge, -0.1), *arch, (tip, -0.1 - 0.16 * pose.level))


def _door(c: Canvas, pose: Pose, _fill: str | None) -> None:
    c.line((-0.54, 0.5), (-0.54, -0.28), (0, -0.6), (0.54, -0.28), (0.54, 0.5))
    for panel in range(4):
        y = 0.21 * panel * (1 - pose.level) - 0.14
        c.line((-0.3, y), (0.3, y))


def _power(c: Canvas, _pose: Pose, _fill: str | None) -> None:
    c.arc((0, 0.04), 0.48, 125, 290)
    c.line((0, -0.56), (0, -0.04))


_GLYPHS: dict[str, Callable[[Canvas, Pose, str | None], None]] = {
    "light": _light,
    "tv": _tv,
    "blind": _blind,
    "fan": _fan,
    "thermostat": _thermostat,
    "plug": _plug,
    "lock": _lock,
    "door": _door,
}
