"""Works the editor with the events of a mouse and a keyboard, and counts the user's actions."""

import math
import random

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QInputMethodEvent, QPainter, QPen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.rigs.window import press

LEFT = Qt.MouseButton.LeftButton


def rough_loop(corners, seed=0, wobble=0.12):
    """As a hand draws it: wavering, with round corners, and past where it began."""
    rng, points = random.Random(seed), []
    for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True):
        steps = max(2, round(math.dist((x0, y0), (x1, y1)) / 0.15))
        points += [(x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(steps)]
    start = rng.randrange(len(points))
    points = (3 * points)[start : start + len(points) + rng.randint(2, 9)]
    phases = [rng.uniform(0, math.tau) for _ in range(2)]
    smooth = (points[n : n + 5] for n in range(len(points) - 4))
    return [
        tuple(
            sum(point[axis] for point in some) / 5 + wobble * math.sin(n / 6 + phases[axis])
            for axis in (0, 1)
        )
        for n, some in enumerate(smooth)
    ]


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def draw_plan(path, rooms, metres=(14, 10), pixels=80):
    """A picture of rooms, each given as its left, top, right and bottom."""
    image = QImage(metres[0] * pixels, metres[1] * pixels, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(pixels, pixels)
        painter.setPen(QPen(Qt.GlobalColor.black, 0.12))
        for left, top, right, bottom in rooms:
            painter.drawRect(QRectF(left, top, right - left, bottom - top))
    assert image.save(str(path))
    return path


class Hand:
    """A click, a drag, a stroke, a shortcut and a typed line are one action each."""

    def __init__(self, window):
        self.window, self.actions = window, 0

    @property
    def page(self):
        return self.window.editor.page

    @property
    def bench(self):
        return self.page.bench

    @property
    def house(self):
        return self.bench.house

    @property
    def status(self):
        return self.page.status.text.text()

    def pixel(self, metres):
        QApplication.processEvents()  # for the layout
        canvas = self.page.canvas
        return canvas.mapTo(self.window, canvas.camera.to_pixels.map(QPointF(*metres)).toPoint())

    def click(self, widget, at=None):
        QApplication.processEvents()
        assert widget.isVisible()
        self._along([widget.mapTo(self.window, at or QPoint(8, widget.height() // 2))])

    def tap(self, metres):
        self._along([self.pixel(metres)])

    def stroke(self, *metres):
        self._along([self.pixel(point) for point in metres])

    def loop(self, corners, seed=0):
        self.stroke(*rough_loop(corners, seed))

    def drag_in(self, kind, metres):
        self._along([self._on_shelf(kind), self.pixel(metres) + QPoint(9, 9), self.pixel(metres)])

    def pick(self, kind):
        self._along([self._on_shelf(kind)])

    def press(self, *keys):
        for key in keys:
            self.actions += 1
            press(self.window, key)

    def type(self, text):
        """Into the field in focus, and then Enter."""
        self.actions += 1
        if text.isascii():
            for character in text:
                QTest.keyClick(self.window.windowHandle(), character)
        else:
            composed = QInputMethodEvent()
            composed.setCommitString(text)
            QApplication.sendEvent(QApplication.focusWidget(), composed)
        QTest.keyClick(self.window.windowHandle(), Qt.Key.Key_Return)

    def field(self, key):
        form = self.page.panel.form
        QApplication.processEvents()
        form.ensureWidgetVisible(form.widgets[key])
        return form.widgets[key]

    def fill(self, key, text):
        self.click(self.field(key))
        self.press("Ctrl+A")
        self.type(text)

    def choose(self, key, value):
        choice = self.field(key)
        self.actions += 2
        choice.setCurrentIndex(choice.findData(value))
        choice.activated.emit(choice.currentIndex())

    def tab(self, tabs, index):
        QApplication.processEvents()
        self.click(tabs, tabs.tabRect(index).center())

    def _on_shelf(self, kind):
        QApplication.processEvents()
        shelf = self.page.supplies.shelf
        item = shelf.item([supply.kind for supply in shelf.supplies].index(kind))
        shelf.scrollToItem(item)
        return shelf.viewport().mapTo(self.window, shelf.visualItemRect(item).center())

    def _along(self, pixels):
        self.actions += 1
        handle = self.window.windowHandle()
        QTest.mousePress(handle, LEFT, pos=pixels[0])
        for pixel in pixels[1:]:
            QTest.mouseMove(handle, pixel)
        QTest.mouseRelease(handle, LEFT, pos=pixels[-1])
