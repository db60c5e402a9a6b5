"""Rings on the plan, for what the pen selected and what a question is about."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from smarthome.gui.plan.canvas import around, pen
from smarthome.gui.theme import THEME, faded, font
from smarthome.messages import Selection, SystemAct, TurnRecord

_QUESTIONS = (SystemAct.SELECT, SystemAct.CONFIRM, SystemAct.REQUEST)
_LEAST_BELIEF = 0.05


@dataclass(frozen=True)
class Marks:
    selections: tuple[Selection, ...] = ()
    options: tuple[tuple[str, str], ...] = ()
    """Devices, each with its tag: the number of its option, or a question mark."""


def selections_of(record: TurnRecord) -> tuple[Selection, ...]:
    """The likeliest meaning of each gesture that was one."""
    return tuple(
        gesture.selections[0].item
        for gesture in record.gestures
        if gesture.selections and gesture.kinds[0].item != "doodle"
    )


def marks_of(record: TurnRecord) -> Marks:
    response = record.response
    tags: dict[str, str] = {}
    if response.act is SystemAct.SELECT and len(response.options) > 1:
        numbered = enumerate(response.options, 1)
        tags = {device: str(number) for number, option in numbered for device in option}
    elif response.act in _QUESTIONS:
        belief = record.deliberations[-1].device_belief if record.deliberations else {}
        asked = set(response.proposal).union(*response.options)
        tags = dict.fromkeys(asked or (d for d, p in belief.items() if p >= _LEAST_BELIEF), "?")
    return Marks(selections_of(record), tuple(sorted(tags.items())))


def draw_selected(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for color, width in ((faded(THEME.background, 0.7), 6), (QColor(THEME.accent), 3)):
        painter.setPen(pen(color, width))
        painter.drawEllipse(around(centre, radius + 3))


def draw_option(painter: QPainter, centre: QPointF, radius: float, tag: str) -> None:
    ring = around(centre, radius + 4)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(faded(THEME.background, 0.7), 6))
    painter.drawEllipse(ring)
    painter.setPen(pen(THEME.question, 3, Qt.PenStyle.DotLine))
    painter.drawEllipse(ring)
    badge = around(ring.topLeft() + QPointF(2, 2), 9)
    painter.setPen(pen(THEME.background, 1))
    painter.setBrush(QColor(THEME.question))
    painter.drawEllipse(badge)
    painter.setFont(font(12, bold=True))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, tag)
