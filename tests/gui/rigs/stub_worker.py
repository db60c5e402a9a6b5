"""The real worker process around an assistant that misbehaves as it is told to."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

from smarthome.dialog.parameters import load_parameters
from smarthome.errors import InputError, ModelUnavailableError
from smarthome.gui.worker import ipc
from smarthome.gui.worker import process as worker
from smarthome.gui.worker.host import Host
from smarthome.gui.worker.timekeeping.house_clock import HouseClock
from smarthome.house.backend import Simulator
from smarthome.house.model import House
from smarthome.memory.memory import Memory
from smarthome.messages import Audio, Context, Response, SystemAct, TurnRecord
from smarthome.speech.recogniser import Engine
from smarthome.storage.downloads import Progress
from smarthome.storage.paths import ONTOLOGY
from tests.gui.rigs.window import ENDLESS, SOUND, initial_state, record_of


class Streaming:
    """Captions each piece with one more word."""

    words = ""

    def recognise(self) -> None:
        pass

    def captions(self) -> "Streaming":
        return Streaming()

    def feed(self, piece: Audio) -> str:
        self.words += "la"
        return self.words


class Stub:
    def __init__(self, house: House) -> None:
        self.house, self.listener, self.state = house, house.listener, initial_state(house)
        self.lang, self.backend = "en", Simulator(house)
        self.parameters = load_parameters(ONTOLOGY, house.catalog)
        self.ontology, self.ticks_left = ONTOLOGY, -1
        self.memory, self.wording = Memory(), None

    def another(self, **_: Any) -> "Stub":
        return self

    def tick(self) -> TurnRecord | None:
        """Once told to, it announces something a few ticks later, with no further request."""
        self.ticks_left -= 1
        return record_of(self.house, "Tock.") if self.ticks_left == 0 else None

    def context(self) -> Context:
        return Context()

    def reset(self, **_: Any) -> None:
        pass

    def load_speech(self, progress: Progress | None = None) -> Streaming:
        if self.asr.engine is Engine.WHISPER:
            raise ModelUnavailableError("No network.")
        return Streaming()

    def load_language(self, progress: Progress) -> None:
        """Never ends, and keeps a process of its own, as the conversion of a model does."""
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        progress(str(child.pid), 1, 2)
        child.wait()

    def turn(self, text: str | None, audio: Audio | None = None, **_: Any) -> TurnRecord:
        print("A library prints this.", flush=True)
        if audio and len(audio.samples) == len(ENDLESS.samples):
            self.report(ipc.PartialTranscript("recognising"))
            threading.Event().wait()
        if text is None:
            return record_of(self.house, response=Response(SystemAct.REPEAT, "Pardon?"))
        if text == "refuse":
            raise InputError("Too long.")
        if text == "bug":
            raise KeyError("oops")
        if text == "die":
            os._exit(3)
        if text == "later":
            self.ticks_left = 2
        if text == "lang":
            return record_of(self.house, self.lang)
        if text == "hang":
            threading.Event().wait()
        return record_of(self.house, f"{text} in {self.listener}")

    def synthesise(self, text: str) -> Audio:
        if "hoarse" in text:
            raise ModelUnavailableError("It is hoarse.")
        return SOUND


def build(start: ipc.Start, report: Callable[[ipc.Report], None]) -> worker.Worker:
    stub = Stub(start.house)
    stub.lang, stub.asr, stub.report = start.lang, start.asr, report
    return worker.Worker(Host(stub, HouseClock(), start, report), lambda *_: stub, report)


if __name__ == "__main__":
    worker.main(build)
