"""Sensors, by what they read."""

import re

from PySide6.QtGui import QPainterPath

from smarthome.gui.plan.painting.artwork.appliances import bolt
from smarthome.gui.plan.painting.artwork.climate import drop, thermostat
from smarthome.gui.plan.painting.artwork.pose import CENTRE, Pose
from smarthome.gui.plan.painting.canvas import Canvas


def window_contact(c: Canvas, _pose: Pose, fill: str | None) -> None:
    if fill:
        c.line((-0.54, -0.4), (0.54, -0.4))
        c.line((-0.54, 0.4), (0.54, 0.4))
        for side in (-1, 1):
            sash = (0.54, -0.4), (0.24, -0.6), (0.24, 0.6), (0.54, 0.4)
            c.shape(*((side * x, y) for x, y in sash), fill=fill)
    else:
        c.box(CENTRE, (1.04, 1.04), radius=0.05)
        c.line((0, -0.52), (0, 0.52))
        c.line((-0.52, 0), (0.52, 0))


def door_contact(c: Canvas, _pose: Pose, fill: str | None) -> None:
    c.box(CENTRE, (0.78, 1.16), radius=0.04)
    if fill:
        c.shape((-0.39, -0.58), (0.06, -0.36), (0.06, 0.74), (-0.39, 0.58), fill=fill)
    else:
        c.oval((0.16, 0.04), (0.06, 0.06))


def contact(c: Canvas, _pose: Pose, fill: str | None) -> None:
    """A switch and its magnet, which part."""
    gap = 0.16 if fill else 0
    c.box((-0.2 - gap, 0), (0.44, 1), fill, 0.1)
    c.box((0.3 + gap, 0), (0.22, 0.64), fill, 0.06)


def motion(c: Canvas, _pose: Pose, fill: str | None) -> None:
    """A person who walks, or else stands."""
    stride = 1 if fill else 0.35
    c.oval((0.06 * stride, -0.5), (0.22, 0.22), fill)
    c.line((0.04 * stride, -0.26), (-0.04 * stride, 0.16))
    c.line((-0.36 * stride, 0.62), (-0.04 * stride, 0.16), (0.3 * stride, 0.62))
    c.line((-0.22 - 0.2 * stride, 0.08), (0, -0.24), (0.22 + 0.2 * stride, 0.08))


def leak(c: Canvas, _pose: Pose, fill: str | None) -> None:
    drop(c, (0, -0.2), 0.42, fill)
    ripple = 0.08 if fill else 0
    c.line(*((0.18 * n, 0.52 + ripple * (-1) ** n) for n in range(-3, 4)))


def meter(c: Canvas, _pose: Pose, fill: str | None) -> None:
    bolt(c, fill)


def air(c: Canvas, _pose: Pose, _fill: str | None) -> None:
    c.line((-0.56, -0.2), (0.08, -0.2))
    c.arc((0.08, -0.38), 0.18, -90, 250)
    c.line((-0.62, 0.04), (0.48, 0.04))
    c.arc((0.48, -0.12), 0.16, -90, 180)
    c.line((-0.5, 0.28), (0.16, 0.28))
    c.arc((0.16, 0.44), 0.16, 90, -250)


def thermometer(c: Canvas, pose: Pose, fill: str | None) -> None:
    """Its scale tells it from a thermostat."""
    for y in (-0.42, -0.2, 0.02):
        c.line((0.24, y), (0.48, y))
    c.painter.translate(-0.16, 0)
    thermostat(c, pose, fill)


def hygrometer(c: Canvas, _pose: Pose, fill: str | None) -> None:
    drop(c, CENTRE, 0.6, fill)
    c.arc((0, 0.18), 0.22, -80, 70)


def battery(c: Canvas, _pose: Pose, _fill: str | None, charge: float) -> None:
    c.box((-0.05, 0), (1.1, 0.64), radius=0.08)
    c.line((0.64, -0.1), (0.64, 0.1))
    for bar in range(round(4 * charge)):
        c.line((0.21 * bar - 0.37, -0.11), (0.21 * bar - 0.37, 0.11))


def weather(c: Canvas, _pose: Pose, _fill: str | None, sky: str) -> None:
    if re.match("sun|clear", sky):
        c.oval(CENTRE, (0.56, 0.56))
        for _ in c.turns(8):
            c.line((0, -0.5), (0, -0.66))
        return
    snow, rain = re.search("snow|hail", sky), re.search("rain|pour|lightning", sky)
    cloud = QPainterPath()
    cloud.moveTo(-0.34, 0.3)
    cloud.cubicTo(-0.72, 0.3, -0.7, -0.18, -0.32, -0.14)
    cloud.cubicTo(-0.26, -0.58, 0.36, -0.52, 0.34, -0.08)
    cloud.cubicTo(0.7, -0.12, 0.7, 0.3, 0.38, 0.3)
    cloud.closeSubpath()
    c.path(cloud, (0, -0.14 if snow or rain else 0.02), 1, None)
    for x in (-0.28, 0.02, 0.32):
        if snow:
            c.oval((x, 0.48), (0.05, 0.05))
        elif rain:
            c.line((x, 0.38), (x - 0.08, 0.6))
