"""Gives devices another's settings: "make this like that", "the same colour as the lamp"."""

from smarthome.dialog.goals import Goal, Obstacle, Task
from smarthome.house.backend import known
from smarthome.house.model import House
from smarthome.house.settings import settings_like
from smarthome.messages import Ids, Settings, UserAct


def copied(house: House, state: Settings, act: UserAct) -> Goal | Obstacle:
    """One setting if the words name it, and otherwise all that the devices have in common."""
    assert act.model
    if act.model.lacking is not None:
        return Obstacle("lacking", act.model.lacking)
    models, target = act.model.devices, act.referent.devices
    if not models or not target or any(state[d] != state[min(models)] for d in models):
        return Obstacle("no_model")
    model, target = min(models), target - models
    if not target:
        return Obstacle("no_model")
    actions = house.catalog.actions
    named = {
        action.sets or action.steps for action in actions.values() if act.intent in action.intents
    }
    setters = [name for name, action in actions.items() if action.sets and {action.sets} == named]
    if not setters:
        common = frozenset(settings_like(house, state, target, model))
        return Goal(Task.COPY, target=common, value=model) if common else _unable(target)
    attribute = actions[setters[0]].attributes[0]
    value = known(state[model]).get(attribute)
    if value is None:
        return _unable(models)
    if not any(house.can(device, setters[0]) for device in target):
        return _unable(target)
    return Goal.command(house, target, setters[0], value)


def _unable(devices: Ids) -> Obstacle:
    return Obstacle("unable", devices=devices)
