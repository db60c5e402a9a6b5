import pytest

from smarthome.chat.protocol import ManualClock
from smarthome.serve.agent import Agent, AgentRequest
from smarthome.storage.paths import ONTOLOGY
from tests.home_assistant.conftest import connect, remote  # noqa: F401
from tests.home_assistant.servers.stand_in import Events


class Served:
    """An agent for the stand-in's house, with what it has reported."""

    def __init__(self, link, assistant, seconds, memory):
        self.reports = []
        assistant = assistant.another(link.backend.house, backend=link.backend, memory=memory)
        self.agent = Agent(assistant, ONTOLOGY, link, seconds, self.reports.append)
        self.events = Events(link)  # After the agent, so that it has heard of each event first.

    def say(self, text, conversation_id="a", **context):
        return self.agent.answer(AgentRequest(text, conversation_id=conversation_id, **context))


@pytest.fixture
def seconds():
    return ManualClock(0)


@pytest.fixture
def serve(connect, assistant, seconds):  # noqa: F811
    return lambda memory=None: Served(connect(), assistant, seconds, memory)
