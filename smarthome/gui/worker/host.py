"""Keeps one conversation running, while its house is opened, edited, tuned and set by hand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from smarthome.dialog.reply.wording import sentences
from smarthome.errors import InputError
from smarthome.gui.worker import ipc, real_house
from smarthome.gui.worker.bench_messages import BenchRequest
from smarthome.gui.worker.ear import Ear
from smarthome.gui.worker.experiments.bench import Bench
from smarthome.gui.worker.experiments.comparison import Comparison
from smarthome.gui.worker.experiments.noise import SimulatedNoise
from smarthome.gui.worker.experiments.strategies import Strategies, check_policies
from smarthome.gui.worker.faults import cause_of
from smarthome.gui.worker.keeper import Keeper
from smarthome.gui.worker.state_parts import all_unavailable, edited_state, readings_apart
from smarthome.gui.worker.timekeeping.house_clock import HouseClock
from smarthome.gui.worker.timekeeping.pacemaker import Pacemaker
from smarthome.home_assistant.connection.address import Address
from smarthome.home_assistant.link import Link
from smarthome.house.backend import Backend, differences
from smarthome.house.capabilities import load_catalog
from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.limits import check_transcripts
from smarthome.memory.memory import Memory
from smarthome.messages import Ids, Settings, Transcript, TurnRecord

if TYPE_CHECKING:
    from smarthome.assistant import Assistant

_SCRIPT_HOUR = 21


class Host:
    def __init__(
        self,
        assistant: "Assistant",
        clock: HouseClock,
        start: ipc.Start,
        report: Callable[[ipc.Report], None],
    ) -> None:
        """`assistant` is a new, simulated conversation in the house of `start`, on `clock`."""
        self.assistant, self.clock, self._report = assistant, clock, report
        self._keeper, self._pace = Keeper(clock, on_disk=start.keeps), Pacemaker(clock, report)
        self._last_fault = ""
        self._ontology, self._origin, self._tuning = start.ontology, start.origin, start.tuning
        self._noise, self._bench = SimulatedNoise(), Bench(report)
        assistant.keeps_checkpoints = True
        self.ear = Ear(lambda: self._in_view, start.hands_free, report)
        self._link: Link | None = None
        self._strategies = Strategies()
        self._comparison: Comparison | None = None
        self._wake: Callable[[], None] = lambda: None
        self._shown: Settings = {}
        self._asked: TurnRecord | None = None
        self._unresponsive: Ids = frozenset()

    def begin(self, wake: Callable[[], None]) -> None:
        """`wake` is called on another thread, and should queue a `CheckHouse` for this one."""
        self._wake = wake
        if self._is_real:  # until it is reached, no command may seem to work
            self.assistant = self.assistant.another(all_unavailable(self.assistant.house))
        else:
            self._remember(self.assistant, None)
        if self.assistant.listener != self.assistant.house.listener:
            self._report(ipc.ListenerMoved(self.assistant.listener))
        self._start_over()
        if self._is_real:
            self._open(ipc.Open(self._origin))
        elif self.assistant.house.warnings:
            self._show_warnings()
        self._keep_up()

    def close(self) -> None:
        self._disconnect()
        self._keeper.close()

    def _disconnect(self) -> None:
        if self._link:
            self._link.close()
        self._link = None

    def take(self, turn: ipc.TakeTurn) -> str:
        """Reports the turn, and returns the reply."""
        self._keep_up()  # so that what was due is not told as a part of the answer
        listener = self._in_view.listener
        try:
            with self.ear.taking_a_turn():
                record = self._answer(turn)
        except Exception as error:
            self._report(ipc.TurnRefused(cause_of(error)))
            return ""
        if record:
            self._shown = record.state
            self._pace.note_answer(record.response, self.assistant.parameters.question_lapses_after)
            self._bench.note_turn(self._in_view, record)
            self._asked = record if record.response.answers else None
            self._report(ipc.Answered(record, self._manager, on_a_copy=bool(self._comparison)))
        if self._comparison:
            self._report(ipc.Compared(self._comparison.scores))
        if (room := self._in_view.listener) != listener:
            self._report(ipc.ListenerMoved(room))
            with self._guarded("request", "request_failed"):
                self._move_listener(room)
        self._keep_up()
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
            case ipc.ReloadOntology():
                with self._guarded("ontology", "bench.reload_failed"):
                    self._reload_ontology()
            case ipc.RunEdited(origin, house) if origin == self._origin and not self._is_real:
                with self._guarded("house", "reload_failed"):
                    self._take_edits(house)
            case ipc.SavedAs(path) if not self._is_real:
                self._move_to(path)
            case ipc.RunScript():
                self._report(self._run_script(request))
            case _:
                with self._guarded("request", "request_failed"):
                    self._adjust(request)
        self._keep_up()

    @property
    def _is_real(self) -> bool:
        return isinstance(self._origin, Address)

    @property
    def _assistants(self) -> list["Assistant"]:
        return [self.assistant, *(self._comparison.assistants if self._comparison else ())]

    @property
    def _in_view(self) -> "Assistant":
        """A comparison shows a copy, while the house itself runs on."""
        return self._comparison.ours if self._comparison else self.assistant

    @property
    def _manager(self) -> str:
        return self._comparison.managers[0] if self._comparison else self._tuning.policy.value

    @contextmanager
    def _guarded(self, subject: str, text: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._report(ipc.Trouble(subject, text, cause_of(error)))

    def _adjust(self, request: ipc.Request) -> None:
        match request:
            case ipc.MoveListener(room) if room != self.assistant.listener:
                self._move_listener(room)
            case ipc.SwitchRecogniser(asr):
                self.assistant.asr = asr
            case ipc.StartOver(forget):
                self._start_over(forget=forget and not self._is_real)
            case ipc.Hush() | ipc.SetSpeed() | ipc.Jump():
                self._control_time(request)
            case ipc.HandsFree():
                self.ear.set(request)
            case ipc.Tuning():
                self._tune(request)
            case ipc.SetByHand(settings):
                self._set_by_hand(settings)
            case ipc.Arrange(house) if self._link:
                self._arrange(self._link, house)
            case _ if isinstance(request, BenchRequest):
                self._bench.handle(request, self.assistant, self._manager)

    def _move_listener(self, room: str) -> None:
        for assistant in self._assistants:
            assistant.listener = room
        if self._link:
            self._link.move_listener(room)

    # Time

    def _keep_up(self) -> None:
        """Runs what is due, and reports all that has changed. A lasting fault is told once."""
        try:
            if self._link and (backend := self._link.backend).house is not self.assistant.house:
                self._replace_house(backend.house, backend, {})
            self._pace.tick(self.assistant, shown=not self._comparison)
            if self._comparison and any(records := self._comparison.tick()):
                self._pace.announce(records[0])
                self._report(ipc.Compared(self._comparison.scores))
            self._last_fault = ""
        except Exception as error:
            self.clock.speed = 1
            if repr(error) != self._last_fault:
                self._report(ipc.Trouble("agenda", "agenda_failed", cause_of(error)))
            self._last_fault = repr(error)
        with self._guarded("request", "request_failed"):
            self._report_changes()
            if self._asked and not self._in_view.context().question:
                self._asked = None
                self._report(ipc.QuestionClosed())
            self._pace.show(self.assistant, kept=self._keeper.is_keeping)

    def _control_time(self, request: ipc.Hush | ipc.SetSpeed | ipc.Jump) -> None:
        if isinstance(request, ipc.Hush):
            self.assistant.hush()
        elif self._is_real or self._comparison:
            raise InputError("Only a simulated house has a clock to move, and not side by side.")
        elif isinstance(request, ipc.Jump):
            self._pace.jump(self.assistant, request)
        else:
            self._pace.set_speed(request.speed)

    # Turns

    def _press(self, button: str | int | ipc.Pick) -> TurnRecord:
        if self._comparison:
            raise InputError("Side by side, both sides take words only.")
        if isinstance(button, ipc.Pick):
            return self._pick(button)
        if isinstance(button, int):
            return self.assistant.cancel(button)
        return self.assistant.undo(redo=button == "redo")

    def _pick(self, pick: ipc.Pick) -> TurnRecord:
        """Another turn may have overtaken the click, and asked something else."""
        if not self._asked or (self._asked.at, self._asked.response) != (pick.at, pick.asked):
            raise InputError(sentences(self.assistant.wording.say("not_open")))
        return self.assistant.pick(pick.index)

    def _answer(self, turn: ipc.TakeTurn) -> TurnRecord | None:
        listener, verdict = self.ear.listener, turn.overheard
        if (button := turn.pressed) is not None:
            return listener.noted(lambda: self._press(button))
        as_it_is = self._is_real or not (self._tuning.noise or self._comparison or turn.misheard)
        if verdict and (as_it_is or verdict.unfinished or not verdict.heard):
            return listener.take(verdict, turn.strokes)
        if as_it_is:
            return listener.turn(turn.text, audio=turn.audio, strokes=turn.strokes)
        return listener.noted(lambda: self._through_noise(turn))

    def _through_noise(self, turn: ipc.TakeTurn) -> TurnRecord | None:
        check_transcripts([Transcript(turn.text or "")])  # before the noise works through it
        given = self._noise.applied_to(turn, self._tuning.noise, self.assistant)
        if given.said:
            self._report(ipc.Misheard(given.said, given.heard[0].text))
        if not self._comparison:
            return self.assistant.turn(nbest=given.heard, strokes=given.strokes)
        self._comparison.take(given)
        return self._comparison.scores[0].record

    def _set_by_hand(self, settings: Settings) -> None:
        in_view = self._in_view
        house, lang = in_view.house, in_view.lang
        controls, readings = readings_apart(house, settings)
        for assistant in self._comparison.assistants if self._comparison else [in_view]:
            if controls:
                assistant.set_by_hand(controls)
            record = assistant.happen(readings) if readings else None
            self._pace.announce(record if assistant is in_view else None)
        if self._comparison:
            if controls:
                self._comparison.drop_questions()
            self._report(ipc.Compared(self._comparison.scores))
        # A real device may settle on its nearest step, so only one that stayed as it was failed.
        state, unmet = in_view.state, differences(controls, in_view.state)
        names = [house.devices[key].name(lang) for key in unmet if state[key] == self._shown[key]]
        self._report(ipc.Trouble("hand", "not_followed" if names else None, ", ".join(names)))

    def _run_script(self, script: ipc.RunScript) -> ipc.ScriptResults:
        try:
            with self.clock.lent(_SCRIPT_HOUR):
                return ipc.ScriptResults(tuple(self._rehearse(script)))
        except Exception as error:
            return ipc.ScriptResults(cause=cause_of(error))

    def _rehearse(self, script: ipc.RunScript) -> Iterator[tuple[ipc.Report, ...]]:
        reports: list[ipc.Report] = []
        assistant = self.assistant.another(script.house)
        assistant.lang, assistant.air_drifts = script.lang, False
        start = ipc.Start(script.house, self._ontology, script.lang)
        host = Host(assistant, self.clock, start, reports.append)
        host._start_over()
        for tuning, step in script.steps:
            reports.clear()
            host.handle(tuning)
            if isinstance(step, ipc.TakeTurn):
                host.take(step)
            elif step:
                host.handle(step)
            yield tuple(reports)

    # The conversation

    def _switch(self, lang: str) -> None:
        try:
            for assistant in self._assistants:
                assistant.lang = lang
        except Exception as error:
            self._report(ipc.CannotSwitch(self.assistant.lang, cause_of(error)))

    def _tune(self, tuning: ipc.Tuning) -> None:
        before, self._tuning = self._tuning, tuning
        other_sides = tuning.compare and (not before.compare or tuning.managers != before.managers)
        if tuning.policy != before.policy or other_sides:
            self._restart()
        elif self._comparison and not tuning.compare:
            self._comparison = None
            self._report(ipc.Compared())
        for assistant in self._assistants:
            assistant.offers = tuning.offers

    def _start_over(self, *, forget: bool = False) -> None:
        if forget:
            self.assistant.memory.erase()
            self.clock.reset()
        self._bench.forget_turns()
        self._restart()
        self._shown = self._in_view.state
        self._report(ipc.Ready(self._shown))

    def _restart(self) -> None:
        """A new conversation in the same house and memory, with the present `Tuning`."""
        assistant, tuning = self.assistant, self._tuning
        assistant.offers = tuning.offers
        assistant.strategy = self._strategies.of(tuning.policy, assistant)
        assistant.reset(listener=assistant.listener, forget=False)
        self.ear.listener.start_over()
        was, self._comparison = self._comparison, None
        try:
            if tuning.compare and not self._is_real:
                sides = [(name, self._strategies.of(name, assistant)) for name in tuning.managers]
                self._comparison, self.clock.speed = Comparison(assistant, sides), 1
        finally:
            if was or self._comparison:
                self._report(ipc.Compared(self._comparison.scores if self._comparison else ()))

    # The house

    def _open(self, request: ipc.Open) -> None:
        origin, link, backend = request.origin, None, None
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
        self._disconnect()
        self._origin, self._link = origin, link
        self._remember(assistant, backend)
        self._restart()
        self._show_house(opened=True)
        if isinstance(origin, Address) and request.token:
            self._report(real_house.keep_token(origin, request.token))

    def _remember(self, blank: "Assistant", backend: Backend | None) -> None:
        origin = self._link.address if self._link else self._origin
        self.assistant = self._keeper.remembering(blank, origin, backend)
        self.assistant.air_drifts = backend is None
        fault = self._keeper.fault
        self._report(ipc.Trouble("memory", "nothing_kept" if fault else None, fault))

    def _reload(self, path: Path) -> None:
        changed = self._take_edits(load_house(path, self._ontology))
        self._report(ipc.Trouble("house", "reloaded" if changed else None))

    def _reload_ontology(self) -> None:
        """Whatever can fail comes first, so that a faulty one changes nothing."""
        old, fresh = self.assistant, self.assistant.reread()
        check_policies(fresh)
        house = old.house
        if isinstance(self._origin, Path) and load_catalog(self._ontology) != house.catalog:
            house = load_house(self._origin, self._ontology)
            fresh = fresh.another(house)
        if self._is_real:
            self._replace_house(house, old.backend, {}, model=fresh)
        else:
            self._replace_house(house, None, edited_state(old.house, house), model=fresh)
        self._report(ipc.Trouble("ontology", "bench.reloaded"))

    def _take_edits(self, house: House) -> bool:
        if changed := house != self.assistant.house:
            self._replace_house(house, None, edited_state(self.assistant.house, house))
        return changed

    def _move_to(self, path: Path) -> None:
        old = self.assistant
        try:
            house = load_house(path, self._ontology)
            memory = self._keeper.moved(old.memory, house, path)
        except Exception as error:
            self._report(ipc.CannotOpen(path, cause_of(error)))
            return
        self._origin = path
        self._replace_house(house, None, edited_state(old.house, house), memory)

    def _replace_house(
        self,
        house: House,
        backend: Backend | None,
        state: Settings,
        memory: Memory | None = None,
        model: "Assistant | None" = None,
    ) -> None:
        old = self.assistant
        new = (model or old).another(house, backend=backend, memory=memory or old.memory)
        listener = old.listener if old.listener in house.rooms else None
        new.reset(listener=listener, state=state, forget=False)
        self.assistant = new
        self._restart()
        new.journal.take_over(old.journal, old.house, house)
        self._show_house(opened=False)

    def _show_house(self, *, opened: bool) -> None:
        assistant = self.assistant
        house, self._shown = assistant.house, assistant.state
        self._unresponsive = frozenset(
            key for key, device in house.devices.items() if not device.available
        )
        self._report(ipc.HouseLoaded(house, self._origin, self._shown, assistant.listener, opened))
        self._show_warnings()
        with self._guarded("ontology", "bench.reload_failed"):
            self._bench.refresh_knobs(assistant)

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
        state, responds = self._in_view.state, self._in_view.backend.responds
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
