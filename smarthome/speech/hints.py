"""What the house and the dialog lead a recogniser to expect."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, combinations

import numpy as np
from rapidfuzz import fuzz, process

from smarthome.hangul import jamo
from smarthome.messages import Context
from smarthome.speech.phrasing import NAME, NUMBER, STRANGE, Phrasing, shipped_phrasing
from smarthome.storage.paths import ASSETS
from smarthome.storage.yaml_file import DataFile, Schema

_LONGEST_NAME = 60
_WORDS_A_NAME = 4
_NEAR_NAMES = 5
_NEAR = 50
_ANSWERS = 8
_NAMED_ANSWERS = 48
_LEAN_A_LETTER, _LEAN_TO_FLUENCY, _LEAN_A_STRANGE_WORD = 0.5, 0.25, 1.0
_CLEAR, _CLEAR_A_LETTER, _USUAL_NAME = -1.5, 0.2, 10
_UNIT = re.compile("[가-힣]|[^가-힣]+")
_ANSWER_SECONDS, _SECONDS_A_LETTER = 1.2, 0.1


class Manner(Schema):
    manner: str = ""
    decoys: tuple[str, ...] = ()
    usual: str = ""
    article: str = ""
    greeting: str = "hello."
    rivals: tuple[tuple[str, ...], ...] = ()


class _File(Schema):
    languages: dict[str, Manner]


@cache
def speech_in(lang: str) -> Manner:
    return DataFile(ASSETS / "hearing.yaml").load(_File).languages.get(lang, Manner())


@lru_cache(maxsize=1024)
def normalised(text: str) -> str:
    """Drop case and punctuation, except for the marks that are part of a number."""
    text = re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", text.casefold())
    return " ".join(re.findall(r"(?:(?<!\w)-(?=\d))?\w+(?:[.:]\d+)*|%", text))


@lru_cache(maxsize=4096)
def units(word: str) -> tuple[str, ...]:
    """What the phrasing model counts: words, but in Korean syllables, as spacing varies."""
    parts = _UNIT.findall(word)
    return tuple(NUMBER if part.lstrip("-")[:1].isdecimal() else part for part in parts)


def _key(text: str) -> str:
    """Spacing is unreliable: "night light" and "nightlight" are one name."""
    return jamo(normalised(text).replace(" ", ""))


@dataclass(frozen=True)
class Cues:
    name_letters: int
    """How much of a text is whole names of the house."""
    is_answer: bool
    strange_words: int = 0
    """Words that are neither in a name nor in the corpus."""
    fluency: float = 0.0


class _Names:
    """Built once for a house, because it is too slow to build in each turn."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.spelling: dict[str, str] = {}
        for name in names:
            if len(name) <= _LONGEST_NAME and (key := _key(name)):
                self.spelling.setdefault(key, name)
        self.beginnings = {key[:n] for key in self.spelling for n in range(1, len(key) + 1)}
        self.words = set(normalised(" ".join(self.spelling.values())).split())


_names, _jamo = lru_cache(maxsize=4)(_Names), lru_cache(maxsize=4096)(jamo)


