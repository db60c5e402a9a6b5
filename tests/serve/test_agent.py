from functools import partial

import pytest

from smarthome.serve import agent as agent_module
from smarthome.serve.agent import IDLE_SECONDS, Agent, AgentRequest
from smarthome.storage.paths import ONTOLOGY


@pytest.fixture
def tell(assistant, seconds):
    agent = Agent(assistant, ONTOLOGY, clock=seconds)
    return lambda key, text, language=None: agent.answer(AgentRequest(text, language, key))


def test_twenty_interleaved_conversations_each_keep_their_own_question(tell, assistant):
    levels = {f"c{number}": 21 + number for number in range(20)}
    for key, level in levels.items():
        assert tell(key, f"set the task lamp to {level} percent").listens
    for key, level in reversed(levels.items()):
        assert not tell(key, "the one in the loft").listens
        assert assistant.state["loft_task"]["brightness"] == level


def test_only_the_conversation_that_was_asked_can_confirm(tell, assistant):
    assert tell("asker", "unlock the side door").listens
    for key in (*(f"c{number}" for number in range(19)), None, ""):
        tell(key, "yes")
    assert assistant.state["side_door"]["locked"]
    tell("asker", "yes")
    assert not assistant.state["side_door"]["locked"]


def test_only_the_conversation_that_acted_can_undo(tell, assistant):
    tell("cook", "turn on the toaster")
    for number in range(19):
        assert not tell(f"c{number}", "undo").handled
    assert assistant.state["toaster"]["power"]
    tell("cook", "undo")
    assert not assistant.state["toaster"]["power"]


def test_sentences_without_an_id_are_no_conversation(tell, assistant):
    tell(None, "unlock the side door")
    tell(None, "yes")
    assert assistant.state["side_door"]["locked"]


@pytest.mark.parametrize(("idle", "kept"), [(IDLE_SECONDS - 1, True), (IDLE_SECONDS, False)])
def test_an_idle_conversation_expires(tell, seconds, idle, kept):
    tell("cook", "turn on the toaster")
    seconds.now = idle
    assert tell("cook", "undo").handled is kept


def test_past_the_limit_the_conversation_longest_idle_is_forgotten(tell, monkeypatch):
    monkeypatch.setattr(agent_module, "MAX_CONVERSATIONS", 2)
    tell("first", "turn on the toaster")
    tell("second", "turn off the sconce")
    tell("first", "thanks")
    tell("third", "thanks")
    assert tell("first", "undo").handled
    assert not tell("second", "undo").handled


def test_each_sentence_is_answered_in_the_language_it_came_with(tell):
    assert "토스터" in tell("a", "토스터 켜 줘", "ko-KR").text
    assert "toaster is on" in tell("a", "is the toaster on", "en_GB").text
    refusal = tell("a", "Licht aus", "de")
    assert (refusal.handled, refusal.text) == (False, "unknown language 'de'; known: en, ko")


def test_a_room_that_the_speaker_names_holds_for_that_conversation_alone(remote, serve):
    remote.set("light.sconce", "off")
    remote.set("assist_satellite.ear", "idle")
    remote.place("hall", "light.lamp", "assist_satellite.ear")
    remote.place("bedroom", "light.sconce")
    say = partial(serve().say, satellite_id="assist_satellite.ear")
    say("I'm in the bedroom now")
    say("turn on the lights")
    say("turn on the lights", "b")
    assert [entity for entity, _, _ in remote.calls] == ["light.sconce", "light.lamp"]


def test_a_name_taught_in_one_conversation_works_in_another(tell, assistant):
    tell("teacher", "call the toaster the crisper")
    tell("cook", "turn on the crisper")
    assert assistant.state["toaster"]["power"]
