"""Which actions an intent can mean for a device, and with what argument."""

from smarthome.house.catalog import Action, Attribute
from smarthome.house.model import Argument, House
from smarthome.messages import BUILT_IN_INTENTS, SCENE_INTENT, Act, Ids, UserAct, Value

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
    runs_one = (act.act, act.intent) == (Act.COMMAND, SCENE_INTENT)
    if act.intent is None or (act.intent in BUILT_IN_INTENTS and not runs_one):
        return devices
    if question := house.catalog.questions.get(act.intent):
        best = having(house, devices, question.about or tuple(house.catalog.attributes))
        return best or having(house, devices, question.or_else + question.if_named * act.named)
    actions = [house.catalog.actions[name] for name in actions_for(house, act)]
    return frozenset(
        d for d in devices if any(house.action_for(house.devices[d], a) for a in actions)
    )


def having(house: House, devices: Ids, attributes: tuple[str, ...]) -> Ids:
    return frozenset(device for device in devices if house.devices[device].has_any(attributes))


def _takes(house: House, action: Action, value: Value, relative: bool) -> bool:
    name = action.steps if relative else action.sets
    if name is None:
        return False
    attribute = house.catalog.attributes[name]
    match attribute.kind, value.kind:
        case "choice", _:
            known = not attribute.options or bool({*value.options} & {*attribute.options})
            return bool(value.options) and known and not relative
        case "number", _ if attribute.unit == "kelvin" and not relative:
            return value.unit == "kelvin" or (value.kind == "number" and _within(value, attribute))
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
            | ("room", "room")
        ):
            return True
    return False


def _within(value: Value, attribute: Attribute) -> bool:
    return attribute.range[0] <= float(value.content) <= attribute.range[1]


def argument_of(house: House, action: Action, act: UserAct) -> Argument:
    """The value of an act, in the terms of an action that `actions_for` allowed."""
    value = act.value
    if value is None:
        return None
    name = action.attributes[0]
    attribute = house.catalog.attributes[name]
    if attribute.kind == "choice":
        return _option(house, name, act, value)
    if isinstance(value.content, str):
        return value.content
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


def _option(house: House, attribute: str, act: UserAct, value: Value) -> str:
    """Of those that the words may mean, the first that one of the devices has."""
    devices = having(house, act.referent.devices or frozenset(house.devices), (attribute,))
    usual = house.catalog.attributes[attribute].options
    for option in value.options:
        if any(option in house.devices[d].accepts.get(attribute, usual) for d in devices):
            return option
    raise OutOfRangeError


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
