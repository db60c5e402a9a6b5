"""Finds the "when I say bedtime" that opens a routine, so that its steps are read on their own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from smarthome.language.lexicon import Lexicon
from smarthome.language.models.spotter import Clause
from smarthome.language.phrases import found
from smarthome.language.words import PUNCTUATION, Sentence, plain
from smarthome.messages import Role
from smarthome.timing import Timing

_MOST_WORDS = 30


@dataclass(frozen=True)
class Cued:
    cue: str
    steps: Sentence


def cued(
    text: str,
    sentence: Sentence,
    clauses: Sequence[Clause],
    read: Callable[[Sequence[str]], Timing],
    lexicon: Lexicon,
) -> Cued | None:
    """Where the grammar lets the cue end in several places, a comma or the models decide."""
    words = sentence.words
    if not found(lexicon.logic.cueing, plain(text)):
        return None
    stop = next((i for i, word in enumerate(words) if word.text in PUNCTUATION and i > 2), None)
    ends = range(1, min(len(words), _MOST_WORDS, (stop or len(words)) + 1))
    cuts = (end for end in ends if end == stop or not words[end].glued)
    cues = {end: cue for end in cuts if (cue := read([text[: words[end - 1].end]]).cue)}
    labels = (s.end for s in clauses[0].taggings[0].spans if s.role == Role.LABEL)
    labelled = max(labels, default=None)
    # A comma far beyond the label may only part two of the steps.
    pause = stop if labelled is None or (stop or 0) <= labelled + 2 else None
    only = min(cues) if len(cues) == 1 else None
    end = next((end for end in (only, pause, labelled) if end in cues), None)
    if end is None:
        return None
    steps = sentence.part(end + (words[end].text in PUNCTUATION), len(words))
    return Cued(cues[end], steps) if steps.words else None
