"""The process that runs the assistant and the voice, so that nothing slow stalls the window.

Requests arrive on standard input and reports leave on standard output. The end of the input,
which even a killed window causes, ends this process at once, whatever it is doing.
"""

import gc
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from smarthome.errors import SmartHomeError
from smarthome.gui.worker import framing, ipc
from smarthome.gui.worker.faults import cause_of
from smarthome.gui.worker.heap import release_spare_memory
from smarthome.gui.worker.timekeeping.house_clock import HouseClock
from smarthome.messages import Audio, Context
from smarthome.speech.capture.portaudio import changes_of_default
from smarthome.speech.recogniser import Captions, StreamingRecogniser
from smarthome.speech.voices.voice import Voice, load_voice, spoken_sentences

if TYPE_CHECKING:
    from smarthome.assistant import Assistant
    from smarthome.gui.worker.host import Host
    from smarthome.storage.downloads import Progress

_PROGRESS_SECONDS = 0.1
_TICK_SECONDS, _FAST_TICK_SECONDS = 1, 0.2
_MICROPHONE_SECONDS, _TIDY_SECONDS = 4, 60
_CHUNK_BYTES = 1 << 16


class Worker:
    """Takes requests one at a time, while a second thread loads the models."""

    def __init__(
        self,
        host: "Host",
        load_voice: Callable[[str, "Progress"], Voice],
        report: Callable[[ipc.Report], None],
    ) -> None:
        self._host, self._load_voice, self._report = host, load_voice, report
        self._voices: dict[str, Voice] = {}
        self._captions: Captions | None = None
        self._loads: SimpleQueue[ipc.ModelKind] = SimpleQueue()

    @property
    def _assistant(self) -> "Assistant":
        return self._host.assistant

    def serve(self, requests: SimpleQueue[ipc.Request]) -> None:
        threading.Thread(target=self._load_forever, name="loader", daemon=True).start()
        threading.Thread(target=self._watch_microphones, name="microphones", daemon=True).start()
        self._host.begin(lambda: requests.put(ipc.CheckHouse()))
        ticked = tidied = time.monotonic()
        while True:
            period = _FAST_TICK_SECONDS if self._host.clock.speed > 1 else _TICK_SECONDS
            with suppress(Empty):
                self.handle(requests.get(timeout=max(ticked + period - time.monotonic(), 0)))
            if time.monotonic() >= ticked + period:
                ticked = time.monotonic()
                self.handle(ipc.CheckHouse())
            if ticked >= tidied + _TIDY_SECONDS:
                tidied = ticked
                release_spare_memory()

    def handle(self, request: ipc.Request) -> None:
        match request:
            case ipc.TakeTurn(audio=Audio() as audio, dictation=Context() as context):
                self._report(self._write_down(audio, context))
                self._report(ipc.Finished())
            case ipc.TakeTurn():
                reply = self._host.take(request)
                if request.aloud and reply:
                    self._speak(reply)
                self._report(ipc.Finished())
            case ipc.Speak(text):
                self._speak(text)
                self._report(ipc.Finished())
            case ipc.CaptionAudio():
                self._caption(request)
            case ipc.Weigh():
                self._host.ear.weigh(request)
            case ipc.Load(part):
                self._loads.put(part)
            case _:
                self._host.handle(request)

    def _write_down(self, audio: Audio, context: Context) -> ipc.Dictated:
        try:
            heard = self._assistant.load_speech().recognise(audio, context)
        except Exception as error:
            return ipc.Dictated(cause=cause_of(error))
        return ipc.Dictated(heard[0].text if heard else "")

    def _caption(self, heard: ipc.CaptionAudio) -> None:
        try:
            if heard.first:
                recogniser = self._assistant.load_speech()
                self._captions = (
                    recogniser.captions() if isinstance(recogniser, StreamingRecogniser) else None
                )
            if self._captions:
                self._report(ipc.PartialTranscript(self._captions.feed(heard.piece)))
        except Exception:  # the turn itself may yet succeed, and says why if it does not
            traceback.print_exc()
            self._captions = None

    def _speak(self, reply: str) -> None:
        lang, self._host.ear.listener.speaking = self._assistant.lang, reply
        if voice := self._voices.get(lang):
            try:
                for sentence in spoken_sentences(reply, lang):
                    self._report(ipc.SpokenSentence(voice.synthesise(sentence)))
            except Exception as error:
                self._report(ipc.LoadFailed(ipc.ModelKind.VOICE, cause_of(error)))

    def _watch_microphones(self) -> None:
        """Here, since PortAudio cannot look for devices in a process that has a stream open."""
        for _ in changes_of_default(lambda: time.sleep(_MICROPHONE_SECONDS)):
            self._report(ipc.DefaultMicrophoneChanged())

    def _load_forever(self) -> None:
        while True:
            part = self._loads.get()
            self._report(ipc.Loading(part))
            try:
                self._load(part, self._progress(part))
            except Exception as error:
                self._report(ipc.LoadFailed(part, cause_of(error)))
            else:
                self._report(ipc.Loaded(part))
            release_spare_memory()

    def _load(self, part: ipc.ModelKind, progress: "Progress") -> None:
        match part:
            case ipc.ModelKind.SPEECH:
                self._assistant.load_speech(progress)
            case ipc.ModelKind.LANGUAGE:
                self._assistant.load_language(progress)
            case ipc.ModelKind.VOICE if (lang := self._assistant.lang) not in self._voices:
                self._voices[lang] = self._load_voice(lang, progress)

    def _progress(self, part: ipc.ModelKind) -> "Progress":
        due = 0.0

        def report(title: str, done: int, total: int) -> None:
            nonlocal due
            if done >= total:
                self._report(ipc.Loading(part))
            elif time.monotonic() >= due:
                due = time.monotonic() + _PROGRESS_SECONDS
                self._report(ipc.Loading(part, title, done, total))

        return report


