"""Which actions an intent can mean for a device, and what each would set."""

from typing import TypeAlias

from smarthome.house.catalog import Action, Attribute, State, tidy
from smarthome.house.model import Device, House
from smarthome.messages import Ids, Settings, UserAct, Value

Argument: TypeAlias = int | float | str | None
"""What an action takes: a value to set, a step (a number, `small`, `large`), or nothing."""

_NOTCHES = 10
"""Brightness or speed "level 7" is seven tenths."""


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
    if act.intent is None:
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
            unit = "celsius" if value.unit in ("degrees", "fahrenheit") else value.unit
            return unit in (None, "notches", attribute.unit)
        case "channel", "number":
            return value.unit is None
        case (
            ("number", "level" | "step") | ("channel", "channel" | "programme") | ("color", "color")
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
    if unit == "fahrenheit":
        return (number if relative else number - 32) * 5 / 9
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
    """What the action asks of each device that has its attribute, given the present state."""
    return {
        device.id: _settings(house, device, dict(state[device.id]), action, argument)
        for device in house.in_order(devices)
        if device.has_any(action.attributes)
    }


def _settings(
    house: House, device: Device, now: dict[str, State], action: Action, argument: Argument
) -> dict[str, State]:
    if action.gives:
        return {name: value for name, value in action.gives.items() if name in device.initial}
    name = action.attributes[0]
    attribute = house.catalog.attributes[name]
    if action.flips:
        return {name: not now[name]}
    if action.sets:
        assert argument is not None, "a goal without its value is never carried out"
        if argument == 0 and attribute.zero_is_off:
            return {"power": False} if "power" in now else {name: tidy(attribute.range[0])}
        value: State = argument
    elif attribute.kind == "channel":
        value = _channel_after(house, str(now[name]), 1 if action.raises else -1)
    elif action.lowers and attribute.wakes and now.get("power") is False:
        return {"power": False}  # Asking for less light never switches a lamp on.
    else:
        value = _stepped(attribute, float(now[name]), argument, 1 if action.raises else -1)
    wakes = (attribute.wakes or action.wakes) and "power" in now
    return {"power": True, name: value} if wakes else {name: value}


def _stepped(attribute: Attribute, now: float, size: Argument, sign: int) -> State:
    if size is None or isinstance(size, str):
        size = attribute.steps[("small", None, "large").index(size)]
    low, high = attribute.range
    return tidy(min(high, max(low, now + sign * size)))


def _channel_after(house: House, channel: str, offset: int) -> str:
    order = sorted(house.channels, key=lambda key: house.channels[key].number or 0)
    return order[(order.index(channel) + offset) % len(order)]
