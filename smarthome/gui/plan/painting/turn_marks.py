"""What a turn leaves on the plan: the pen's selections, the belief, and a question's options."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from smarthome.gui.plan.painting.canvas import around, pen, saved
from smarthome.gui.theme import THEME, faded, font, scaled
from smarthome.messages import Ids, Selection, SystemAct, TurnRecord

_QUESTIONS = (SystemAct.SELECT, SystemAct.CONFIRM, SystemAct.REQUEST)
_LEAST_ASKED, _LEAST_GLOWING = 0.05, 0.02
_SMALLEST_BADGED = 6
_OFFER = "+"


@dataclass(frozen=True)
class Marks:
    devices: Ids = frozenset()
    rooms: Ids = frozenset()
    """What the pen selected."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """By device: the number of its option, `?` if it is asked about, or `+` if it is offered."""
    belief: Mapping[str, float] = field(default_factory=dict)


def selections_of(record: TurnRecord) -> tuple[Selection, ...]:
    """The likeliest selection of each gesture, leaving out doodles."""
    return tuple(
        gesture.selections[0].item
        for gesture in record.gestures
        if gesture.selections and gesture.kinds[0].item != "doodle"
    )


def marks_of(record: TurnRecord) -> Marks:
    belief: dict[str, float] = {}
    for clause in record.deliberations:
        for device, p in clause.device_belief.items():
            if p >= max(_LEAST_GLOWING, belief.get(device, 0)):
                belief[device] = min(p, 1)
    selections = selections_of(record)
    return Marks(
        frozenset(device for selection in selections for device in selection.devices),
        frozenset(selection.room for selection in selections if selection.room),
        dict.fromkeys(record.response.suggestion, _OFFER) | _asked(record),
        belief,
    )


def _asked(record: TurnRecord) -> dict[str, str]:
    response = record.response
    if response.act is SystemAct.SELECT and len(set(response.options)) > 1:
        tags: dict[str, str] = {}
        for number, option in enumerate(response.options, 1):
            tags |= {d: f"{tags[d]},{number}" if d in tags else str(number) for d in option}
        return tags
    if response.act not in _QUESTIONS:
        return {}
    belief = record.deliberations[-1].device_belief if record.deliberations else {}
    asked = set(response.proposal).union(*response.options)
    return dict.fromkeys(asked or (d for d, p in belief.items() if p >= _LEAST_ASKED), "?")


def draw_glow(
    painter: QPainter, centre: QPointF, radius: float, belief: float, room: QPainterPath
) -> None:
    """The area of the halo outside the disc is proportional to the belief, until walls cut it."""
    reach = radius * (1 + 14 * belief) ** 0.5
    halo = QRadialGradient(centre, reach)
    halo.setColorAt(radius / reach, faded(THEME.halo, 0.45 + 0.5 * belief))
    halo.setColorAt(1, faded(THEME.halo, 0.12))
    with saved(painter):
        painter.setClipPath(room)
        painter.setPen(pen(faded(THEME.halo, 0.55), 1))
        painter.setBrush(halo)
        painter.drawEllipse(around(centre, reach))


def draw_ring(painter: QPainter, centre: QPointF, radius: float, color: str, dotted: bool) -> None:
    width = min(3, radius / 3)
    style = Qt.PenStyle.DotLine if dotted else Qt.PenStyle.SolidLine
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for stroke in (pen(THEME.panel, width + 2.5), pen(color, width, style)):
        painter.setPen(stroke)
        painter.drawEllipse(around(centre, radius + width + 0.5))


def draw_room_mark(painter: QPainter, room: QPainterPath, color: str, dashed: bool = False) -> None:
    with saved(painter):
        painter.setPen(pen(color, 3, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
        painter.setBrush(faded(color, 0.14))
        painter.drawPath(room)


def draw_badge(painter: QPainter, centre: QPointF, radius: float, tag: str) -> None:
    if radius < _SMALLEST_BADGED and not tag[0].isdigit():
        return
    size = scaled(8.5)
    badge = around(centre - QPointF(1, 1) * (0.71 * radius + 0.6 * size), size)
    badge.setLeft(badge.left() - 0.8 * size * (len(tag) - 1))
    painter.setPen(pen(THEME.panel, 1.5))
    painter.setBrush(QColor(THEME.question))
    painter.drawRoundedRect(badge, size, size)
    painter.setFont(font(12, bold=True))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, tag)
