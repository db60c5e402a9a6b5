"""Mends taggings that the structure of the sentence rules out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from smarthome.language.lexicon import Lexicon
from smarthome.language.models.spotter import Span
from smarthome.language.names.gazetteer import INCIDENTAL
from smarthome.language.words import Sentence, key_of, merged
from smarthome.messages import Form, Role

_AIMS = (Role.TARGET, Role.POINTER)


def mended(spans: Sequence[Span], sentence: Sentence, lexicon: Lexicon) -> Sequence[Span]:
    spans = _with_whole_retractions(spans, sentence, lexicon)
    spans = _without_echoes(_without_retracted_names(spans, sentence), sentence, lexicon)
    return _with_antecedent(_with_scope(spans, sentence, lexicon), sentence)


def _with_whole_retractions(
    spans: Sequence[Span], sentence: Sentence, lexicon: Lexicon
) -> Sequence[Span]:
    """A verb and its object that are both taken back are one span, with any "the" between."""
    joined = list(spans[:1])
    for span in spans[1:]:
        last = joined[-1]
        between = (word.text for word in sentence.words[last.end : span.start])
        if last.role == span.role == Role.RETRACTED and all(w in lexicon.fillers for w in between):
            joined[-1] = replace(last, end=span.end)
        else:
            joined.append(span)
    return joined


def _without_retracted_names(spans: Sequence[Span], sentence: Sentence) -> Sequence[Span]:
    """In "the fan, no, not the fan, the heater", the first fan is taken back too."""

    def words(span: Span) -> str:
        return sentence.part(span.start, span.end).spelt()[0]

    def is_taken_back(name: Span) -> bool:
        later = [span for span in spans if span.start > name.start]
        retracted = any(s.role == Role.RETRACTED and words(s) == words(name) for s in later)
        return retracted and any(span.role == Role.TARGET for span in later)

    return [
        replace(span, role=Role.RETRACTED)
        if span.role == Role.TARGET and is_taken_back(span)
        else span
        for span in spans
    ]


def _without_echoes(spans: Sequence[Span], sentence: Sentence, lexicon: Lexicon) -> Sequence[Span]:
    """In "the hall lamp, switch that off", the pointing word is no second device."""
    if [span.role for span in spans if span.role in _AIMS] != [Role.TARGET, Role.POINTER]:
        return spans
    name, pointer = (span for span in spans if span.role in _AIMS)
    form = lexicon.pointers.get(key_of(sentence.part(pointer.start, pointer.end).spelt()[0]))
    between = merged(
        [word.text for word in sentence.words[name.end : pointer.start]], lexicon.coordinators
    )
    joined = any(word in lexicon.coordinators for word in between)
    return spans if joined or form is not Form.THIS else [span for span in spans if span != pointer]


def _with_scope(spans: Sequence[Span], sentence: Sentence, lexicon: Lexicon) -> Sequence[Span]:
    """In "the lights upstairs except the study", nothing before "except" is an exception."""
    words = [word.text for word in sentence.words]
    marker = next((i for i, word in enumerate(words) if word in lexicon.exception_openers), 0)
    if not any(span.role == Role.EXCEPTION and span.start > marker for span in spans):
        return spans
    return [
        replace(span, role=Role.PLACE)
        if span.role == Role.EXCEPTION and span.end <= marker
        else span
        for span in spans
    ]


def _with_antecedent(spans: Sequence[Span], sentence: Sentence) -> Sequence[Span]:
    """In "open the awning, no, close it", the name survives the words that were taken back."""
    if any(span.role in (Role.TARGET, Role.PLACE, Role.POINTER) for span in spans):
        return spans

    def is_name(index: int) -> bool:
        return any(not label.endswith(INCIDENTAL) for label in sentence.labels[index])

    retracted = (range(span.start, span.end) for span in spans if span.role == Role.RETRACTED)
    runs = [[*run] for words in retracted for named, run in groupby(words, is_name) if named]
    # A name that is taken back on its own is not meant: "not the awning, the other one".
    names = [Span(Role.TARGET, run[0], run[-1] + 1) for run in runs]
    within = [n for n in names if all((n.start, n.end) != (s.start, s.end) for s in spans)]
    return [*within, *spans]
