import subprocess
import sys

import pytest

from tests.support.sounds import noisy, spoken
from tests.support.virtual_audio import virtual_audio

COMMAND = (sys.executable, "-m", "smarthome", "doctor")


def findings(output: str) -> dict[str, tuple[str, str]]:
    return {line[7:23].strip(): (line[:7].strip(), line[23:]) for line in output.splitlines()}


def test_a_working_machine_passes(tmp_path, assistant) -> None:
    assistant.load_speech()  # so that the models have been downloaded
    words = noisy(spoken("Turn this off."), 20)
    variables = {
        "SMARTHOME_SETTINGS": str(tmp_path / "settings.yaml"),
        "QT_QPA_PLATFORM": "offscreen",
    }
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with (
        virtual_audio() as room,
        subprocess.Popen(COMMAND, env=room.env | variables, **pipes) as doctor,
    ):
        assert any("Say something" in line for line in doctor.stderr)
        room.play(words)
        found = findings(doctor.communicate()[0])
    assert {verdict for verdict, _ in found.values()} == {"ok"}, found
    assert found["microphone"][1].endswith("dBFS.")
    assert (doctor.returncode, list(tmp_path.iterdir())) == (0, [])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_every_fault_of_a_bare_machine_is_named_and_nothing_is_downloaded(tmp_path) -> None:
    settings = tmp_path / "settings.yaml"
    settings.write_text("format: 9")
    no_display = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"), "")
    no_display |= dict.fromkeys(
        ("HF_HUB_CACHE", "HF_ASSETS_CACHE", "XDG_CACHE_HOME"), str(tmp_path)
    )
    with virtual_audio() as room:
        room.unplug()
        env = room.env | no_display | {"SMARTHOME_SETTINGS": str(settings)}
        result = subprocess.run(COMMAND, env=env, capture_output=True, encoding="utf-8")
    found = findings(result.stdout)
    causes = {"settings": "newer", "display": "no display", "microphone": "No mic", "speaker": "No"}
    for subject, cause in causes.items():
        assert found[subject][0] == "FAULT"
        assert cause in found[subject][1]
    assert [found[model][0] for model in ("recogniser", "language model", "voice")] == 3 * ["later"]
    assert (result.returncode, result.stderr) == (1, "")
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [settings]
