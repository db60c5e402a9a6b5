from contextlib import ExitStack, closing

import pytest

from smarthome.home_assistant import commands, link
from tests.home_assistant.servers.stand_in import TOKEN, StandIn


@pytest.fixture
def remote():
    with closing(StandIn()) as stand_in:
        stand_in.set("light.lamp", "off", friendly_name="lamp")
        yield stand_in


@pytest.fixture
def connect(remote, tmp_path, monkeypatch):
    """Connects to the stand-in, once a test has furnished it."""
    monkeypatch.setattr(link, "RETRY_SECONDS", (0.01,))
    with ExitStack() as links:
        yield lambda: links.enter_context(link.connect(remote.url, TOKEN, plan=tmp_path / "plan"))


@pytest.fixture
def impatient(monkeypatch):
    """For a device that is never going to obey."""
    monkeypatch.setattr(commands, "PATIENCE", 0.5)


@pytest.fixture
def talk(connect, assistant):
    """Connects, and starts a conversation with the stand-in's house."""

    def start():
        backend = connect().backend
        conversation = assistant.another(backend.house, backend=backend)
        return lambda text: conversation.turn(text).response

    return start
