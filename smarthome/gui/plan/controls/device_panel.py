"""Sets one device by hand, and shows what the house then reports."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QTimer, Signal
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from smarthome.gui.plan.controls.card import PlanCard
from smarthome.gui.plan.controls.fields import Control, Field, control_for
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.gui.widgets.plain_text import button, label
from smarthome.house.backend import known
from smarthome.house.catalog import POWER, State
from smarthome.messages import Settings

_THINKING_SECONDS = 0.6
"""A second step that comes sooner is a double click or a bouncing key."""
_WIDTH = 250
_PATIENCE_MS = 1500


class DevicePanel(PlanCard):
    requested = Signal(object)
    """`Settings` for its one device."""

    def __init__(self, plan: QWidget, clock: Callable[[], float]) -> None:
        super().__init__(plan, _WIDTH)
        self._clock = clock
        self.simulated = True
        """Whether readings can be set too."""
        self._look: DeviceLook | None = None
        self._controls: dict[str, Control] = {}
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
        self._status.setText(" · ".join(look.status))
        self._show_values()
        self.place_beside(self._anchor)

    def _show_values(self) -> None:
        assert self._look
        for name, control in self._controls.items():
            control.show_value(known(self._look.state).get(name))

    def _rows(self, look: DeviceLook) -> QGridLayout:
        rows = QGridLayout()
        rows.setColumnStretch(1, 1)
        for row, key in enumerate(look.device.initial):
            field = Field(look, key, self.simulated, partial(self._ask, key))
            self._controls[key] = control = control_for(field)
            control.setEnabled(look.device.available)
            if control.names_itself:
                rows.addWidget(control, row, 0, 1, 2)
            else:
                rows.addWidget(label(field.label, "muted"), row, 0)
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
        self._show_values()
        self.place_beside(self._anchor)

    def _request(self, name: str, value: State) -> None:
        self.patience.start()
        self.requested.emit(self._settings(name, value))

    def _settings(self, key: str, value: State) -> Settings:
        """With what a command sets besides: playing switches on, and a room starts a vacuum."""
        assert self._look
        device, catalog = self._look.device, self._look.house.catalog
        name = device.attribute(key)
        attribute = catalog.attributes[name]
        wakes = attribute.wakes or (value in attribute.busy and not attribute.read_only)
        besides: dict[str, State] = {POWER: True} if wakes else {}
        setters = [action for action in catalog.actions.values() if action.sets == name]
        if len(setters) == 1:
            besides |= setters[0].also
        return {device.id: {k: v for k, v in besides.items() if k in device.initial} | {key: value}}
