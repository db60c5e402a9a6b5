"""Machines that lack a wheel of torch or of Qt."""

import json
import re
import socket
import subprocess
import sys

import pytest
from wyoming.asr import Transcript
from wyoming.event import read_event, write_event

import run
from run import Machine
from tests.support.home import HOUSE_FILE, ON

PYTHON = (3, 11)
RASPBERRY_PI = Machine("Linux", "aarch64", (2, 36), PYTHON)
# Any import of PySide6 then fails, as where it is not installed.
PROGRAM = "import sys; sys.modules['PySide6'] = None; from smarthome.__main__ import main; main()"
WITHOUT_QT = (sys.executable, "-c", PROGRAM, "--house", HOUSE_FILE)


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """The commands that run.py starts, none of them really run."""
    steps = []
    monkeypatch.setattr(run, "STAMP", tmp_path / "stamp")
    monkeypatch.setattr(run, "missing_packages", lambda testing: [run.LIBRARIES["EGL"]])
    monkeypatch.setattr(run, "install_system_packages", steps.append)
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: steps.append(command) or 0)
    monkeypatch.setattr(run.os, "execv", lambda *_: None)
    return steps


@pytest.mark.parametrize(
    ("machine", "arguments", "cause"),
    [
        (Machine("Darwin", "x86_64", (15, 1), PYTHON), ["chat"], "torch.*Intel Macs"),
        (Machine("Darwin", "arm64", (13, 6), PYTHON), ["chat"], "torch.*macOS 13.6"),
        (Machine("Windows", "arm64", (), PYTHON), ["chat"], r"torch.*Windows \(arm64"),
        (Machine("Linux", "x86_64", (2, 41), (3, 15)), [], "torch.*Python 3.15"),
        (Machine("Linux", "32-bit", (2, 36), PYTHON), ["chat"], "torch.*32-bit"),
        (Machine("Linux", "x86_64", (), PYTHON), ["chat"], "torch.*without glibc"),
        (Machine("Linux", "x86_64", (2, 31), PYTHON), ["tour"], "Qt.*glibc 2.31.*needs 2.34"),
        (RASPBERRY_PI, [], "Qt.*glibc 2.36.*needs 2.39"),
        (RASPBERRY_PI, ["lint"], "Qt.*glibc 2.36"),
    ],
)
def test_the_cause_is_named_before_anything_is_installed(
    steps, monkeypatch, machine, arguments, cause
):
    monkeypatch.setattr(run, "this_machine", lambda: machine)
    with pytest.raises(SystemExit, match=cause):
        run.main(arguments)
    assert not steps


@pytest.mark.parametrize(
    "machine",
    [
        Machine("Darwin", "arm64", (14, 0), (3, 14)),
        Machine("Windows", "amd64", (), PYTHON),
        Machine("Linux", "x86_64", (2, 34), PYTHON),
        Machine("Linux", "aarch64", (2, 39), PYTHON),
        run.this_machine(),
    ],
)
def test_a_supported_machine_gets_the_whole_project(steps, monkeypatch, machine):
    monkeypatch.setattr(run, "this_machine", lambda: machine)
    run.main([])
    [pip] = [step for step in steps if "pip" in step]
    assert pip[-3:] == ["constraints.txt", "-e", "."]


@pytest.mark.parametrize("arguments", [["chat"], ["serve"], ["--lang", "ko", "chat"]])
def test_where_qt_has_no_wheel_the_rest_is_installed(steps, monkeypatch, arguments):
    monkeypatch.setattr(run, "this_machine", lambda: RASPBERRY_PI)
    run.main(arguments)
    _venv, libraries, project, app = steps
    assert any(name.startswith("torch") for name in libraries)
    assert not any("pyside" in name.lower() for name in libraries)
    assert project[-3:] == ["--no-deps", "-e", "."]
    assert app[-len(arguments) :] == arguments


@pytest.mark.parametrize("command", [[], ["tour"], ["tour", "--screenshots", "pictures"]])
def test_without_qt_the_window_names_the_cause(tmp_path, command):
    result = subprocess.run([*WITHOUT_QT, *command], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("smarthome: The window needs Qt")


def test_chat_works_without_qt():
    request = b'{"text": "turn on the toaster"}\n'
    output = subprocess.check_output([*WITHOUT_QT, "chat", "--json"], input=request)
    assert json.loads(output)["changes"] == {"toaster": ON}


@pytest.mark.usefixtures("assistant")  # so that the model has been downloaded
def test_serve_works_without_qt():
    command = [*WITHOUT_QT, "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            [port] = re.findall(r"port (\d+)", server.stderr.readline())
            with (
                socket.create_connection(("127.0.0.1", port)) as peer,
                peer.makefile("rwb") as stream,
            ):
                write_event(Transcript("turn on the toaster").event(), stream)
                assert read_event(stream).data["text"] == "Turned on the toaster."
        finally:
            server.kill()
