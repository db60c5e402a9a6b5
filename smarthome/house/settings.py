"""What an action would set on each device, given the house as it is."""

from collections.abc import Iterable
from functools import reduce

from smarthome.house.backend import Values, guessed, is_off, known, overlaid
from smarthome.house.catalog import POWER, WHITES, Action, Attribute, State, tidy, white_at
from smarthome.house.model import Argument, Device, House, Scene, Step
from smarthome.messages import Ids, Settings


def settings_for(
    house: House, state: Settings, devices: Ids, action: Action, argument: Argument
) -> Settings:
    """What the action asks of each device that can do it, given the present state."""
    asked = {
        device.id: (
            _unread_step(house, state[device.id], meant, argument)
            if device.steps_only.intersection(meant.attributes)
            else _settings(house, device, state[device.id], meant, argument)
        )
        for device in house.in_order(devices)
        if (meant := house.action_for(device, action))
    }
    return {
        device: values
        for device, values in asked.items()
        if values and _accepted(house.devices[device], values, state[device])
    }


def settings_of_steps(house: House, state: Settings, steps: Iterable[Step]) -> Settings:
    """Each step starts from what the last has left. What the house no longer has is skipped."""

    def then(wanted: Settings, step: Step) -> Settings:
        if not house.knows(step):
            return wanted
        action = house.catalog.actions[step.action]
        target, before = step.target & house.devices.keys(), overlaid(state, wanted)
        return overlaid(
            wanted, settings_for(house, before, frozenset(target), action, step.argument)
        )

    nothing: Settings = {}
    return reduce(then, steps, nothing)


def settings_of_scene(house: House, state: Settings, scene: Scene) -> Settings:
    return overlaid(house.still_valid(scene.sets), settings_of_steps(house, state, scene.steps))


def _accepted(device: Device, values: Values, now: Values) -> bool:
    """What seems to hold already is still sent to a device that does not show its state."""
    return all(
        (value == now[name] and device.shows_results) or value in device.accepts[name]
        for name, value in values.items()
        if name in device.accepts
    )


def _unread_step(house: House, now: Values, action: Action, size: Argument) -> dict[str, State]:
    """The level is a guess, so only its distance from the new one means anything."""
    name = action.steps
    if name is None or size == 0:
        return {}
    sign = 1 if action.raises else -1
    return {name: _stepped(house.catalog.attributes[name], float(now[name]), size, sign, ())}


def _settings(
    house: House, device: Device, now: Values, action: Action, argument: Argument
) -> dict[str, State]:
    barred = {
        n: now[n] for n, froms in action.only_from.items() if now.get(n, froms[0]) not in froms
    }
    if barred or (action.only_from and is_off(now)):
        return barred or {POWER: False}
    values = _main_settings(house, device, now, action, argument)
    if not values or is_off(values):
        return values
    wakes = action.wakes or any(house.catalog.attributes[name].wakes for name in values)
    besides = {**({POWER: True} if wakes else {}), **action.also}
    return {name: value for name, value in besides.items() if name in device.keys} | values


def _main_settings(
    house: House, device: Device, now: Values, action: Action, argument: Argument
) -> dict[str, State]:
    if action.gives:
        return {name: value for name, value in action.gives.items() if name in device.keys}
    name = action.attributes[0]
    if action.or_else and name not in device.keys:
        return _other_white(now, action, action.or_else, argument)
    attribute = house.catalog.attributes[name]
    accepted = device.accepts.get(name, ())
    sign = 1 if action.raises else -1
    if action.flips:
        return {name: not now[name]}
    if action.sets:
        assert argument is not None, "a goal without its value is never carried out"
        if argument == 0 and attribute.zero_is_off:
            return {POWER: False} if POWER in now else {name: tidy(attribute.range[0])}
        value: State = _nearest(attribute, argument, accepted)
    elif attribute.kind == "channel":
        if accepted:  # A list of inputs has no order: "next channel" must not switch to HDMI.
            return {}
        value = _channel_after(house, str(now[name]), sign)
    elif action.lowers and attribute.zero_is_off and is_off(now):
        return {POWER: False}  # Asking for less light never switches a lamp on.
    elif name in guessed(now) and not (attribute.wakes and is_off(now)):
        return {}  # A step from an unknown level could go the wrong way.
    else:
        value = _stepped(attribute, float(now[name]), argument, sign, accepted)
    return {name: value}


def _other_white(now: Values, action: Action, name: str, argument: Argument) -> dict[str, State]:
    """For a lamp that has only a colour, or only a kelvin. A colour counts as plain white."""
    if action.steps:
        whites = list(WHITES)
        place = whites.index(str(now[name])) if now[name] in WHITES else 1
        return {name: whites[min(max(place + (1 if action.lowers else -1), 0), len(whites) - 1)]}
    if isinstance(argument, int | float):
        return {name: white_at(argument)}
    return {name: WHITES[argument]} if argument in WHITES else {}


def _nearest(attribute: Attribute, value: State, accepted: tuple[State, ...]) -> State:
    """Any speed has its nearest notch; a blind that only opens and shuts has none for half."""
    if not accepted or isinstance(value, str):
        return value
    levels = [float(level) for level in accepted]
    nearest = min(reversed(levels), key=lambda level: abs(level - value))
    is_close = levels[0] <= value <= levels[-1] and abs(nearest - value) <= 1
    return tidy(nearest) if is_close or attribute.zero_is_off else value


def _stepped(
    attribute: Attribute, now: float, size: Argument, sign: int, accepted: tuple[State, ...]
) -> State:
    if size is None or isinstance(size, str):
        size = attribute.steps[("small", None, "large").index(size)]
    goal = now + sign * size
    if accepted:
        onward = [level for level in map(float, accepted) if size and sign * (level - now) > 0]
        return tidy(min(onward, key=lambda level: abs(level - goal), default=now))
    low, high = attribute.range
    return tidy(min(high, max(low, goal)))


def _channel_after(house: House, channel: str, offset: int) -> str:
    order = sorted(house.channels, key=lambda key: house.channels[key].number or 0)
    return order[(order.index(channel) + offset) % len(order)]


def setting_of(house: House, state: Settings, device: str) -> Values:
    """What it takes to make a device as it is now."""
    values, subject = known(state[device]), house.devices[device]
    attributes = {name: house.catalog.attributes[subject.attribute(name)] for name in values}
    kept = (name for name, a in attributes.items() if not (a.read_only or a.passing))
    settable = {name: values[name] for name in kept if name not in subject.steps_only}
    return {POWER: False} if is_off(values) else settable


def settings_like(house: House, state: Settings, target: Ids, model: str) -> Settings:
    """Only between devices of one type: a lamp's being on says nothing about an oven's plug."""
    values = setting_of(house, state, model)
    settings = {
        device.id: {
            name: value
            for name, value in values.items()
            if name in device.initial.keys() - device.steps_only
            and value in device.accepts.get(name, (value,))
        }
        for device in house.in_order(target & house.of_type(house.counts_as(model)))
    }
    return {device: values for device, values in settings.items() if values}
