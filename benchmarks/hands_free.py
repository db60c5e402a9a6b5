"""Measures hands-free mode in the real window, on a virtual microphone. Linux, with PulseAudio.

python benchmarks/hands_free.py [--seconds 40]

It reports the time from a command's last sound at the program's input to the changed house, the
processor time of window and worker together in a still room and beside talk, and their memory.
"""

import argparse
import os
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import cycle
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from synthetic.noises import RATE, Sound, pink, unit
from synthetic.speech import VOICES, spoken, talk

from smarthome.gui.app import build_window
from smarthome.gui.worker import ipc
from smarthome.house.file import load_house
from smarthome.messages import Audio, TurnRecord
from smarthome.speech.listening.states import Phase
from smarthome.storage.paths import ONTOLOGY
from tests.support.virtual_audio import VirtualAudio, virtual_audio

COMMANDS = (
    "turn on the kettle|turn off the sofa lamp|close the blinds|make the arc lamp blue"
    "|switch off the kitchen lights|turn on the ceiling fan|set the heating to nineteen degrees"
    "|open the bedroom curtains|turn off the TV|dim the lantern|start the vacuum"
    "|turn on the desk lamp|turn off all the lights|switch the kettle off|turn on the lights"
)
SPEECH_LEVEL, ROOM_LEVEL, AUDIBLE = 0.08, 0.002, 0.012


class Bench:
    def __init__(self, room: VirtualAudio) -> None:
        self._room, self._rng = room, np.random.default_rng(0)
        self.window = build_window(ipc.Start(load_house(), ONTOLOGY, "en"))
        self.session = session = self.window.session
        self.last_sound = 0.0
        self.delays: list[float] = []
        microphone = session.turn_taking._recorder.microphone
        receive = microphone._receive

        def noting(channels: NDArray[np.float32], *rest: object) -> None:
            self.last_sound = time.monotonic() if channels.std() > AUDIBLE else self.last_sound
            receive(channels, *rest)

        setattr(microphone, receive.__name__, noting)
        session.answered.connect(self._note)
        self.window.show()
        session.open()
        wait_until(lambda: session.models.loaded == set(ipc.ModelKind))
        session.hands_free.switch(True)

    def _note(self, record: TurnRecord) -> None:
        if record.response.changes:
            self.delays.append(time.monotonic() - self.last_sound)

    def play(self, sound: Sound) -> None:
        noisy = sound + ROOM_LEVEL * pink(self._rng, len(sound))
        with ThreadPoolExecutor() as person:
            wait_until(person.submit(self._room.play, Audio(noisy.astype(np.float32), RATE)).done)

    def share_of_a_core(self, sound: Sound) -> float:
        used, began = self._processor_seconds(), time.monotonic()
        self.play(sound)
        return (self._processor_seconds() - used) / (time.monotonic() - began)

    def megabytes(self) -> float:
        pages = sum(int(self._proc(pid, "statm")[1]) for pid in self._pids)
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    @property
    def _pids(self) -> tuple[int, int]:
        return os.getpid(), self.session.link.pid

    def _processor_seconds(self) -> float:
        ticks = sum(int(n) for pid in self._pids for n in self._proc(pid, "stat")[13:15])
        return ticks / os.sysconf("SC_CLK_TCK")

    def _proc(self, pid: int, name: str) -> list[str]:
        return Path("/proc", str(pid), name).read_text().split()


def wait_until(condition: Callable[[], bool]) -> None:
    loop = QEventLoop()
    timer = QTimer(loop, interval=200)
    timer.timeout.connect(lambda: loop.quit() if condition() else None)
    timer.start()
    loop.exec()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=40)
    length = parser.parse_args().seconds * RATE
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")  # as the `smarthome` command does
    texts = [f"Computer, {command}." for command in COMMANDS.split("|")]
    with ProcessPoolExecutor(1) as elsewhere:  # so that the voices do not count as our memory
        commands = list(elsewhere.map(spoken, texts, cycle(VOICES[:2])))
    application = QApplication([])
    with virtual_audio() as room, room.attached():
        bench = Bench(room)
        for command in commands:
            bench.play(np.pad(SPEECH_LEVEL * unit(command), RATE))
            wait_until(lambda: bench.session.phase is Phase.IDLE)
        delays = bench.delays
        print(
            f"{len(delays)} of {len(texts)} commands changed the house, after a median of", end=""
        )
        print(f" {statistics.median(delays):.2f} s and at most {max(delays):.2f} s")
        del commands
        bench.session.reset_house()  # A vacuum on its way would be painted all the while.
        bench.play(np.zeros(10 * RATE))
        print(f"In a still room: {bench.share_of_a_core(np.zeros(length)):.1%} of one core")
        print(f"Window and worker then hold {bench.megabytes():.0f} MB")
        chatter = np.concatenate([np.pad(sentence, (0, RATE // 5)) for sentence in talk()])
        share = bench.share_of_a_core(SPEECH_LEVEL * np.resize(chatter, length))
        print(f"Beside steady talk: {share:.1%} of one core")
        bench.window.close()
    application.quit()


if __name__ == "__main__":
    main()
