"""The discs that stand for devices, and the marker that stands for the listener."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from smarthome.gui.plan.painting.artwork.appliances import vacuum
from smarthome.gui.plan.painting.artwork.pose import CENTRE, Pose
from smarthome.gui.plan.painting.artwork.selection import drawing_of
from smarthome.gui.plan.painting.canvas import pen, placed, saved, xy
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.gui.theme import THEME, faded

_SMALLEST_GLYPH = 6.5
"""The radius in pixels below which a disc is only light or dark."""


def draw_device(
    painter: QPainter, look: DeviceLook, pose: Pose, centre: QPointF, radius: float
) -> None:
    """A solid disc if it is active, a hollow one if not, and a crossed-out one if unavailable."""
    with placed(painter, xy(centre), scale=radius) as canvas:
        ink = THEME.glyph if look.active else THEME.muted
        rim = Qt.PenStyle.SolidLine if look.certain else Qt.PenStyle.DotLine
        painter.setPen(pen(ink, max(0.07, 1 / radius), rim))
        off = THEME.device_off if radius >= _SMALLEST_GLYPH else THEME.glyph
        canvas.oval(CENTRE, (2, 2), _pale(look.color) if look.active else off)
        if radius >= _SMALLEST_GLYPH:
            with saved(painter):
                painter.setPen(pen(ink, 0.11))
                fill = ink if look.active else None
                drawing_of(look)(canvas, pose, fill)
        if not look.device.available:
            painter.setPen(pen(THEME.warning, max(0.14, 1 / radius)))
            canvas.line((-0.7, 0.7), (0.7, -0.7))


def draw_robot(painter: QPainter, centre: QPointF, radius: float, degrees: float) -> None:
    """A vacuum that has left its dock, heading `degrees` clockwise from the top."""
    with placed(painter, xy(centre), degrees, 1.2 * radius) as canvas:
        painter.setPen(pen(None, 0))
        canvas.oval(CENTRE, (1.66, 1.66), faded(THEME.halo, 0.45))
        canvas.oval(CENTRE, (1.3, 1.3), THEME.device_on)
        painter.setPen(pen(THEME.glyph, 0.1))
        vacuum(canvas, Pose(1), THEME.halo)


def draw_clock(painter: QPainter, centre: QPointF, radius: float) -> None:
    """The sign of something on the agenda."""
    with placed(painter, xy(centre), scale=radius) as canvas:
        painter.setPen(pen(THEME.panel, 0.2))
        canvas.oval(CENTRE, (2, 2), THEME.warning)
        canvas.line((0, -0.55), CENTRE, (0.42, 0.22))


def draw_listener(painter: QPainter, centre: QPointF, radius: float) -> None:
    """A person on a rounded square, which no device has."""
    with placed(painter, xy(centre), scale=radius) as canvas:
        painter.setPen(pen(THEME.panel, 0.14))
        canvas.box(CENTRE, (1.9, 1.9), THEME.accent, 0.6)
        painter.setPen(pen(None, 0))
        canvas.oval((0, -0.3), (0.56, 0.56), THEME.panel)
        canvas.box((0, 0.34), (1.04, 0.52), THEME.panel, 0.26)


def _pale(color: QColor) -> QColor:
    """A dark glyph must stand out even on a blue lamp."""
    return QColor.fromHsv(color.hsvHue(), min(150, color.hsvSaturation()), color.value())
