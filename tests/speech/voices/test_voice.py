from collections.abc import Callable

import numpy as np
import pytest

from smarthome.messages import Audio

Say = Callable[[str], Audio]


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("It is 21°C.", "It is twenty one degrees Celsius."),
        ("It is 70 °F.", "It is seventy degrees Fahrenheit."),
        ("It is at 50%.", "It is at fifty percent."),
        ("I know no [[lamp]] here.", "I know no lamp here."),
        ("I know no\0lamp here.", "I know no lamp here."),
    ],
)
def test_symbols_are_spoken_as_words_and_markup_is_not_obeyed(
    say: Say, written: str, spoken: str
) -> None:
    np.testing.assert_array_equal(say(written).samples, say(spoken).samples)


def test_every_sentence_of_a_reply_is_spoken(say: Say) -> None:
    both = say("The lamp is off. Anything else?")
    parts = say("The lamp is off."), say("Anything else?")
    assert len(both.samples) == sum(len(part.samples) for part in parts)
    assert both.samples.dtype == np.float32


@pytest.mark.parametrize("text", ["", " ", "[[]]"])
def test_a_reply_without_words_is_no_sound(say: Say, text: str) -> None:
    assert not len(say(text).samples)
