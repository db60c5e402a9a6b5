"""Finds a scene or a routine by its name."""

from smarthome.house.model import House
from smarthome.language.lexicon import Lexicon
from smarthome.language.similarity import NearNames, share
from smarthome.language.values.numbers import with_digits
from smarthome.language.words import Words, bare_words, merged
from smarthome.messages import Scored, Value, ValueKind


class SceneNames:
    def __init__(self, house: House, lexicon: Lexicon, lang: str) -> None:
        self._lexicon = lexicon
        # What was taught comes last, and so takes the place of a scene of the same name.
        named = {self._words(n): s.id for s in house.scenes.values() for n in s.names_in(lang)}
        self._exact = {"".join(words): scene for words, scene in named.items()}
        self._cores = {self._core(words, lexicon.scene): scene for words, scene in named.items()}
        self._near = NearNames(named, lexicon)

    def said_alone(self, text: str) -> Value | None:
        """The scene whose name is the whole sentence, whatever words that name holds."""
        if not self._exact or "?" in text:
            return None
        words = self._words(text)
        polite = self._core(words, self._lexicon.courtesies)
        scene = self._exact.get("".join(words)) or self._exact.get(polite)
        return Value(ValueKind.SCENE, scene) if scene else None

    def called(self, text: str) -> Value | None:
        """With or without a word such as "scene"."""
        words = self._words(text)
        core = self._core(words, self._lexicon.scene)
        scene = self._exact.get("".join(words)) or self._cores.get(core)
        return Value(ValueKind.SCENE, scene) if scene else None

    def like(self, text: str) -> tuple[Scored[Value], ...]:
        near = self._near.near(self._words(text))
        return tuple(
            Scored(Value(ValueKind.SCENE, self._exact["".join(name)]), p)
            for (name, _), p in zip(near, share([p for _, p in near]), strict=True)
        )

    def _words(self, text: str) -> Words:
        return with_digits(bare_words(text), self._lexicon.numbers)

    def _core(self, words: Words, padding: tuple[str, ...]) -> str:
        parts = merged(words, padding)
        return "".join([part for part in parts if part not in padding] or parts)
