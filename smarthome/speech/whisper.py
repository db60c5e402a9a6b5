"""Speech recognition with Whisper on CTranslate2."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Self

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from smarthome.errors import InputError, ModelUnavailableError
from smarthome.hub import Model, Progress
from smarthome.messages import Audio, Context, TimedWord, Transcript
from smarthome.speech.audio import MAX_SECONDS, resample
from smarthome.speech.log_mel import HOP, log_mel
from smarthome.speech.nbest import Beam, is_invented, ranked
from smarthome.speech.vad import RATE, Span, VoiceDetector
from smarthome.speech.whisper_model import converted

WHISPER = Model(
    "the speech recogniser",
    "openai/whisper-base",
    (
        "config.json",
        "generation_config.json",
        "preprocessor_config.json",
        "tokenizer.json",
        "model.safetensors",
    ),
)

_BEAMS = 5
_PEAK = 0.5
_MARGIN_SECONDS = 0.4  # the detector misses soft beginnings and ends
_MIN_WINDOW_SECONDS = 15  # half the cost of Whisper's 30; much shorter, and it repeats itself
_SHORT_ANSWER_SECONDS = 1.5
_PROMPT_TOKENS = 120
_TOKENS_PER_SECOND = 10
_MAX_TOKENS = 448
_STEP_SECONDS = 2 * HOP / RATE  # the encoder halves the frame rate


class WhisperRecogniser:
    def __init__(self, folder: Path) -> None:
        """Open the converted model in `folder`."""
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8")
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises nothing narrower
            raise ModelUnavailableError(
                f"Cannot open {WHISPER.title} ({error}). Delete {folder} to have it rebuilt."
            ) from error
        self._tokenizer.encode_special_tokens = True  # a device's name is never a control token
        self._detector = VoiceDetector()

    @classmethod
    def load(cls, progress: Progress | None = None) -> Self:
        return cls(converted(WHISPER, progress))

    def recognise(self, audio: Audio, context: Context) -> tuple[Transcript, ...]:
        if len(audio.samples) > MAX_SECONDS * audio.rate:
            raise InputError(f"The audio is longer than {MAX_SECONDS} seconds.")
        samples = resample(audio, RATE).samples
        samples = samples * np.float32(_PEAK / np.abs(samples).max(initial=1e-3))
        speech = self._detector.find_speech(samples)
        if speech is None:
            return ()

        clip = Span(max(0.0, speech.start - _MARGIN_SECONDS), speech.end + _MARGIN_SECONDS)
        window = min(MAX_SECONDS, max(_MIN_WINDOW_SECONDS, math.ceil(clip.seconds) + 2))
        features = log_mel(samples[round(clip.start * RATE) : round(clip.end * RATE)], window)
        encoded = self._model.encode(ctranslate2.StorageView.from_array(features[np.newaxis]))
        frames = min(features.shape[1], round(clip.seconds * RATE / HOP))

        transcripts = []
        for wording in ranked(self._decode(encoded, context, speech)):
            words = wording.item.split()
            edges = clip.start + self._align(encoded, frames, words, context.lang)
            transcripts.append(Transcript(wording.item, wording.p, _timed(words, edges, speech)))
        return tuple(transcripts)

    def _decode(
        self, encoded: ctranslate2.StorageView, context: Context, speech: Span
    ) -> list[Beam]:
        names = self._names_that_fit(context.names)
        hint = f"{', '.join(names)}." if names else ""
        if speech.seconds < _SHORT_ANSWER_SECONDS:
            hint += "".join(f" {a.capitalize()}." for a in self._names_that_fit(context.expected))
        prompt = [*self._special("startofprev"), *self._encode(hint.strip())] if hint else []
        prompt += [*self._task(context.lang), *self._special("notimestamps")]
        limit = math.ceil(_TOKENS_PER_SECOND * (speech.seconds + 1))
        (result,) = self._model.generate(
            encoded,
            [prompt],
            beam_size=_BEAMS,
            num_hypotheses=_BEAMS,
            length_penalty=0,
            return_scores=True,
            # This counts the prompt, and CTranslate2 generates at most half of it.
            max_length=min(_MAX_TOKENS, limit + max(limit, len(prompt))),
        )
        beams = [
            Beam(" ".join(self._tokenizer.decode(tokens).split()), score)
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
            if len(tokens) < min(limit, _MAX_TOKENS // 2)  # the others never came to an end
        ]
        return [beam for beam in beams if not is_invented(beam.text, names)]

    def _align(
        self, encoded: ctranslate2.StorageView, frames: int, words: Sequence[str], lang: str
    ) -> np.ndarray:
        """Return the time at which each word starts, counted from the start of the clip."""
        pieces = [self._encode(word) for word in words]
        tokens = [token for piece in pieces for token in piece]
        (result,) = self._model.align(encoded, self._task(lang), [tokens], frames)
        token_at, step = np.array(result.alignments).T
        first_tokens = list(accumulate(map(len, pieces[:-1]), initial=0))
        return np.asarray(step[np.searchsorted(token_at, first_tokens)] * _STEP_SECONDS)

    def _names_that_fit(self, names: Sequence[str]) -> list[str]:
        names = list(dict.fromkeys(names))[:_PROMPT_TOKENS]
        used = accumulate(len(self._encode(name)) + 1 for name in names)
        return [name for name, tokens in zip(names, used, strict=True) if tokens <= _PROMPT_TOKENS]

    def _task(self, lang: str) -> list[int]:
        return self._special("startoftranscript", lang, "transcribe")

    def _special(self, *names: str) -> list[int]:
        return [self._tokenizer.token_to_id(f"<|{name}|>") for name in names]

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)


def _timed(words: Sequence[str], starts: np.ndarray, speech: Span) -> tuple[TimedWord, ...]:
    """Alignment gives the silence at either end to the outer words; the detector takes it back."""
    edges = [speech.start, *starts[1:].clip(speech.start, speech.end).tolist(), speech.end]
    return tuple(TimedWord(word, *span) for word, span in zip(words, pairwise(edges), strict=True))
