"""Parts two commands that the models took for one."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from smarthome.language.lexicon import Lexicon
from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import Clause
from smarthome.language.phrases import found
from smarthome.language.words import Sentence
from smarthome.messages import Act, Role

_GOVERNING = (Role.TIME, Role.RETRACTED, Role.LABEL, Role.LIMIT, Role.ASIDE)
_FURTHER = (Act.COMMAND, Act.ALSO)
_SURE = 0.8


def parted(
    clause: Clause, sentence: Sentence, models: LanguageModels, lexicon: Lexicon
) -> Sequence[Clause]:
    """Only if each part is surely a command when it is read alone."""
    if not (_is_a_command(clause, 0) and (cut := _cut(clause, sentence, lexicon))):
        return [clause]
    bounds = [*pairwise((clause.start, cut, clause.end))]
    first, second = (sentence.part(*bound) for bound in bounds)
    halves = models.read([_as_an_order(first) if _follows_a_deed(sentence, cut) else first, second])
    parts = [c.moved(start) for (start, _), half in zip(bounds, halves, strict=True) for c in half]
    sure = _is_a_command(parts[0], _SURE) and all(map(_goes_on, parts[1:]))
    return parts if sure else [clause]


def _goes_on(clause: Clause) -> bool:
    return sum(move.p for move in clause.moves if move.item.act in _FURTHER) > _SURE


def _is_a_command(clause: Clause, least: float) -> bool:
    return any(move.item.act is Act.COMMAND and move.p > least for move in clause.moves[:1])


def _cut(clause: Clause, sentence: Sentence, lexicon: Lexicon) -> int | None:
    """At "then", between "now" and another time, or within "the lamp to 30, the fan to 70"."""
    spans = clause.taggings[0].spans
    inner = range(clause.start + 2, clause.end - 1)
    cuts = [i for i in inner if sentence.words[i].text in lexicon.logic.sequencing]
    if [span.role for span in spans] == [Role.TARGET, Role.VALUE] * 2:
        cuts.append(spans[1].end)
    for index in inner:
        before = sentence.part(clause.start, index).spelt()[0].rstrip(" ,")
        later = any(span.role == Role.TIME and span.end > index + 1 for span in spans)
        joins = sentence.words[index].text in lexicon.coordinators
        after_now = joins and found(lexicon.logic.now, before, at_end=True)
        if later and (after_now or _follows_a_deed(sentence, index)):
            return index
    governed = min((span.start for span in spans if span.role in _GOVERNING), default=clause.end)
    return next((cut for cut in cuts if cut <= governed), None)


def _follows_a_deed(sentence: Sentence, index: int) -> bool:
    """Korean says "on, and then" with 켰다가. If more is in the past, it only tells a story."""
    stem, *ending = (word.text for word in sentence.words[max(index - 3, 0) : index])
    story = any(_is_past(word.text) for word in sentence.words[index:])
    return _is_past(stem) and ending == ["다", "가"] and not story


def _is_past(syllable: str) -> bool:
    final = unicodedata.normalize("NFD", syllable)[-1]
    return final == "\N{HANGUL JONGSEONG SSANGSIOS}" and syllable not in ("있", "겠")


def _as_an_order(deed: Sentence) -> Sentence:
    """켰다가 becomes 켜."""
    *before, stem, _, _ = deed.words
    plain = unicodedata.normalize("NFC", unicodedata.normalize("NFD", stem.text)[:-1])
    return Sentence([*before, replace(stem, text=plain)], deed.labels[:-2])
