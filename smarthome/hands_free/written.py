"""Finds a call in speech that is already text: typed, or from a recogniser that cannot look."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from smarthome.language.words import PUNCTUATION, bare, key_of, split_words
from smarthome.messages import Transcript
from smarthome.speech.recogniser import Call

_MARKS = " \t\r\n,.;:!?-\N{EN DASH}\N{EM DASH}\N{HORIZONTAL ELLIPSIS}"


@dataclass(frozen=True)
class WrittenSpeech:
    heard: Sequence[Transcript]
    spellings: Sequence[str] = ()
    """Of every call that may be looked for."""

    def call(self, word: str, spellings: Sequence[str]) -> Call | None:
        """If the transcripts that begin with it outweigh the others."""
        ends = [(t, end) for t in self.heard if (end := _end_of_call(t.text, spellings))]
        if 2 * sum(t.p for t, _ in ends) <= sum(t.p for t in self.heard):
            return None
        best, end = ends[0]
        return Call(word, best.text[:end], set_off=best.text[end:].lstrip()[:1] in _MARKS)

    def transcripts(self, after: Call | None = None) -> tuple[Transcript, ...]:
        if after is None:
            return tuple(self.heard)
        rests = [_from(t, _end_of_call(t.text, self.spellings)) for t in self.heard]
        return tuple(rest for rest in rests if rest.text) if rests[0].text else ()


def _end_of_call(text: str, spellings: Sequence[str]) -> int:
    """Spacing and punctuation do not matter, but a call ends with a word: not in "computer's"."""
    keys = set(map(key_of, spellings))
    words = [word for word in split_words(text) if word.text not in PUNCTUATION]
    runs = zip(accumulate(bare(word.text) for word in words), words, strict=True)
    ends = (word.end for run, word in runs if run in keys and "'" not in word.text[-2:])
    return max((end for end in ends if not text[end : end + 1].isalnum()), default=0)


def _from(transcript: Transcript, start: int) -> Transcript:
    text = transcript.text[start:].lstrip(_MARKS)
    kept = len(transcript.words) - len(text.split())
    return replace(transcript, text=text, words=transcript.words[kept:] if kept >= 0 else ())
