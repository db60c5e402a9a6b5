"""A real window on the real engine, which runs in this process and only when it is told to."""

import pickle
from datetime import timedelta
from queue import SimpleQueue

from smarthome.gui.worker import ipc
from smarthome.gui.worker.host import Host
from smarthome.gui.worker.process import Worker
from smarthome.gui.worker.timekeeping.house_clock import HouseClock
from tests.gui.rigs.window import FakeLink, Rig, visible_text


class DirectLink(FakeLink):
    def __init__(self, assistant, start, real_time):
        super().__init__(start)
        self._requests, self._reports = SimpleQueue(), SimpleQueue()
        fresh = assistant.another(start.house)
        fresh.lang, fresh._clock = start.lang, HouseClock(real_time)
        self.host = Host(fresh, fresh._clock, start, self._reports.put)
        self._worker = Worker(self.host, None, self._reports.put)
        self.spoken = []
        self._worker._speak = self.spoken.append

    def open(self):
        self._closed = False
        self.host.begin(lambda: self._requests.put(ipc.CheckHouse()))

    def send(self, request):
        super().send(request)
        if isinstance(request, ipc.Load):
            self._reports.put(ipc.Loaded(request.part))
        else:
            self._requests.put(request)

    def close(self):
        self._closed = True
        self.host.close()

    def work(self):
        while not (self._closed or (self._requests.empty() and self._reports.empty())):
            if self._reports.empty():
                self._worker.handle(_through_pipe(self._requests.get()))
            else:
                self.reported.emit(_through_pipe(self._reports.get()))


def _through_pipe(message):
    return pickle.loads(pickle.dumps(message))


class LiveRig(Rig):
    def __init__(self, assistant, start, real_time, settings=None):
        super().__init__(start.house, start.lang, settings, DirectLink(assistant, start, real_time))
        self.real_time = real_time

    def wait(self, seconds):
        """That much real time passes, and the worker ticks."""
        self.real_time.now += timedelta(seconds=seconds)
        self.link.send(ipc.CheckHouse())
        self.work()

    def set_clock(self, key):
        self.window.clock.by_text[key].trigger()
        self.work()

    @property
    def agenda(self):
        return [visible_text(row) for row in self.window.agenda.rows]

    def work(self):
        self.link.work()

    def say(self, *sentences):
        """Returns the last line of the conversation."""
        for text in sentences:
            assert self.session.input.say(text)
            self.work()
        return self.window.conversation.lines()[-1]

    def until(self, qtbot, condition):
        """The timeout only ends a test that has failed."""
        qtbot.waitUntil(lambda: self.work() or bool(condition()), timeout=120_000)
