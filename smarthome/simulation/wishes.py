"""What a simulated user wants, and the words that they have for it."""

from dataclasses import dataclass
from random import Random

from pydantic import Field

from smarthome.dialog.reply.wording import Wording
from smarthome.errors import InputError
from smarthome.house.backend import differences, overlaid
from smarthome.house.model import House
from smarthome.house.settings import settings_for
from smarthome.messages import Ids, Settings
from smarthome.storage.paths import ASSETS
from smarthome.storage.yaml_file import DataFile, Schema

_ATTEMPTS = 1000


class _Habits(Schema):
    wants_a_whole_room: float
    wants_what_holds_already: float
    leaves_out_the_target: float
    leaves_out_the_value: float
    leaves_out_the_room: float
    restates_for_yes: float
    restates_after_no: float
    restates_for_an_answer: float
    answers_by_ordinal: float


class _Phrasing(Schema):
    weight: float
    say: tuple[str, ...]
    vaguely: str | None = None
    values: dict[str, str] = Field(default={})


class Persona(Schema):
    patience: int
    habits: _Habits
    yes: tuple[str, ...]
    no: tuple[str, ...]
    undo: tuple[str, ...]
    ordinals: tuple[str, ...]
    it: str
    actions: dict[str, _Phrasing]


def load_persona() -> Persona:
    return DataFile(ASSETS / "simulation" / "user.yaml").load(Persona)


@dataclass(frozen=True)
class Wish:
    start: Settings
    end: Settings
    """The whole house before, and as the user wants it."""
    target: Ids
    opening: str
    """The first thing said, which may leave something out."""
    sentence: str
    what: str
    value: str

    @property
    def changes(self) -> Settings:
        return differences(self.end, self.start)

    @property
    def is_clear(self) -> bool:
        return self.opening == self.sentence


def draw_wish(
    wording: Wording, persona: Persona, random: Random, start: Settings | None = None
) -> Wish:
    """Without a `start`, the devices start in random states."""
    house, habits = wording.house, persona.habits
    start = start or _shuffled_state(house, random)
    idle = random.random() < habits.wants_what_holds_already
    weights = [phrasing.weight for phrasing in persona.actions.values()]
    for _ in range(_ATTEMPTS):
        [(name, phrasing)] = random.choices(list(persona.actions.items()), weights)
        action = house.catalog.actions.get(name)
        able = [d for d in house.devices.values() if action and d.has_any(action.attributes)]
        if not action or not able:
            continue
        device = random.choice(able)
        target = frozenset({device.id})
        if house.standing_for_rooms(target) and random.random() < habits.wants_a_whole_room:
            target = house.standing_for_rooms(house.in_rooms([device.room]))
        key, value = random.choice([*phrasing.values.items()] or [("", "")])
        argument = int(key) if key.isdecimal() else key or None
        end = overlaid(start, settings_for(house, start, target, action, argument))
        if idle != bool(differences(end, start)) and all(
            house.devices[d].available for d in target
        ):
            what, form = wording.devices(target), random.choice(phrasing.say)
            sentence = form.format(what=what, value=value)
            opening = _opening(wording, persona, phrasing, form, target, value, random)
            return Wish(start, end, target, opening, sentence, what, value)
    raise InputError("The simulated user can find nothing to want in this house.")


def _shuffled_state(house: House, random: Random) -> Settings:
    return {
        device.id: {
            name: random.random() < 0.5 if isinstance(value, bool) else value
            for name, value in device.initial.items()
        }
        for device in house.devices.values()
    }


def _opening(
    wording: Wording,
    persona: Persona,
    phrasing: _Phrasing,
    form: str,
    target: Ids,
    value: str,
    random: Random,
) -> str:
    house, habits = wording.house, persona.habits
    what = wording.devices(target)
    name = house.devices[min(target)].name(wording.lang)
    namesakes = [d.id for d in house.devices.values() if d.name(wording.lang) == name]
    # With a namesake in the listener's room, the bare name would plainly mean that one.
    ambiguous = len(namesakes) > 1 and house.listener not in house.rooms_of(namesakes)
    if random.random() < habits.leaves_out_the_target and form.startswith("switch"):
        what = persona.it
    elif phrasing.vaguely and random.random() < habits.leaves_out_the_value:
        form = phrasing.vaguely
    elif ambiguous and len(target) == 1 and random.random() < habits.leaves_out_the_room:
        what = wording.say("device", name=name)
    return form.format(what=what, value=value)
