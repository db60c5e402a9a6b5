"""When each word was said, from the frames that the decoder attended to as it wrote it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from smarthome.messages import TimedWord

_SECONDS_A_LETTER = 0.06
_DRAWL_SECONDS = 0.3


def token_starts(frame_attention: NDArray[np.float32]) -> list[int]:
    """Cut the frames into a run for each row of `frame_attention[token, frame]`, in order.

    The runs hold as much of their rows' attention as they can. Returns each run's first frame.
    """
    shares = frame_attention / (frame_attention.sum(0) + 1e-9)
    before = np.pad(shares.cumsum(1), ((0, 0), (1, 0)))
    best, gains = before[0], []
    for cumulative in before[1:]:
        gains.append(best - cumulative)
        best = cumulative + np.maximum.accumulate(gains[-1])
    starts = [frame_attention.shape[1]]
    for gain in reversed(gains):
        starts.append(int(gain[: starts[-1] + 1].argmax()))
    return [0, *starts[:0:-1]]


def timed(words: Sequence[str], edges: Sequence[float], onset: float) -> tuple[TimedWord, ...]:
    """`edges` lie before, between and after the words, and so give them the silences, too.

    The voice's `onset` takes back the first silence, and a word's likely length the others.
    """
    first = max(edges[0], min(onset, edges[1] - _SECONDS_A_LETTER * len(words[0])))
    return tuple(
        TimedWord(word, start, min(end, start + _DRAWL_SECONDS + 2 * _SECONDS_A_LETTER * len(word)))
        for word, (start, end) in zip(words, pairwise([first, *edges[1:]]), strict=True)
    )
