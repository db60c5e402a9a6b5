"""Times the window's launch, and its longest stall while models load and speech is recognised.

python benchmarks/window.py [--runs 3] [--house HOUSE.yaml]

Each run is the real `smarthome` command in a new process, offscreen and with default settings. The
window is usable once it has painted the house and taken a key. A stall is the time between two
beats of a 5 ms timer. The models must have been downloaded: `smarthome download`.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from smarthome.gui.shell.window import Window

SENTENCES = ("Turn on the lights.", "Turn off the reading lamp.", "Never mind.", "Lock the door.")
BEAT_MS = 5


class Probe:
    """Works the window as a user would, one step for each beat."""

    def __init__(self, window: "Window", launched: float, sounds: list[Path]) -> None:
        from PySide6.QtCore import Qt, QTimer

        self._window, self._launched, self._sounds = window, launched, sounds
        self.figures: dict[str, float] = {}
        self._phase, self._last = "", (0.0, 0.0)
        self._steps = self._script()
        self._timer = QTimer(window, interval=BEAT_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)
        self._timer.start()

    def _beat(self) -> None:
        now = time.perf_counter(), time.thread_time()
        for clock, then, later in zip(("wall", "CPU"), self._last, now, strict=True):
            if self._phase:
                name = f"longest stall {self._phase}, {clock} ms"
                self.figures[name] = max(self.figures.get(name, 0), 1000 * (later - then))
        self._last = now
        if next(self._steps, False) is False:
            self._timer.stop()
            self._window.close()

    def _note(self, event: str) -> None:
        self.figures[f"{event}, s"] = time.time() - self._launched

    def _script(self) -> Iterator[None]:
        from PySide6.QtTest import QTest

        from smarthome.gui.worker import ipc
        from smarthome.speech.audio import read_audio
        from smarthome.speech.capture.microphone import Recording
        from smarthome.speech.listening.states import Phase

        window, session = self._window, self._window.session
        while not (window.windowHandle().isExposed() and session.models.running):
            yield
        window.live.settle()
        window.repaint()
        QTest.keyClicks(window.talk_bar.box, "h")
        assert window.talk_bar.box.text() == "h"
        self._note("usable")
        self.figures["usable, CPU s"] = time.process_time()
        recordings = [Recording(read_audio(path), 0) for path in self._sounds]
        session.mute(True)
        session.input.say("help")
        yield
        self._phase = "while loading"
        while not window.belief.count:
            yield
        self._note("first typed answer")
        while session.models.loaded != set(ipc.ModelKind):
            failed = [
                n for part, n in session.notices.current.items() if part in tuple(ipc.ModelKind)
            ]
            assert all(notice.busy for notice in failed), failed
            yield
        self._note("all models loaded")
        self._phase = "in recognition"
        for recording in recordings:
            session.microphone.ended.emit(recording, None)
            while session.phase is not Phase.IDLE:
                yield
        assert window.belief.count == 1 + len(recordings)
        for _ in range(100):  # the last answer is still being painted
            yield


def run_window(launched: float, folder: Path, options: list[str]) -> None:
    from PySide6.QtWidgets import QApplication

    from smarthome.__main__ import main as smarthome

    probes, loop = [], QApplication.exec

    def probed_loop(_: QApplication) -> int:
        from smarthome.gui.shell.window import Window

        [window] = (top for top in QApplication.topLevelWidgets() if isinstance(top, Window))
        probes.append(Probe(window, launched, sorted(folder.glob("*.wav"))))
        return loop()

    setattr(QApplication, loop.__name__, probed_loop)
    sys.argv[1:] = options
    with suppress(SystemExit):
        smarthome()
    print(json.dumps(probes[0].figures))


def measure(folder: Path, options: list[str]) -> dict[str, float]:
    (folder / "settings.yaml").unlink(missing_ok=True)
    environment = os.environ | {
        "QT_QPA_PLATFORM": os.environ.get("QT_QPA_PLATFORM", "offscreen"),
        "SMARTHOME_SETTINGS": str(folder / "settings.yaml"),
    }
    command = [sys.executable, __file__, "--child", str(time.time()), str(folder), *options]
    output = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout
    return dict(json.loads(output))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--house", type=Path)
    parser.add_argument("--child", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    options = ["--house", str(arguments.house)] if arguments.house else []
    if arguments.child:
        run_window(float(arguments.child[0]), Path(arguments.child[1]), options)
        return
    import soundfile

    from smarthome.speech.voices.voice import load_voice

    voice = load_voice("en")
    with tempfile.TemporaryDirectory() as name:
        for number, audio in enumerate(map(voice.synthesise, SENTENCES)):
            soundfile.write(Path(name, f"{number}.wav"), audio.samples, audio.rate)
        runs = [measure(Path(name), options) for _ in range(arguments.runs)]
    for figure in runs[0]:
        print(f"{figure:<42}" + "".join(f"{run[figure]:>10.2f}" for run in runs))


if __name__ == "__main__":
    main()
