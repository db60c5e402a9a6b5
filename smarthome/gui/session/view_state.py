"""A house and a conversation as the views see them: the live one, the tour's, or a replay."""

from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from smarthome.conversations.model import Sound, Turn
from smarthome.gui.i18n.language import Language
from smarthome.gui.session.conversation_log import ConversationLog
from smarthome.gui.worker import ipc
from smarthome.gui.worker.outlook import Outlook
from smarthome.home_assistant.connection.address import Address
from smarthome.house.backend import overlaid
from smarthome.house.model import House
from smarthome.messages import Audio, Ids, Settings


class ViewState(QObject):
    cleared = Signal()
    house_changed = Signal()
    """`house` is another, or has been edited."""
    state_changed = Signal()
    """A device has changed between turns."""
    listener_changed = Signal(str)
    captioned = Signal(str)
    """The words so far of a turn that is being spoken, or nothing once it is over."""
    said = Signal(str)
    """The user's words: at once if typed, and as best heard if spoken."""
    misheard = Signal(str)
    """What simulated noise made of them."""
    answered = Signal(object)
    """A `TurnRecord`."""
    question_closed = Signal()
    refused = Signal(str)
    announced = Signal(object)
    """An `ipc.Announced`."""
    clock_changed = Signal()
    outlook_changed = Signal()
    compared = Signal(object)
    """The `ipc.Side`s of the assistant and the baseline, or none."""

    def __init__(self, house: House, language: Language, origin: ipc.Origin | None = None) -> None:
        super().__init__()
        self.house, self.language, self.origin = house, language, origin
        self.listener = house.listener
        self.state: Settings = {key: device.initial for key, device in house.devices.items()}
        self.unresponsive = _unavailable(house)
        self.time, self.outlook = ipc.Clock(datetime.now()), Outlook()
        self.said_before_noise: str | None = None
        """While a turn that the simulated noise misheard is being reported."""
        self.log = ConversationLog(house, self.state)

    @property
    def is_real(self) -> bool:
        return isinstance(self.origin, Address)

    def clear(self) -> None:
        self.log = ConversationLog(self.house, self.state)
        self.cleared.emit()

    def place_listener(self, room: str) -> None:
        self.listener = room
        self.listener_changed.emit(room)

    def follow(self, report: ipc.Report, audio: Audio | None = None) -> None:
        """`audio` is that of the turn that the report answers."""
        match report:
            case ipc.Ready(state):
                self._change(state, self.unresponsive)
            case ipc.StateChanged(settings, unresponsive):
                self._change(settings, unresponsive)
            case ipc.HouseLoaded():
                self._enter_house(report)
            case ipc.Misheard(said, heard) if heard != said:
                self.said_before_noise = said
                self.misheard.emit(heard)
            case ipc.Answered(record, policy, on_a_copy):
                self.state, lang = record.state, self.language.words.lang
                sound = Sound.of(audio) if audio else None
                turn = Turn(lang, self.listener, record, sound, policy=policy, on_a_copy=on_a_copy)
                self.log.add_turn(replace(turn, said=self.said_before_noise))
                self.answered.emit(record)
                self.said_before_noise = None
            case ipc.TurnRefused(cause):
                self.said_before_noise = None
                self.refused.emit(cause)
            case ipc.Compared(sides):
                self.said_before_noise = None
                self.compared.emit(sides)
            case _:
                self._follow_unprompted(report)

    def _follow_unprompted(self, report: ipc.Report) -> None:
        match report:
            case ipc.Announced(at, reply, changes):
                self.log.add_change(at, changes, reply)
                self.state = overlaid(self.state, changes)
                self.state_changed.emit()
                self.announced.emit(report)
            case ipc.Clock():
                self.time = report
                self.clock_changed.emit()
            case Outlook():
                self.outlook = report
                self.outlook_changed.emit()
            case ipc.ListenerMoved(room):
                self.place_listener(room)
            case ipc.QuestionClosed() | ipc.Died():
                self.question_closed.emit()

    def _change(self, settings: Settings, unresponsive: Ids) -> None:
        before = self.state
        self.log.add_change(
            self.time.now,
            {key: values for key, values in settings.items() if values != before[key]},
        )
        self.state, self.unresponsive = overlaid(before, settings), unresponsive
        self.state_changed.emit()

    def _enter_house(self, report: ipc.HouseLoaded) -> None:
        before, is_another = self.state, report.opened and report.origin != self.origin
        self.house, self.origin, self.state = report.house, report.origin, report.state
        self.listener, self.unresponsive = report.listener, _unavailable(report.house)
        if is_another:
            self.clear()
        else:
            self.log.widen(self.house, self.state)
            self.log.add_change(
                self.time.now,
                {key: values for key, values in self.state.items() if values != before.get(key)},
            )
        self.house_changed.emit()


def _unavailable(house: House) -> Ids:
    return frozenset(key for key, device in house.devices.items() if not device.available)
