import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import run

ROOT = Path(__file__).parents[2]


@pytest.mark.usefixtures("assistant")  # so that the model has been downloaded
def test_the_wheel_runs_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    program = (
        "import json, smarthome, smarthome.storage.paths as data;"
        "changes = smarthome.Assistant().turn('turn on the kettle').response.changes;"
        "print(json.dumps([str(data.ONTOLOGY), changes]))"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    output = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, env=environment)
    ontology, changes = json.loads(output)
    assert Path(ontology).is_relative_to(tmp_path.resolve())
    assert changes == {"kettle": {"power": True}}


def test_without_root_or_a_terminal_run_py_names_one_line_to_paste(monkeypatch, capsys):
    monkeypatch.setattr(run.os, "geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr(run.shutil, "which", lambda name: name in ("dnf", "sudo"))
    monkeypatch.setattr(run.subprocess, "call", lambda *_, **__: pytest.fail("ran without consent"))
    run.install_system_packages([run.LIBRARIES["portaudio"], run.LIBRARIES["xcb-cursor"]])
    assert "sudo sh -c 'dnf install -y portaudio xcb-util-cursor'" in capsys.readouterr().err


def test_the_python_example_in_the_readme_prints_what_it_says(capsys):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*# (.*)", example)
