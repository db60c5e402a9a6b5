"""The wake words, and the lists of `ontology/LANG/listening.yaml`."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pydantic import Field

from smarthome.errors import InputError
from smarthome.storage.ontology import ontology_file
from smarthome.storage.paths import languages
from smarthome.storage.yaml_file import Schema

MOST_WAKE_WORDS, MOST_LETTERS = 4, 40
_FEWEST_LETTERS = 2


class ListeningWords(Schema):
    wake: tuple[str, ...] = Field(min_length=1)
    greetings: tuple[str, ...]
    vocatives: tuple[str, ...]
    hush: tuple[str, ...]
    switching_off: tuple[str, ...] = Field(min_length=1)
    others: tuple[str, ...]
    openers: tuple[str, ...]
    personal: tuple[str, ...]
    after_a_noun: tuple[str, ...]
    copulas: tuple[str, ...]
    object_first: bool
    trailing: tuple[str, ...]
    leading_in: tuple[str, ...]
    needing_a_name: tuple[str, ...]
    needing_more: tuple[str, ...]
    articles: tuple[str, ...]
    joining: tuple[str, ...]

    def spellings(self, wake: str) -> list[str]:
        """The ways in which a call by that word may be written, the plainest first."""
        return list(dict.fromkeys(self._spellings(wake)))

    def _spellings(self, wake: str) -> Iterator[str]:
        names = (wake[:1].upper() + wake[1:], wake.title(), wake.lower())
        called = [name + ending for name in names for ending in ("", *self.vocatives)]
        yield from called
        for greeting in self.greetings:
            for lead in (f"{greeting.capitalize()} ", f"{greeting.capitalize()}, "):
                yield from (lead + name for name in called)


@cache
def load_listening_words(ontology: Path, lang: str) -> ListeningWords:
    return ontology_file(ontology, "listening.yaml", lang).load(ListeningWords)


@cache
def usual_wake_words(ontology: Path, first: str) -> tuple[str, ...]:
    """Of every language, beginning with those of one."""
    langs = dict.fromkeys([first, *languages(ontology)])
    return tuple(dict.fromkeys(w for x in langs for w in load_listening_words(ontology, x).wake))


def read_wake_words(text: str) -> tuple[str, ...]:
    """As a user types them, with commas between. Raises InputError."""
    parts = unicodedata.normalize("NFKC", text).split(",")
    words = tuple(dict.fromkeys(" ".join(part.split()).strip(".!?") for part in parts))
    if len(words) > MOST_WAKE_WORDS:
        raise InputError(f"Give at most {MOST_WAKE_WORDS} wake words, with commas between them.")
    for word in words:
        if sum(map(str.isalpha, word)) < _FEWEST_LETTERS or len(word) > MOST_LETTERS:
            raise InputError(
                f"A wake word needs from {_FEWEST_LETTERS} to {MOST_LETTERS} letters: {word!r:.60}."
            )
    return words
