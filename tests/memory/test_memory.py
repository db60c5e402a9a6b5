import numpy as np
import pytest

from smarthome.memory import store
from smarthome.memory.memory import MAX_RECORDS
from smarthome.memory.store import FILE, Event, destroy
from smarthome.memory.taught import TaughtName
from smarthome.messages import Audio, SystemAct, Transcript
from tests.memory.household import DAY, HOUR, MINUTE, OPEN, SHUT, edited
from tests.support.home import OFF, ON


def history(household):
    return [(event.device, event.value) for event in household.memory.store.whole_history()]


def test_a_restart_keeps_the_state_the_agenda_the_history_and_what_was_taught(simulated):
    simulated.say("turn on the toaster")
    simulated.say("call the globe lamp the moon lamp")
    simulated.schedule("turn on the kettle in ten minutes")
    simulated.assistant.listener = "galley"
    simulated.tick()
    agenda = simulated.agenda
    simulated.restart(after=MINUTE)
    assert (simulated.agenda, simulated.assistant.listener) == (agenda, "galley")
    assert simulated.assistant.state["toaster"] == ON
    assert "8:15 pm" in simulated.say("when did the toaster turn on").reply
    assert simulated.say("turn off the moon lamp").changes == {"globe": OFF}


def test_a_reset_forgets_all_but_its_own_state_and_room(simulated):
    simulated.say("turn on the toaster for ten minutes")
    simulated.assistant.reset(state={"kettle": ON}, listener="galley")
    simulated.tick()
    simulated.restart()
    state = simulated.assistant.state
    assert (state["toaster"], state["kettle"], simulated.assistant.listener) == (OFF, ON, "galley")
    assert (simulated.agenda, history(simulated)) == ([], [])


def test_a_state_that_the_edited_house_cannot_take_is_passed_over(simulated):
    simulated.happen({"globe": {"brightness": 10, "power": False}, "toaster": ON})
    simulated.restart(house=edited(globe={"initial": ON}, toaster=None))
    assert simulated.assistant.state["globe"] == OFF


def test_history_is_kept_for_30_days_even_if_nothing_else_happens(simulated):
    simulated.say("turn on the toaster")
    simulated.restart(after=30 * DAY - MINUTE)
    assert history(simulated) == [("toaster", True)]
    simulated.sleep_for(HOUR)
    assert history(simulated) == []
    assert b"asked" not in simulated.stored_bytes
    assert "no record" in simulated.say("when did the toaster turn on").reply
    simulated.restart()
    assert simulated.assistant.state["toaster"] == ON


def test_of_too_much_history_the_oldest_goes(simulated, monkeypatch):
    monkeypatch.setattr(store, "MAX_EVENTS", 2)
    events = [
        Event(simulated.now + watts, "meter", "watts", watts, "outside") for watts in range(5)
    ]
    simulated.memory.store.write(events=events)
    simulated.sleep_for(HOUR)
    assert history(simulated) == [("meter", 3), ("meter", 4)]


def test_a_full_memory_takes_no_more_and_says_so(simulated):
    simulated.memory.records |= dict.fromkeys(range(MAX_RECORDS), TaughtName("moon", "globe"))
    response = simulated.say("turn on the toaster in ten minutes")
    assert (response.act, simulated.agenda) == (SystemAct.DECLINE, [])
    assert "can't remember any more" in response.reply


class _Hearing:
    def recognise(self, audio, context):
        return (Transcript("turn on the toaster in ten minutes please", 0.97),)


def test_no_sound_and_no_sentence_is_stored(simulated, monkeypatch):
    assistant, size = simulated.assistant, len(simulated.stored_bytes)
    monkeypatch.setitem(assistant._models.recognisers, (assistant.asr, "en"), _Hearing())
    noise = np.random.default_rng(0).uniform(-1, 1, 16_000).astype(np.float32)
    assistant.turn(audio=Audio(noise, 16_000))
    assistant.turn(nbest=[Transcript("turn on the kettle", 0.9), Transcript("tuna beetle", 0.01)])
    simulated.say("when I say bedtime turn off the globe lamp please")
    simulated.happen(OPEN), simulated.happen(SHUT)
    before_the_gossip = simulated.stored_bytes
    simulated.say("my sister is divorcing the dentist")
    stored = simulated.stored_bytes
    assert (stored, len(stored)) == (before_the_gossip, size)
    assert (b"bedtime" in stored, len(simulated.agenda)) == (True, 1)
    assert not [words for words in (b"please", b"turn o", b"beetle") if words in stored]


@pytest.mark.parametrize("erase", ["records", "reset", "whole store"])
def test_what_is_erased_leaves_no_remains(simulated, tmp_path, erase):
    simulated.put(*(TaughtName(f"secret {number}", "globe") for number in range(300)))
    second_name = tmp_path / "link"
    second_name.hardlink_to(simulated.folder / FILE)  # Shows the blocks of a deleted file.
    assert b"secret" in second_name.read_bytes()
    if erase == "records":
        simulated.memory.edit(dict.fromkeys(simulated.memory.records))
    elif erase == "reset":
        simulated.memory.erase()
    else:
        simulated.close()
        destroy(simulated.folder)
    assert b"secret" not in simulated.stored_bytes + second_name.read_bytes()


FORMAT_1 = (
    '{"steps":[{"target":["globe"],"action":"set_brightness","argument":20}],"due":2e9,'
    '"repeat":{"minutes":[420],"offset":0,"weekdays":[0],"repeats":true},"kind":"entry"}',
    '{"steps":[],"scene":"taught dinner","condition":{"mode":"whenever","devices":["side_door"],'
    '"tests":[{"attribute":"contact","value":"open","comparison":"is"}]},"kind":"entry"}',
    '{"due":2e9,"since":1e9,"restores":{"toaster":{"power":false}},'
    '"left":{"toaster":{"power":true}},"kind":"ending"}',
    '{"label":"pasta","seconds":600.0,"left":60.0,"kind":"timer"}',
    '{"label":"moon lamp","device":"sconce","kind":"name"}',
    '{"label":"dinner","sets":{"task":{"power":false}},"steps":[],"said":"","kind":"scene"}',
)


def test_records_of_format_1_keep_their_meaning(simulated):
    simulated.memory.store.write(dict(enumerate(FORMAT_1)))
    simulated.restart()
    for words in ("20%", "Monday", "7 am", "toaster back", "pasta timer"):
        assert words in " ".join(simulated.agenda)
    assert simulated.happen(OPEN).changes == {"task": OFF}
    assert simulated.say("turn off the moon lamp").changes == {"sconce": OFF}
