"""Keeps one conversation running, while its house is opened, edited, tuned and set by hand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from smarthome.dialog.policy.strategy import load_strategy
from smarthome.gui.worker import ipc, real_house
from smarthome.gui.worker.comparison import Comparison
from smarthome.gui.worker.faults import cause_of
from smarthome.gui.worker.noise import SimulatedNoise
from smarthome.home_assistant.connection.address import Address
from smarthome.home_assistant.link import Link
from smarthome.house.backend import Backend, differences
from smarthome.house.catalog import State
from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.limits import check_transcripts
from smarthome.messages import Ids, Settings, SystemAct, Transcript, TurnRecord

if TYPE_CHECKING:
    from smarthome.assistant import Assistant


class Host:
    def __init__(
        self, assistant: "Assistant", start: ipc.Start, report: Callable[[ipc.Report], None]
    ) -> None:
        """`assistant` is a new, simulated conversation in the house of `start`."""
        self.assistant, self._report = assistant, report
        self._ontology, self._origin, self._tuning = start.ontology, start.origin, start.tuning
        self._noise = SimulatedNoise()
        self._link: Link | None = None
        self._comparison: Comparison | None = None
        self._wake: Callable[[], None] = lambda: None
        self._shown: Settings = {}
        self._unresponsive: Ids = frozenset()

    def begin(self, wake: Callable[[], None]) -> None:
        """`wake` is called on another thread, and should queue a `CheckHouse` for this one."""
        self._wake = wake
        if self._is_real:  # until it is reached, no command may seem to work
            self.assistant = self.assistant.another(_all_unavailable(self.assistant.house))
        self._start_over()
        if self._is_real:
            self._open(ipc.Open(self._origin))
        elif self.assistant.house.warnings:
            self._show_warnings()

    def close(self) -> None:
        if self._link:
            self._link.close()
        self._link = None

    def take(self, turn: ipc.TakeTurn) -> str:
        """Reports the turn, and returns the reply."""
        try:
            record = self._answer(turn)
        except Exception as error:
            self._report(ipc.TurnRefused(cause_of(error)))
            return ""
        if record:
            self._shown = record.state
            self._report(ipc.Answered(record))
        if self._comparison:
            self._report(ipc.Compared(self._comparison.scores))
        return record.response.reply if record else ""

    def handle(self, request: ipc.Request) -> None:
        match request:
            case ipc.SwitchLanguage(lang):
                self._switch(lang)
            case ipc.Open():
                self._open(request)
            case ipc.Reload() if isinstance(self._origin, Path):
                with self._guarded("house", "reload_failed"):
                    self._reload(self._origin)
            case ipc.RunScript():
                self._report(self._run_script(request))
            case _:
                with self._guarded("request", "request_failed"):
                    self._adjust(request)
                with self._guarded("house", "request_failed"):
                    self._report_changes()

    @property
    def _is_real(self) -> bool:
        return isinstance(self._origin, Address)

    @property
    def _assistants(self) -> list["Assistant"]:
        return self._comparison.assistants if self._comparison else [self.assistant]

    @contextmanager
    def _guarded(self, subject: str, text: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._report(ipc.Trouble(subject, text, cause_of(error)))

    def _adjust(self, request: ipc.Request) -> None:
        match request:
            case ipc.MoveListener(room) if room != self.assistant.listener:
                for assistant in self._assistants:
                    assistant.listener = room
                if self._link:
                    self._link.move_listener(room)
            case ipc.SwitchRecogniser(asr):
                self.assistant.asr = asr
            case ipc.StartOver():
                self._start_over()
            case ipc.Tuning():
                self._tune(request)
            case ipc.SetByHand(settings):
                self._set_by_hand(settings)
            case ipc.Arrange(house) if self._link:
                self._arrange(self._link, house)

    # Turns

    def _answer(self, turn: ipc.TakeTurn) -> TurnRecord | None:
        if self._is_real or not (self._tuning.noise or self._comparison or turn.misheard):
            record = self.assistant.turn(turn.text, audio=turn.audio, strokes=turn.strokes)
            unheard = not (record.heard or turn.strokes) and record.response.act is SystemAct.REPEAT
            return None if turn.hands_free and unheard else record
        check_transcripts([Transcript(turn.text or "")])  # before the noise works through it
        given = self._noise.applied_to(turn, self._tuning.noise, self.assistant)
        if turn.hands_free and not (given.said or turn.strokes):
            return None
        if given.said:
            self._report(ipc.Misheard(given.said, given.heard[0].text))
        if not self._comparison:
            return self.assistant.turn(nbest=given.heard, strokes=given.strokes)
        self._comparison.take(given)
        return self._comparison.scores[0].record

    def _set_by_hand(self, settings: Settings) -> None:
        for assistant in self._assistants:
            assistant.set_by_hand(settings)
        if self._comparison:
            self._comparison.drop_questions()
            self._report(ipc.Compared(self._comparison.scores))
        house, lang = self.assistant.house, self.assistant.lang
        # A real device may settle on its nearest step, so only one that stayed as it was failed.
        state, unmet = self.assistant.state, differences(settings, self.assistant.state)
        names = [house.devices[key].name(lang) for key in unmet if state[key] == self._shown[key]]
        self._report(ipc.Trouble("hand", "not_followed" if names else None, ", ".join(names)))

    def _run_script(self, script: ipc.RunScript) -> ipc.ScriptResults:
        reports: list[ipc.Report] = []
        steps = []
        try:
            assistant = self.assistant.another(script.house)
            assistant.lang = script.lang
            start = ipc.Start(script.house, self._ontology, script.lang)
            host = Host(assistant, start, reports.append)
            host._start_over()
            for tuning, turn in script.steps:
                reports.clear()
                host._tune(tuning)
                if turn:
                    host.take(turn)
                steps.append(tuple(reports))
        except Exception as error:
            return ipc.ScriptResults(cause=cause_of(error))
        return ipc.ScriptResults(tuple(steps))

    # The conversation

    def _switch(self, lang: str) -> None:
        try:
            for assistant in self._assistants:
                assistant.lang = lang
        except Exception as error:
            self._report(ipc.CannotSwitch(self.assistant.lang, cause_of(error)))

    def _tune(self, tuning: ipc.Tuning) -> None:
        before, self._tuning = self._tuning, tuning
        if tuning.policy != before.policy or tuning.compare > before.compare:
            self._restart(self.assistant.state)
        elif self._comparison and not tuning.compare:
            self._comparison = None
            self._report(ipc.Compared())
        for assistant in self._assistants:
            assistant.offers = tuning.offers

    def _start_over(self) -> None:
        self._restart({})
        self._shown = self.assistant.state
        self._report(ipc.Ready(self._shown))

    def _restart(self, state: Settings) -> None:
        """A new conversation in the same house, with the present `Tuning`."""
        assistant, tuning = self.assistant, self._tuning
        assistant.offers = tuning.offers
        assistant.strategy = load_strategy(
            tuning.policy, self._ontology, assistant.house, assistant.parameters
        )
        assistant.reset(listener=assistant.listener, state=None if self._is_real else state)
        was, self._comparison = self._comparison, None
        if tuning.compare and not self._is_real:
            self._comparison = Comparison(assistant)
        if was or self._comparison:
            self._report(ipc.Compared(self._comparison.scores if self._comparison else ()))

    # The house

    def _open(self, request: ipc.Open) -> None:
        origin, link = request.origin, None
        try:
            if isinstance(origin, Path):
                assistant = self.assistant.another(load_house(origin, self._ontology))
            else:
                link = real_house.connected(request, self._ontology, self._report, self._wake)
                backend = link.backend
                assistant = self.assistant.another(backend.house, backend=backend)
        except Exception as error:
            if link:
                link.close()
            self._report(ipc.CannotOpen(origin, cause_of(error)))
            return
        self.close()
        self.assistant, self._origin, self._link = assistant, origin, link
        self._enter_house({}, opened=True)
        if isinstance(origin, Address) and request.token:
            self._report(real_house.keep_token(origin, request.token))

    def _reload(self, path: Path) -> None:
        old, house = self.assistant.house, load_house(path, self._ontology)
        if house != old:
            self._replace_house(house, None, _carried_over(self.assistant.state, old, house))
        self._report(ipc.Trouble("house", "reloaded" if house != old else None))

    def _replace_house(self, house: House, backend: Backend | None, state: Settings) -> None:
        listener = self.assistant.listener
        self.assistant = self.assistant.another(house, backend=backend)
        if listener in house.rooms:
            self.assistant.listener = listener
        self._enter_house(state, opened=False)

    def _enter_house(self, state: Settings, *, opened: bool) -> None:
        self._restart(state)
        self._show_house(opened=opened)
        self._report_changes()

    def _show_house(self, *, opened: bool) -> None:
        assistant = self.assistant
        house, self._shown = assistant.house, assistant.state
        self._unresponsive = frozenset(
            key for key, device in house.devices.items() if not device.available
        )
        self._report(ipc.HouseLoaded(house, self._origin, self._shown, assistant.listener, opened))
        self._show_warnings()

    def _show_warnings(self) -> None:
        warnings = " ".join(self.assistant.house.warnings)
        self._report(ipc.Trouble("names", "doubtful_names" if warnings else None, warnings))

    def _arrange(self, link: Link, wanted: House) -> None:
        try:
            link.arrange(wanted)
        except Exception:
            self._show_house(opened=False)  # the plan already shows what could not be saved
            raise

    def _report_changes(self) -> None:
        """Report whatever has changed since the window was last told."""
        if self._link and (backend := self._link.backend).house is not self.assistant.house:
            self._replace_house(backend.house, backend, {})
            return
        state, responds = self.assistant.state, self.assistant.backend.responds
        changed = {
            key: values
            for key, values in state.items()
            # Which of a real device's values are uncertain can change while they stay equal.
            if values is not self._shown[key] and (self._link or values != self._shown[key])
        }
        unresponsive = frozenset(key for key in state if not responds(key))
        if changed or unresponsive != self._unresponsive:
            self._shown, self._unresponsive = state, unresponsive
            self._report(ipc.StateChanged(changed, unresponsive))


def _all_unavailable(house: House) -> House:
    devices = {key: replace(device, available=False) for key, device in house.devices.items()}
    return replace(house, devices=devices)


def _carried_over(state: Settings, old: House, new: House) -> Settings:
    """Values outlive a reload, unless the file now gives another or no longer allows them."""
    kept: dict[str, dict[str, State]] = {}
    for key in old.devices.keys() & new.devices.keys():
        for name, value in state[key].items():
            if new.devices[key].initial.get(name) == old.devices[key].initial[name] != value:
                with suppress(ValueError):
                    kept.setdefault(key, {}).update(new.read_settings({key: {name: value}})[key])
    return kept
