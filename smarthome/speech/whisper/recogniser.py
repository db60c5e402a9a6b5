"""Speech recognition with Whisper: a free search, then forced scoring of what else is likely."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray

from smarthome.errors import ModelUnavailableError
from smarthome.messages import Audio, Context, TimedWord, Transcript
from smarthome.speech.audio import MAX_SECONDS, levelled
from smarthome.speech.capture.voice_activity import RATE, SpeechSpan, VoiceDetector
from smarthome.speech.hints import Hints, normalised
from smarthome.speech.whisper.intonation import sounds_like_a_question
from smarthome.speech.whisper.log_mel import log_mel
from smarthome.speech.whisper.network import FRAME_SECONDS, EncodedSound, WhisperNetwork
from smarthome.speech.whisper.ranking import (
    TranscriptCandidate,
    is_invented,
    ranked,
    shipped_weights,
)
from smarthome.speech.whisper.search import Decoding, Node, TokenTree, pooled_by
from smarthome.speech.whisper.tokens import MAX_TOKENS, Vocabulary
from smarthome.speech.whisper.word_times import timed, token_starts
from smarthome.storage.downloads import Model, Progress, fetch

ENGLISH = Model(
    title="the English speech recogniser",
    repo="openai/whisper-base.en",
    revision="911407f4214e0e1d82085af863093ec0b66f9cd6",
    files={
        "config.json": "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76",
        "generation_config.json": (
            "c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f"
        ),
        "tokenizer.json": "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0",
        "model.safetensors": "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5",
    },
)
MULTILINGUAL = Model(
    title="the multilingual speech recogniser",
    repo="openai/whisper-small",
    revision="973afd24965f72e36ca33b3055d56a652f456b4d",
    files={
        "config.json": "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4",
        "generation_config.json": (
            "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53"
        ),
        "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        "model.safetensors": "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
    },
)

_MARGIN_SECONDS = 2.0  # the detector can miss whole words at either end
_SHORT_RECORDING_SECONDS = 6
_SHORT_ANSWER_SECONDS = 2.0
_LEAST_VERBATIM = 0.015
_SILENCE_SECONDS = 0.5
_TOKENS_PER_SECOND = 10
_CANDIDATES = 10
_FULL_STOPS = ".?! "


class WhisperRecogniser:
    def __init__(self, folder: Path, lang: str) -> None:
        """`folder` holds a model in the layout of `openai/whisper-base`."""
        if missing := [name for name in ENGLISH.files if not (folder / name).is_file()]:
            raise ModelUnavailableError(f"{folder} is not a Whisper model: it has no {missing[0]}.")
        try:
            self._vocabulary = Vocabulary(folder, lang)
            self._network = WhisperNetwork(folder, self._vocabulary.timing_heads)
        except Exception as error:  # tokenizers and safetensors raise nothing narrower
            raise ModelUnavailableError(f"Cannot use the model in {folder}: {error}.") from error
        self._detector = VoiceDetector()

    @classmethod
    def load(cls, lang: str, folder: Path | None = None, progress: Progress | None = None) -> Self:
        return cls(folder or fetch(ENGLISH if lang == "en" else MULTILINGUAL, progress), lang)

    def recognise(self, audio: Audio, context: Context) -> tuple[Transcript, ...]:
        if context.asks_consent and (answer := self._verbatim(audio)) is not None:
            return answer
        return ranked(self.candidates(audio, context), shipped_weights())

    @torch.inference_mode()
    def _verbatim(self, audio: Audio) -> tuple[Transcript, ...] | None:
        """A short answer, with no prompt and no bias. None for one too long to be only a yes."""
        samples = levelled(audio, RATE)
        if (speech := self._detector.find_speech(samples)) is None:
            return ()
        if speech.seconds > _SHORT_ANSWER_SECONDS:
            return None
        sound, _ = self._listen(samples, speech)
        tree, root = self._start(sound, "")
        found = tree.search(root, _token_limit(speech.seconds), (), lambda _: 0)
        decodings = pooled_by(found, lambda decoding: normalised(decoding.text))
        voiced = samples[round(speech.start * RATE) : round(speech.end * RATE)]
        asking = sounds_like_a_question(voiced, any("?" in best.text for best in decodings[:1]))
        stop = "?" if asking else "."
        heard = [
            Transcript(w.text.rstrip(_FULL_STOPS) + stop, math.exp(w.log_p)) for w in decodings
        ]
        listed = (t for t in heard if t.p > _LEAST_VERBATIM and normalised(t.text))
        return tuple(sorted(listed, key=lambda transcript: -transcript.p)[:_CANDIDATES])

    @torch.inference_mode()
    def candidates(self, audio: Audio, context: Context) -> list[TranscriptCandidate]:
        """Distinct texts with all the evidence for them, not yet weighed."""
        samples = levelled(audio, RATE)
        if (speech := self._find_speech(samples, context)) is None:
            return []
        sound, clip = self._listen(samples, speech)
        hints = Hints(context, speech.seconds)
        prompted = self._vocabulary.that_fit(context.names)
        tree, root = self._start(sound, hints.earlier_speech(prompted))
        return [
            TranscriptCandidate(
                Transcript(
                    decoding.text, words=self._timed(tree, root, decoding.text, clip, speech)
                ),
                decoding.log_p,
                hints.cues(decoding.text),
            )
            for decoding in self._decodings(tree, root, hints, prompted, speech.seconds)
        ]

    def _listen(
        self, samples: NDArray[np.float32], speech: SpeechSpan
    ) -> tuple[EncodedSound, SpeechSpan]:
        """Encodes the speech with a margin around it, and also returns what was encoded."""
        clip = speech.widened(_MARGIN_SECONDS, within=len(samples) / RATE)
        samples = samples[round(clip.start * RATE) : round(clip.end * RATE)]
        return self._encode(samples), clip

    def _encode(self, samples: NDArray[np.float32]) -> EncodedSound:
        window = min(len(samples) / RATE + _SILENCE_SECONDS, MAX_SECONDS)
        return self._network.encode(torch.from_numpy(log_mel(samples, window, self._network.bands)))

    def _start(self, sound: EncodedSound, earlier_speech: str) -> tuple[TokenTree, Node]:
        tree = TokenTree(self._network, self._vocabulary, sound)
        return tree, tree.start(self._vocabulary.prompt(earlier_speech))

    def _find_speech(self, samples: NDArray[np.float32], context: Context) -> SpeechSpan | None:
        """The voice's end is slow to find, and seldom matters."""
        seconds = len(samples) / RATE
        if context.expected or context.asks or seconds > _SHORT_RECORDING_SECONDS:
            return self._detector.find_speech(samples)
        onset = self._detector.find_onset(samples)
        return None if onset is None else SpeechSpan(onset, seconds)

    def _decodings(
        self, tree: TokenTree, root: Node, hints: Hints, prompted: Sequence[str], seconds: float
    ) -> list[Decoding]:
        limit = _token_limit(seconds)
        found = tree.search(root, limit, self._vocabulary.tokens_of(hints.names), hints.lean)
        found = [decoding for decoding in found if not hints.is_echo(decoding.text)]
        free = _best(
            [decoding for decoding in found if not is_invented(decoding.text, prompted)], hints
        )
        if not free:
            return []  # Forced scores alone cannot tell an answer from any other sound.
        words = free[0].text.rstrip(_FULL_STOPS)
        known = {normalised(decoding.text) for decoding in free}
        texts = {normalised(text): text for text in hints.rivals(words)}
        forced = tree.score(root, [text for key, text in texts.items() if key not in known])
        stop = free[0].text[len(words) :]
        return _best(
            [*free, *(replace(decoding, text=decoding.text + stop) for decoding in forced)], hints
        )

    def _timed(
        self, tree: TokenTree, root: Node, text: str, clip: SpeechSpan, speech: SpeechSpan
    ) -> tuple[TimedWord, ...]:
        tokens = self._vocabulary.spell(text.rstrip(_FULL_STOPS))
        frames = int(clip.seconds / FRAME_SECONDS)
        starts = token_starts(tree.frame_attention(root, tokens)[:, :frames].numpy())
        words = text.split()
        firsts = np.cumsum([0, *(len(self._vocabulary.spell(word)) for word in words)])
        edges = [clip.start + starts[min(n, len(tokens))] * FRAME_SECONDS for n in firsts]
        return timed(words, edges, speech.start)


def _token_limit(seconds: float) -> int:
    return min(MAX_TOKENS, math.ceil(_TOKENS_PER_SECOND * (seconds + 1)))


def _best(decodings: Sequence[Decoding], hints: Hints) -> list[Decoding]:
    """The likeliest few, with those that differ only in case and punctuation pooled."""
    distinct = pooled_by(decodings, lambda decoding: normalised(decoding.text))
    distinct.sort(key=lambda decoding: -decoding.log_p - hints.lean(f"{decoding.text}."))
    return distinct[:_CANDIDATES]
