import io
import threading
from datetime import datetime
from itertools import count

from rich.console import Console

from smarthome.chat.terminal import TerminalChat, clock_from
from smarthome.errors import SmartHomeError
from tests.memory.household import HOUR, MINUTE

_HANGS = 60


class Screen(io.StringIO):
    def __init__(self):
        super().__init__()
        self._changed = threading.Condition()

    def write(self, text):
        with self._changed:
            self._changed.notify_all()
            return super().write(text)

    def wait_for(self, text):
        with self._changed:
            assert self._changed.wait_for(lambda: text in self.getvalue(), _HANGS)


def converse(assistant, typing, screen=None, **options):
    """`typing` yields lines, and None for Ctrl+D. Its end is Ctrl+D too."""
    screen, lines = screen or Screen(), iter(typing)

    def read():
        if (line := next(lines, None)) is None:
            raise EOFError
        return line

    TerminalChat(assistant, Console(file=screen, width=200), False, 0.001).converse(read, **options)
    return screen.getvalue()


def test_the_agenda_runs_while_it_waits_for_a_line(simulated):
    screen = Screen()

    def typing():
        yield "turn on the toaster in a minute"
        simulated.pass_time(MINUTE)
        screen.wait_for("From the agenda: Turned on the toaster.")

    converse(simulated.assistant, typing(), screen)
    assert "agenda" not in [thread.name for thread in threading.enumerate()]


def test_what_was_missed_is_told_before_anything_is_typed(simulated):
    simulated.schedule("turn on the toaster in a minute")
    simulated.reopen(after=HOUR)
    assert "missed the time to turn on the toaster" in converse(simulated.assistant, [])


def test_a_lasting_fault_of_the_agenda_is_told_once_and_ticking_goes_on(simulated, monkeypatch):
    ticks, screen = count(), Screen()

    def tick():
        raise SmartHomeError("First fault." if next(ticks) < 3 else "Second fault.")

    def typing():
        yield screen.wait_for("Second fault.")

    monkeypatch.setattr(simulated.assistant, "tick", tick)
    assert converse(simulated.assistant, typing(), screen).count("First fault.") == 1


def test_quitting_warns_only_of_a_real_houses_pending_agenda(simulated, real):
    line = "turn on the toaster in an hour"
    assert "none of it" not in converse(real.assistant, [])
    assert "none of it" not in converse(simulated.assistant, [line])
    warning = "none of it runs until smarthome does again:\nTurn on the toaster at 9:15 pm"
    assert warning in converse(real.assistant, [line])
    unkept = real.assistant.another(backend=real.backend)
    assert "the agenda is lost on quitting" in converse(unkept, [line])


def test_at_a_keyboard_the_warning_gives_a_chance_to_stay(real):
    typing = ["turn on the toaster in an hour", None, "turn on the kettle", None, None, "unread"]
    shown = converse(real.assistant, typing, ask_twice=True)
    assert "Turned on the kettle." in shown
    assert shown.count("smarthome must stay running") == 1
    assert (shown.count("again to quit"), shown.endswith("again to quit.\n")) == (2, True)


def test_a_clock_that_was_set_runs_on(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1000)
    clock = clock_from(datetime(2027, 3, 1, 20, 15))
    monkeypatch.setattr("time.time", lambda: 1060)
    assert clock() == datetime(2027, 3, 1, 20, 16)