class Hints:
    def __init__(self, context: Context, seconds: float) -> None:
        """`seconds` is how long the voice lasted, which rules out answers that are too short."""
        self._context, self._seconds = context, seconds
        self._speech = speech_in(context.lang)
        self._names = _names(context.names)
        self._phrasing = shipped_phrasing(context.lang)
        answers = (a for a in context.expected[:_ANSWERS] if 0 < len(a) <= 2 * _LONGEST_NAME)
        self.names = tuple(self._names.spelling.values())
        self.answers = [_capitalised(answer) for answer in answers if self._fills_the_time(answer)]
        self._answer_keys = set(map(self._bare, self.answers))

    def earlier_speech(self, names: Sequence[str]) -> str:
        """A prompt, which biases the decoder but forces nothing."""
        answers = [f"{answer}." for answer in self.answers]
        listed = [f"{', '.join(names)}."] if names else []
        return " ".join([*listed, self._speech.manner, *answers]).strip()

    @property
    def usual_speech(self) -> str:
        return self._speech.usual

    def is_clear(self, text: str, log_p: float) -> bool:
        """Familiar words, and likely ones, allowing for the names that Whisper has never met."""
        cues = self.cues(text)
        likely = log_p > _CLEAR - _CLEAR_A_LETTER * min(cues.name_letters, _USUAL_NAME)
        return likely and not (cues.strange_words or self.is_echo(text))

    def is_echo(self, text: str) -> bool:
        """Whether a text has a noun from the prompt's sample sentences that this house lacks."""
        decoys = set(self._speech.decoys) - self._names.words
        return any(word.removesuffix("s") in decoys for word in normalised(text).split())

    def cues(self, text: str, *, unfinished: bool = False) -> Cues:
        """In an `unfinished` text, a name that has only begun counts already."""
        words, names = self._with_open_names(normalised(text).split(), unfinished)
        letters, is_answer = sum(map(len, names)), not unfinished and self._is_answer(text)
        if not self._phrasing:
            return Cues(letters, is_answer)
        words = [self._as_known(word, self._phrasing) for word in words]
        fluency = self._phrasing.fluency(words, unfinished=unfinished)
        return Cues(letters, is_answer, words.count(STRANGE), fluency)

    def lean(self, text: str) -> float:
        """What a search should add to a text's log probability, to keep likely texts in view."""
        cues = self.cues(text, unfinished=not text.endswith((".", "?", "!")))
        return (
            _LEAN_A_LETTER * cues.name_letters
            + _LEAN_TO_FLUENCY * cues.fluency
            - _LEAN_A_STRANGE_WORD * cues.strange_words
        )

    def _with_open_names(self, words: list[str], unfinished: bool) -> tuple[list[str], set[str]]:
        """The words with `NAME` in place of each of the house's names, and those names."""
        keys = [_jamo(word) for word in words]
        classes: list[str] = []
        names, start = set(), 0
        while start < len(words):
            count, name = self._name_at(keys[start:], unfinished)
            said = "".join(words[start : start + (count or 1)])
            classes += (NAME, *units(_particle(said, name))) if count else units(said)
            names.add(name)
            start += count or 1
        return classes, names

    def _as_known(self, word: str, phrasing: Phrasing) -> str:
        return word if phrasing.knows(word) else NAME if word in self._names.words else STRANGE

    def _is_answer(self, text: str) -> bool:
        key = self._bare(text)
        is_name = self._context.asks == "target" and key in self._names.spelling
        return (is_name and self._fills_the_time(text)) or key in self._answer_keys

    def rivals(self, text: str) -> list[str]:
        """What may have been said instead: on for off, a name that sounds alike, an answer."""
        words = text.split()
        texts = [*self._with_rival_words(words), *self._with_near_names(words), *self.answers]
        if self._context.asks == "target":
            names = (
                f"{self._speech.article} {name}".strip() for name in self.names[:_NAMED_ANSWERS]
            )
            texts += filter(self._fills_the_time, names)
        return list(dict.fromkeys(map(_capitalised, texts)))

    def _fills_the_time(self, text: str) -> bool:
        return self._seconds < _ANSWER_SECONDS + _SECONDS_A_LETTER * len(_key(text))

    def _name_at(self, keys: Sequence[str], unfinished: bool) -> tuple[int, str]:
        """The longest name with which `keys` begin, and the number of them that it takes."""
        longest = 0, ""
        if keys[0].isascii() and keys[0].removesuffix("s") not in self._names.beginnings:
            return longest
        for count, run in enumerate(accumulate(keys), 1):
            # A name may be a plural, and in Korean it may have a particle attached.
            clinging = len(keys[count - 1]) if not run.isascii() else 1 + run.endswith("s")
            stems = (run[: len(run) - cut] for cut in range(clinging))
            if stem := next((stem for stem in stems if stem in self._names.spelling), ""):
                longest = count, stem
            if run not in self._names.beginnings:
                break
            if unfinished and count == len(keys):
                return count, run
        return longest

    def _bare(self, text: str) -> str:
        return _key(normalised(text).removeprefix(f"{self._speech.article} "))

    def _with_rival_words(self, words: list[str]) -> Iterator[str]:
        for at, word in enumerate(words):
            said = word.rstrip("%.?!").casefold()
            for group in self._speech.rivals:
                for rival in group if said in group else ():
                    if rival != said:
                        yield " ".join([*words[:at], rival + word[len(said) :], *words[at + 1 :]])

    def _with_near_names(self, words: list[str]) -> Iterator[str]:
        keys = list(self._names.spelling)
        spans = [
            (a, b) for a, b in combinations(range(len(words) + 1), 2) if b - a <= _WORDS_A_NAME
        ]
        heard = [_key(" ".join(words[a:b])) for a, b in spans]
        if not keys or not spans:
            return
        similarity = process.cdist(keys, heard, scorer=fuzz.ratio)
        closest = similarity.max(1)
        near = [n for n in np.argsort(-closest, kind="stable") if _NEAR <= closest[n] < 100]
        for n in near[:_NEAR_NAMES]:
            start, end = spans[similarity[n].argmax()]
            yield " ".join([*words[:start], self._names.spelling[keys[n]], *words[end:]])


def _particle(said: str, name: str) -> str:
    """The Korean syllables that cling to a name."""
    ends = (end for end in range(len(said)) if len(jamo(said[:end])) >= len(name))
    return "" if said.isascii() else said[next(ends, len(said)) :]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
