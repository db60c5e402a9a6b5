"""Draws sentences that say a topic outright, and many more that do not."""

import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import TypeAlias

from smarthome.errors import FileError
from smarthome.hangul import is_syllable
from smarthome.house.capabilities import load_catalog
from smarthome.language.lexicon import load_lexicon
from smarthome.messages import Act
from smarthome.storage.ontology import ontology_path
from smarthome.training.corpus.expansion import Draft, Expander
from smarthome.training.corpus.sampler import Corpus
from smarthome.training.corpus.templates import Flag, Macro, Template, load_grammar

Choose: TypeAlias = Callable[[int, Template, Callable[[], str]], bool]
"""Whether to use a family, given its rank, its template and a way to draw from it."""

_PARTS = ("verb", "must", "doing", "did", "occasion")
"""Macros that a topic can fill with words of its own."""
_FITS_ANY_TOPIC = re.compile(rf"\{{({'|'.join(_PARTS)})\}}")
_ANY_TOPIC_WEIGHT = 3
_FRAMES = ("announcing", "reasoned")
_SOURCES = {"talk": 20, "jumble": 7, "near miss": 27, "other activity": 6, "framed": 15, "own": 25}
_EVERYDAY = 6
_ONE_IN = 12
_BACKGROUND = 3_000
_LITERALS = 600


@dataclass(frozen=True)
class TopicSentence:
    text: str
    topic: str | None
    doubtful: bool = False
    """From the spotter's corpus, which has a few announcements that nothing marks as such."""


def held_out(rank: int, template: Template, _: Callable[[], str]) -> bool:
    return rank >= _EVERYDAY and zlib.crc32(repr(template).encode()) % _ONE_IN == 0


def trained_on(rank: int, template: Template, draw: Callable[[], str]) -> bool:
    return not held_out(rank, template, draw)


class Background:
    """What the spotter's corpus lends: talk of all kinds, commands, and words to open and close."""

    def __init__(self, ontology: Path, lang: str, seed: int, share: float = 1.0) -> None:
        corpus = Corpus(ontology, lang, seed)
        examples = [corpus.draw() for _ in range(max(int(_BACKGROUND * share), 50))]
        self.talk = [example.sentence.spelt()[0] for example in examples]
        catalog = load_catalog(ontology)
        grammar = load_grammar(ontology / lang / "corpus", catalog.intents)
        self.numbers = load_lexicon(ontology, lang, catalog).numbers
        random = Random(f"{lang} {seed}")
        orders = [family for family in grammar.families if family.flag is Flag.IMPERATIVE]
        expander = Expander(grammar.macros, [orders], self.numbers, random)
        chatter = [family for family in grammar.families if family.move.act is Act.CHATTER]
        self.chatter = [written(expander, family.template) for family in chatter * 3]
        self.words = sorted({word for text in self.chatter for word in text.split()})
        self.orders = [
            replace(family, template=(written(expander, family.template),))
            for family in random.choices(orders, k=_LITERALS)
        ]
        self.openings, self.closings = (
            [written(expander, (Macro(name),)) for _ in range(_LITERALS)]
            for name in ("opening", "closing")
        )


def written(expander: Expander, template: Template) -> str:
    draft = Draft()
    expander.write(draft, template)
    return " ".join(draft.text.split())


