"""Marks, on a plan, the devices that the other house has otherwise."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from smarthome.gui.plan.display import FOOTER_PIXELS, PlanDisplay
from smarthome.gui.theme import THEME, font, scaled
from smarthome.messages import Ids, Settings

_MARGIN, _BADGE = 6, 14


def differing(left: Settings, right: Settings) -> Ids:
    return frozenset(key for key in left.keys() & right.keys() if left[key] != right[key])


class DifferenceMarks(QWidget):
    """Square and unfilled, so that none is taken for a light."""

    def __init__(self, plan: PlanDisplay) -> None:
        super().__init__(plan)
        self._plan = plan
        self.devices: Ids = frozenset()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.lower()
        self.hide()
        plan.installEventFilter(self)

    def show_devices(self, devices: Ids) -> None:
        self.devices = devices
        self._cover()
        self.setVisible(bool(devices))
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._cover()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self._plan.picture
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(11, bold=True))
            for device in self.devices & self._plan.house.devices.keys():
                frame = _square(picture.centre(device), picture.icon_radius + _MARGIN)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                for color, width in ((THEME.panel, 5), (THEME.warning, 2)):
                    painter.setPen(QPen(QColor(color), width))
                    if device not in self._plan.marks.tags:  # or it would hide an option's number
                        painter.drawRoundedRect(frame, 3, 3)
                badge = _square(frame.topRight(), scaled(_BADGE) / 2)
                painter.setBrush(QColor(THEME.warning))
                painter.drawRoundedRect(badge, 3, 3)
                painter.setPen(QColor(THEME.panel))
                painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, "≠")

    def _cover(self) -> None:
        self.setGeometry(self._plan.rect().adjusted(0, 0, 0, -scaled(FOOTER_PIXELS)))


def _square(centre: QPointF, half: float) -> QRectF:
    return QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half)
