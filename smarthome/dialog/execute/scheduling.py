"""Meets a command that has a time, an end, a condition or a cue."""

from dataclasses import replace

from smarthome.agenda.entries import Ending, Entry
from smarthome.agenda.instants import instant, repetition
from smarthome.dialog.effects import Effect, Precedent, World
from smarthome.dialog.execute.commands import execute
from smarthome.dialog.goals import Goal, Task
from smarthome.dialog.reply.joining import joined
from smarthome.dialog.reply.records import deed_of, describe, time_of
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.house.backend import guessed, known
from smarthome.house.model import Step
from smarthome.memory.memory import Record
from smarthome.memory.taught import TaughtScene
from smarthome.messages import Ids, Response, Settings, SystemAct
from smarthome.timing import Condition, Moment, Timing


def schedule(goal: Goal, effect: Effect, world: World, wording: Wording) -> Response:
    timing = goal.timing
    assert timing
    if refusal := _refusal(goal, timing, world, wording):
        world.precedent = None
        return Response(SystemAct.DECLINE, sentences(refusal))
    replaced = world.precedent.made if world.precedent and timing.amends else ()
    edits: dict[int, Record | None] = {key: None for key in replaced if key in world.memory.records}
    if not timing.waits:
        return _now(goal, effect, timing, edits, world, wording)
    key, record = (
        _routine(goal, timing, world)
        if timing.cue
        else (world.memory.new_id(), _entry(goal, timing, world))
    )
    world.remember({**edits, key: record})
    taken_back = [execute(Goal(Task.REPAIR), effect, world, wording)] if effect.changes else []
    world.precedent = Precedent(goal, made=() if timing.cue else (key,))
    if isinstance(record, Entry):
        said = wording.say(
            "scheduled", goal=deed_of(record, wording), when=time_of(record, wording, world.now)
        )
        return joined([*taken_back, Response(SystemAct.SCHEDULE, sentences(said))])
    said = wording.say(
        "routine_taught", label=record.label, what=wording.goal(replace(goal, timing=None))
    )
    return Response(SystemAct.NONE, sentences(said))


def _refusal(goal: Goal, timing: Timing, world: World, wording: Wording) -> str:
    house, state = world.house, world.backend.state()
    wanted = world.wanted(goal, state)
    if world.memory.is_full:
        return wording.say("memory_full")
    if timing.waits and not wanted:
        return wording.about("unable", goal.target) if goal.target else wording.say("nothing_left")
    if timing.waits and not timing.cue and _may_open(goal, wanted, world):
        return wording.say("never_later", goal=wording.goal(replace(goal, timing=None)))
    start = world.now
    for moment in filter(None, (timing.start, timing.end)):
        if (due := instant(moment, start, house, state)) is None:
            return wording.say(why_never(moment, world))
        start = due
    return ""


def why_never(moment: Moment, world: World) -> str:
    if moment.delay is not None:
        return "too_far"
    if moment.sun and not world.house.sun:
        return "no_sun"
    return "past" if moment.programme is None else "no_programme"


def _may_open(goal: Goal, wanted: Settings, world: World) -> bool:
    """What a toggle will do depends on the state that it finds."""
    toggles = goal.action and world.house.catalog.actions[goal.action].flips
    guarded = any(world.house.devices[device].guarded for device in wanted)
    return bool(world.house.needing_consent(wanted) or (toggles and guarded))


def _steps(goal: Goal) -> tuple[Step, ...]:
    return (Step(goal.target, goal.action, goal.argument),) if goal.target and goal.action else ()


def _entry(goal: Goal, timing: Timing, world: World) -> Entry:
    start = timing.start
    due = start and instant(start, world.now, world.house, world.backend.state())
    repeat = repetition(start, due) if start and due else None
    scene = str(goal.value) if goal.task is Task.SCENE else None
    return Entry(_steps(goal), scene, due or None, repeat, timing.condition, timing.end)


