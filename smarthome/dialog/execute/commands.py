"""Changes the house, and reports what was then observed rather than what was asked for."""

from collections.abc import Mapping

from smarthome.dialog.effects import Effect, Precedent, World
from smarthome.dialog.goals import Goal, Task
from smarthome.dialog.reply.wording import Mood, Wording, sentences
from smarthome.house.backend import differences, is_moving, overlaid
from smarthome.house.catalog import POWER, State
from smarthome.house.model import House
from smarthome.messages import Ids, Response, Settings, SystemAct


def execute(goal: Goal, effect: Effect, world: World, wording: Wording) -> Response:
    before = world.backend.state()
    observed = world.change(effect.changes)
    changes = differences(observed, before)
    after = overlaid(before, observed)
    addressed = overlaid(effect.restored, effect.wanted)
    silent = frozenset(d for d in addressed if not world.backend.responds(d))
    silent |= effect.changes.keys() - observed.keys()
    unseen = _unverifiable(effect.changes, world.house) - silent
    disobedient = frozenset(differences(effect.changes, after)) - silent - unseen
    failed = silent | disobedient
    obeyed = {device: values for device, values in effect.wanted.items() if device not in failed}
    unable = (goal.target or frozenset()) - effect.wanted.keys() - effect.overtaken | effect.one_way
    moving = frozenset(device for device in obeyed if is_moving(after[device])) - unseen
    pending = moving | unseen
    arrived = {device: values for device, values in obeyed.items() if device not in pending}

    if goal.task is Task.UNDO:
        world.journal.forget(effect.overtaken.union(obeyed, effect.one_way))
        world.precedent = None
        done = _undone(arrived, wording)
    else:
        world.journal.record(world.turn, changes, before)
        start = overlaid(before, effect.restored)
        altered = differences(obeyed, start)
        world.precedent = Precedent(goal, _replaced(altered, start, world.house))
        taken_back = effect.restored and failed.isdisjoint(effect.restored)
        done = [wording.say("repaired")] if taken_back else []
        done += _done(goal, arrived, frozenset(altered.keys() & arrived.keys()), wording)
    others = {
        "sent": _without_reported(unseen, arrived, world.house),
        "moving": moving,
        "no_response": silent,
        "not_obeyed": disobedient,
        "unable": unable,
        "overtaken": effect.overtaken,
    }
    rest = [wording.about(key, devices) for key, devices in others.items() if devices]
    if not (done or rest):  # Whatever a scene held is gone from the house.
        rest = [wording.say("nothing_left")]
    act = SystemAct.EXECUTE if obeyed or changes else SystemAct.DECLINE
    return Response(act, sentences(*done, *rest), changes=changes)


def _unverifiable(sent: Settings, house: House) -> Ids:
    devices = (house.devices[device] for device in sent)
    return frozenset(d.id for d in devices if not d.shows_results or d.steps_only & {*sent[d.id]})


def _without_reported(unseen: Ids, arrived: Settings, house: House) -> Ids:
    """A group is not mentioned if the reply already covers every one of its members."""
    reported = unseen.union(arrived)
    members = {device: house.devices[device].members for device in unseen}
    return frozenset(d for d in unseen if not (members[d] and members[d] <= reported))


def _replaced(altered: Settings, start: Settings, house: House) -> Settings:
    readable = {d: altered[d].keys() - house.devices[d].steps_only for d in altered}
    return {d: {name: start[d][name] for name in names} for d, names in readable.items() if names}


def _undone(restored: Settings, wording: Wording) -> list[str]:
    states = wording.states(restored)
    return [wording.say("undone"), *(states if len(states) <= 2 else [])] if restored else []


def _done(goal: Goal, obeyed: Settings, changed: Ids, wording: Wording) -> list[str]:
    if goal.task is Task.SCENE:
        scene = wording.house.scenes[str(goal.value)]
        return [wording.say("ran_scene", label=scene.name(wording.lang))] if obeyed else []
    if not goal.action:  # A copy is best reported by its result.
        return wording.states(obeyed, "state" if changed else "already")
    action = wording.house.catalog.actions[goal.action]
    if not changed:
        return wording.states({d: _main(values) for d, values in obeyed.items()}, "already")
    if action.flips:
        return wording.states(obeyed)
    if action.sets and any(v.get(action.sets, goal.value) != goal.value for v in obeyed.values()):
        return wording.states({d: _main(values) for d, values in obeyed.items()})  # nearest notch
    if action.or_else and any(action.or_else in values for values in obeyed.values()):
        return wording.states({d: _main(values) for d, values in obeyed.items()})
    if action.steps:
        obeyed = {device: values for device, values in obeyed.items() if action.steps in values}
    whole = frozenset(obeyed)
    done = wording.action(goal, Mood.DONE, wording.part(changed & whole or whole, whole))
    if action.steps and len(levels := {values[action.steps] for values in obeyed.values()}) == 1:
        return [wording.say("done_to", done=done, value=wording.value(action.steps, *levels))]
    return [done]


def _main(values: Mapping[str, State]) -> Mapping[str, State]:
    """Without the switching on that comes with a level."""
    return {name: value for name, value in values.items() if name != POWER} or values
