"""Puts devices, values, states and goals into words."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from enum import IntEnum

from smarthome.dialog.assent import Assent
from smarthome.dialog.goals import MIXED, Goal, Task, type_of
from smarthome.dialog.reply.phrasebook import Phrasebook, fill
from smarthome.house.catalog import State
from smarthome.house.model import Device, House
from smarthome.messages import Ids, Settings

MAX_NAMED = 3
MAX_OFFERED = 10
"""The most plugs that an offer names, one by one."""


class Mood(IntEnum):
    """The wordings of an action. Without a third, the first serves in questions too."""

    NAME = 0
    DONE = 1
    ASKED = 2


def sentences(*parts: str) -> str:
    """Parts joined into a reply, each with its capital and its full stop."""
    finished = (part if part[-1] in "?." else f"{part}." for part in parts if part)
    return " ".join(part[0].upper() + part[1:] for part in finished)


class Wording:
    def __init__(self, house: House, book: Phrasebook, assent: Assent, lang: str) -> None:
        self.house = house
        self.book = book
        self.assent = assent
        self.lang = lang
        self.say = book.say
        self._name_counts = Counter(d.name(lang).casefold() for d in house.devices.values())

    def listing(self, items: Sequence[str], joiner: str = "and", separator: str = ", ") -> str:
        if len(items) < 2:
            return "".join(items)
        return self.say(joiner, first=separator.join(items[:-1]), last=items[-1])

    def devices(self, ids: Ids, max_named: int = MAX_NAMED) -> str:
        devices = self.house.in_order(ids)
        if len(devices) == 1:
            return self._device(devices[0])
        kind = type_of(self.house, ids)
        kinds = self.say("devices") if kind == MIXED else self.book.types[kind][1]
        if kind != MIXED and (group := self._group(ids, self.house.of_type(kind), kinds)):
            return group
        if len(devices) <= max_named:
            return self.listing([self._device(device) for device in devices])
        if kind != MIXED and len(others := self.house.of_type(kind) - ids) <= MAX_NAMED:
            return self.say("group_but", kinds=kinds, what=self.devices(others))
        return self.say("counted", count=len(devices), kinds=kinds)

    def names(self, ids: Ids) -> str:
        return self.listing([self._device(device) for device in self.house.in_order(ids)])

    def part(self, part: Ids, whole: Ids) -> str:
        """Words for those of `whole` that a command changed, which count or name no others.

        "The kitchen lights" does for all of them. "All but the lamp" would imply a lamp left on.
        """
        kind = type_of(self.house, whole)
        kinds = self.say("devices") if kind == MIXED else self.book.types[kind][1]
        if part == whole or (kind != MIXED and self._group(whole, self.house.of_type(kind), kinds)):
            return self.devices(whole)
        if len(part) <= MAX_NAMED:
            return self.names(part)
        return self.say("counted", count=len(part), kinds=kinds)

    def _device(self, device: Device) -> str:
        name = device.name(self.lang)
        if self._name_counts[name.casefold()] == 1:
            return self._definite(name)
        return self.say("device_in_room", name=self._definite(name), room=self.room_of(device.id))

    def room_of(self, device: str) -> str:
        return self._definite(self.house.rooms[self.house.devices[device].room].name(self.lang))

    def _definite(self, name: str) -> str:
        """A proper name, such as "Big Bertha", takes no article."""
        return name if name[:2].istitle() and name[1:2].islower() else self.say("device", name=name)

    def _group(self, ids: Ids, of_type: Ids, kinds: str) -> str | None:
        house = self.house
        rooms = house.rooms_of(ids)
        if ids != of_type & house.in_rooms(rooms):
            return None
        if ids == of_type and len(rooms) > 1:
            return self.say("group_everywhere", kinds=kinds)
        places = [room.name(self.lang) for room in house.rooms.values() if room.id in rooms]
        for floor in house.floors.values() if len(rooms) > 1 else ():
            if ids == of_type & house.in_rooms(house.rooms_on(floor.id)):
                places = [floor.name(self.lang)]
        if len(places) > 1 and (len(places) > MAX_NAMED or len(places) == len(ids)):
            return None
        return self.say("group_in_place", place=self.listing(places), kinds=kinds)

    def about(self, key: str, ids: Ids, state: str = "", max_named: int = MAX_NAMED) -> str:
        """A sentence with these devices as its subject."""
        grammar = self.book.grammar
        name = self.house.devices[min(ids)].name(self.lang)
        plural = len(ids) > 1 or name.endswith(grammar.plural_ending)
        verb = {"is": grammar.are if plural else grammar.is_}
        return self.say(key, what=self.devices(ids, max_named), state=state, **verb)

    def value(self, attribute: str, value: State) -> str:
        if self.house.catalog.attributes[attribute].kind == "channel":
            value = self.house.channels[str(value)].name(self.lang)
        elif self.house.catalog.attributes[attribute].kind == "color":
            value = self.book.colors.get(str(value), value)
        template = self.book.attributes[attribute].value
        if self.house.catalog.attributes[attribute].unit == "fahrenheit":
            template = template.replace("°C", "°F")
        return fill(template, value=value)

    def state(self, values: Mapping[str, State]) -> str:
        phrases = []
        for attribute, value in values.items():
            words = self.book.attributes[attribute]
            usual = fill(words.state, value=self.value(attribute, value))
            phrases.append(words.special.get(str(value).lower(), usual))
        return self.listing(phrases, "state_and", self.say("state_separator"))

    def states(
        self, settings: Settings, key: str = "state", max_named: int = MAX_NAMED
    ) -> list[str]:
        """One sentence for each set of devices that are alike."""
        groups = defaultdict(set)
        for device in self.house.in_order(settings):
            groups[self.state(settings[device.id])].add(device.id)
        return [self.about(key, frozenset(ids), state, max_named) for state, ids in groups.items()]

    def action(self, goal: Goal, mood: Mood = Mood.NAME, what: str = "") -> str:
        """`what` stands in for the usual words for the goal's target."""
        assert goal.action
        what = what or (self.devices(goal.target) if goal.target else self.say("something"))
        action = self.house.catalog.actions[goal.action]
        attribute = action.sets
        value = self.say("unknown_setting")
        if attribute and goal.argument is not None:
            value = self.value(attribute, goal.argument)
        forms = self.book.actions[goal.action]
        deed = fill(forms[mood % len(forms)], what=what, value=value)
        if action.steps and isinstance(goal.value, int | float) and mood is not Mood.DONE:
            amount = fill(self.book.attributes[action.steps].value, value=goal.value)
            return self.say("by_amount", goal=deed, amount=amount)
        return deed

    def goal(self, goal: Goal, mood: Mood = Mood.NAME) -> str:
        if goal.steps:
            return self.listing([self._step(step) for step in goal.steps])
        what = self.devices(goal.target) if goal.target else self.say("something")
        if goal.action:
            action = self.action(goal, mood)
            return self.say("instead", goal=action) if goal.task is Task.REPAIR else action
        if goal.task is Task.COPY and isinstance(goal.value, str):
            model = self.devices(frozenset({goal.value}))
            return self.say("copy_asked" if mood is Mood.ASKED else "copy", what=what, model=model)
        if goal.task is Task.STATUS:
            return self.say("ask_about", what=what)
        if goal.task is Task.UNDO and goal.target:
            return self.say("undo_for_asked" if mood is Mood.ASKED else "undo_for", what=what)
        if goal.target:
            return self.say("do_something", what=what)
        if goal.task is Task.UNDO:
            return self.say("undo_asked" if mood is Mood.ASKED else "undo")
        return self.book.tasks[goal.task] if goal.task else self.say("anything_else")

    def _step(self, step: Goal) -> str:
        """An offer names each plug, since "the kitchen plugs" could include a freezer."""
        target = step.target or frozenset()
        by_name = self.house.passed_over(target) and len(target) <= MAX_OFFERED
        return self.action(step, what=self.names(target) if by_name else "")
