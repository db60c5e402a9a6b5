"""A house with a store on disk, which can be stopped, edited and started again."""

import signal
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import cache
from pathlib import Path

import pytest

from smarthome.assistant import Assistant
from smarthome.chat.protocol import ManualClock
from smarthome.house.backend import Simulator
from smarthome.house.model import Step
from smarthome.memory.keeping import open_memory
from smarthome.messages import Response, SystemAct
from smarthome.timing import Condition, Test
from tests.support.home import EVENING

HOUSE_FILE = Path(__file__).with_name("house.yaml")
MINUTE, HOUR, DAY = 60, 3600, 86400
OPEN, SHUT = {"side_door": {"contact": "open"}}, {"side_door": {"contact": "closed"}}
SILENCE = Response(SystemAct.NONE)


@cache
def engine():
    clock = ManualClock()
    return Assistant(HOUSE_FILE, clock=clock, offers=False), clock


def edited(**devices):
    """The house, with these fields of each device changed; without it, for None."""
    house = engine()[0].house
    kept = {k: d for k, d in house.devices.items() if devices.get(k, {}) is not None}
    return replace(house, devices={k: replace(d, **devices.get(k, {})) for k, d in kept.items()})


def do(device, action):
    return (Step(frozenset({device}), action),)


def whenever(device, attribute, value, comparison="is"):
    return Condition("whenever", frozenset({device}), (Test(attribute, value, comparison),))


@contextmanager
def full_disk():
    """The system refuses every write to a file."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


class RealDevices:
    """Stands for a real house: it keeps its own state, and may be slow or out of reach."""

    def __init__(self):
        self._devices = Simulator(engine()[0].house)
        self.state, self.happen = self._devices.state, self._devices.happen
        self.sent, self.silent, self.slow = [], set(), False

    def responds(self, device):
        return device not in self.silent

    def apply(self, settings):
        self.sent += [settings] if settings else []
        if self.slow:
            return {device: self.state()[device] for device in settings}
        return self._devices.apply(settings)


class Household:
    def __init__(self, folder, backend=None, now=EVENING):
        self.folder, self.backend, self.clock = folder, backend, engine()[1]
        self.clock.now = now
        self._start(None)

    def _start(self, house):
        house = house or engine()[0].house
        self.memory = open_memory(self.folder, house)
        self.assistant = engine()[0].another(house, backend=self.backend, memory=self.memory)

    def reopen(self, after=0, house=None):
        self.close()
        self.pass_time(after)
        self._start(house)

    def restart(self, after=0, house=None):
        """Returns what it then has to say."""
        self.reopen(after, house)
        return self.tick()

    def close(self):
        self.memory.store.close()

    @property
    def now(self):
        return self.clock.now.timestamp()

    @property
    def agenda(self):
        return list(self.assistant.agenda.values())

    @property
    def stored_bytes(self):
        return b"".join(file.read_bytes() for file in self.folder.iterdir())

    def say(self, text):
        response = self.assistant.turn(text).response
        return self.say("yes") if response.act is SystemAct.CONFIRM else response

    def schedule(self, text):
        response = self.say(text)
        assert (response.act, response.changes) == (SystemAct.SCHEDULE, {}), response.reply

    def put(self, *records):
        self.memory.edit({self.memory.new_id(): record for record in records})

    def pass_time(self, seconds):
        self.clock.now = datetime.fromtimestamp(self.now + seconds)

    def tick(self):
        record = self.assistant.tick()
        return record.response if record else SILENCE

    def sleep_for(self, seconds):
        """The clock moves with no tick in between, as in a suspended laptop."""
        self.pass_time(seconds)
        return self.tick()

    def run_for(self, seconds):
        """Ticks each minute. Returns the local time and the response of each tick that had one."""
        ticks = [(self.sleep_for(MINUTE), self.clock.now) for _ in range(seconds // MINUTE)]
        return [(at, response) for response, at in ticks if response is not SILENCE]

    def happen(self, settings):
        if self.backend:
            self.backend.happen(settings)
            return self.tick()
        record = self.assistant.happen(settings)
        return record.response if record else SILENCE


@pytest.fixture
def simulated(tmp_path):
    household = Household(tmp_path / "simulated")
    yield household
    household.close()


@pytest.fixture
def real(tmp_path):
    household = Household(tmp_path / "real", RealDevices())
    yield household
    household.close()
