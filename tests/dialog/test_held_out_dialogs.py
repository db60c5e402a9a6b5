"""The gate on whole turns: dialogs that share no line with the corpus."""

from collections import defaultdict
from pathlib import Path

import pytest
import yaml

from tests.support.home import EVENING
from tests.support.resident import Resident

PLAIN, FULL = "held_out_dialogs.yaml", "held_out_full_house.yaml"


def responses(resident, turns):
    """Each with what is expected of it. Nothing is expected until a wait's last second."""
    for turn in turns:
        if "say" in turn:
            yield resident.assistant.turn(turn["say"]).response, turn
        elif "set" in turn:
            yield resident.happen(**turn["set"]), turn
        else:
            yield resident.wait(turn["wait"] - 1), {"changes": {}, "rang": []}
            yield resident.wait(1), turn


def outcome(resident, dialog):
    for response, turn in responses(resident, dialog["turns"]):
        changes, facts = response.changes, response.facts
        if any(turn["changes"].get(device) != values for device, values in changes.items()):
            return "wrong"
        told = all(v.items() <= facts.get(d, {}).items() for d, v in turn.get("facts", {}).items())
        seen = {"changes": changes, "act": response.act, "rang": list(response.rang)}
        seen["listener"] = resident.assistant.listener
        if not told or any(turn.get(key, value) != value for key, value in seen.items()):
            return "not at once"
    return "right"


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("file", [PLAIN, FULL])
def test_nine_dialogs_in_ten_are_right_at_once_and_none_is_wrong(
    assistant, resident, clock, file, lang
):
    if file == PLAIN:
        resident = Resident(assistant.another(), clock)
    content = yaml.safe_load(Path(__file__).with_name(file).read_text("utf-8"))
    dialogs, said = [d for d in content["dialogs"] if d["lang"] == lang], defaultdict(list)
    for dialog in dialogs:
        clock.now = EVENING
        resident.assistant.reset(lang=lang)
        said[outcome(resident, dialog)].append([turn.get("say") for turn in dialog["turns"]])
    assert said["wrong"] == []
    assert len(said["right"]) >= 0.9 * len(dialogs), said["not at once"]
