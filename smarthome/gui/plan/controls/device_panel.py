"""Sets one device by hand, and shows what the house then reports."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QPixmap, QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QSlider, QVBoxLayout, QWidget

from smarthome.gui.plan.controls.card import PlanCard
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.gui.theme import lamp_color, scaled
from smarthome.gui.widgets.plain_text import button, label
from smarthome.house.backend import known
from smarthome.house.catalog import State, tidy
from smarthome.messages import Settings

_PALETTE = (
    "warm white", "white", "cool white", "red", "orange", "yellow", "green", "teal", "blue",
    "purple", "pink",
)  # fmt: skip
_THINKING_SECONDS = 0.6
"""A second step that comes sooner is a double click or a bouncing key."""
_UNITS = {"percent": "%", "celsius": " °C", "fahrenheit": " °F"}
_FINE_LEVELS, _LONG_STEP = 90, 5
"""Over this many levels, an arrow key takes several at once."""
_WIDTH = 250
_PATIENCE_MS = 1500

_Ask = Callable[[State], None]


class _Control(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)

    def show_value(self, value: State | None) -> None:
        """None if the device does not report it."""
        raise NotImplementedError


class _Switch(_Control):
    def __init__(self, look: DeviceLook, name: str, ask: _Ask) -> None:
        super().__init__()
        self._buttons = {}
        self._value: State | None = None
        self._trusted = look.device.shows_results
        for value in (False, True):
            key = f"plan_{name}_{value}".lower()
            worded = key in look.words.file.texts
            text = look.words.say(key) if worded else look.words.caption(name, value)
            self._buttons[value] = choice = button(text)
            choice.setCheckable(True)
            choice.setEnabled(value in look.device.accepts.get(name, (value,)))
            choice.clicked.connect(partial(self._choose, ask, value))
            self.row.addWidget(choice)

    def show_value(self, value: State | None) -> None:
        self._value = value
        for side, choice in self._buttons.items():
            choice.setChecked(side == value)

    def _choose(self, ask: _Ask, value: bool) -> None:
        self.show_value(self._value)
        if value != self._value or not self._trusted:
            ask(value)


class _Level(_Control):
    """A slider over the levels that the device takes."""

    def __init__(self, look: DeviceLook, name: str, ask: _Ask) -> None:
        super().__init__()
        attribute = look.house.catalog.attributes[name]
        low, high = attribute.range
        notches = range(round((high - low) / attribute.resolution) + 1)
        self._levels = sorted(map(float, look.device.accepts.get(name, ()))) or [
            low + notch * attribute.resolution for notch in notches
        ]
        self._unit = _UNITS.get(attribute.unit or "", "")
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setRange(0, len(self._levels) - 1)
        self._slider.setSingleStep(_LONG_STEP if len(self._levels) > _FINE_LEVELS else 1)
        self._slider.setPageStep(max(1, len(self._levels) // 10))
        self._slider.setAccessibleName(_name_of(look, name))
        self._slider.setTracking(False)  # a real device gets one command, not one for each pixel
        self._slider.sliderMoved.connect(self._spell)
        self._slider.valueChanged.connect(lambda notch: ask(tidy(self._levels[notch])))
        self._figure = label()
        self._figure.setMinimumWidth(scaled(52))
        self._figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.row.addWidget(self._slider, stretch=1)
        self.row.addWidget(self._figure)

    def show_value(self, value: State | None) -> None:
        if self._slider.isSliderDown():
            return
        self._figure.setText("?" if value is None else f"{float(value):g}{self._unit}")
        if value is not None:
            nearest = min(self._levels, key=lambda level: abs(level - float(value)))
            with QSignalBlocker(self._slider):
                self._slider.setValue(self._levels.index(nearest))

    def _spell(self, notch: int) -> None:
        self._figure.setText(f"{self._levels[notch]:g}{self._unit}")


class _Reading(_Control):
    """What the device measures, which nobody can set."""

    def __init__(self, look: DeviceLook, name: str, _ask: _Ask) -> None:
        super().__init__()
        self._unit = _UNITS.get(look.house.catalog.attributes[name].unit or "", "")
        self._figure = label()
        self.row.addWidget(self._figure, alignment=Qt.AlignmentFlag.AlignRight)

    def show_value(self, value: State | None) -> None:
        spelt = f"{value:g}" if isinstance(value, float) else value
        self._figure.setText("?" if value is None else f"{spelt}{self._unit}")


class _Keys(_Control):
    """Up and down, for a level that can be neither read nor set."""

    def __init__(self, look: DeviceLook, name: str, ask: _Ask) -> None:
        super().__init__()
        step = look.house.catalog.attributes[name].steps[0]
        for key, sign in (("plan_less", -1), ("plan_more", 1)):
            choice = button(look.words.say(key))
            choice.clicked.connect(partial(ask, tidy(float(look.state[name]) + sign * step)))
            self.row.addWidget(choice)

    def show_value(self, value: State | None) -> None:
        pass


class _Choices(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the panel must not change the channel


class _Menu(_Control):
    def __init__(self, look: DeviceLook, name: str, ask: _Ask) -> None:
        super().__init__()
        self._box, self._words = _Choices(), look.words
        self._box.setAccessibleName(_name_of(look, name))
        self._box.setSizeAdjustPolicy(
            _Choices.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._colors = look.house.catalog.attributes[name].kind == "color"
        accepted = look.device.accepts.get(name)
        if self._colors:
            for color in [c for c in _PALETTE if not accepted or c in accepted] or accepted or ():
                self._add_color(str(color))
        else:
            for channel in look.house.channels.values():
                if not accepted or channel.id in accepted:
                    self._box.addItem(channel.name(look.words.lang), channel.id)
        self._box.activated.connect(lambda index: ask(self._box.itemData(index)))
        self.row.addWidget(self._box)

    def show_value(self, value: State | None) -> None:
        if self._colors and value and self._box.findData(value) < 0:
            self._add_color(str(value))
        self._box.setCurrentIndex(self._box.findData(value))

    def _add_color(self, color: str) -> None:
        swatch = QPixmap(32, 32)
        swatch.fill(lamp_color(color))
        self._box.addItem(QIcon(swatch), self._words.book.colors.get(color, color), color)


_CONTROLS = {"switch": _Switch, "number": _Level, "color": _Menu, "channel": _Menu}


def _control_for(look: DeviceLook, name: str) -> Callable[[DeviceLook, str, _Ask], _Control]:
    attribute = look.house.catalog.attributes[name]
    if attribute.read_only:
        return _Reading
    return _Keys if name in look.device.steps_only else _CONTROLS[attribute.kind]


def _name_of(look: DeviceLook, attribute: str) -> str:
    worded = look.words.book.attributes.get(attribute)
    return worded.name if worded else attribute


class DevicePanel(PlanCard):
    requested = Signal(object)
    """`Settings` for its one device."""

    def __init__(self, plan: QWidget, clock: Callable[[], float]) -> None:
        super().__init__(plan, _WIDTH)
        self._clock = clock
        self._look: DeviceLook | None = None
        self._controls: dict[str, _Control] = {}
        self._anchor = QRect()
        self._pending: tuple[str, State, float] | None = None
        self.patience = QTimer(self, interval=_PATIENCE_MS, singleShot=True)
        self.patience.timeout.connect(self._show_values)  # a slider that was not obeyed goes back

    @property
    def device(self) -> str | None:
        return self._look.device.id if self._look and not self.isHidden() else None

    def open(self, look: DeviceLook, anchor: QRect) -> None:
        self._anchor, self._pending, self._controls = anchor, None, {}
        content = QWidget()
        column = QVBoxLayout(content)
        column.addWidget(label(look.title, "strong", wrap=True))
        self._status = label(style="muted", wrap=True)
        column.addWidget(self._status)
        column.addLayout(self._rows(look))
        column.addWidget(self._second_step(look))
        self.setAccessibleName(look.title)
        self.fill(content)
        self.show_look(look)
        self.setFocus()
        if look.device.available:
            self.focusNextChild()

    def show_look(self, look: DeviceLook) -> None:
        self._look = look
        self._status.setText(", ".join(look.status))
        self._show_values()
        self.place_beside(self._anchor)

    def _show_values(self) -> None:
        assert self._look
        for name, control in self._controls.items():
            control.show_value(known(self._look.state).get(name))

    def _rows(self, look: DeviceLook) -> QGridLayout:
        rows = QGridLayout()
        rows.setColumnStretch(1, 1)
        for row, name in enumerate(look.device.initial):
            control = _control_for(look, name)(look, name, partial(self._ask, name))
            self._controls[name] = control
            control.setEnabled(look.device.available)
            if isinstance(control, _Switch):
                rows.addWidget(control, row, 0, 1, 2)
            else:
                rows.addWidget(label(_name_of(look, name), "muted"), row, 0)
                rows.addWidget(control, row, 1)
        return rows

    def _second_step(self, look: DeviceLook) -> QWidget:
        self._question = QWidget()
        self._warning = label(style="warning", wrap=True)
        self._no, yes = button(look.words.say("plan_cancel")), button(look.words.say("plan_yes"))
        self._no.clicked.connect(self._withdraw)
        yes.clicked.connect(self._confirm)
        grid = QGridLayout(self._question)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self._warning, 0, 0, 1, 2)
        grid.addWidget(self._no, 1, 0)
        grid.addWidget(yes, 1, 1)
        self._question.hide()
        return self._question

    def _ask(self, name: str, value: State) -> None:
        assert self._look
        if not self._look.house.needing_consent(self._settings(name, value)):
            self._request(name, value)
            return
        words, self._pending = self._look.words, (name, value, self._clock())
        key = f"plan_sure_{name}" if f"plan_sure_{name}" in words.file.texts else "plan_sure"
        self._warning.setText(words.say(key, device=self._look.device.name(words.lang)))
        self._no.setAccessibleDescription(self._warning.text())
        self._question.show()
        self._no.setFocus()
        self.place_beside(self._anchor)

    def _confirm(self) -> None:
        if self._pending and self._clock() - self._pending[2] >= _THINKING_SECONDS:
            name, value, _ = self._pending
            self._withdraw()
            self._request(name, value)

    def _withdraw(self) -> None:
        self.setFocus()
        self._pending = None
        self._question.hide()
        self.place_beside(self._anchor)

    def _request(self, name: str, value: State) -> None:
        self.patience.start()
        self.requested.emit(self._settings(name, value))

    def _settings(self, name: str, value: State) -> Settings:
        assert self._look
        look = self._look
        wakes = look.house.catalog.attributes[name].wakes and "power" in look.state
        return {look.device.id: {"power": True, name: value} if wakes else {name: value}}
