"""A control for each kind of attribute, made from what the catalog says of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QIcon, QPixmap, QWheelEvent
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QHBoxLayout, QSlider, QWidget

from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.gui.theme import lamp_color, scaled
from smarthome.gui.widgets.plain_text import button, label
from smarthome.house.catalog import EVERY_ROOM, Attribute, State, tidy

_PALETTE = (
    "warm white", "white", "cool white", "red", "orange", "yellow", "green", "teal", "blue",
    "purple", "pink",
)  # fmt: skip
_FINE_LEVELS, _LONG_STEP = 90, 5
"""Over this many levels, an arrow key takes several at once."""
_MOST_LEVELS = 200
"""A slider has no more pixels than this."""


@dataclass(frozen=True)
class Field:
    """One key of a device's state."""

    look: DeviceLook
    key: str
    simulated: bool
    """Whether it can be put in a state that no command gives, as by a reading."""
    ask: Callable[[State], None]

    @cached_property
    def name(self) -> str:
        return self.look.device.attribute(self.key)

    @property
    def attribute(self) -> Attribute:
        return self.look.house.catalog.attributes[self.name]

    @property
    def label(self) -> str:
        key, words = f"plan_label_{self.name}", self.look.words
        return words.say(key) if key in words.file.texts else words.attribute_name(self.name)

    @property
    def accepted(self) -> tuple[State, ...]:
        return self.look.device.accepts.get(self.key, ())

    @property
    def affixes(self) -> tuple[str, str]:
        """What stands before and after a number."""
        if self.attribute.unit == "fahrenheit":
            return "", "°F"
        worded = self.look.words.book.attributes.get(self.name)
        before, _, after = (worded.value if worded else "").partition("{value}")
        return before, after

    def spell(self, value: State | None) -> str:
        if value is None:
            return "?"
        if isinstance(value, bool):
            key, words = f"plan_{self.name}_{value}".lower(), self.look.words
            return words.say(key) if key in words.file.texts else words.switch(self.name, value)
        if isinstance(value, str):
            return self.look.option(self.key, value)
        return str(tidy(value)).join(self.affixes)

    def takes(self, value: State) -> bool:
        """A real vacuum is sent home, but cannot be told that it is docked."""
        if self.accepted and value not in self.accepted:
            return False
        actions = [a for a in self.look.house.catalog.actions.values() if self.name in a.attributes]
        if self.simulated or not actions:
            return True
        return any(action.gives.get(self.name, value) == value for action in actions)


class Control(QWidget):
    names_itself = False

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)

    def show_value(self, value: State | None) -> None:
        """None if the device does not report it."""
        raise NotImplementedError


class _Switch(Control):
    names_itself = True

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._buttons = {}
        self._value: State | None = None
        for value in (False, True):
            self._buttons[value] = choice = button(field.spell(value))
            choice.setCheckable(True)
            choice.setEnabled(field.takes(value))
            choice.clicked.connect(partial(self._choose, value))
            self.row.addWidget(choice)

    def show_value(self, value: State | None) -> None:
        self._value = value
        for side, choice in self._buttons.items():
            choice.setChecked(side == value)

    def _choose(self, value: bool) -> None:
        self.show_value(self._value)
        if value != self._value or not self.field.look.device.shows_results:
            self.field.ask(value)


