"""What a device's state looks like. It is told in shape and in words, never by colour alone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from smarthome.gui.plan.canvas import Canvas, pen, saved
from smarthome.gui.theme import THEME, lamp_color
from smarthome.gui.words import Words
from smarthome.house.catalog import State
from smarthome.house.model import Device, House

_CENTRE = (0.0, 0.0)
_SCREEN_GLOW = 0.22
_WHITES = ("white", "warm white", "cool white")


@dataclass(frozen=True)
class Look:
    device: Device
    state: Mapping[str, State]
    status: tuple[str, ...]
    """The state in words, line by line, the most telling first."""
    active: bool
    """On, open or unlocked."""
    color: QColor
    glow: float
    """How much light it gives, from 0 to 1."""


def look_of(
    device: Device, state: Mapping[str, State], house: House, words: Words, minute: int
) -> Look:
    if not device.available:
        return Look(device, state, (words.say("no_response"),), False, QColor(THEME.device_off), 0)
    active = _is_active(state)
    color, glow = QColor(THEME.device_on), 0.0
    if device.type == "light":
        color = lamp_color(str(state.get("color", "white")))
        glow = float(state.get("brightness", 100)) / 100
    elif device.type == "tv":
        color, glow = QColor(THEME.screen), _SCREEN_GLOW
    status = _status(state, house, words, minute)
    return Look(device, state, status, active, color, glow if active else 0)


def _is_active(state: Mapping[str, State]) -> bool:
    for attribute in ("power", "open", "position"):
        if attribute in state:
            return bool(state[attribute])
    return not state.get("locked", False)


def _status(state: Mapping[str, State], house: House, words: Words, minute: int) -> tuple[str, ...]:
    if state.get("power") is False:
        return (words.caption("power", False),)
    lines = []
    if channel := house.channels.get(str(state.get("channel"))):
        programme = channel.showing(minute)
        lines.append(channel.name(words.lang))
        lines += [programme.name(words.lang)] if programme else []
    # Nearly every lamp is some white, and saying so would only crowd the plan.
    unsaid = {"channel", "color"} if state.get("color") in _WHITES else {"channel"}
    parts = (words.caption(key, value) for key, value in state.items() if key not in unsaid)
    if rest := " ".join(filter(None, parts)):
        lines.append(rest)
    return tuple(lines) or (words.say("running"),)


def draw_device(painter: QPainter, look: Look, centre: QPointF, radius: float) -> None:
    """A solid disc if it is active, a hollow one if not, and a crossed-out one if unavailable."""
    canvas = Canvas(painter)
    with saved(painter):
        painter.translate(centre)
        painter.scale(radius, radius)
        rim = Qt.PenStyle.SolidLine if look.device.available else Qt.PenStyle.DotLine
        painter.setPen(pen(THEME.background if look.active else THEME.muted, 0.08, rim))
        canvas.oval(_CENTRE, (2, 2), _pale(look.color) if look.active else THEME.device_off)
        painter.setPen(pen(THEME.background if look.active else THEME.muted, 0.11))
        with saved(painter):
            _GLYPHS.get(look.device.type, _power)(canvas, look)
        if not look.device.available:
            painter.setPen(pen(THEME.warning, 0.14))
            canvas.line((-0.7, 0.7), (0.7, -0.7))


def _pale(color: QColor) -> QColor:
    """A dark glyph must stand out even on a blue lamp."""
    return QColor.fromHsv(color.hsvHue(), min(150, color.hsvSaturation()), color.value())


def _light(c: Canvas, look: Look) -> None:
    c.arc((0, -0.06), 0.32, -55, 290)
    c.line((-0.18, 0.2), (-0.15, 0.4), (0.15, 0.4), (0.18, 0.2))
    c.line((-0.1, 0.58), (0.1, 0.58))
    if look.active:
        c.painter.translate(0, -0.06)
        for index in c.turns(8):
            if index not in (3, 4, 5):
                c.line((0, -0.53), (0, -0.68))


def _tv(c: Canvas, look: Look) -> None:
    c.box((0, -0.08), (1.2, 0.76), THEME.background if look.active else None, 0.08)
    c.line((-0.28, 0.52), (0.28, 0.52))
    if look.active:
        c.painter.setPen(pen(look.color, 0.11))
        c.line((-0.12, -0.26), (0.2, -0.08), (-0.12, 0.1), (-0.12, -0.26))


def _blind(c: Canvas, look: Look) -> None:
    c.box(_CENTRE, (1.04, 1.1), radius=0.05)
    shut = 1 - float(look.state.get("position", 0)) / 100
    for slat in range(1 + round(3 * shut)):
        c.line((-0.52, 0.22 * slat - 0.33), (0.52, 0.22 * slat - 0.33))


def _fan(c: Canvas, look: Look) -> None:
    for _ in c.turns(3):
        c.oval((0, -0.36), (0.3, 0.52), THEME.background if look.active else None)
        if look.active:
            c.arc(_CENTRE, 0.66, 15, 35)


def _thermostat(c: Canvas, look: Look) -> None:
    c.line((-0.15, 0.14), (-0.15, -0.48))
    c.line((0.15, 0.14), (0.15, -0.48))
    c.arc((0, -0.48), 0.15, 0, 180)
    c.oval((0, 0.36), (0.52, 0.52), THEME.background if look.active else None)


def _plug(c: Canvas, look: Look) -> None:
    c.box(_CENTRE, (0.76, 0.52), THEME.background if look.active else None, 0.14)
    for x in (-0.18, 0.18):
        c.line((x, -0.26), (x, -0.58))
    c.line((0, 0.26), (0, 0.62))


def _lock(c: Canvas, look: Look) -> None:
    c.box((0, 0.22), (0.86, 0.62), radius=0.08)
    c.line((0, 0.16), (0, 0.3))
    hinge = 0.26
    c.line((hinge, -0.1), (hinge, -0.32))
    if look.active:
        c.arc((hinge + 0.22, -0.32), 0.22, 0, 180)
    else:
        c.arc((0, -0.32), hinge, 0, 180)
        c.line((-hinge, -0.1), (-hinge, -0.32))


def _door(c: Canvas, look: Look) -> None:
    c.line((-0.54, 0.5), (-0.54, -0.28), (0, -0.6), (0.54, -0.28), (0.54, 0.5))
    for panel in range(1 if look.active else 4):
        c.line((-0.3, 0.21 * panel - 0.14), (0.3, 0.21 * panel - 0.14))


def _power(c: Canvas, _look: Look) -> None:
    c.arc((0, 0.04), 0.48, 125, 290)
    c.line((0, -0.56), (0, -0.04))


_GLYPHS: dict[str, Callable[[Canvas, Look], None]] = {
    "light": _light,
    "tv": _tv,
    "blind": _blind,
    "fan": _fan,
    "thermostat": _thermostat,
    "plug": _plug,
    "lock": _lock,
    "door": _door,
}
