"""What a turn leaves on the plan: the pen's selections, and the candidates of a question."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from smarthome.gui.plan.painting.canvas import around, pen, saved
from smarthome.gui.theme import THEME, faded, font, scaled
from smarthome.messages import Ids, Selection, SystemAct, TurnRecord

_QUESTIONS = (SystemAct.SELECT, SystemAct.CONFIRM, SystemAct.REQUEST)
_LEAST_ASKED = 0.05
_FRAME_GAP, _BAR, _BADGE = 3, 5, 8.5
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
    """That each device is meant, while a question about that is open."""

    @property
    def candidates(self) -> Ids:
        return frozenset(d for d, tag in self.tags.items() if tag != _OFFER).union(self.belief)


def selections_of(record: TurnRecord) -> tuple[Selection, ...]:
    """The likeliest selection of each gesture, leaving out doodles."""
    return tuple(
        gesture.selections[0].item
        for gesture in record.gestures
        if gesture.selections and gesture.kinds[0].item != "doodle"
    )


def marks_of(record: TurnRecord) -> Marks:
    selections = selections_of(record)
    return Marks(
        frozenset(device for selection in selections for device in selection.devices),
        frozenset(selection.room for selection in selections if selection.room),
        dict.fromkeys(record.response.suggestion, _OFFER) | _asked(record),
        _in_doubt(record),
    )


def _in_doubt(record: TurnRecord) -> dict[str, float]:
    if record.response.act not in _QUESTIONS or not record.deliberations:
        return {}
    belief = record.deliberations[-1].device_belief
    return {device: min(p, 1) for device, p in belief.items() if p >= _LEAST_ASKED}


def _asked(record: TurnRecord) -> dict[str, str]:
    response = record.response
    if response.act is SystemAct.SELECT and len(set(response.options)) > 1:
        tags: dict[str, str] = {}
        for number, option in enumerate(response.options, 1):
            tags |= {d: f"{tags[d]},{number}" if d in tags else str(number) for d in option}
        return tags
    if response.act not in _QUESTIONS:
        return {}
    asked = set(response.proposal).union(*response.options)
    return dict.fromkeys(asked or _in_doubt(record), "?")


def frame_of(centre: QPointF, radius: float) -> QRectF:
    """All that `draw_candidate` covers, and the top of its badge."""
    box = around(centre, radius + _FRAME_GAP + 2).adjusted(0, 0, 0, _BAR + 1)
    box.setTop(min(box.top(), _badge_of(centre, radius).top()))
    return box


def draw_candidate(painter: QPainter, centre: QPointF, radius: float, belief: float | None) -> None:
    """Square corners over a bar as long as the belief. Anything round or soft looks like light."""
    box, arm = around(centre, radius + _FRAME_GAP), 0.6 * radius
    corners = QPainterPath()
    for x, inward in ((box.left(), arm), (box.right(), -arm)):
        for y, downward in ((box.top(), arm), (box.bottom(), -arm)):
            corners.moveTo(x + inward, y)
            corners.lineTo(x, y)
            corners.lineTo(x, y + downward)
    painter.strokePath(corners, pen(THEME.panel, 5))
    painter.strokePath(corners, pen(THEME.question, 2.5))
    if belief is not None:
        bar = QRectF(box.left(), box.bottom() + 3, box.width(), _BAR - 1)
        painter.fillRect(bar.adjusted(-1, -1, 1, 1), QColor(THEME.panel))
        painter.fillRect(bar, QColor(THEME.line))
        bar.setWidth(belief * bar.width())
        painter.fillRect(bar, QColor(THEME.question))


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


def _badge_of(centre: QPointF, radius: float) -> QRectF:
    size = scaled(_BADGE)
    return around(centre - QPointF(1, 1) * (0.71 * radius + 0.6 * size), size)


def draw_badge(painter: QPainter, centre: QPointF, radius: float, tag: str) -> None:
    if radius < _SMALLEST_BADGED and not tag[0].isdigit():
        return
    badge, size = _badge_of(centre, radius), scaled(_BADGE)
    badge.setLeft(badge.left() - 0.8 * size * (len(tag) - 1))
    painter.setPen(pen(THEME.panel, 1.5))
    painter.setBrush(QColor(THEME.question))
    painter.drawRoundedRect(badge, size, size)
    painter.setFont(font(12, bold=True))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, tag)
