"""The rules that hold a request back, given a tagging that missed something."""

import pytest

from smarthome.language.accounting import Account
from smarthome.language.models.spotter import Span
from smarthome.language.names.gazetteer import Gazetteer
from smarthome.language.words import split_words
from smarthome.messages import Act, Move


@pytest.fixture
def doubt(lexicons):
    def find(text, **tagged):
        lexicon = lexicons["en" if text.isascii() else "ko"]
        sentence = Gazetteer([("loft", "place")], lexicon.numbers).label(split_words(text))
        spans = []
        for role, words in tagged.items():
            start = text.index(words)
            inside = [n for n, w in enumerate(sentence.words) if 0 <= w.start - start < len(words)]
            spans.append(Span(role, inside[0], inside[-1] + 1))
        extent, move = range(len(sentence.words)), Move(Act.COMMAND, "turn_off")
        found = Account(text, sentence, extent, spans, move, lexicon).doubt()
        return found and (found.kind, found.words)

    return find


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("switch the sconce off", None),
        ("never switch the sconce off", ("left_over", "never")),
        ("switch the sconce off if it rains", ("left_over", "if")),
        ("switch the sconce off if you don't mind", None),
        ("switch the loft sconce off", ("left_over", "loft")),
        ("switch the sconce off 4", ("left_over", "4")),
        ("switch the sconce off?", ("asking", "?")),
        ("could you switch the sconce off?", None),
        ("switch the sconce off until", ("unfinished", "until")),
    ],
)
def test_words_outside_the_request_are_named(doubt, text, expected):
    assert doubt(text, target="sconce") == expected


def test_a_word_of_logic_that_a_part_of_the_request_uses_is_accounted_for(doubt):
    assert doubt("lamps off but not the loft", target="lamps", exception="loft") is None
    assert doubt("lamps off, I am not reading", target="lamps", aside="I am not reading") is None
    assert doubt("lamps off, not until six", target="lamps", aside="not until six")[1] == "until"


def test_a_korean_particle_of_choice_counts_only_on_a_name(doubt):
    assert doubt("티비나 꺼", target="티비") == ("left_over", "나")
    assert doubt("나 티비 꺼 줘", target="티비") is None
    assert doubt("티비 꺼 주면 좋겠어", target="티비") is None
