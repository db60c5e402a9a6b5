"""How much one turn may hold. Each limit is far above what a person says or draws."""

import math
from collections.abc import Sequence
from dataclasses import replace

from smarthome.errors import InputError
from smarthome.messages import Stroke, Transcript

MAX_CHARACTERS = 1_000
MAX_TRANSCRIPTS = 20
MAX_STROKES = 32
MAX_POINTS = 5_000
MAX_COORDINATE = 1e6
_ROUNDING = 0.02


def checked_transcripts(heard: Sequence[Transcript]) -> tuple[Transcript, ...]:
    """Best first, and scaled down if rounded probabilities sum to a little over 1."""
    check_transcripts(heard)
    total = max(sum(transcript.p for transcript in heard), 1)
    return tuple(replace(t, p=t.p / total) for t in sorted(heard, key=lambda t: -t.p))


def check_transcripts(heard: Sequence[Transcript]) -> None:
    if len(heard) > MAX_TRANSCRIPTS:
        raise InputError(f"The N-best list is longer than {MAX_TRANSCRIPTS}.")
    if any(len(transcript.text) > MAX_CHARACTERS for transcript in heard):
        raise InputError(f"The text is longer than {MAX_CHARACTERS:,} characters.")
    if not all(0 <= transcript.p <= 1 for transcript in heard):
        raise InputError("A probability in the N-best list is not between 0 and 1.")
    if sum(transcript.p for transcript in heard) > 1 + _ROUNDING:
        raise InputError("The probabilities of the N-best list sum to more than 1.")


def check_strokes(strokes: Sequence[Stroke]) -> None:
    if len(strokes) > MAX_STROKES:
        raise InputError(f"There are more than {MAX_STROKES} strokes.")
    for stroke in strokes:
        if not 1 <= len(stroke) <= MAX_POINTS:
            raise InputError(f"A stroke must have from 1 to {MAX_POINTS:,} points.")
        for point in stroke:
            if len(point) != 3 or not all(math.isfinite(n) for n in point):
                raise InputError("A point of a stroke must be three finite numbers: x, y and t.")
            if max(abs(point[0]), abs(point[1])) > MAX_COORDINATE:
                raise InputError(
                    f"A stroke lies more than {MAX_COORDINATE:,.0f} m from the origin."
                )
