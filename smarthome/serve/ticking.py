"""Keeps the agenda running while nobody speaks."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from smarthome.errors import SmartHomeError
from smarthome.serve.agent import Agent

TICK_SECONDS = 1


@contextmanager
def ticking(agent: Agent, report: Callable[[str], None]) -> Iterator[None]:
    """Ticks each second, and whenever the agent is stirred. `report` is told of faults."""
    stopped = threading.Event()
    thread = threading.Thread(target=_tick_until, args=(stopped, agent, report), name="agenda")
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        agent.stirred.set()
        thread.join()


def _tick_until(stopped: threading.Event, agent: Agent, report: Callable[[str], None]) -> None:
    trouble = None
    while not stopped.is_set():
        try:
            agent.tick()
            trouble = None
        except Exception as error:  # The next tick may work, and a lasting fault is told once.
            if repr(error) != trouble and isinstance(error, SmartHomeError):
                report(str(error))
            elif repr(error) != trouble:
                logging.getLogger(__name__).exception("The agenda failed")
            trouble = repr(error)
        agent.stirred.wait(TICK_SECONDS)
        agent.stirred.clear()
