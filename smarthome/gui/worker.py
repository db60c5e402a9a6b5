"""The process that runs the assistant and the voice, so that nothing slow stalls the window.

Requests arrive on standard input and reports leave on standard output. The end of the input,
which even a killed window causes, ends this process at once, whatever it is doing.
"""

import os
import signal
import sys
import threading
import time
import traceback
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING

from smarthome.errors import SmartHomeError
from smarthome.gui import wire
from smarthome.messages import Audio

if TYPE_CHECKING:
    from smarthome.assistant import Assistant
    from smarthome.hub import Progress
    from smarthome.speech.voice import PiperVoice

_PROGRESS_SECONDS = 0.1
_CHUNK_BYTES = 1 << 16


class Worker:
    """Takes turns one at a time, while a second thread loads the models."""

    def __init__(
        self,
        assistant: "Assistant",
        load_voice: Callable[["Progress"], "PiperVoice"],
        report: Callable[[wire.Report], None],
    ) -> None:
        self._assistant, self._load_voice, self._report = assistant, load_voice, report
        self._voice: PiperVoice | None = None
        self._loads: SimpleQueue[wire.Part] = SimpleQueue()

    def serve(self, requests: SimpleQueue[wire.Request]) -> None:
        threading.Thread(target=self._load_forever, name="loader", daemon=True).start()
        self._report(wire.Ready(self._assistant.state))
        while True:
            match requests.get():
                case wire.Turn() as turn:
                    self._report(wire.Finished(self._take(turn)))
                case wire.Load(part):
                    self._loads.put(part)
                case wire.MoveListener(room):
                    self._assistant.listener = room
                case wire.SwitchLanguage(lang):
                    self._switch(lang)
                case wire.Reset():
                    self._assistant.reset()
                    self._report(wire.Ready(self._assistant.state))

    def _switch(self, lang: str) -> None:
        try:
            self._assistant.lang = lang
        except Exception as error:
            self._report(wire.CannotSwitch(self._assistant.lang, _cause(error)))

    def _take(self, turn: wire.Turn) -> Audio | None:
        try:
            record = self._assistant.turn(turn.text, audio=turn.audio, strokes=turn.strokes)
            self._report(wire.Answered(record))
            if turn.aloud and self._voice and self._is_speakable(record.response.reply):
                return self._voice.synthesise(record.response.reply)
        except Exception as error:
            self._report(wire.Refused(_cause(error)))
        return None

    def _is_speakable(self, reply: str) -> bool:
        """An English reply can quote Korean words, or a Korean name."""
        hangul = any(unicodedata.name(letter, "").startswith("HANGUL") for letter in reply)
        return bool(reply) and self._assistant.lang == wire.VOICE_LANG and not hangul

    def _load_forever(self) -> None:
        while True:
            part = self._loads.get()
            self._report(wire.Loading(part))
            try:
                self._load(part, self._progress(part))
            except Exception as error:
                self._report(wire.LoadFailed(part, _cause(error)))
            else:
                self._report(wire.Loaded(part))

    def _load(self, part: wire.Part, progress: "Progress") -> None:
        match part:
            case wire.Part.SPEECH:
                self._assistant.load_speech(progress)
            case wire.Part.LANGUAGE:
                self._assistant.load_language(progress)
            case wire.Part.VOICE:
                self._voice = self._load_voice(progress)

    def _progress(self, part: wire.Part) -> "Progress":
        due = 0.0

        def report(title: str, done: int, total: int) -> None:
            nonlocal due
            if done >= total:
                self._report(wire.Loading(part))
            elif time.monotonic() >= due:
                due = time.monotonic() + _PROGRESS_SECONDS
                self._report(wire.Loading(part, title, done, total))

        return report


def _cause(error: Exception) -> str:
    """A bug should cost one turn or one model, not the conversation."""
    if isinstance(error, SmartHomeError):
        return str(error)
    traceback.print_exception(error)
    return f"Internal error ({type(error).__name__}: {error}). The terminal has the details."


class _Pipes:
    """Takes over standard input and output, so that a library that prints cannot garble them."""

    def __init__(self) -> None:
        self.requests: SimpleQueue[wire.Request] = SimpleQueue()
        self._input = os.fdopen(os.dup(0), "rb", buffering=0)
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._lock = threading.Lock()
        threading.Thread(target=self._read, name="reader", daemon=True).start()

    def report(self, report: wire.Report) -> None:
        with self._lock, suppress(BrokenPipeError):  # the reader is about to end the process
            self._output.write(wire.encode(report))
            self._output.flush()

    def _read(self) -> None:
        try:
            decoder = wire.Decoder()
            while data := self._input.read(_CHUNK_BYTES):
                for request in decoder.feed(data):
                    self.requests.put(request)
        finally:
            kill_group(os.getpid())
            os._exit(0)


def kill_group(worker: int) -> None:
    """End a worker with whatever it has started, such as the conversion of a model."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker, signal.SIGKILL)


def _build(start: wire.Start, report: Callable[[wire.Report], None]) -> Worker:
    # These take seconds, so they wait until the reader is watching for the window's end.
    from smarthome.assistant import Assistant
    from smarthome.speech.voice import PiperVoice

    assistant = Assistant(start.house, ontology=start.ontology, lang=start.lang)
    return Worker(assistant, PiperVoice.load, report)


def main(build: Callable[[wire.Start, Callable[[wire.Report], None]], Worker] = _build) -> None:
    if sys.platform != "win32":
        os.setsid()
    pipes = _Pipes()
    start = pipes.requests.get()
    assert isinstance(start, wire.Start)
    try:
        worker = build(start, pipes.report)
    except SmartHomeError as error:
        pipes.report(wire.CannotStart(str(error)))
    else:
        worker.serve(pipes.requests)


if __name__ == "__main__":
    main()
