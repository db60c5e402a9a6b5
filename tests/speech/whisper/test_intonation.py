import numpy as np
import pytest

from smarthome.speech.whisper.intonation import sounds_like_a_question
from tests.support.sounds import RATE


def vowel(start, end):
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, RATE // 3)) / RATE
    return sum(np.sin(n * phase) / n for n in range(1, 6)).astype(np.float32) / 3


@pytest.mark.parametrize(
    ("start", "end", "written", "expected"),
    [
        (110, 170, False, True),
        (220, 340, False, True),
        (200, 230, True, True),
        (200, 230, False, False),
        (200, 200, True, False),
        (220, 170, True, False),
    ],
)
def test_the_pitch_overrules_the_written_mark_only_when_it_is_clear(start, end, written, expected):
    assert sounds_like_a_question(vowel(start, end), written) is expected


@pytest.mark.parametrize("written", [True, False])
def test_with_no_pitch_the_written_mark_stands(written):
    hiss = np.random.default_rng(0).standard_normal(RATE // 3, np.float32)
    assert sounds_like_a_question(hiss, written) is written