class _Level(Control):
    """A slider over the levels that the device takes."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._levels = sorted(map(float, field.accepted)) or _levels_of(field.attribute)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setRange(0, len(self._levels) - 1)
        self._slider.setSingleStep(_LONG_STEP if len(self._levels) > _FINE_LEVELS else 1)
        self._slider.setPageStep(max(1, len(self._levels) // 10))
        self._slider.setAccessibleName(field.label)
        self._slider.setMinimumWidth(scaled(80))
        self._slider.setTracking(False)  # a real device gets one command, not one for each pixel
        self._slider.sliderMoved.connect(self._spell)
        self._slider.valueChanged.connect(lambda notch: field.ask(tidy(self._levels[notch])))
        self._figure = label()
        self._figure.setMinimumWidth(scaled(52))
        self._figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.row.addWidget(self._slider, stretch=1)
        self.row.addWidget(self._figure)

    def show_value(self, value: State | None) -> None:
        if self._slider.isSliderDown():
            return
        self._figure.setText(self.field.spell(value))
        if value is not None:
            nearest = min(self._levels, key=lambda level: abs(level - float(value)))
            with QSignalBlocker(self._slider):
                self._slider.setValue(self._levels.index(nearest))

    def _spell(self, notch: int) -> None:
        self._figure.setText(self.field.spell(self._levels[notch]))


class _NumberBox(QDoubleSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _Number(Control):
    """Typed or stepped, for a range that is too wide for a slider."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        attribute, box = field.attribute, _NumberBox()
        box.setKeyboardTracking(False)
        self._box = box
        box.setDecimals(len(str(tidy(attribute.resolution)).partition(".")[2]))
        box.setRange(*attribute.range)
        box.setSingleStep(attribute.steps[0])
        box.setPrefix(field.affixes[0])
        box.setSuffix(field.affixes[1])
        box.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        box.setAccessibleName(field.label)
        box.valueChanged.connect(lambda number: field.ask(attribute.rounded(number)))
        self.row.setSpacing(4)
        for sign, key, step in (
            ("\u2212", "plan_less", box.stepDown),
            ("+", "plan_more", box.stepUp),
        ):
            choice = button(sign)
            choice.setAccessibleName(field.look.words.say(key))
            choice.clicked.connect(step)
            self.row.addWidget(choice)
        self.row.insertWidget(1, box, stretch=1)

    def show_value(self, value: State | None) -> None:
        """An unchanged value leaves alone whatever is being typed."""
        if value is not None and float(value) != self._box.value():
            with QSignalBlocker(self._box):
                self._box.setValue(float(value))


class _Reading(Control):
    """What a real device measures, which nobody can set."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._figure = label()
        self.row.addWidget(self._figure, alignment=Qt.AlignmentFlag.AlignRight)

    def show_value(self, value: State | None) -> None:
        self._figure.setText(self.field.spell(value))


class _Keys(Control):
    """Up and down, for a level that can be neither read nor set."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._level = float(field.look.state[field.key])
        for key, sign in (("plan_less", -1), ("plan_more", 1)):
            choice = button(field.look.words.say(key))
            choice.clicked.connect(partial(self._step, sign))
            self.row.addWidget(choice)

    def show_value(self, value: State | None) -> None:
        self._level = self._level if value is None else float(value)

    def _step(self, sign: int) -> None:
        self.field.ask(tidy(self._level + sign * self.field.attribute.steps[0]))


class _Choices(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the panel must not change the channel


class _Menu(Control):
    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._box = _Choices(minimumContentsLength=9)
        self._box.setAccessibleName(field.label)
        self._box.setSizeAdjustPolicy(
            _Choices.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        for value in filter(field.takes, _options_of(field)):
            self._add(value)
        self._box.activated.connect(self._choose)
        self.row.addWidget(self._box)

    def show_value(self, value: State | None) -> None:
        if value and self._box.findData(value) < 0:
            self._add(value)
        self._box.setCurrentIndex(self._box.findData(value))

    def _add(self, value: State) -> None:
        icon = QIcon()
        if self.field.attribute.kind == "color":
            swatch = QPixmap(32, 32)
            swatch.fill(lamp_color(str(value)))
            icon = QIcon(swatch)
        self._box.addItem(icon, self.field.spell(value), value)

    def _choose(self, index: int) -> None:
        if self.field.takes(value := self._box.itemData(index)):
            self.field.ask(value)


def control_for(field: Field) -> Control:
    attribute = field.attribute
    if attribute.read_only and not field.simulated:
        return _Reading(field)
    if field.key in field.look.device.steps_only:
        return _Keys(field)
    if attribute.kind != "number":
        return _Switch(field) if attribute.kind == "switch" else _Menu(field)
    low, high = attribute.range
    exact = attribute.read_only or attribute.passing
    wide = not field.accepted and (high - low) / attribute.resolution > _MOST_LEVELS
    return _Number(field) if exact and wide else _Level(field)


def _levels_of(attribute: Attribute) -> list[float]:
    """A wide range, such as a light's kelvin, goes in tens or hundreds."""
    (low, high), step = attribute.range, attribute.resolution
    while (high - low) / step > _MOST_LEVELS:
        step *= 10
    return [min(low + notch * step, high) for notch in range(round((high - low) / step) + 1)]


def _options_of(field: Field) -> Sequence[State]:
    look, attribute = field.look, field.attribute
    match attribute.kind:
        case "color":
            return [color for color in _PALETTE if field.takes(color)] or field.accepted
        case "channel":
            return list(look.house.channels)
        case "room":
            return [EVERY_ROOM, *look.house.rooms]
    worded = look.words.book.attributes.get(field.name)
    # Any word will do for the weather, so those that can be spoken of are offered.
    return (
        field.accepted
        or attribute.options
        or list(worded.means if worded and attribute.read_only else ())
    )
