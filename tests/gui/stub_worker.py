"""The real worker process around an assistant that misbehaves as it is told to."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

from smarthome.errors import InputError, ModelUnavailableError
from smarthome.gui import wire, worker
from smarthome.house.model import House
from smarthome.hub import Progress
from smarthome.messages import Audio, TurnRecord
from tests.gui.rig import SOUND, initial_state, record_of


class Stub:
    def __init__(self, house: House) -> None:
        self.house, self.listener, self.state = house, house.listener, initial_state(house)
        self.lang = "en"

    def load_speech(self, progress: Progress) -> None:
        raise ModelUnavailableError("No network.")

    def load_language(self, progress: Progress) -> None:
        """Never ends, and keeps a process of its own, as the conversion of a model does."""
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        progress(str(child.pid), 1, 2)
        child.wait()

    def turn(self, text: str, **_: Any) -> TurnRecord:
        print("A library prints this.", flush=True)
        if text == "refuse":
            raise InputError("Too long.")
        if text == "bug":
            raise KeyError("oops")
        if text == "die":
            os._exit(3)
        if text == "lang":
            return record_of(self.house, self.lang)
        if text == "hang":
            threading.Event().wait()
        return record_of(self.house, f"{text} in {self.listener}")

    def synthesise(self, text: str) -> Audio:
        return SOUND


def build(start: wire.Start, report: Callable[[wire.Report], None]) -> worker.Worker:
    stub = Stub(start.house)
    stub.lang = start.lang
    return worker.Worker(stub, lambda _: stub, report)


if __name__ == "__main__":
    worker.main(build)
