"""Reads one sound: a free search, then forced scoring of what else is likely."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from numpy.typing import NDArray

from smarthome.messages import Context, TimedWord, Transcript
from smarthome.speech.audio import MAX_SECONDS
from smarthome.speech.capture.voice_activity import RATE, SpeechSpan
from smarthome.speech.hints import Hints, normalised, speech_in
from smarthome.speech.recogniser import Call
from smarthome.speech.whisper.calls import find_call
from smarthome.speech.whisper.drafts import Drafts
from smarthome.speech.whisper.intonation import sounds_like_a_question
from smarthome.speech.whisper.log_mel import log_mel
from smarthome.speech.whisper.network import FRAME_SECONDS, WhisperNetwork
from smarthome.speech.whisper.ranking import (
    TranscriptCandidate,
    is_invented,
    ranked,
    shipped_weights,
)
from smarthome.speech.whisper.search import NARROW, WIDE, Decoding, Node, TokenTree, pooled_by
from smarthome.speech.whisper.tokens import MAX_TOKENS, Tokens, Vocabulary
from smarthome.speech.whisper.word_times import timed, token_starts

_MARGIN_SECONDS = 2.0  # the detector can miss whole words at either end
_SHORT_ANSWER_SECONDS, _CALL_SECONDS = 2.0, 1.5
_LEAST_VERBATIM = 0.015
_SILENCE_SECONDS = 0.5
_SILENT_FRAMES, _SILENT_FRAMES_FOR_CONSENT = 48, 112
"""More come nearer to Whisper's own probabilities, on which a plain yes is judged."""
_TOKENS_PER_SECOND = 10
_CANDIDATES = 10
_FULL_STOPS = ".?! "


