import json
import os
import subprocess
import sys

import pytest

from smarthome import Assistant
from smarthome.errors import FileError
from tests.support.home import HOUSE_FILE, ON


def smarthome(*arguments, stdin="", **env):
    return subprocess.run(
        [sys.executable, "-m", "smarthome", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"} | env,
    )


def no_models(folder):
    return dict.fromkeys(("HF_HUB_CACHE", "HF_ASSETS_CACHE"), str(folder))


def test_with_a_proxy_that_cannot_be_used_it_says_why_and_typing_works(tmp_path):
    requests = '{"text": "turn on the toaster"}\n'
    env = no_models(tmp_path) | {"HF_HUB_OFFLINE": "0", "HF_ENDPOINT": "http://127.0.0.1:0"}
    env |= {"all_proxy": "socks://me:secret@127.0.0.1:0", "no_proxy": "localhost"}
    result = smarthome("chat", "--json", "--house", HOUSE_FILE, stdin=requests, **env)
    assert json.loads(result.stdout)["changes"] == {"toaster": ON}
    assert "all_proxy cannot be used" in result.stderr.lower()
    assert "secret" not in result.stderr


def test_with_no_model_and_no_network_it_says_why_and_typing_works(tmp_path):
    requests = '{"text": "turn on the toaster"}\n'
    offline = no_models(tmp_path) | {"HF_HUB_OFFLINE": "1"}
    result = smarthome("chat", "--json", "--house", HOUSE_FILE, stdin=requests, **offline)
    assert json.loads(result.stdout)["changes"] == {"toaster": ON}
    assert "Cannot download the language model" in result.stderr


@pytest.mark.usefixtures("assistant")  # so that the model has been downloaded
def test_the_terminal_chat_needs_no_network_and_shows_names_as_plain_text(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text(
        HOUSE_FILE.read_text("utf-8").replace("[toaster]", "['[b]:fire:', toaster]"), "utf-8"
    )
    result = smarthome("--house", house, "chat", stdin="turn on the toaster\n", HF_HUB_OFFLINE="1")
    assert "Turned on the [b]:fire:." in result.stdout
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("command", [[], ["chat"], ["check"]])
def test_a_faulty_house_ends_in_one_line_and_no_traceback(tmp_path, command):
    house = tmp_path / "house.yaml"
    house.write_text("format: 7\n")
    result = smarthome(*command, "--house", house)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(f"smarthome: {house}:1: format: format 7 is newer")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("rules.yaml", "(query) 0.03", "(query) 0.5", "the rules for task sum to 1.47"),
        ("rules.yaml", "(query) 0.03", "(query)", "should read `symbol -> value"),
        ("rules.yaml", "-> plug(", "-> oven(", "unknown type 'oven'"),
        ("rules.yaml", "(tv.target", "(tv.aim", "no rule and no vocabulary defines 'tv.aim'"),
        ("rules.yaml", "tv.action -> mute", "tv.action -> mute(type)", "would contain itself"),
        ("rules.yaml", "format: 2", "format: 99", "newer"),
        ("capabilities/lock.yaml", "about: [locked]", "about: [bolted]", "attribute 'bolted'"),
        ("capabilities/sound.yaml", "  muted:", "  volume:", "duplicate key"),
        ("dialog.yaml", "goal_change: 0.1", "goal_change: 3", "less than or equal to 1"),
        ("dialog.yaml", "  success: 10\n", "  success: ten\n", "rewards.success"),
        ("en/replies.yaml", "{goal}?", "{goal.__class__}?", "cannot fill"),
        ("en/words.yaml", "orange: [amber]", "resin: [amber]", "unknown colour 'resin'"),
    ],
)
def test_a_faulty_ontology_names_its_file_line_and_cause(edited_ontology, file, old, new, cause):
    ontology = edited_ontology(file, old, new)
    with pytest.raises(FileError) as raised:
        Assistant(HOUSE_FILE, ontology=ontology)
    path, _, rest = str(raised.value).partition(".yaml:")
    assert f"{path}.yaml" == str(ontology / file)
    assert rest.split(":")[0].isdecimal()
    assert cause in rest
