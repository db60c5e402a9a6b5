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

# Whisper continues in the manner of its prompt, so after bare names it would hear more names.
# Keep numbers and colours out of these sentences: in noise it hears them, too.
_MANNER = {"en": "Turn on the lights. Set the brightness. Is it closed? Turn off the lights."}

_BEAMS = 5
_PEAK = 0.5
_MARGIN_SECONDS = 2.0  # the detector can miss whole words at either end
_WORD_SECONDS = 0.25
_MIN_WINDOW_SECONDS = 15  # half the cost of Whisper's 30; much shorter, and it repeats itself
_SHORT_ANSWER_SECONDS = 1.5
_NAME_TOKENS = 150
_TOKENS_PER_SECOND = 10
_MAX_TOKENS = 224  # the decoder's limit, for the prompt and for the text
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
        added = self._tokenizer.get_added_tokens_decoder()
        self._control_tokens = {token.content: number for number, token in added.items()}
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

        clip = speech.widened(_MARGIN_SECONDS, within=len(samples) / RATE)
        window = min(MAX_SECONDS, max(_MIN_WINDOW_SECONDS, math.ceil(clip.seconds) + 2))
        features = log_mel(samples[round(clip.start * RATE) : round(clip.end * RATE)], window)
        encoded = self._model.encode(ctranslate2.StorageView.from_array(features[np.newaxis]))

        beams, words = [], {}
        for text, prompted in self._decode(encoded, context, speech):
            starts, unprompted = self._align(encoded, clip, text, context.lang)
            beams.append(Beam(text, prompted, unprompted))
            words[text] = _timed(text, starts, speech, clip)
        return tuple(Transcript(text.item, text.p, words[text.item]) for text in ranked(beams))

    def _decode(
        self, encoded: ctranslate2.StorageView, context: Context, speech: Span
    ) -> list[tuple[str, float]]:
        """Search for texts, and return each with its log probability given the prompt."""
        names = self._names_that_fit(context.names)
        is_short = speech.seconds < _SHORT_ANSWER_SECONDS
        answers = self._names_that_fit(context.expected) if is_short else []
        prompt = self._prompt(names, answers, context.lang)
        limit = min(_MAX_TOKENS, math.ceil(_TOKENS_PER_SECOND * (speech.seconds + 1)))
        (result,) = self._model.generate(
            encoded,
            [prompt],
            beam_size=_BEAMS,
            num_hypotheses=_BEAMS,
            length_penalty=0,
            return_scores=True,
            # Whisper's own list, and the comma: beams are better spent on different words.
            suppress_tokens=[-1, self._tokenizer.token_to_id(",")],
            # This counts the prompt, and CTranslate2 generates at most half of it.
            max_length=limit + max(limit, len(prompt)),
        )
        texts = [
            (" ".join(self._tokenizer.decode(tokens).split()), score)
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
            if len(tokens) < limit  # the others never came to an end
        ]
        return [(text, score) for text, score in texts if not is_invented(text, names)]

    def _prompt(self, names: Sequence[str], answers: Sequence[str], lang: str) -> list[int]:
        """Pass the hints off as earlier speech. They lean on the decoder but force nothing."""
        hints = [f"{', '.join(names)}."] if names else []
        hints += [_MANNER[lang]] if lang in _MANNER else []
        hints += [f"{answer.capitalize()}." for answer in answers]
        task = [*self._task(lang), *self._special("notimestamps")]
        if not hints:
            return task
        room = _MAX_TOKENS - len(task) - 1
        return [*self._special("startofprev"), *self._encode(" ".join(hints))[-room:], *task]

    def _align(
        self, encoded: ctranslate2.StorageView, clip: Span, text: str, lang: str
    ) -> tuple[list[float], float]:
        """Return when each word starts, and the text's log probability with no prompt."""
        pieces = [self._encode(word) for word in text.split()]
        tokens = [token for piece in pieces for token in piece]
        frames = int(clip.seconds * RATE / HOP)
        (result,) = self._model.align(encoded, self._task(lang), [tokens], frames)
        token_at, step = np.array(result.alignments).T
        first_tokens = list(accumulate(map(len, pieces[:-1]), initial=0))
        starts = clip.start + step[np.searchsorted(token_at, first_tokens)] * _STEP_SECONDS
        return starts.tolist(), sum(math.log(max(p, 1e-12)) for p in result.text_token_probs)

    def _names_that_fit(self, names: Sequence[str]) -> list[str]:
        names = list(dict.fromkeys(names))[:_NAME_TOKENS]
        used = accumulate(len(self._encode(name)) + 1 for name in names)
        return [name for name, tokens in zip(names, used, strict=True) if tokens <= _NAME_TOKENS]

    def _task(self, lang: str) -> list[int]:
        return self._special("startoftranscript", lang, "transcribe")

    def _special(self, *names: str) -> list[int]:
        return [self._control_tokens[f"<|{name}|>"] for name in names]

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)


def _timed(text: str, starts: list[float], speech: Span, clip: Span) -> tuple[TimedWord, ...]:
    """Alignment gives the silence at either end to the outer words; the detector takes it back."""
    inner = starts[1:]
    first = min([speech.start, *(time - _WORD_SECONDS for time in inner)])
    last = max([speech.end, *(time + _WORD_SECONDS for time in inner)])
    spans = pairwise([max(first, clip.start), *inner, min(last, clip.end)])
    return tuple(TimedWord(word, *span) for word, span in zip(text.split(), spans, strict=True))
