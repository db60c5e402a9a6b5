import pytest

from smarthome.home_assistant.link import connect
from tests.home_assistant.servers.instance import URL, Instance
from tests.home_assistant.servers.stand_in import Events


@pytest.fixture(scope="module")
def hass(tmp_path_factory):
    instance = Instance(tmp_path_factory.mktemp("home-assistant"))
    try:
        instance.start()
        instance.furnish()
        yield instance
    finally:
        instance.stop()


@pytest.fixture
def link(hass, tmp_path):
    with connect(URL, hass.token, plan=tmp_path / "plan") as link:
        yield link


@pytest.fixture
def events(link):
    return Events(link)


@pytest.fixture
def converse(link, assistant):
    """Starts a conversation with the house as it is now."""

    def start():
        conversation = assistant.another(link.backend.house, backend=link.backend)
        return lambda text: conversation.turn(text).response

    return start


@pytest.fixture
def say(converse):
    """Confirms if asked: how sure the models are of the demo's odd names is not the point here."""
    turn = converse()
    return lambda text: turn("yes") if (response := turn(text)).act == "confirm" else response
