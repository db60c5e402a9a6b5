import re
from pathlib import Path

import pytest

from smarthome.his import Constraint, Tracker, UserModel, Utterance

PAGE = Path(__file__).parents[2] / "docs" / "tracker.md"
USER = UserModel({"inform": 0.6, "affirm": 0.2, "negate": 0.2}, {}, 0.1, 8)
CAFE = Tracker.of(["drink -> tea 0.01", "drink -> cocoa 0.01", "drink -> water 0.98"], {}, USER)
TEA, COCOA = (Constraint.of({"drink": drink}) for drink in ("tea", "cocoa"))


def test_the_example_in_the_docs_prints_what_its_comments_say(capsys):
    [code] = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"\)  # (.*)", code)
    assert len(code.splitlines()) <= 40


@pytest.mark.parametrize("factor", [1, 100, 1e9])
def test_clear_words_win_against_any_prior(factor):
    heard = {Utterance("inform", TEA): 0.995, Utterance("inform", COCOA): 0.004}
    assert CAFE.leaning({COCOA: factor}).hear(heard).likeliest()[0] == {"drink": "tea"}


@pytest.mark.parametrize("confidences", [(0.7, 0.7), (-0.1, 0.5), (float("nan"), 0.5)])
def test_confidences_that_are_no_probabilities_are_refused(confidences):
    acts = Utterance("inform", TEA), Utterance("inform", COCOA)
    with pytest.raises(ValueError, match="confidences"):
        CAFE.hear(dict(zip(acts, confidences, strict=True)))


def test_misuse_is_named_and_loses_no_belief():
    tea = Constraint.of({"drink": "tea"})
    with pytest.raises(ValueError, match="before anything is heard"):
        CAFE.hear({Utterance("inform", tea): 0.9}).leaning({tea: 2})
    with pytest.raises(ValueError, match="slot 'drnk'"):
        CAFE.hear({Utterance("inform", Constraint.of({"drnk": "tea"})): 0.9})
    with pytest.raises(ValueError, match="act 'order'"):
        CAFE.hear({Utterance("order", tea): 0.9})
    with pytest.raises(ValueError, match="'drink tea'"):
        Tracker.of(["drink tea"], {}, USER)