def _routine(goal: Goal, timing: Timing, world: World) -> tuple[int, TaughtScene]:
    """The commands of one sentence add up. A later sentence replaces them."""
    routine = TaughtScene(timing.cue or "", said=timing.said)
    same = [(k, r) for k, r in world.memory.of(TaughtScene).items() if r.id == routine.id]
    key, earlier = same[0] if same else (world.memory.new_id(), routine)
    routine = earlier if earlier.said == timing.said else routine
    scene = world.house.scenes.get(str(goal.value)) if goal.task is Task.SCENE else None
    kept = routine.steps[:-1] if timing.amends else routine.steps
    steps = (*kept, *_steps(goal), *(scene.steps if scene else ()))
    return key, replace(
        routine, steps=steps, sets={**routine.sets, **(scene.sets if scene else {})}
    )


def _now(
    goal: Goal,
    effect: Effect,
    timing: Timing,
    edits: dict[int, Record | None],
    world: World,
    wording: Wording,
) -> Response:
    parts = [report(timing.condition, world, wording)] if timing.condition else []
    if timing.condition and not effect.wanted:
        world.precedent = None
        return joined([*parts, Response(SystemAct.INFORM, sentences(wording.say("so_left")))])
    if edits:
        world.remember(edits)
    return joined([*parts, for_a_while(goal, effect, timing.end, world, wording)])


def report(condition: Condition, world: World, wording: Wording) -> Response:
    """The facts that an "if" rests on."""
    house, state = world.house, world.backend.state()
    devices = frozenset(condition.devices & house.devices.keys())
    silent = frozenset(device for device in devices if not world.backend.responds(device))
    facts = {
        device.id: {key: state[device.id][key] for key in keys}
        for device in house.in_order(devices - silent)
        if (
            keys := {device.keys.get(t.attribute, "") for t in condition.tests}
            & known(state[device.id]).keys()
        )
    }
    unsure = {"no_response": silent, "unreported": devices - silent - facts.keys()}
    said = [
        *wording.states(facts),
        *(wording.about(k, frozenset(ids)) for k, ids in unsure.items() if ids),
    ]
    return Response(SystemAct.INFORM, sentences(*said), facts=facts)


def for_a_while(
    goal: Goal, effect: Effect, end: Moment | None, world: World, wording: Wording
) -> Response:
    """The end is stored first, so that nothing starts which a crash would leave running."""
    due = end and instant(end, world.now, world.house, world.backend.state())
    if not due:
        return execute(goal, effect, world, wording)
    restores, stuck = _way_back(effect, world)
    endings = _prolonged(effect, due, world)
    if restores:
        left = {device: effect.wanted[device] for device in restores}
        endings[world.memory.new_id()] = Ending(due, world.now, restores, left)
    if endings:
        world.remember(endings)
    response = execute(goal, effect, world, wording)
    if response.act is SystemAct.DECLINE and endings:
        world.remember(dict.fromkeys(endings))
        return response
    if world.precedent:
        world.precedent = replace(world.precedent, made=tuple(endings))
    said = [wording.say("will_end", goal=describe(e, wording, world.now)) for e in endings.values()]
    if stuck:
        said.append(wording.say("never_reopens", goal=wording.devices(stuck)))
    return joined(
        [response, Response(SystemAct.NONE, sentences(*said or [wording.say("nothing_ends")]))]
    )


def _way_back(effect: Effect, world: World) -> tuple[Settings, Ids]:
    """What the end will restore, and the devices that it would have to open."""
    house, state = world.house, world.backend.state()
    restores = {}
    for device, values in effect.wanted.items():
        before = {**state[device], **effect.restored.get(device, {})}
        unseen = not house.devices[device].shows_results
        back = {
            name: not value if isinstance(value, bool) else before[name]
            for name, value in values.items()
            if (before[name] != value or (unseen and isinstance(value, bool)))
            and (name not in guessed(state[device]) or isinstance(value, bool))
            and name not in house.devices[device].steps_only
        }
        if back and world.backend.responds(device) and house.devices[device].can_return_to(back):
            restores[device] = back
    stuck = frozenset(house.needing_consent(restores))
    return {device: back for device, back in restores.items() if device not in stuck}, stuck


def _prolonged(effect: Effect, due: float, world: World) -> dict[int, Ending]:
    """Asking again for what is running already moves its end."""
    return {
        key: replace(ending, due=due)
        for key, ending in world.memory.of(Ending).items()
        if all(effect.wanted.get(device) == values for device, values in ending.left.items())
        and effect.changes.keys().isdisjoint(ending.left)
    }