class Sentences:
    def __init__(
        self,
        ontology: Path,
        lang: str,
        topics: Sequence[str],
        background: Background,
        random: Random,
        choose: Choose = trained_on,
    ) -> None:
        folder = ontology_path(ontology, "topics", lang)
        grammar = load_grammar(folder, set())
        if missing := [
            name for name in (*topics, *_FRAMES, "aside", "keyword") if name not in grammar.macros
        ]:
            raise FileError(f"{folder}: has no section [@{missing[0]}]")
        self._topics, self._background, self._random = topics, background, random
        macros = grammar.macros
        self._expanders = {topic: self._expander(macros, topic) for topic in (*topics, None)}
        self._active = [topic for topic in topics if f"{topic}_verb" in macros]

        def chosen(templates: Sequence[Template], among: Sequence[str]) -> list[Template]:
            return [
                template
                for rank, template in enumerate(templates)
                if choose(rank, template, lambda t=template: self._write(t, random.choice(among)))  # type: ignore[misc]
            ]

        self._topic_templates = {topic: chosen(macros[topic], [topic]) for topic in topics}
        self._frames = [chosen(macros[name], self._active) for name in _FRAMES]
        # Each near miss stands for a whole kind, such as negation, so all rank as everyday ones.
        self._near_misses = [
            family.template
            for family in grammar.families
            if chosen([family.template], topics)
            for _ in range(_ANY_TOPIC_WEIGHT if _FITS_ANY_TOPIC.search(family.source) else 1)
        ]

    def _expander(self, macros: Mapping[str, list[Template]], topic: str | None) -> Expander:
        topic_macros = {
            part: macros[f"{topic}_{part}"] for part in _PARTS if f"{topic}_{part}" in macros
        }
        orders = [self._background.orders]
        return Expander({**macros, **topic_macros}, orders, self._background.numbers, self._random)

    def draw(self) -> TopicSentence:
        random, background = self._random, self._background
        [source] = random.choices(list(_SOURCES), list(_SOURCES.values()))
        topic = random.choice(self._topics)
        frames = self._frames[self._chance(0.2)] or self._frames[0]
        match source:
            case "talk":
                talk = background.talk if self._chance(0.3) else background.chatter
                return TopicSentence(self._roughened(random.choice(talk)), None, doubtful=True)
            case "jumble":
                return TopicSentence(self._jumble(), None)
            case "near miss" if self._near_misses:
                return self._uttered(self._write(random.choice(self._near_misses), topic), None)
            case "other activity" if frames:
                return self._uttered(self._write(random.choice(frames), None), None)
            case "framed" if frames and topic in self._active:
                return self._uttered(self._write(random.choice(frames), topic), topic)
            case "framed" | "own" if templates := self._topic_templates[topic]:
                template = random.choice(templates[:_EVERYDAY] if self._chance(0.2) else templates)
                return self._uttered(self._write(template, topic), topic)
        return self.draw()

    def _write(self, template: Template, topic: str | None) -> str:
        return written(self._expanders[topic], template)

    def _jumble(self) -> str:
        """Words at random, so that what is like nothing in the corpus is no topic."""
        random = self._random
        words = random.choices(self._background.words, k=random.randint(1, 7))
        if self._chance(0.5):
            words[random.randrange(len(words))] = self._write((Macro("keyword"),), None)
        return " ".join(words)

    def _uttered(self, text: str, topic: str | None) -> TopicSentence:
        """Among other words, which are the same whether or not it announces a topic."""
        random, background = self._random, self._background
        if len(words := text.split()) > 2 and self._chance(0.15):
            words.insert(random.randint(0, len(words)), random.choice(background.words))
            text = " ".join(words)
        if self._chance(0.15):
            order = self._write(random.choice(background.orders).template, None)
            text = " ".join(random.sample([text, order], 2))
        elif self._chance(0.2):
            text = " ".join(random.sample([text, self._write((Macro("aside"),), None)], 2))
        if self._chance(0.15):
            text = f"{random.choice(background.openings)} {text}"
        if self._chance(0.04):
            text = f"{text} {random.choice(background.closings)}"
        return TopicSentence(self._roughened(text), topic)

    def _roughened(self, text: str) -> str:
        """Typed in haste: without apostrophes, and in Korean with spaces out of place."""
        if not self._chance(0.2):
            return text
        rough = ""
        for letter in text.replace("'", ""):
            if not is_syllable(rough[-1:]):
                rough += letter
            elif letter != " ":
                rough += " " * self._chance(0.08) + letter
            elif self._chance(0.6):
                rough += letter
        return rough

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability
