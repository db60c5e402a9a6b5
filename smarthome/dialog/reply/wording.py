"""Puts devices, values, states and goals into words."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from enum import IntEnum

from smarthome.dialog.assent import Assent
from smarthome.dialog.goals import MIXED, Errand, Goal, Task, type_of
from smarthome.dialog.reply.phrasebook import Phrasebook, fill
from smarthome.dialog.reply.times import TimeWording
from smarthome.house.catalog import EVERY_ROOM, AttributeKind, State
from smarthome.house.model import Device, House
from smarthome.messages import Ids, Settings
from smarthome.timing import Condition, Test, Timing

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
        self.times = TimeWording(book, house, lang)
        self.record_name: Callable[[int], str] = str
        """Names a record of the memory. A conversation supplies it, through `knowing`."""
        self._name_counts = Counter(d.name(lang).casefold() for d in house.devices.values())

    def knowing(self, record_name: Callable[[int], str]) -> "Wording":
        other = copy(self)
        other.record_name = record_name
        return other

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
        return self.room(self.house.devices[device].room)

    def room(self, room: str) -> str:
        if room == EVERY_ROOM or room not in self.house.rooms:
            return self.say("whole_house")
        return self._definite(self.house.rooms[room].name(self.lang))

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

    def about(
        self, key: str, ids: Ids, state: str = "", max_named: int = MAX_NAMED, by_name: bool = False
    ) -> str:
        """A sentence with these devices as its subject."""
        grammar = self.book.grammar
        name = self.house.devices[min(ids)].name(self.lang)
        plural = len(ids) > 1 or name.endswith(grammar.plural_ending)
        verb = {"is": grammar.are if plural else grammar.is_}
        what = self.names(ids) if by_name else self.devices(ids, max_named)
        return self.say(key, what=what, state=state, **verb)

    def value(self, attribute: str, value: State) -> str:
        match self.house.catalog.attributes[attribute].kind:
            case AttributeKind.CHANNEL if value in self.house.channels:
                value = self.house.channels[str(value)].name(self.lang)
            case AttributeKind.COLOR:
                value = self.book.colors.get(str(value), value)
            case AttributeKind.CHOICE:
                value = self.book.attributes[attribute].options.get(str(value), value)
            case AttributeKind.ROOM:
                value = self.room(str(value))
        template = self.book.attributes[attribute].value
        if self.house.catalog.attributes[attribute].unit == "fahrenheit":
            template = template.replace("°C", "°F")
        return fill(template, value=value)

    def state(self, values: Mapping[str, State]) -> str:
        """`values` are by attribute, which for a sensor is not always the key in its state."""
        phrases = []
        for attribute, value in values.items():
            words = self.book.attributes[attribute]
            usual = fill(words.state, value=self.value(attribute, value))
            phrases.append(words.special.get(str(value).lower(), usual))
        return self.listing(phrases, "state_and", self.say("state_separator"))

    def states(
        self,
        settings: Settings,
        key: str = "state",
        max_named: int = MAX_NAMED,
        by_name: bool = False,
    ) -> list[str]:
        """One sentence for each set of devices that are alike."""
        groups = defaultdict(set)
        for device in self.house.in_order(settings):
            values = {device.attribute(name): value for name, value in settings[device.id].items()}
            groups[self.state(values)].add(device.id)
        return [
            self.about(key, frozenset(ids), state, max_named, by_name)
            for state, ids in groups.items()
        ]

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
        deed = self._deed(goal, mood)
        if goal.is_timed and goal.timing and (when := self.timing(goal.timing)):
            return self.say("timed", goal=deed, when=when)
        return deed

    def timing(self, timing: Timing) -> str:
        parts = (
            timing.cue and self.say("cue", label=timing.cue),
            timing.start and self.times.moment(timing.start),
            timing.condition and self._condition(timing.condition),
            timing.end and self.times.moment(timing.end, ends=True),
        )
        return " ".join(part for part in parts if isinstance(part, str))

    def _condition(self, condition: Condition) -> str:
        devices = frozenset(condition.devices & self.house.devices.keys())
        names = [self._device(device) for device in self.house.in_order(devices)]
        what = self.listing(names, "either") or self.say("something")
        if len(names) > MAX_NAMED:
            what = self.say("any_of", what=self.devices(devices))
        test = condition.tests[0]
        state = self.state({test.attribute: test.value}) if test.comparison == "is" else ""
        return self.say(condition.mode, upon=self._upon(test, what, state, condition.mode == "if"))

    def _upon(self, test: Test, what: str, state: str, is_so: bool) -> str:
        words = self.book.attributes[test.attribute]
        blanks = {
            "what": what,
            "attribute": words.name,
            "value": self.value(test.attribute, test.value),
        }
        if test.comparison != "is":
            return self.say(test.comparison, **blanks)
        if upon := words.upon.get(str(test.value).lower()):
            return self.say("upon_state" if is_so else "upon", what=what, upon=upon, state=state)
        return self.say("upon_value", state=state, **blanks)

    def errand(self, errand: Errand, timing: Timing | None, mood: Mood = Mood.NAME) -> str:
        if errand.room:
            what = self.room(errand.room)
        elif len(errand.records) > MAX_NAMED:
            what = self.say("all_records", count=len(errand.records))
        else:
            what = self.listing([*map(self.record_name, errand.records)])
        if errand.devices and not what:
            what = self.devices(errand.devices)
        seconds = timing.seconds if timing and errand.intent != "agenda_move" else None
        time = self.times.length(seconds) if seconds else self.timing(timing) if timing else ""
        if timing and timing.shift and timing.seconds:
            time = self.say(
                "later" if timing.shift > 0 else "earlier", length=self.times.length(timing.seconds)
            )
        key = (
            f"{errand.intent}_named"
            if errand.intent == "timer_start" and errand.label
            else errand.intent
        )
        forms = self.book.errands[key]
        return fill(forms[mood % len(forms)], what=what, label=errand.label, time=time)

    def _deed(self, goal: Goal, mood: Mood) -> str:
        asked = "_asked" if mood is Mood.ASKED else ""
        if goal.steps:
            return self.listing([self._step(step) for step in goal.steps])
        if goal.errand:
            return self.errand(goal.errand, goal.timing, mood)
        if goal.task is Task.SCENE and (scene := self.house.scenes.get(str(goal.value))):
            return self.say(f"run_scene{asked}", label=scene.name(self.lang))
        if goal.task in (Task.UNDO, Task.REDO):
            about = "_for" if goal.target else ""
            return self.say(
                f"{goal.task}{about}{asked}", what=goal.target and self.devices(goal.target)
            )
        what = self.devices(goal.target) if goal.target else self.say("something")
        if goal.action:
            action = self.action(goal, mood)
            return self.say("instead", goal=action) if goal.task is Task.REPAIR else action
        if goal.task is Task.COPY and isinstance(goal.value, str):
            model = self.devices(frozenset({goal.value}))
            return self.say(f"copy{asked}", what=what, model=model)
        if goal.task is Task.STATUS:
            return self.say("ask_about", what=what)
        if goal.target:
            return self.say("do_something", what=what)
        return self.book.tasks[goal.task] if goal.task else self.say("anything_else")

    def _step(self, step: Goal) -> str:
        """An offer names each plug, since "the kitchen plugs" could include a freezer."""
        target = step.target or frozenset()
        by_name = self.house.passed_over(target) and len(target) <= MAX_OFFERED
        return self.action(step, what=self.names(target) if by_name else "")