class _Pipes:
    """Takes over standard input and output, so that a library that prints cannot garble them."""

    def __init__(self) -> None:
        self.requests: SimpleQueue[ipc.Request] = SimpleQueue()
        self._input = os.fdopen(os.dup(0), "rb", buffering=0)
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._lock = threading.Lock()
        threading.Thread(target=self._read, name="reader", daemon=True).start()

    def report(self, report: ipc.Report) -> None:
        with self._lock, suppress(BrokenPipeError):  # the reader is about to end the process
            self._output.write(framing.encode(report))
            self._output.flush()

    def _read(self) -> None:
        try:
            decoder = framing.Decoder()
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


def _build(start: ipc.Start, report: Callable[[ipc.Report], None]) -> Worker:
    from smarthome.assistant import Assistant
    from smarthome.gui.worker.host import Host

    clock = HouseClock()
    assistant = Assistant(
        start.house,
        ontology=start.ontology,
        lang=start.lang,
        clock=clock,
        asr=start.asr,
        policy=start.tuning.policy,
    )
    return Worker(Host(assistant, clock, start, report), load_voice, report)


def main(
    build: Callable[[ipc.Start, Callable[[ipc.Report], None]], Worker], needs: Sequence[str] = ()
) -> None:
    """The modules that it `needs` take seconds, and load while the window is still being built."""
    if sys.platform != "win32":
        os.setsid()
    pipes = _Pipes()
    gc.disable()  # Nothing that is imported is garbage, now or later.
    for module in needs:
        import_module(module)
    gc.freeze()
    gc.enable()
    start = pipes.requests.get()
    assert isinstance(start, ipc.Start)
    try:
        worker = build(start, pipes.report)
    except SmartHomeError as error:
        pipes.report(ipc.CannotStart(str(error)))
    else:
        worker.serve(pipes.requests)


if __name__ == "__main__":
    main(_build, needs=["smarthome.assistant", "smarthome.gui.worker.host"])
