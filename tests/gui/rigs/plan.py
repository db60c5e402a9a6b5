"""The plan alone in a real window, with a record of its signals, and hands to work it."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from smarthome.gui.plan.view import PlanView
from smarthome.gui.theme import dress
from tests.gui.rigs.window import WORDS

LEFT, MIDDLE, RIGHT = (getattr(Qt.MouseButton, f"{b}Button") for b in ("Left", "Middle", "Right"))
SIGNALS = ("pen_up", "listener_moved", "set_by_hand", "rearranged")


class Desk:
    def __init__(self, qtbot, house, size=(660, 560), lang="en"):
        self.now, self.sent = 100.0, []
        self.plan = PlanView(house, WORDS[lang], lambda: self.now)
        for name in SIGNALS:
            getattr(self.plan, name).connect(lambda value, n=name: self.sent.append((n, value)))
        qtbot.addWidget(self.plan)
        dress(self.plan)
        self.plan.resize(*size)
        with qtbot.waitActive(self.plan):
            self.plan.show()
        self.window = self.plan.windowHandle()

    @property
    def strokes(self):
        return [value for name, value in self.sent if name == "pen_up"]

    @property
    def view(self):
        return self.plan.camera.to_pixels

    def pixel(self, place):
        """Of a device's id, a point in metres, or a widget's middle."""
        if hasattr(place, "rect"):
            return place.mapTo(self.plan, place.rect().center())
        metres = self.plan.house.devices[place].at if isinstance(place, str) else place
        return self.view.map(QPointF(*metres)).toPoint()

    def click(self, place, button=LEFT):
        QTest.mouseClick(self.window, button, pos=self.pixel(place))

    def drag(self, *places, button=LEFT):
        first, *rest = map(self.pixel, places)
        QTest.mousePress(self.window, button, pos=first)
        for pixel in rest:
            QTest.mouseMove(self.window, pixel)
        QTest.mouseRelease(self.window, button, pos=rest[-1])

    def stylus(self, phase, place, pressure=0.5):
        kind = getattr(QEvent.Type, f"Tablet{phase}")
        where, none = self.pixel(place), Qt.MouseButton.NoButton
        event = QTabletEvent(
            kind,
            QPointingDevice.primaryPointingDevice(),
            QPointF(where),
            QPointF(self.plan.mapToGlobal(where)),
            *(pressure, 0, 0, 0, 0, 0),
            Qt.KeyboardModifier.NoModifier,
            none if phase == "Move" else LEFT,
            none if phase == "Release" else LEFT,
        )
        QApplication.sendEvent(self.window, event)
        return event

    def keys(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            code = key if len(key) == 1 else getattr(Qt.Key, f"Key_{key}")
            QTest.keyClick(self.window, code, modifier)

    def ring_on(self, target):
        self.plan.setFocus()
        for _ in (*self.plan.house.devices, *self.plan.house.rooms):
            if (self.plan.ring.stop.device or self.plan.ring.stop.room) == target:
                return
            self.keys("]")
        raise AssertionError(f"the ring never reached {target}")

    def image(self):
        self.plan.settle()
        return self.plan.grab().toImage()
