"""The policy, the offers, the simulated noise and the comparison, and the bar for the last two."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSlider

from smarthome.gui.i18n.words import Words
from smarthome.gui.session.session import Session
from smarthome.gui.theme import on_theme_change
from smarthome.gui.widgets.plain_text import button, label

_REMEMBERED = ("policy", "offers")
_LOUDEST, _STEP = 60, 5
_AT_FIRST = 0.3


class Tuner(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.tuning = session.link.start.tuning
        self.testing = False
        """The noise bar is up. Without it there is no noise, so noise is never a secret."""
        session.housed.connect(self._follow_house)

    def set(self, **changes: Any) -> None:
        self.tuning = replace(self.tuning, **changes)
        self._session.link.send(self.tuning)
        if remembered := {name: changes[name] for name in _REMEMBERED if name in changes}:
            self._session.remember(**remembered)
        self.changed.emit()

    def test(self, on: bool) -> None:
        self.testing = on and not self._session.is_real
        self.set(noise=_AT_FIRST if self.testing else 0, compare=False)

    def compare(self, on: bool) -> None:
        if not self.testing:
            self.test(on)
        self.set(compare=on and self.testing)

    def _follow_house(self) -> None:
        if self._session.is_real and self.testing:
            self.test(False)


class NoiseBar(QFrame):
    def __init__(self, tuner: Tuner, session: Session) -> None:
        super().__init__()
        self.setObjectName("simulated")
        self._tuner, self._language = tuner, session.language
        self._title, self._level = label(style="strong"), label()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(_LOUDEST // _STEP)
        self.slider.setPageStep(2)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.compare, self._stop = button(), button()
        self.compare.setCheckable(True)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 4, 4)
        row.setSpacing(10)
        for widget in (self._title, self.slider, self._level, self.compare, self._stop):
            row.addWidget(widget, stretch=int(widget is self.slider))
        self.slider.valueChanged.connect(self._set_level)
        self.compare.clicked.connect(tuner.compare)
        self._stop.clicked.connect(self._end)
        tuner.changed.connect(self._refresh)
        on_theme_change(self._refresh)
        session.language.follow(self._reword)

    def _set_level(self, steps: int) -> None:
        if (noise := steps * _STEP / 100) != self._tuner.tuning.noise:
            self._tuner.set(noise=noise)

    def _end(self) -> None:
        self._tuner.test(False)

    def _reword(self, words: Words) -> None:
        self._title.setText(words.say("noise"))
        self.slider.setAccessibleName(words.say("noise"))
        self.slider.setToolTip(words.say("noise_tip"))
        self.compare.setText(words.say("side_by_side"))
        self.compare.setToolTip(words.say("side_by_side_tip"))
        self._stop.setText(words.say("noise_stop"))
        self._refresh()

    def _refresh(self) -> None:
        words, percent = self._language.words, round(100 * self._tuner.tuning.noise)
        self.setVisible(self._tuner.testing)
        self.slider.setValue(percent // _STEP)
        widest = words.say("noise_level", percent=_LOUDEST)
        self._level.setMinimumWidth(self._level.fontMetrics().horizontalAdvance(widest))
        self._level.setText(words.say("noise_level", percent=percent))
        self.compare.setChecked(self._tuner.tuning.compare)
