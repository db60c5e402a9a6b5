"""Finds where turns begin and end in the sound of a microphone that stays open."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from smarthome.messages import Audio
from smarthome.speech.audio import MAX_SECONDS
from smarthome.speech.capture.microphone import Recording
from smarthome.speech.capture.voice_activity import CHUNK, RATE, VoiceTracker
from smarthome.speech.listening.overheard import LONGEST_PAUSE, Verdict

_CHUNK_SECONDS = CHUNK / RATE

# Lengths count chunks of 32 ms.
_SYLLABLE = 5
_BREATH = 5  # a pause that may lie between two speakers, and in which the words are weighed
_FULL_STOP = 16  # a pause that is seldom inside a sentence
_LEAD_IN = 20  # kept from before a voice is noticed
_OPENING = 56  # holds any wake word and the word after it
_LONGEST_TURN = MAX_SECONDS * RATE // CHUNK
_RECENT = 64

# Silero's probabilities: a voice may be sounding, a syllable starts a turn, a chunk prolongs one.
_VOICED = 0.5
_CERTAIN = 0.7
_CLEAR = 0.8  # loud noise reaches 0.7 for a moment
_LOUDER = 1.8
"""Than all the talk just before: somebody nearer has begun to speak over it."""


@dataclass(frozen=True)
class Query:
    """Is this for the house, and is it all? Each gets one `Endpointer.settle`."""

    recording: Recording
    onset: float
    whole: bool
    follows: float | None
    """When the talk before it ended, if that was only a moment earlier."""
    resumed: bool


@dataclass(frozen=True)
class Ended:
    recording: Recording
    verdict: Verdict


Event: TypeAlias = Query | Ended


@dataclass(frozen=True)
class _Phrase:
    """Its numbers are those of chunks, counted since the microphone was opened."""

    start: int
    onset: int
    follows: int | None


class Endpointer:
    """Gathers phrases until a verdict says that they are a whole turn, or for nobody.

    A dismissed phrase is dropped at once. Those after it are asked about afresh, since one of them
    may begin with the wake word.
    """

    def __init__(self) -> None:
        self._tracker = VoiceTracker()
        self._rest = np.zeros(0, np.float32)
        self._chunks: deque[NDArray[np.float32]] = deque(maxlen=_LONGEST_TURN)
        self._voice = deque([0.0] * _SYLLABLE, maxlen=_SYLLABLE)
        self._loudness = deque([0.0] * _RECENT, maxlen=_RECENT)
        self._count, self._now = 0, 0.0
        self._quiet = self._unclear = _BREATH
        self._phrases: list[_Phrase] = []
        self._in_phrase = False
        self._last_onset = self._last_end = 0  # what sounds from the first may have begun earlier
        self._asked: Query | None = None
        self._opened = self._stale = False  # the opening was asked about; more has been said since
        self._verdict: Verdict | None = None
        self._resumed = False

    @property
    def hears_voice(self) -> bool:
        """Somebody may be speaking to the house, or starting to."""
        return bool(self._phrases) or (not self._in_phrase and self._quiet < _BREATH)

    @property
    def onset(self) -> float | None:
        """Of the speech that is being gathered."""
        return self._time_of(self._phrases[0].onset) if self._phrases else None

    def feed(self, samples: NDArray[np.float32], until: float) -> Iterator[Event]:
        """Take the next samples, at `RATE`, whose last was heard at the time `until`."""
        self._rest = np.concatenate([self._rest, samples])
        while len(self._rest) >= CHUNK:
            chunk, self._rest = self._rest[:CHUNK].clip(-1, 1), self._rest[CHUNK:]
            self._now = until - len(self._rest) / RATE
            self._take(chunk)
            self._find_phrases()
            yield from self._advance()

    def settle(self, verdict: Verdict) -> Iterator[Event]:
        asked, self._asked = self._asked, None
        if asked and verdict.dismisses:
            self._drop(1)
        elif asked and asked.whole:
            self._verdict = verdict
            self._resumed |= verdict.patience >= LONGEST_PAUSE
        yield from self._advance()

    def _take(self, chunk: NDArray[np.float32]) -> None:
        self._chunks.append(chunk)
        self._count += 1
        self._voice.append(p := self._tracker.probability(chunk))
        self._loudness.append(float(chunk.std()) if p > _VOICED else 0)
        self._quiet = 0 if p > _VOICED else self._quiet + 1
        self._unclear = 0 if p > _CLEAR else self._unclear + 1
        self._stale |= p > _VOICED and self._unclear < _FULL_STOP

    @property
    def _paused(self) -> bool:
        return self._quiet >= _BREATH or self._unclear >= _FULL_STOP

    def _find_phrases(self) -> None:
        now = self._count
        if self._in_phrase and self._paused:
            self._in_phrase, self._last_end = False, now - _BREATH
        elif not self._in_phrase and fmean(self._voice) >= _CERTAIN and self._voice[-1] > _VOICED:
            onset, self._unclear = now - _SYLLABLE, 0
            follows = self._last_end if onset - self._last_end < _FULL_STOP else None
            self._begin(_Phrase(max(onset - _LEAD_IN, self._last_end), onset, follows))
        elif self._in_phrase and now - self._last_onset > _FULL_STOP:
            *earlier, _, _, latest = self._loudness
            if latest > _LOUDER * max(earlier):
                self._begin(_Phrase(now - _SYLLABLE - 2, now - _SYLLABLE, now))

    def _begin(self, phrase: _Phrase) -> None:
        self._phrases.append(phrase)
        self._in_phrase, self._last_onset = True, phrase.onset

    def _advance(self) -> Iterator[Event]:
        if self._asked or not self._phrases:
            return
        first, verdict = self._phrases[0], None if self._stale else self._verdict
        if self._count - first.start >= _LONGEST_TURN:
            yield Ended(self._recording(cut_off=True), self._verdict or Verdict())
            self._drop(len(self._phrases))
        elif not self._opened and self._count - first.onset >= _OPENING:
            yield self._ask(whole=False)
        elif self._paused and not verdict:
            yield self._ask(whole=True)
        elif verdict and self._paused and self._unclear * _CHUNK_SECONDS >= verdict.patience:
            ended = Ended(self._recording(), verdict)
            self._drop(len(self._phrases) if verdict.counts else 1)
            yield ended

    def _ask(self, *, whole: bool) -> Query:
        first = self._phrases[0]
        follows = None if first.follows is None else self._time_of(first.follows)
        recording = self._recording(None if whole else first.onset + _OPENING)
        self._asked = Query(recording, self._time_of(first.onset), whole, follows, self._resumed)
        self._opened, self._stale, self._verdict = True, False, None
        return self._asked

    def _drop(self, phrases: int) -> None:
        del self._phrases[:phrases]
        self._opened, self._resumed, self._verdict = False, False, None

    def _recording(self, end: int | None = None, *, cut_off: bool = False) -> Recording:
        oldest = self._count - len(self._chunks)
        start = max(self._phrases[0].start, oldest)
        chunks = list(self._chunks)[start - oldest : max((end or self._count) - oldest, 1)]
        return Recording(Audio(np.concatenate(chunks), RATE), self._time_of(start), cut_off)

    def _time_of(self, chunk: int) -> float:
        return self._now - (self._count - chunk) * _CHUNK_SECONDS
