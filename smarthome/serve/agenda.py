"""Runs the agenda that all conversations share, and keeps what nobody was there to hear."""

from collections import deque
from collections.abc import Callable

from smarthome.assistant import Assistant
from smarthome.home_assistant.backend import RealHouse
from smarthome.messages import SystemAct
from smarthome.serve.replay import Replay

_MOST_UNTOLD = 3


class AgendaRunner:
    """Its caller lets only one thread at a time use it, or any conversation."""

    def __init__(
        self, assistant: Assistant, replay: Replay | None, report: Callable[[str], None]
    ) -> None:
        self._memory = assistant.memory
        self._assistant = assistant.another(backend=assistant.backend, memory=self._memory)
        self._replay = replay
        self._real_house: RealHouse | None = None
        self._report = report
        self._untold: deque[str] = deque(maxlen=_MOST_UNTOLD)

    def run(self) -> None:
        """Waits while the house is out of reach, where a command would be lost."""
        replay = self._replay
        if replay and not replay.connected:
            return
        if replay:
            for _ in range(replay.steps_behind):
                replay.advance()
                self._tick()
        self._tick()

    def take_untold(self) -> list[str]:
        """What did not simply run: a missed command, a device that did not respond."""
        untold = list(self._untold)
        self._untold.clear()
        return untold

    def _tick(self) -> None:
        if self._replay and (real := self._replay.backend) is not self._real_house:
            self._assistant = self._assistant.another(real.house, backend=real, memory=self._memory)
            self._real_house = real
        if (record := self._assistant.tick()) and (reply := record.response.reply):
            if record.response.act is not SystemAct.EXECUTE:
                self._untold.append(reply)
            self._report(reply)
