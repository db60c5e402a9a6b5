"""The policy, the offers, the simulated noise and the comparison, and the bar for the last two."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QSlider

from smarthome.gui.i18n.language import Language
from smarthome.gui.i18n.words import Words
from smarthome.gui.session.session import Session
from smarthome.gui.theme import on_theme_change
from smarthome.gui.widgets.plain_text import button, label
from smarthome.simulation.bench.managers import MANAGERS

_REMEMBERED = ("policy", "offers")
_MOST_PERCENT, _STEP = 60, 5
USUAL_NOISE = 0.3


class ExperimentControls(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.tuning = session.link.start.tuning
        self.noise_bar_shown = False
        """There is simulated noise only while its bar shows, so that nobody is misled."""
        session.house_changed.connect(self._follow_house)

    def set(self, **changes: Any) -> None:
        if "policy" in changes:
            changes.setdefault("left", None)  # The left side follows the menu again.
        self.tuning = replace(self.tuning, **changes)
        self._session.link.send(self.tuning)
        if remembered := {name: changes[name] for name in _REMEMBERED if name in changes}:
            self._session.remember(**remembered)
        self.changed.emit()

    def show_noise_bar(self, on: bool) -> None:
        self.noise_bar_shown = on and not self._session.is_real
        self.set(noise=USUAL_NOISE if self.noise_bar_shown else 0, compare=False)

    def compare(self, on: bool) -> None:
        if not self.noise_bar_shown:
            self.show_noise_bar(on)
        self.set(compare=on and self.noise_bar_shown)

    def _follow_house(self) -> None:
        if self._session.is_real and self.noise_bar_shown:
            self.show_noise_bar(False)


class ManagerChoice(QComboBox):
    """Who runs the left (0) or the right (1) side of a comparison or a trial."""

    def __init__(self, experiments: ExperimentControls, language: Language, side: int) -> None:
        super().__init__()
        self._experiments, self._side = experiments, side
        self.addItems(MANAGERS)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumWidth(1)
        self.activated.connect(self._choose)
        experiments.changed.connect(self._refresh)
        language.follow(self._reword)
        self._refresh()

    def _choose(self, index: int) -> None:
        self._experiments.set(**{("left", "right")[self._side]: MANAGERS[index]})

    def _refresh(self) -> None:
        self.setCurrentIndex(MANAGERS.index(self._experiments.tuning.managers[self._side]))

    def _reword(self, words: Words) -> None:
        self.setAccessibleName(words.say(("manager.left", "manager.right")[self._side]))
        for index, manager in enumerate(MANAGERS):
            self.setItemText(index, words.say(f"manager.{manager}"))


class NoiseBar(QFrame):
    def __init__(self, experiments: ExperimentControls, session: Session) -> None:
        super().__init__()
        self.setObjectName("simulated")
        self._experiments, self._language = experiments, session.language
        self._title, self._level = label(style="strong"), label()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(_MOST_PERCENT // _STEP)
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
        self.compare.clicked.connect(experiments.compare)
        self._stop.clicked.connect(self._end)
        experiments.changed.connect(self._refresh)
        on_theme_change(self._refresh)
        session.language.follow(self._reword)

    def _set_level(self, steps: int) -> None:
        if (noise := steps * _STEP / 100) != self._experiments.tuning.noise:
            self._experiments.set(noise=noise)

    def _end(self) -> None:
        self._experiments.show_noise_bar(False)

    def _reword(self, words: Words) -> None:
        self._title.setText(words.say("noise"))
        self.slider.setAccessibleName(words.say("noise"))
        self.slider.setToolTip(words.say("noise_tip"))
        self.compare.setText(words.say("side_by_side"))
        self.compare.setToolTip(words.say("side_by_side_tip"))
        self._stop.setText(words.say("noise_stop"))
        self._refresh()

    def _refresh(self) -> None:
        words, percent = self._language.words, round(100 * self._experiments.tuning.noise)
        self.setVisible(self._experiments.noise_bar_shown)
        self.slider.setValue(percent // _STEP)
        widest = words.say("noise_level", percent=_MOST_PERCENT)
        self._level.setMinimumWidth(self._level.fontMetrics().horizontalAdvance(widest))
        self._level.setText(words.say("noise_level", percent=percent))
        self.compare.setChecked(self._experiments.tuning.compare)
