"""A few things to say and draw, made of what this house really has."""

from collections import Counter

from smarthome.gui.i18n.words import Words
from smarthome.house.model import Device, House

_MOST = 5


def suggestions(house: House, words: Words) -> list[str]:
    lang = words.lang
    devices = [device for device in house.devices.values() if device.available]
    uses = Counter(device.name(lang) for device in devices)
    unique = [device for device in devices if uses[device.name(lang)] == 1]
    # A name that several rooms share, none of them the listener's, shows the system asking.
    near = {device.name(lang) for device in devices if device.room == house.listener}
    far = [d for d in devices if uses[d.name(lang)] > 1 and d.name(lang) not in near]

    def first(among: list[Device], attribute: str, key: str, **state: bool) -> str | None:
        for device in among:
            if attribute in device.initial and state.items() <= device.initial.items():
                return words.say(key, name=device.name(lang))
        return None

    ideas = (
        first(unique, "power", "try_on", power=False),
        first(far, "power", "try_off", power=True),
        first(unique, "color", "try_color", power=True),
        first(unique, "locked", "try_locked"),
        first(unique, "open", "try_open", open=False),
        first(unique, "position", "try_close"),
        first(unique, "power", "try_off", power=True),
    )
    found = [idea for idea in ideas if idea][: _MOST - 1]
    return [*found, words.say("try_timer")] if found else [words.say("try_help")]


def drawing_hint(house: House, words: Words) -> str:
    """A mark that would change something, if the house has a switch."""
    switches = [d for d in house.devices.values() if d.available and "power" in d.initial]
    if not switches:
        return ""
    device = min(switches, key=lambda d: d.room != house.listener)
    key = "try_cross" if device.initial["power"] else "try_tick"
    return words.say(key, name=device.name(words.lang))