class EncodedSpeech:
    def __init__(
        self,
        network: WhisperNetwork,
        vocabulary: Vocabulary,
        samples: NDArray[np.float32],
        speech: SpeechSpan,
        context: Context,
    ) -> None:
        self._network, self._vocabulary, self._context = network, vocabulary, context
        self._samples, self._speech = samples, speech
        self._clip = speech.widened(_MARGIN_SECONDS, within=len(samples) / RATE)
        window = min(self._clip.seconds + _SILENCE_SECONDS, MAX_SECONDS)
        features = log_mel(self._within(self._clip), window, network.bands)
        silent_frames = _SILENT_FRAMES_FOR_CONSENT if context.asks_consent else _SILENT_FRAMES
        self._sound = network.encode(torch.from_numpy(features), silent_frames)

    @torch.inference_mode()
    def call(self, word: str, spellings: Sequence[str]) -> Call | None:
        """The prompt shows how a rare name is spelt. If it ended there, that would be skipped."""
        prompt = f"{spellings[0]}, {speech_in(self._context.lang).greeting}"
        return find_call(map(self._start, (prompt, "")), self._vocabulary, word, spellings)

    @torch.inference_mode()
    def transcripts(self, after: Call | None = None) -> tuple[Transcript, ...]:
        short = self._speech.seconds <= _SHORT_ANSWER_SECONDS + (_CALL_SECONDS if after else 0)
        if self._context.asks_consent and short:
            return self._verbatim(after)
        return ranked(self.candidates(after), shipped_weights(self._context.lang))

    def _verbatim(self, after: Call | None) -> tuple[Transcript, ...]:
        """What may be a yes, with no prompt and no bias."""
        tree, root = self._start("")
        if not (root_after := self._past(after, tree, root)):
            return ()
        found = tree.search(root_after, self._token_limit)
        decodings = pooled_by(found, lambda decoding: normalised(decoding.text))
        marked = any("?" in best.text for best in decodings[:1])
        stop = "?" if sounds_like_a_question(self._within(self._speech), marked) else "."
        heard = [
            Transcript(w.text.rstrip(_FULL_STOPS) + stop, math.exp(w.log_p)) for w in decodings
        ]
        listed = (t for t in heard if t.p > _LEAST_VERBATIM and normalised(t.text))
        return tuple(sorted(listed, key=lambda transcript: -transcript.p)[:_CANDIDATES])

    @torch.inference_mode()
    def candidates(self, after: Call | None = None) -> list[TranscriptCandidate]:
        """Distinct texts with all the evidence for them, not yet weighed."""
        hints = Hints(self._context, self._speech.seconds)
        prompted = self._vocabulary.that_fit(self._context.names)
        tree, root = self._start(hints.earlier_speech(prompted))
        if not (root_after := self._past(after, tree, root)):
            return []
        return [
            TranscriptCandidate(
                Transcript(decoding.text, words=self._timed(tree, root, after, decoding.text)),
                decoding.log_p,
                hints.cues(decoding.text),
            )
            for decoding in self._decodings(tree, root_after, hints, prompted)
        ]

    def _within(self, span: SpeechSpan) -> NDArray[np.float32]:
        return self._samples[round(span.start * RATE) : round(span.end * RATE)]

    def _start(self, earlier_speech: str) -> tuple[TokenTree, Node]:
        tree = TokenTree(self._network, self._vocabulary, self._sound)
        return tree, tree.start(self._vocabulary.prompt(earlier_speech))

    def _lead(self, call: Call | None) -> Tokens:
        """As a sentence of its own, so that what follows is written as it would be without it."""
        return self._vocabulary.encode(f"{call.spelling}.") if call else ()

    def _past(self, call: Call | None, tree: TokenTree, root: Node) -> Node | None:
        """None if nothing follows the call."""
        if call is None:
            return root
        [(_, following)] = tree.beginnings(root, [self._lead(call)])
        return None if following[self._vocabulary.end] > 0.5 else tree.start(self._lead(call), root)

    @property
    def _token_limit(self) -> int:
        return min(MAX_TOKENS, math.ceil(_TOKENS_PER_SECOND * (self._speech.seconds + 1)))

    def _search(
        self, tree: TokenTree, root: Node, hints: Hints, prompted: Sequence[str]
    ) -> list[Decoding]:
        """Narrowly at first, which is enough for familiar words that are clearly heard."""
        vocabulary, limit = self._vocabulary, self._token_limit
        favoured = vocabulary.tokens_of(hints.names)
        examples = vocabulary.encode(f"{'. '.join(prompted)}. {hints.usual_speech}")
        drafts = Drafts(examples, vocabulary.full_stop)
        found = tree.search(root, limit, favoured, hints.lean, NARROW, drafts)
        if any(hints.is_clear(best.text, best.log_p) for best in _best(found, hints)[:1]):
            return found
        return tree.search(root, limit, favoured, hints.lean, WIDE)

    def _decodings(
        self, tree: TokenTree, root: Node, hints: Hints, prompted: Sequence[str]
    ) -> list[Decoding]:
        found = self._search(tree, root, hints, prompted)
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
        self, tree: TokenTree, root: Node, after: Call | None, text: str
    ) -> tuple[TimedWord, ...]:
        lead, spell = self._lead(after), self._vocabulary.spell
        tokens = (*lead, *spell(text.rstrip(_FULL_STOPS)))
        frames = int(self._clip.seconds / FRAME_SECONDS)
        starts = token_starts(tree.frame_attention(root, tokens)[:, :frames].numpy())
        words = text.split()
        firsts = np.cumsum([len(lead), *(len(spell(word)) for word in words)])
        edges = [self._clip.start + starts[min(n, len(tokens))] * FRAME_SECONDS for n in firsts]
        return timed(words, edges, self._speech.start)


def _best(decodings: Sequence[Decoding], hints: Hints) -> list[Decoding]:
    """The likeliest few, with those that differ only in case and punctuation pooled."""
    distinct = pooled_by(decodings, lambda decoding: normalised(decoding.text))
    distinct.sort(key=lambda decoding: -decoding.log_p - hints.lean(f"{decoding.text}."))
    return distinct[:_CANDIDATES]
