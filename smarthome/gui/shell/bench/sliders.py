"""One group of the ontology's numbers at a time, each with a slider."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QLabel,
    QScrollArea,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from smarthome.gui.i18n.language import Language
from smarthome.gui.shell.bench.names import group_name, knob_name
from smarthome.gui.shell.bench.what_if import WhatIf
from smarthome.gui.theme import on_theme_change, scaled
from smarthome.gui.widgets.plain_text import label, tooltip
from smarthome.simulation.bench.knobs import Knob

_STEPS = 200
_CHOICE_HEIGHT, _ROW_HEIGHT = 50, 24


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling down the list must not move its numbers.


class Sliders(QWidget):
    def __init__(self, what_if: WhatIf, language: Language) -> None:
        super().__init__()
        self._what_if, self._language = what_if, language
        self.groups, self._area = QComboBox(), QScrollArea(widgetResizable=True)
        self.groups.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.groups.setMinimumWidth(1)
        self.groups.setMaxVisibleItems(24)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows: dict[Knob, tuple[QSlider, QLabel]] = {}
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.groups)
        layout.addWidget(self._area)
        self.groups.currentIndexChanged.connect(self._list_knobs)
        what_if.knobs_changed.connect(self._list_groups)
        what_if.changed.connect(self._show_values)
        language.changed.connect(self._list_groups)
        on_theme_change(self._list_knobs)
        self._list_groups()

    def slider(self, key: str) -> QSlider:
        """Shows its group."""
        [knob] = (knob for knob in self._what_if.knobs if knob.key == key)
        self.groups.setCurrentIndex(self.groups.findData(knob.group))
        return self._rows[knob][0]

    def _list_groups(self) -> None:
        words, shown = self._language.words, self.groups.currentData()
        self.groups.setAccessibleName(words.say("bench.groups"))
        with QSignalBlocker(self.groups):
            self.groups.clear()
            groups = dict.fromkeys(knob.group for knob in self._what_if.knobs)
            for group in sorted(groups, key=lambda group: not group.startswith("rewards")):
                self.groups.addItem(group_name(group, words), group)
            self.groups.setCurrentIndex(max(self.groups.findData(shown), 0))
        self._list_knobs()

    def _list_knobs(self) -> None:
        sheet = QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(2, 0, 4, 0)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(0, 3)
        grid.setColumnStretch(1, 2)
        grid.setColumnMinimumWidth(2, scaled(44))
        knobs = [knob for knob in self._what_if.knobs if knob.group == self.groups.currentData()]
        self._rows = {knob: self._add_row(grid, line, knob) for line, knob in enumerate(knobs)}
        grid.setRowStretch(len(knobs), 1)
        self._area.setWidget(sheet)
        self.setMaximumHeight(scaled(_CHOICE_HEIGHT + _ROW_HEIGHT * len(knobs)))
        previous: QWidget = self.groups
        for slider, _ in self._rows.values():
            self.setTabOrder(previous, previous := slider)
        self._show_values()

    def _add_row(self, grid: QGridLayout, line: int, knob: Knob) -> tuple[QSlider, QLabel]:
        words = self._language.words
        name, figure = label(knob_name(knob, words), wrap=True), label()
        name.setMinimumWidth(1)
        slider = _Slider(Qt.Orientation.Horizontal)
        slider.setMaximum(_STEPS)
        slider.setPageStep(_STEPS // 10)
        slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        slider.setAccessibleName(name.text())
        slider.valueChanged.connect(partial(self._move, knob))
        figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        tip = tooltip(words.say("bench.knob_tip", key=knob.key, value=f"{knob.value:g}"))
        for column, widget in enumerate((name, slider, figure)):
            widget.setToolTip(tip)
            grid.addWidget(widget, line, column)
        return slider, figure

    def _move(self, knob: Knob, step: int) -> None:
        between = knob.low + (knob.high - knob.low) * step / _STEPS
        at_rest = step == _step_of(knob, knob.value)  # so that it can be put back exactly
        self._what_if.set(knob.key, knob.value if at_rest else round(between, 3))

    def _show_values(self) -> None:
        for knob, (slider, figure) in self._rows.items():
            value = self._what_if.value(knob)
            with QSignalBlocker(slider):
                slider.setValue(_step_of(knob, value))
            figure.setText(f"{value:.3f}" if knob.high - knob.low <= 1 else f"{value:.1f}")
            figure.setObjectName("muted" if value == knob.value else "warning")
            self.style().polish(figure)


def _step_of(knob: Knob, value: float) -> int:
    return round(_STEPS * (value - knob.low) / (knob.high - knob.low))
