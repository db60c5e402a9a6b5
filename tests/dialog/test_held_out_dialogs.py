"""The gate on whole turns: dialogs that share no line with the corpus."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

DIALOGS = yaml.safe_load(Path(__file__).with_name("held_out_dialogs.yaml").read_text("utf-8"))


def outcome(assistant, dialog):
    assistant.reset(lang=dialog["lang"])
    for turn in dialog["turns"]:
        changes = assistant.turn(turn["say"]).response.changes
        if any(turn["changes"].get(device) != values for device, values in changes.items()):
            return "wrong"
        if changes != turn["changes"]:
            return "not at once"
    return "right"


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_nine_dialogs_in_ten_are_right_at_once_and_none_is_wrong(assistant, lang):
    dialogs = [dialog for dialog in DIALOGS["dialogs"] if dialog["lang"] == lang]
    outcomes = Counter(outcome(assistant, dialog) for dialog in dialogs)
    assert outcomes["wrong"] == 0
    assert outcomes["right"] >= 0.9 * len(dialogs)
