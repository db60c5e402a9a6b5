"""Runs what falls due and what a change in the house triggers, and writes the history."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from smarthome.agenda.conditions import came_true, holding
from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.agenda.instants import instant, next_run
from smarthome.agenda.triggers import LATE_SECONDS, SETTLING_SECONDS
from smarthome.dialog.effects import Effect, World
from smarthome.dialog.execute.commands import execute
from smarthome.dialog.execute.scheduling import for_a_while, report
from smarthome.dialog.goals import Goal, Task
from smarthome.dialog.reply.joining import joined
from smarthome.dialog.reply.records import deed_of, describe, timer_name
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.errors import StoreError
from smarthome.house.backend import Simulator, differences, known
from smarthome.house.physics import Physics
from smarthome.memory.memory import Cause, Edits, as_json
from smarthome.memory.store import Event
from smarthome.messages import Ids, Response, Settings, SystemAct
from smarthome.timing import NOW

_RETRY_SECONDS = 60


class Timekeeper:
    """Nothing fires twice: an entry is marked before it runs, and retired with its changes."""

    def __init__(self, world: World, wording: Wording) -> None:
        self._world = world
        self.wording = wording
        self.physics = Physics(world.house) if isinstance(world.backend, Simulator) else None
        self._reports: list[Response] = []
        self._last_fault = ""
        self._listener = world.memory.store.notes().get("listener", world.house.listener)
        self._overdue: set[int] = set()
        """The endings that wait for a device to respond again."""

    def catch_up(self, now: float, punctual: bool) -> None:
        """If `punctual`, the clock has skipped ahead, and each thing runs at its own time."""
        world = self._world
        if not punctual or now < world.now:
            world.now = now
        self._resume()
        if self._next_due() is None:
            world.now = now
        self.notice(Cause.OUTSIDE, stale=frozenset() if punctual else self._unobserved())
        while (due := self._next_due()) is not None and due <= now:
            world.now = max(due, world.now) if punctual else now
            self.settle()
            soonest = world.memory.index.soonest
            if soonest and soonest[0] <= world.now:
                self._run_due(soonest[1])
                self.settle()
        world.now = now
        self.settle()
        world.memory.prune(now)

    def _unobserved(self) -> Ids:
        world = self._world
        if self.physics:
            return frozenset()
        watched = world.memory.index.watching.keys() & world.house.devices.keys()
        silent = (device for device in watched if not world.backend.responds(device))
        return world.memory.lookout.look(world.now, watched, silent)

    def notice(
        self,
        cause: str,
        edits: Edits | None = None,
        *,
        chain: set[int] | None = None,
        sequel: bool = False,
        stale: Ids = frozenset(),
    ) -> None:
        """Writes down what has changed, and runs what that triggers, each rule at most once.

        `chain` and `sequel` are as in `Chains`. A change of a `stale` device comes too late.
        """
        world, memory = self._world, self._world.memory
        before, state = memory.seen, world.backend.state()
        events = memory.events_until(state, world.now, cause)
        memory.seen = state
        chain = set() if chain is None else chain
        for e in events:
            chain |= memory.chains.behind(e.device, e.key, e.value, e.at, sequel)
        watchers = {key for event in events for key in memory.index.watching.get(event.device, ())}
        triggered = {
            key: replace(entry, started=world.now)
            for key in sorted(watchers - chain)
            if isinstance(entry := memory.records[key], Entry)
            and entry.condition
            and came_true(world.house, entry.condition, before, state)
        }
        fresh = {device: before[device] for device in before.keys() - stale} if stale else before
        missed = {
            key: entry
            for key, entry in triggered.items()
            if (entry.condition and not came_true(world.house, entry.condition, fresh, state))
            or (not self.physics and memory.chains.is_racing(key, world.now))
        }
        retired = {key: self._missed(entry, world.now) for key, entry in missed.items()}
        edits = {**(edits or {}), **triggered, **retired}
        stored = self._write(edits, events) if events or edits or memory.is_behind else True
        self._note_the_listener()
        chain |= triggered.keys()
        for key in sorted(triggered.keys() - missed.keys()):
            self._fire(key, triggered[key], chain, marked=stored)

    def _note_the_listener(self) -> None:
        listener = self._world.listener
        if listener and listener != self._listener:
            with suppress(StoreError):  # The next change reports it.
                self._world.memory.store.write(notes={"listener": listener})
                self._listener = listener

    def hush(self, ringing: Iterable[int]) -> None:
        if still := {*ringing} & {*self._world.memory.index.ringing}:
            self._write(dict.fromkeys(still))

    def take_reports(self) -> list[Response]:
        """What has happened since the last call. A daily rule is not reported for each day."""
        reports, self._reports, said = self._reports, [], set()
        for index, response in enumerate(reports):
            reports[index] = replace(response, reply="") if response.reply in said else response
            said.add(response.reply)
        return reports

    def _next_due(self) -> float | None:
        soonest = self._world.memory.index.soonest
        settles = self.physics.next_change if self.physics else None
        return min(filter(None, (soonest[0] if soonest else None, settles)), default=None)

    def settle(self) -> None:
        """Lets a simulated house do what it does by itself."""
        world = self._world
        if self.physics and isinstance(world.backend, Simulator):
            changes = self.physics.step(world.backend.state(), world.now)
            if changes:
                world.backend.happen(changes)
                self._reports.append(Response(SystemAct.NONE, changes=changes))
                self.notice(Cause.OUTSIDE, sequel=True)

    def _resume(self) -> None:
        """A simulated house lost the changes along with the crash. A real one may have had them."""
        world, wording = self._world, self.wording
        for key in world.memory.index.started:
            entry = world.memory.of(Entry).get(key)
            if not (entry and entry.started):
                continue
            if not self.physics:
                self._tell(wording.say("uncertain", goal=describe(entry, wording, world.now)))
                self._write({key: self._afterwards(entry, world.now)})
                continue
            self._write(dict.fromkeys(self._endings_never_begun(entry.started)))
            if self._is_too_late(entry, entry.due or entry.started):
                self._write({key: self._missed(entry, world.now - LATE_SECONDS)})
            else:
                again = replace(entry, started=world.now)
                self._fire(key, again, {key}, marked=self._write({key: again}))

    def _endings_never_begun(self, since: float) -> list[int]:
        state, house = self._world.backend.state(), self._world.house
        return [
            key
            for key, ending in self._world.memory.of(Ending).items()
            if ending.since == since and differences(house.still_valid(ending.left), state)
        ]

    def _is_too_late(self, entry: Entry, due: float) -> bool:
        """Begun after its own end, "until nine" would last until nine tomorrow."""
        world, end = self._world, entry.end
        until = end and not end.delay and instant(end, due, world.house, world.backend.state())
        return world.now - due >= LATE_SECONDS or bool(until and until <= world.now)

    def _missed(self, entry: Entry, after: float) -> Entry | None:
        """Says so, and returns what is left of it."""
        self._tell(self.wording.say("missed", goal=describe(entry, self.wording, self._world.now)))
        return self._afterwards(entry, after)

    def _run_due(self, key: int) -> None:
        world, wording = self._world, self.wording
        record = world.memory.records[key]
        assert isinstance(record, Entry | Ending | Timer)
        if isinstance(record, Ending):
            self._end(key, record)
        elif isinstance(record, Timer):
            late = world.now - (record.due or 0) >= LATE_SECONDS
            what, when = (
                timer_name(record, wording),
                wording.times.instant(record.due or 0, world.now),
            )
            said = sentences(wording.say("rang_late" if late else "rang", what=what, length=when))
            self._reports.append(
                Response(SystemAct.INFORM, said, rang=() if late else (record.label,))
            )
            self._write({key: None if late else replace(record, due=None)})
        elif self._is_too_late(record, record.due or 0):
            self._write({key: self._missed(record, world.now - LATE_SECONDS)})
        else:
            started = replace(record, started=world.now)
            self._fire(key, started, {key}, marked=self._write({key: started}))

    def _afterwards(self, entry: Entry, after: float) -> Entry | None:
        world = self._world
        if entry.repeat and entry.due:
            after = max(after, entry.due)
            due = next_run(entry.repeat, entry.due, after, world.house, world.backend.state())
            return replace(entry, due=due, started=None)
        stands = entry.condition is not None and entry.condition.mode == "whenever"
        return replace(entry, started=None) if stands else None

    def _fire(self, key: int, entry: Entry, chain: set[int], marked: bool) -> None:
        """Without the mark in the store, a crash could make it run again, so it does not run."""
        if not marked:
            self._write({key: self._missed(entry, self._world.now)})
            return
        self._announce(self._run(key, entry, chain))
        cause = as_json(replace(entry, started=None))
        self.notice(cause, {key: self._afterwards(entry, self._world.now)}, chain=chain)

    def _run(self, key: int, entry: Entry, chain: set[int]) -> Response:
        world, wording = self._world, self.wording
        house, condition, parts = world.house, entry.condition, []
        if condition and condition.mode == "if":
            parts.append(report(condition, world, wording))
            if not any(
                map(world.backend.responds, holding(house, condition, world.backend.state()))
            ):
                return joined(
                    [*parts, Response(SystemAct.INFORM, sentences(wording.say("so_left")))]
                )
        goals = [
            Goal.command(
                house, frozenset(step.target & house.devices.keys()), step.action, step.argument
            )
            for step in entry.steps
            if house.knows(step) and step.target & house.devices.keys()
        ]
        if entry.scene in house.scenes:
            goals.append(Goal(Task.SCENE, value=entry.scene, timing=NOW))
        unknown = not all(map(house.knows, entry.steps))
        if not goals or unknown or entry.devices(house) - house.devices.keys():
            parts.append(Response(SystemAct.DECLINE, sentences(wording.say("gone"))))
        precedent, world.turn = world.precedent, world.turn + 1
        for goal in goals:
            if (effect := world.effect(goal)).risky:
                refusal = wording.say("never_later", goal=deed_of(entry, wording))
                parts.append(Response(SystemAct.DECLINE, sentences(refusal)))
            else:
                world.memory.chains.note(key, chain, effect.changes, world.now)
                parts.append(self._attempt(goal, effect, entry))
        world.precedent = precedent
        return joined(parts)

    def _attempt(self, goal: Goal, effect: Effect, entry: Entry) -> Response:
        try:
            return for_a_while(goal, effect, entry.end, self._world, self.wording)
        except StoreError as error:
            return Response(SystemAct.DECLINE, sentences(self.wording.say("not_kept"), str(error)))

    def _end(self, key: int, ending: Ending) -> None:
        """It runs however late it is. It is safe to run twice, so it needs no mark."""
        world = self._world
        restores = {
            d: v
            for d, v in world.house.still_valid(ending.restores).items()
            if not self._overtaken(d, ending)
        }
        stuck = world.house.needing_consent(restores)
        wanted: Settings = {
            device: values for device, values in restores.items() if device not in stuck
        }
        silent = {d: v for d, v in wanted.items() if not world.backend.responds(d)}
        if key in self._overdue:  # It has been said that they do not respond.
            wanted = {d: v for d, v in wanted.items() if d not in silent}
        changes = {d: v for d, v in world.to_send(wanted).items() if d not in silent}
        if wanted:
            precedent, world.turn = world.precedent, world.turn + 1
            self._announce(
                execute(Goal(Task.COPY), Effect(wanted, changes=changes), world, self.wording)
            )
            world.precedent = precedent
        if stuck:
            self._tell(
                self.wording.say("never_reopens", goal=self.wording.devices(frozenset(stuck)))
            )
        if ending.restores.keys() - world.house.devices.keys():
            self._tell(self.wording.say("fired", result=self.wording.say("gone")))
        rest = None
        if silent and not self.physics:  # A heater must not stay on because the network was down.
            self._overdue.add(key)
            rest = replace(ending, due=world.now + _RETRY_SECONDS, restores=silent)
        self.notice(Cause.ENDING, {key: rest}, sequel=True)

    def _overtaken(self, device: str, ending: Ending) -> bool:
        """Someone has changed it since. A level that a real device only rounded has not."""
        world, left = self._world, ending.left[device]
        subject, attributes = world.house.devices[device], world.house.catalog.attributes

        def differs(name: str, value: object) -> bool:
            expected = left.get(name, value)
            if isinstance(value, bool | str) or not isinstance(value, int | float):
                return value != expected
            return (
                abs(value - float(str(expected)))
                > attributes[subject.attribute(name)].resolution / 2
            )

        present = known(world.backend.state()[device]).items()
        try:
            past = [
                (e.key, e.value)
                for e in world.memory.store.history(device, ending.since)
                if e.at > ending.since + SETTLING_SECONDS
            ]
        except StoreError:
            past = []
        return world.backend.responds(device) and any(differs(*pair) for pair in (*present, *past))

    def _announce(self, response: Response) -> None:
        self._reports.append(
            replace(response, reply=self.wording.say("fired", result=response.reply))
        )

    def _tell(self, sentence: str) -> None:
        self._reports.append(Response(SystemAct.INFORM, sentences(sentence)))

    def _write(self, edits: Edits, events: Iterable[Event] = ()) -> bool:
        """The edits hold in this process even if the store fails, which is reported once."""
        try:
            self._world.memory.edit(edits, events, anyway=True)
        except StoreError as error:
            if str(error) != self._last_fault:
                self._tell(f"{self.wording.say('not_saved')}. {error}")
            self._last_fault = str(error)
            return False
        self._last_fault = ""
        return True
