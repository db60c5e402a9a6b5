"""A room's shade and its pools of light, as one small translucent picture stretched over it."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.gui.theme import shade_at

_SAMPLES_PER_METRE, _MOST_SAMPLES, _PIXELS_PER_SAMPLE = 8, 96, 4
_POOLS = ((0.85, 1.9), (2.1, 0.85))
"""A bright core and a wide spill: the spread of each in metres, and its strength."""
_TINT = 0.58
"""How far the brightest light covers the floor with its own colour."""


def draw_light(
    painter: QPainter, room: QPainterPath, looks: Sequence[DeviceLook], daylight: float
) -> None:
    """Only the room's own outline is filled, so no light passes a wall."""
    lamps, shade = [look for look in looks if look.glow], shade_at(daylight)
    if not lamps:
        painter.fillPath(room, shade)
        return
    box = room.boundingRect()
    density = min(_SAMPLES_PER_METRE, painter.transform().m11() / _PIXELS_PER_SAMPLE)
    step = max(1 / density, max(box.width(), box.height()) / _MOST_SAMPLES)
    box.adjust(-step, -step, step, step)  # a brush repeats, so its edge must lie outside the room
    brush = QBrush(_light_map(box, step, lamps, shade))
    brush.setTransform(QTransform(step, 0, 0, step, box.left(), box.top()))
    painter.fillPath(room, brush)


def _light_map(box: QRectF, step: float, lamps: Sequence[DeviceLook], shade: QColor) -> QImage:
    xs = np.arange(box.left(), box.right(), step) + step / 2
    ys = np.arange(box.top(), box.bottom(), step) + step / 2
    at = np.array([lamp.device.at for lamp in lamps])
    glow = np.array([[lamp.glow] for lamp in lamps])
    colors = np.array([lamp.color.getRgbF() for lamp in lamps])  # alpha sums to the intensity
    total = np.full((len(ys), len(xs), 4), 1e-9)
    for spread, strength in _POOLS:
        reach = 2 * (spread * (0.6 + 0.4 * glow)) ** 2
        across = np.exp(-((xs - at[:, :1]) ** 2) / reach)
        down = np.exp(-((ys - at[:, 1:]) ** 2) / reach) * strength * glow**0.7
        total += np.tensordot(down, across[:, :, None] * colors[:, None, :], (0, 0))
    intensity = total[..., 3:]
    lit = 1 - np.exp(-intensity)
    tint = _TINT * lit**1.3
    *dusk, darkness = np.array(shade.getRgbF())
    under = np.array([*dusk, 1]) * darkness * (1 - lit) * (1 - tint)
    pixels = (255 * (total / intensity * tint + under)).round().astype(np.uint8)
    image = QImage(pixels.data, len(xs), len(ys), QImage.Format.Format_RGBA8888_Premultiplied)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
