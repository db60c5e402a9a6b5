"""Runs what falls due and what a change in the house triggers, and writes the history."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from smarthome.agenda.conditions import came_true, holding
from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.agenda.instants import instant
from smarthome.dialog.effects import Effect, World
from smarthome.dialog.execute.commands import execute
from smarthome.dialog.execute.scheduling import for_a_while, report
from smarthome.dialog.goals import Goal, Task
from smarthome.dialog.reply.joining import joined
from smarthome.dialog.reply.records import deed_of, describe, timer_name
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.errors import StoreError
from smarthome.house.backend import Simulator, known
from smarthome.house.physics import Physics
from smarthome.memory.memory import Cause, Edits, as_json
from smarthome.memory.store import Event
from smarthome.messages import Response, Settings, SystemAct
from smarthome.timing import NOW

LATE_SECONDS = 5 * 60
"""A command that is any later is reported, and not run."""
_SETTLING = 60
"""The seconds for which a real device may still be on its way to what it was told."""


class Timekeeper:
    """Nothing fires twice: an entry is marked before it runs, and retired with its changes."""

    def __init__(self, world: World, wording: Wording) -> None:
        self._world = world
        self.wording = wording
        self.physics = Physics(world.house) if isinstance(world.backend, Simulator) else None
        self._reports: list[Response] = []
        self._last_fault = ""
        self._listener = world.listener

    def catch_up(self, now: float, punctual: bool) -> None:
        """If `punctual`, the clock has skipped ahead, and each thing runs at its own time."""
        world = self._world
        if not punctual or now < world.now or self._next_due() is None:
            world.now = now
        self.notice(Cause.OUTSIDE)
        self._resume()
        while (due := self._next_due()) is not None and due <= now:
            world.now = max(due, world.now) if punctual else now
            self.settle()
            soonest = world.memory.index.soonest
            if soonest and soonest[0] <= world.now:
                self._run_due(soonest[1])
                self.settle()
        world.now = now
        self.settle()

    def notice(
        self, cause: str, spent: frozenset[int] = frozenset(), edits: Edits | None = None
    ) -> None:
        """Writes down what has changed, and runs what that triggers, each rule at most once."""
        world, memory = self._world, self._world.memory
        before, state = memory.seen, world.backend.state()
        events = memory.events_until(state, world.now, cause)
        memory.seen = state
        watchers = {key for event in events for key in memory.index.watching.get(event.device, ())}
        triggered = {
            key: replace(entry, started=world.now)
            for key in sorted(watchers - spent)
            if isinstance(entry := memory.records[key], Entry)
            and entry.condition
            and came_true(world.house, entry.condition, before, state)
        }
        stored = self._write({**(edits or {}), **triggered}, events) if events or edits else True
        self._note_the_listener()
        for key, entry in triggered.items():
            self._fire(key, entry, spent | triggered.keys(), marked=stored)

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
        soonest, settles = (
            self._world.memory.index.soonest,
            self.physics and self.physics.next_change,
        )
        return min(filter(None, (soonest and soonest[0], settles)), default=None)

    def settle(self) -> None:
        """Lets a simulated house do what it does by itself."""
        world = self._world
        if self.physics and isinstance(world.backend, Simulator):
            changes = self.physics.step(world.backend.state(), world.now)
            if changes:
                world.backend.happen(changes)
                self._reports.append(Response(SystemAct.NONE, changes=changes))
                self.notice(Cause.OUTSIDE)

    def _resume(self) -> None:
        """A simulated house lost the changes along with the crash. A real one may have had them."""
        world, wording = self._world, self.wording
        for key in world.memory.index.started:
            entry = world.memory.of(Entry).get(key)
            if not (entry and entry.started):
                continue
            if self.physics and world.now - entry.started <= LATE_SECONDS:
                self._fire(key, entry, frozenset({key}), marked=True)
            else:
                self._tell(
                    wording.say(
                        "missed" if self.physics else "uncertain",
                        goal=describe(entry, wording, world.now),
                    )
                )
                self._write({key: self._afterwards(entry, world.now)})

    def _run_due(self, key: int) -> None:
        world, wording = self._world, self.wording
        record = world.memory.records[key]
        assert isinstance(record, Entry | Ending | Timer)
        late = world.now - (record.due or 0) > LATE_SECONDS
        if isinstance(record, Ending):
            self._end(key, record)
        elif isinstance(record, Timer):
            what, when = (
                timer_name(record, wording),
                wording.times.instant(record.due or 0, world.now),
            )
            said = sentences(wording.say("rang_late" if late else "rang", what=what, length=when))
            self._reports.append(
                Response(SystemAct.INFORM, said, rang=() if late else (record.label,))
            )
            self._write({key: None if late else replace(record, due=None)})
        elif late:
            self._tell(wording.say("missed", goal=describe(record, wording, world.now)))
            self._write({key: self._afterwards(record, world.now - LATE_SECONDS)})
        else:
            started = replace(record, started=world.now)
            self._fire(key, started, frozenset({key}), marked=self._write({key: started}))

    def _afterwards(self, entry: Entry, after: float) -> Entry | None:
        world = self._world
        if entry.repeat:
            due = instant(
                entry.repeat, max(after, entry.due or 0), world.house, world.backend.state()
            )
            return replace(entry, due=due, started=None) if due else None
        stands = entry.condition is not None and entry.condition.mode == "whenever"
        return replace(entry, started=None) if stands else None

    def _fire(self, key: int, entry: Entry, spent: frozenset[int], marked: bool) -> None:
        """Without the mark in the store, a crash could make it run again, so it does not run."""
        world, wording = self._world, self.wording
        if marked:
            self._announce(self._run(entry))
        else:
            self._tell(wording.say("missed", goal=describe(entry, wording, world.now)))
        cause = as_json(replace(entry, started=None))
        self.notice(cause, spent, {key: self._afterwards(entry, world.now)})

    def _run(self, entry: Entry) -> Response:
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
            if step.action in house.catalog.actions and step.target & house.devices.keys()
        ]
        if entry.scene in house.scenes:
            goals.append(Goal(Task.SCENE, value=entry.scene, timing=NOW))
        if not goals or entry.devices(house) - house.devices.keys():
            parts.append(Response(SystemAct.DECLINE, sentences(wording.say("gone"))))
        precedent, world.turn = world.precedent, world.turn + 1
        for goal in goals:
            if (effect := world.effect(goal)).risky:
                refusal = wording.say("never_later", goal=deed_of(entry, wording))
                parts.append(Response(SystemAct.DECLINE, sentences(refusal)))
            else:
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
        changes = {d: v for d, v in world.to_send(wanted).items() if world.backend.responds(d)}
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
        self.notice(Cause.ENDING, edits={key: None})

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
                if e.at > ending.since + _SETTLING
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
