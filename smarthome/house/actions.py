"""Which actions an intent can mean for a device, and what each would set."""

from typing import TypeAlias

from smarthome.house.backend import Values, guessed, known
from smarthome.house.catalog import Action, Attribute, State, tidy
from smarthome.house.model import Device, House
from smarthome.messages import OTHER_INTENTS, Ids, Settings, UserAct, Value

Argument: TypeAlias = int | float | str | None
"""What an action takes: a value to set, a step (a number, `small`, `large`), or nothing."""

_NOTCHES = 10
"""Brightness or speed "level 7" is seven tenths."""
_SCALES = ("celsius", "fahrenheit")


class OutOfRangeError(ValueError):
    """The value is of the right kind, but beyond what the attribute can be."""


def actions_for(house: House, act: UserAct) -> list[str]:
    """The actions that the words of a command allow, whatever the device."""
    return [
        name
        for name, action in house.catalog.actions.items()
        if (
            act.intent in action.intents
            if act.value is None
            else act.intent in (*action.intents, *action.with_value)
            and _takes(house, action, act.value, act.relative)
        )
    ]


def suited_devices(house: House, act: UserAct, devices: Ids) -> Ids:
    """Those of `devices` that the intent makes sense for. An act with no intent suits all."""
    if act.intent is None or act.intent in OTHER_INTENTS:
        return devices
    if question := house.catalog.questions.get(act.intent):
        attributes = set(question.about or house.catalog.attributes)
    else:
        actions = (house.catalog.actions[name] for name in actions_for(house, act))
        attributes = {attribute for action in actions for attribute in action.attributes}
    return frozenset(device for device in devices if house.devices[device].has_any(attributes))


def _takes(house: House, action: Action, value: Value, relative: bool) -> bool:
    name = action.steps if relative else action.sets
    if name is None:
        return False
    attribute = house.catalog.attributes[name]
    match attribute.kind, value.kind:
        case "number", "number":
            if value.unit in ("degrees", *_SCALES):
                return attribute.unit in _SCALES
            return value.unit in (None, "notches", attribute.unit)
        case "channel", "number":
            return value.unit is None
        case (
            ("number", "level" | "share" | "step")
            | ("channel", "channel" | "programme")
            | ("color", "color")
        ):
            return True
    return False


def argument_of(house: House, action: Action, act: UserAct) -> Argument:
    """The value of an act, in the terms of an action that `actions_for` allowed."""
    value = act.value
    if value is None:
        return None
    if isinstance(value.content, str):
        return value.content
    attribute = house.catalog.attributes[action.attributes[0]]
    low, high = attribute.range
    number = value.content
    if value.kind == "share":
        raise OutOfRangeError  # It is a share of a level that is not known.
    if value.kind == "level":
        if value.unit == "onward" and act.intent in house.catalog.downward_intents:
            number = 1 - number
        bottom = 0 if attribute.unit == "percent" else low
        return attribute.rounded(max(low, bottom + number * (high - bottom)))
    number = _converted(number, value.unit, attribute, relative=bool(action.steps))
    if action.steps:
        return attribute.rounded(abs(number))
    if attribute.kind == "channel":
        return _channel_numbered(house, number)
    if not (low <= number <= high or (number == 0 and attribute.zero_is_off)):
        raise OutOfRangeError
    return attribute.rounded(number)


def _converted(number: float, unit: str | None, attribute: Attribute, relative: bool) -> float:
    if (unit, attribute.unit) == ("fahrenheit", "celsius"):
        return (number if relative else number - 32) * 5 / 9
    if (unit, attribute.unit) == ("celsius", "fahrenheit"):
        return number * 9 / 5 + (0 if relative else 32)
    if unit == "notches" and relative:
        return number * attribute.steps[0]
    if unit == "notches" and attribute.zero_is_off and number <= _NOTCHES:
        return number * attribute.range[1] / _NOTCHES
    return number


def _channel_numbered(house: House, number: float) -> str:
    for channel in house.channels.values():
        if channel.number == number:
            return channel.id
    raise OutOfRangeError


def settings_for(
    house: House, state: Settings, devices: Ids, action: Action, argument: Argument
) -> Settings:
    """What the action asks of each device that can do it, given the present state."""
    asked = {
        device.id: (
            _unread_step(house, state[device.id], action, argument)
            if device.steps_only.intersection(action.attributes)
            else _settings(house, device, state[device.id], action, argument)
        )
        for device in house.in_order(devices)
        if device.has_any(action.attributes)
    }
    return {
        device: values
        for device, values in asked.items()
        if values and _accepted(house.devices[device], values, state[device])
    }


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
    if action.gives:
        return {name: value for name, value in action.gives.items() if name in device.initial}
    name = action.attributes[0]
    attribute = house.catalog.attributes[name]
    accepted = device.accepts.get(name, ())
    sign = 1 if action.raises else -1
    if action.flips:
        return {name: not now[name]}
    if action.sets:
        assert argument is not None, "a goal without its value is never carried out"
        if argument == 0 and attribute.zero_is_off:
            return {"power": False} if "power" in now else {name: tidy(attribute.range[0])}
        value: State = _nearest(attribute, argument, accepted)
    elif attribute.kind == "channel":
        if accepted:  # A list of inputs has no order: "next channel" must not switch to HDMI.
            return {}
        value = _channel_after(house, str(now[name]), sign)
    elif action.lowers and attribute.wakes and now.get("power") is False:
        return {"power": False}  # Asking for less light never switches a lamp on.
    elif name in guessed(now) and not (attribute.wakes and now.get("power") is False):
        return {}  # A step from an unknown level could go the wrong way.
    else:
        value = _stepped(attribute, float(now[name]), argument, sign, accepted)
    wakes = (attribute.wakes or action.wakes) and "power" in now
    return {"power": True, name: value} if wakes else {name: value}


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


def settings_like(house: House, state: Settings, target: Ids, model: str) -> Settings:
    """Only between devices of one type: a lamp's being on says nothing about an oven's plug."""
    values = known(state[model])
    if values.get("power") is False:
        values = {"power": False}
    settings = {
        device.id: {
            name: value
            for name, value in values.items()
            if name in device.initial.keys() - device.steps_only
            and not house.catalog.attributes[name].read_only
            and value in device.accepts.get(name, (value,))
        }
        for device in house.in_order(target & house.of_type(house.counts_as(model)))
    }
    return {device: values for device, values in settings.items() if values}
