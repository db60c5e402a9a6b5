"""Lists the gestures and keys: briefly in the footer's strip, and in full on a card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.controls.card import PlanCard
from smarthome.gui.plan.gestures import GESTURE_KEYS, GROUP_KEY, SHAPES
from smarthome.gui.plan.painting.canvas import Canvas, pen, placed, xy
from smarthome.gui.plan.painting.device_icons import draw_clock
from smarthome.gui.theme import THEME, font, scaled
from smarthome.gui.widgets.plain_text import label

_KEYS = {**GESTURE_KEYS, "loop": GROUP_KEY}
_HINTS = ("move", "open", "listener", "zoom")
_GLYPH, _GAP, _CARD_WIDTH = 18, 12, 400


def _draw_gesture(c: Canvas, kind: str) -> None:
    c.painter.setPen(pen(THEME.accent, 0.14))
    if kind == "tap":
        c.oval((0, 0), (0.36, 0.36), THEME.accent)
    elif kind == "question":
        c.line(*((x, min(y, 0.2)) for x, y in SHAPES[kind][0]))
        c.oval((0, 0.52), (0.04, 0.04))
    else:
        for line in SHAPES[kind]:
            c.line(*line)
    if kind in ("up", "down"):
        tip = SHAPES[kind][0][-1][1]
        c.line((-0.26, 0.45 * tip), (0, tip), (0.26, 0.45 * tip))


def _draw_sign(painter: QPainter, box: QRectF, kind: str, as_key: bool) -> None:
    if as_key:
        painter.setPen(pen(THEME.line, 1))
        painter.setBrush(QColor(THEME.raised))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.setPen(QColor(THEME.text))
        painter.setFont(font(12, bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, _KEYS[kind])
    else:
        with placed(painter, xy(box.center()), scale=0.72 * box.height()) as canvas:
            _draw_gesture(canvas, kind)


def _draw_pending(painter: QPainter, box: QRectF) -> None:
    draw_clock(painter, box.center(), 0.42 * box.height())


class _Icon(QWidget):
    def __init__(self, draw: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._draw = draw
        self.setFixedSize(scaled(_GLYPH), scaled(_GLYPH))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw(painter, QRectF(self.rect()))


class Strip(QWidget):
    """The gestures, or their keys, or a note: as much as fits."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        self._words, self._keys = words, False
        self.note: str | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def present(self, words: Words, keys: bool, note: str | None) -> None:
        self._words, self._keys, self.note = words, keys, note
        self.setAccessibleName(note or words.say("plan_gestures"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, side, left = QFontMetricsF(font(12)), scaled(_GLYPH), 0.0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.note is not None:
                self._write(
                    painter,
                    0,
                    metrics.elidedText(self.note, Qt.TextElideMode.ElideRight, self.width()),
                )
                return
            texts = {kind: self._words.say(f"plan_{kind}") for kind in SHAPES}
            widths = {kind: side + 3 + metrics.horizontalAdvance(t) for kind, t in texts.items()}
            gap = max(5, min((self.width() - sum(widths.values())) / len(widths), _GAP))
            for kind, text in texts.items():
                if left + widths[kind] > self.width():
                    break
                box = QRectF(round(left), (self.height() - side) // 2, side, side)
                _draw_sign(painter, box, kind, self._keys)
                self._write(painter, box.right() + 3, text)
                left += widths[kind] + gap

    def _write(self, painter: QPainter, left: float, text: str) -> None:
        painter.setFont(font(12))
        painter.setPen(QColor(THEME.muted))
        row = QRectF(left, 0, self.width(), self.height())
        painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, text)


class Legend(PlanCard):
    def __init__(self, plan: QWidget) -> None:
        super().__init__(plan, _CARD_WIDTH)

    def open(self, words: Words) -> None:
        content = QWidget()
        grid = QGridLayout(content)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(1, 1)
        grid.addWidget(label(words.say("plan_gestures"), "strong"), 0, 0, 1, 2)
        grid.addWidget(label(words.say("plan_key"), "heading"), 0, 2)
        for row, kind in enumerate(SHAPES, 1):
            for column, as_key in ((0, False), (2, True)):
                icon = _Icon(partial(_draw_sign, kind=kind, as_key=as_key))
                icon.setAccessibleName(_KEYS[kind] if as_key else "")
                grid.addWidget(icon, row, column)
            grid.addWidget(label(words.say(f"plan_{kind}_means"), wrap=True), row, 1)
        row = grid.rowCount()
        grid.addWidget(_Icon(_draw_pending), row, 0)
        grid.addWidget(label(words.say("plan_pending_means"), wrap=True), row, 1)
        for key in ("doodle_means", *(f"{hint}_hint" for hint in _HINTS)):
            hint = label(words.say(f"plan_{key}"), "muted", wrap=True)
            grid.addWidget(hint, grid.rowCount(), 0, 1, 3)
        self.setAccessibleName(words.say("plan_legend"))
        self.fill(content)
        self.place_beside(QRect(self._plan.rect().bottomRight(), self.size()))
        self.setFocus()
