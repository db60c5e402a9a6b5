"""Lets time pass in a house, and tells the window of what that brings."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from smarthome.agenda.instants import instant
from smarthome.dialog.reply.joining import is_question
from smarthome.gui.worker import ipc
from smarthome.gui.worker.outlook import Outlook, outlook_of
from smarthome.gui.worker.timekeeping.house_clock import HouseClock
from smarthome.messages import Response, TurnRecord
from smarthome.timing import Moment

if TYPE_CHECKING:
    from smarthome.assistant import Assistant

_AFTER_A_TURN = 5
_STRIDE, _MOST_STRIDES = 10 * 60, 200
"""A jump is made in strides, so that a rule about the air fires about when it should."""


class Pacemaker:
    def __init__(self, clock: HouseClock, report: Callable[[ipc.Report], None]) -> None:
        self._clock, self._report = clock, report
        self._waits_until = -math.inf
        self._outlook: Outlook | None = None
        self._outlook_basis: tuple[object, ...] = ()
        self._time_shown: tuple[object, ...] = ()

    def note_answer(self, response: Response, patience: float) -> None:
        """A fast clock waits after a turn, or a question or a gesture would lapse at once."""
        asks = is_question(response) or response.suggestion
        self._waits_until = self._clock.now + (patience if asks else _AFTER_A_TURN)

    def tick(self, assistant: "Assistant", *, shown: bool) -> None:
        """Unless its house is the one `shown`, only its words are passed on."""
        self._clock.keep()
        self.announce(assistant.tick(), shown=shown)
        if (gain := self._clock.gain()) and self._clock.now >= self._waits_until:
            self._skip(assistant, gain)

    def set_speed(self, speed: int) -> None:
        self._clock.gain()  # The time until now has passed at the old speed.
        self._clock.speed, self._waits_until = speed, -math.inf

    def jump(self, assistant: "Assistant", jump: ipc.Jump) -> None:
        self.announce(assistant.tick())
        now, soonest = self._clock.now, assistant.memory.index.soonest
        match jump.to:
            case "next":
                until = soonest[0] if soonest else now
            case "rises" | "sets" as sun:
                until = instant(Moment(sun=sun), now, assistant.house, assistant.state) or now
            case seconds:
                until = now + seconds
        self._skip(assistant, until - now)

    def announce(self, record: TurnRecord | None, *, shown: bool = True) -> None:
        if record and (response := record.response).reply:
            changes = response.changes if shown else {}
            self._report(ipc.Announced(record.at, response.reply, changes))

    def show(self, assistant: "Assistant", *, kept: bool) -> None:
        """Reports the time and the agenda, where the window's are out of date."""
        clock, now, memory = self._clock, self._clock(), assistant.memory
        basis = (memory.records, assistant.wording, now.date(), kept)
        if stale := basis != self._outlook_basis:
            self._outlook_basis = basis
            outlook = outlook_of(memory, assistant.wording, clock.now, kept=kept)
            stale, self._outlook = outlook != self._outlook, outlook
        time = (
            clock.now // (1 if self._outlook and self._outlook.counts_down else 60),
            clock.speed,
            clock.ahead,
        )
        if time != self._time_shown:
            self._time_shown = time
            self._report(ipc.Clock(now, clock.speed, clock.ahead))
        if stale and self._outlook:
            self._report(self._outlook)

    def _skip(self, assistant: "Assistant", seconds: float) -> None:
        clock, stride = self._clock, max(_STRIDE, seconds / _MOST_STRIDES)
        until = clock.now + seconds
        assistant.skips_time = True
        try:
            while (left := until - clock.now) > 0:
                soonest = assistant.memory.index.soonest
                step = min(left, stride, soonest[0] - clock.now if soonest else math.inf)
                clock.advance(max(step, 0) + 0.001)  # past any rounding
                self.announce(assistant.tick())
        finally:
            assistant.skips_time = False
