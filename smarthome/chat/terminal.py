"""`smarthome chat`: a typed conversation in the terminal, with the agenda running meanwhile."""

import threading
import time
from collections.abc import Callable
from datetime import datetime

from rich.console import Console
from rich.text import Text

from smarthome.assistant import Assistant
from smarthome.chat.real_house import parting_warning, with_caveat
from smarthome.errors import SmartHomeError
from smarthome.messages import TurnRecord, pooled

_SHOWN_GOALS = 4
_BAR_WIDTH = 20
_PROMPT = Text("> ", "bold")


def clock_from(start: datetime | None) -> Callable[[], datetime]:
    """A clock that shows `start` at first, and runs from there."""
    ahead = start.timestamp() - time.time() if start else 0
    return lambda: datetime.fromtimestamp(time.time() + ahead)


class TerminalChat:
    def __init__(
        self, assistant: Assistant, console: Console, show_belief: bool, tick_seconds: float = 1
    ) -> None:
        self._assistant, self._console, self._show_belief = assistant, console, show_belief
        self._tick_seconds = tick_seconds
        self._busy = threading.Lock()
        self._fault = ""

    def converse(self, read: Callable[[], str] = input, ask_twice: bool = False) -> None:
        """With `ask_twice`, quitting against a warning has to be repeated."""
        self._console.print(Text(self._assistant.greeting, "dim"))
        self._tick()
        stopped = threading.Event()
        ticker = threading.Thread(target=self._tick_until, args=(stopped,), name="agenda")
        ticker.start()
        try:
            self._listen(read, ask_twice)
        finally:
            stopped.set()
            ticker.join()

    def _listen(self, read: Callable[[], str], ask_twice: bool) -> None:
        warned = False
        while True:
            try:
                self._prompt()
                if (line := read()).strip():
                    warned = False
                    with self._busy:
                        before = self._assistant.memory.records
                        record = self._assistant.turn(line)
                        self._show(with_caveat(record, before, self._assistant))
            except SmartHomeError as error:
                self._console.print(Text(str(error), "red"))
            except (EOFError, KeyboardInterrupt):
                with self._busy:
                    warning = "" if warned else parting_warning(self._assistant)
                if warning:
                    self._console.print(Text(f"\n{warning}", "yellow"))
                if not (warning and ask_twice):
                    return
                self._console.print(Text("Press it again to quit.", "yellow"))
                warned = True

    def _prompt(self) -> None:
        if self._console.is_terminal:
            self._console.print(_PROMPT, end="")

    def _tick_until(self, stopped: threading.Event) -> None:
        while not stopped.wait(self._tick_seconds):
            if self._tick(at_prompt=True):
                self._prompt()

    def _tick(self, at_prompt: bool = False) -> bool:
        """Whether it said anything. A lasting fault is told once, and the next tick may work."""
        with self._busy:
            try:
                record, self._fault = self._assistant.tick(), ""
                said = Text(record.response.reply if record else "", "cyan")
            except Exception as error:
                fault = str(error) if isinstance(error, SmartHomeError) else repr(error)
                said, self._fault = Text("" if fault == self._fault else fault, "red"), fault
                record = None
            if said and at_prompt and self._console.is_terminal:
                self._console.line()
            if record and record.response.rang:
                self._console.bell()
            if said:
                self._console.print(said)
            return bool(said)

    def _show(self, record: TurnRecord) -> None:
        for deliberation in record.deliberations if self._show_belief else ():
            leaves = deliberation.tree.leaves()
            goals = pooled(((leaf.goal, leaf.p) for leaf in leaves), floor=0.005)
            for goal in goals[:_SHOWN_GOALS]:
                bar = "█" * round(goal.p * _BAR_WIDTH)
                line = f"  {bar:<{_BAR_WIDTH}} {goal.p:4.0%}  {goal.item}"
                self._console.print(Text(line, "dim"))
        self._console.print(Text(record.response.reply, "cyan"))
