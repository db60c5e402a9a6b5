"""A few things to say, made of what this house really has."""

from collections import Counter

from smarthome.gui.text import tr
from smarthome.house.model import Device, House

_MOST = 5


def suggestions(house: House, lang: str) -> list[str]:
    devices = [device for device in house.devices.values() if device.available]
    uses = Counter(device.name(lang) for device in devices)
    unique = [device for device in devices if uses[device.name(lang)] == 1]
    # A name that several rooms share, none of them the listener's, shows the system asking.
    near = {device.name(lang) for device in devices if device.room == house.listener}
    far = [d for d in devices if uses[d.name(lang)] > 1 and d.name(lang) not in near]

    def first(among: list[Device], attribute: str, template: str, **state: bool) -> str | None:
        for device in among:
            if attribute in device.initial and state.items() <= device.initial.items():
                return template.format(device.name(lang))
        return None

    ideas = (
        first(unique, "power", tr("Turn on the {}"), power=False),
        first(far, "power", tr("Turn off the {}"), power=True),
        first(unique, "color", tr("Make the {} blue"), power=True),
        first(unique, "locked", tr("Is the {} locked?")),
        first(unique, "open", tr("Open the {}"), open=False),
        first(unique, "position", tr("Close the {}")),
        first(unique, "power", tr("Turn off the {}"), power=True),
    )
    return [idea for idea in ideas if idea][:_MOST] or [tr("What can you do?")]
