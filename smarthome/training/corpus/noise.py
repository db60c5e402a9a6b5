"""Makes a clean sentence look recognised, or hastily typed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from smarthome.hangul import is_syllable
from smarthome.language.words import PUNCTUATION, Word
from smarthome.messages import Role
from smarthome.storage.yaml_file import DataFile, Schema
from smarthome.training.corpus.examples import Token

_UNPUNCTUATED = 0.45
_HESITATION = 0.005
_SLIP = 0.02
_MISSPELT_NAME = 0.025
# For a Korean sentence: the chance to lose each space, and to gain one where a concept ends.
_SPACINGS = {(0, 0): 0.62, (0.5, 0): 0.16, (1, 0): 0.08, (0.1, 0.7): 0.14}


class _Slips(Schema):
    slips: dict[str, tuple[str, ...]]


class Noise:
    def __init__(self, folder: Path, random: Random, hesitation: Callable[[], list[Word]]) -> None:
        self._slips = DataFile(folder / "slips.yaml").load(_Slips).slips
        self._random = random
        self._hesitation = hesitation

    def roughen(self, tokens: Sequence[Token], *, needs_marks: bool = False) -> list[Token]:
        """`needs_marks` is for a sentence that means something else without its punctuation."""
        unpunctuated = self._chance(_UNPUNCTUATED) and not needs_marks
        [(joining, parting)] = self._random.choices(list(_SPACINGS), list(_SPACINGS.values()))
        rough: list[Token] = []
        for token in tokens:
            word = token.word
            if word.text in PUNCTUATION and (
                unpunctuated or not rough or rough[-1].word.text in PUNCTUATION
            ):
                continue
            if rough and not token.role and not word.glued and self._chance(_HESITATION):
                rough += [
                    Token(filler, None, False, rough[-1].clause) for filler in self._hesitation()
                ]
            glued = word.glued or word.text in PUNCTUATION
            if rough and is_syllable(word.text):
                after_concept = rough[-1].role and rough[-1].role != token.role
                parted = self._chance(parting if after_concept else parting / 10)
                glued = not parted if glued else self._chance(joining)
            rough.append(replace(token, word=replace(word, text=self._slipped(token), glued=glued)))
        return rough

    def _slipped(self, token: Token) -> str:
        text = token.word.text
        if text in self._slips and self._chance(_SLIP):
            return self._random.choice(self._slips[text])
        if token.role not in (Role.TARGET, Role.PLACE):
            return text
        if is_syllable(text) and self._chance(_MISSPELT_NAME / 3):
            slipped = chr(ord(text) + self._random.choice((-28, 28, 112, -112, 1, 4)))
            return slipped if is_syllable(slipped) else text
        if len(text) > 3 and self._chance(_MISSPELT_NAME):
            cut = self._random.randrange(len(text))
            return text[:cut] + self._random.choice(("", *text)) + text[cut + 1 :]
        return text

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability
