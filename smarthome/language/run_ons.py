"""Parts two commands that the models took for one."""

from collections.abc import Sequence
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
    halves = models.read([sentence.part(*bound) for bound in bounds])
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
        later = any(span.role == Role.TIME and span.start > index for span in spans)
        joins = sentence.words[index].text in lexicon.coordinators
        if later and joins and found(lexicon.logic.now, before, at_end=True):
            return index
    governed = min((span.start for span in spans if span.role in _GOVERNING), default=clause.end)
    return next((cut for cut in cuts if cut <= governed), None)
