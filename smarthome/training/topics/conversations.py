"""Draws short runs of commands, each in a house of its own, with the topic that they show."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from smarthome.errors import FileError
from smarthome.house.capabilities import load_catalog
from smarthome.house.model import Named
from smarthome.language.lexicon import load_lexicon
from smarthome.messages import Act
from smarthome.storage.ontology import ontology_path
from smarthome.topics.cues import SPOKEN, TurnCues, announcing, asking, doing
from smarthome.topics.definitions import Deed
from smarthome.topics.network import WINDOW
from smarthome.training.corpus.expansion import Draft, Expander
from smarthome.training.corpus.templates import Macro, load_grammar
from smarthome.training.topics.scripts import Scripts, ScriptStep
from smarthome.training.topics.sentences import written


@dataclass(frozen=True)
class TopicDialog:
    turns: tuple[TurnCues, ...]
    hour: int
    text: str
    topic: str | None
    """The topic that its last turn takes part in."""
    p: float
    parts: tuple[bool, ...]
    """Which parts of the scripts occur in it."""


class Conversations:
    def __init__(self, ontology: Path, lang: str, scripts: Scripts, random: Random) -> None:
        self._lang, self._scripts, self._random = lang, scripts, random
        self._catalog = load_catalog(ontology)
        folder = ontology_path(ontology, "topics", lang)
        self._macros = load_grammar(folder, set()).macros
        for step in (step for steps in scripts.steps.values() for step in steps):
            for name in filter(None, (f"say_{step.action}", step.thing, step.place)):
                if name not in self._macros:
                    raise FileError(f"{folder}: has no section [@{name}]")
        self._forms = {form: self._macros[form] for form in ("thing", "placed_thing", "broadcast")}
        numbers = load_lexicon(ontology, lang, self._catalog).numbers
        self._expander = Expander(self._macros, [], numbers, random)
        self._shares = [thing.share for thing in scripts.things.values()]

    def draw(self) -> TopicDialog:
        random = self._random
        script = random.choice(self._scripts.all)
        hour = random.choice(script.hours) if self._chance(0.6) else random.randrange(24)
        steps = []
        if self._chance(0.75):
            patterns = [random.choice(script.key), random.choice(script.also)]
            steps = [random.choice(pattern) for pattern in random.sample(patterns, 2)]
            if self._chance(0.3):
                steps[random.randrange(2)] = self._akin_to(random.choice(steps))
        for _ in range(random.choice((0, 0, 0, 1, 1, 2) if steps else (1, 1, 2, 2, 3, 4))):
            follows = steps and self._chance(0.3)
            step = self._akin_to(random.choice(steps)) if follows else self._any_step()
            steps.insert(random.randint(0, len(steps)), step)
        announced = None
        if len(steps) < WINDOW and self._chance(0.15):
            announced = random.choice((script, random.choice(self._scripts.all))).topic
            steps = steps[random.randrange(len(steps)) :]
        return self._spoken(steps, hour, announced)

    def _spoken(self, steps: list[ScriptStep], hour: int, announced: str | None) -> TopicDialog:
        turns = [announcing(announced)] if announced else []
        known: list[list[ScriptStep]] = [[]] if announced else []
        texts = []
        for step in steps:
            text, turn, evident = self._take(step)
            if not turns or not self._chance(0.15):
                turns.append(TurnCues())
                known.append([])
            turns[-1] += turn
            known[-1].append(evident)
            texts.append(text)
        # All that is said in a turn comes before all that is done.
        turns = [
            replace(turn, cues=tuple(sorted(turn.cues, key=lambda cue: cue.role not in SPOKEN)))
            for turn in turns
        ]
        parts = self._scripts.parts_in([step for turn in known for step in turn])
        label = self._scripts.topic_of(known, hour, announced)
        return TopicDialog(tuple(turns), hour, ". ".join(texts), *label, parts)

    def _any_step(self) -> ScriptStep:
        [steps] = self._random.choices(list(self._scripts.steps.values()), self._shares)
        return self._random.choice(steps)

    def _akin_to(self, step: ScriptStep) -> ScriptStep:
        """The same thing in another way or place, or the same action on another thing."""
        if self._chance(0.5):
            return self._random.choice(self._scripts.steps[step.thing])
        others = (self._any_step() for _ in range(20))
        return next((other for other in others if other.action == step.action), step)

    def _take(self, step: ScriptStep) -> tuple[str, TurnCues, ScriptStep]:
        """The words for a step, what the tracker gets of it, and how much of it that shows."""
        thing = self._scripts.things[step.thing]
        action = self._catalog.actions.get(step.action)
        acted = action is not None and self._chance(
            0.8
        )  # Else it held already, or was asked about.
        name, room = self._name(step.thing), self._name(step.place) if step.place else None
        broadcast = thing.shows == step.thing
        placed = bool(room) and not broadcast and self._chance(0.35 if acted else 0.6)
        said = self._name("programme") if broadcast and acted and self._chance(0.3) else name
        self._macros["name"], self._macros["room"] = [(said,)], [(room or "",)]
        form = "broadcast" if broadcast else "placed_thing" if placed else "thing"
        self._macros["thing"] = self._forms[form]
        draft = Draft()
        self._expander.write(draft, (Macro(f"say_{step.action}"),))
        concepts = [(role, draft.text[start:end]) for role, start, end in draft.spans]
        if not acted or action is None:
            intent = self._random.choice(self._intents(step)) if action else step.action
            evident = step if placed else replace(step, place=None)
            return draft.text, asking(intent, concepts), evident
        intent = self._random.choice((*self._intents(step) * 3, "set", Act.ALSO))
        words = asking(intent, concepts if self._chance(0.85) else ())
        turn = words if self._chance(0.92) else TurnCues()
        return (
            draft.text,
            turn + doing(self._deed(step, name, room), self._lang, self._catalog),
            step,
        )

    def _intents(self, step: ScriptStep) -> tuple[str, ...]:
        """What a user may say for the action: "open" raises a blind and unlocks a lock."""
        actions = self._catalog.actions
        action = actions[step.action]
        wider = [
            a for a in actions.values() if action.gives and action.gives.items() <= a.gives.items()
        ]
        return (*action.intents, *action.with_value[-1:], *(i for a in wider for i in a.intents))

    def _deed(self, step: ScriptStep, name: str, room: str | None) -> Deed:
        thing, action = self._scripts.things[step.thing], step.action
        device: str | None = name
        channel = None
        if thing.shows == step.thing:
            device, channel = self._name(thing.type), name
            action = "turn_on" if self._chance(0.25) else action
        elif thing.shows and action == "turn_on":
            channel = self._name(thing.shows)
        elif thing.places == () or (step.thing == thing.type == "light" and self._chance(0.4)):
            device = None
        if room is None and thing.places != ():
            room = self._name(self._random.choice(self._scripts.steps[step.thing]).place or "room")
        named = (
            Named(label, {self._lang: (label,)}) if label else None
            for label in (device, room, channel)
        )
        return Deed(action, thing.type, *named)

    def _name(self, macro: str) -> str:
        return written(self._expander, (Macro(macro),))

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability
