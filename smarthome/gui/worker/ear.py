"""The worker's side of hands-free listening: tells the window what the listener expects."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from smarthome.gui.worker import ipc
from smarthome.gui.worker.faults import cause_of
from smarthome.hands_free.listener import Listener
from smarthome.speech.listening.overheard import Verdict

if TYPE_CHECKING:
    from smarthome.assistant import Assistant


class Ear:
    def __init__(
        self,
        assistant: Callable[[], "Assistant"],
        settings: ipc.HandsFree,
        report: Callable[[ipc.Report], None],
    ) -> None:
        self.listener, self._report = Listener(assistant), report
        self.set(settings)

    def set(self, settings: ipc.HandsFree) -> None:
        self.listener.listening, self.listener.wake = settings.on, settings.wake
        self.listener.start_over()

    def weigh(self, request: ipc.Weigh) -> None:
        before = self.listener.expectation.seconds
        try:
            verdict = self.listener.weigh(request.audio, request.circumstances)
        except Exception as error:
            verdict = Verdict()
            self._report(ipc.Trouble("request", "request_failed", cause_of(error)))
        if (seconds := self.listener.expectation.seconds) != before:
            self._report(ipc.Attending(seconds, anew=False))
        self._report(verdict)

    @contextmanager
    def taking_a_turn(self) -> Iterator[None]:
        was_listening = self.listener.listening
        yield
        if self.listener.listening:
            self._report(ipc.Attending(self.listener.expectation.seconds))
        elif was_listening:
            self._report(ipc.StoppedListening())
