from dataclasses import replace
from datetime import timedelta

import pytest

from smarthome.memory.habits import Habit, Occasion
from smarthome.memory.keeping import open_memory
from smarthome.messages import Transcript
from tests.support.home import OFF, ON

VAGUE = "turn off the task lamp"
LAMPS = frozenset({"loft_task", "studio_task"})
LOFT, STUDIO = {"loft_task": OFF}, {"studio_task": OFF}


def ask(assistant, words=VAGUE):
    assistant.happen(dict.fromkeys(LAMPS, ON))
    return assistant.turn(words).response


def answer(assistant, *rooms, words=VAGUE):
    for room in rooms:
        assert ask(assistant, words).act == "select"
        assert assistant.turn(room).response.changes


@pytest.fixture
def used_to_the_loft(assistant):
    answer(assistant, *["the loft"] * 4)
    return assistant


def test_after_four_like_answers_it_stops_asking_and_says_why(used_to_the_loft):
    assert ask(used_to_the_loft).changes == LOFT
    assert "usually mean" in used_to_the_loft.turn("why").response.reply


def test_clear_words_win_against_a_habit(used_to_the_loft, clock):
    assert ask(used_to_the_loft, f"{VAGUE} in the studio").changes == STUDIO
    clock.now += timedelta(minutes=5)
    assert ask(used_to_the_loft).changes == LOFT


@pytest.mark.parametrize(
    "words",
    [
        "turn off the task lamp, not the loft one",
        "I'm heading to the studio, turn off the task lamp",
        "turn off the task lamps",
        "turn off the task lamp for our visitors",
        "turn on spotlight 1 in the studio and turn off the task lamp",
    ],
)
def test_a_habit_is_silent_where_the_sentence_points_elsewhere(used_to_the_loft, clock, words):
    assert "loft_task" not in ask(used_to_the_loft, words).changes
    clock.now += timedelta(minutes=5)
    assert ask(used_to_the_loft).changes == LOFT


@pytest.mark.parametrize("before", ["is the task lamp in the studio on?", "dim spotlight 1"])
def test_it_asks_again_while_the_talk_is_of_a_rival_s_room(used_to_the_loft, clock, before):
    ask(used_to_the_loft, before)
    answer(used_to_the_loft, "the studio")
    clock.now += timedelta(minutes=5)
    assert ask(used_to_the_loft).changes == LOFT


def test_a_habit_is_silent_after_a_remark_that_may_bear_on_it(used_to_the_loft):
    ask(used_to_the_loft, "my sister has finished her painting")
    assert ask(used_to_the_loft).act == "select"


@pytest.mark.parametrize("objection", ["no", "cancel that", f"{VAGUE} in the studio"])
def test_an_objection_straight_after_its_choice_ends_a_habit(used_to_the_loft, clock, objection):
    assert ask(used_to_the_loft).changes == LOFT
    used_to_the_loft.turn(objection)
    clock.now += timedelta(minutes=5)
    assert ask(used_to_the_loft).act == "select"


@pytest.mark.parametrize(
    "words",
    [
        "forget the galley habit",
        "forget my morning habits",
        "forget all habits except the fan one",
    ],
)
def test_forgetting_some_habits_does_not_offer_all(used_to_the_loft, words):
    assert used_to_the_loft.turn(words).response.act == "decline"


def test_a_habit_makes_doubtful_words_no_surer(used_to_the_loft):
    ask(used_to_the_loft, "thanks")
    assert not used_to_the_loft.turn(nbest=[Transcript(VAGUE, 0.3)]).response.changes


def test_a_habit_holds_for_its_action_and_its_time_of_day(used_to_the_loft, clock):
    assert ask(used_to_the_loft, "dim the task lamp").act == "select"
    clock.now += timedelta(hours=12)
    assert ask(used_to_the_loft).act == "select"
    clock.now += timedelta(hours=12)
    assert ask(used_to_the_loft).changes == LOFT


def test_a_habit_gives_way_when_its_device_is_so_already(used_to_the_loft):
    used_to_the_loft.happen({**LOFT, "studio_task": ON})
    response = used_to_the_loft.turn(VAGUE).response
    assert response.act == "select" or response.changes == STUDIO


@pytest.mark.parametrize("correction", ["undo that", "no, the one in the studio"])
def test_one_correction_unlearns_it_and_it_then_takes_longer(used_to_the_loft, correction):
    ask(used_to_the_loft)
    assert used_to_the_loft.turn(correction).response.changes["loft_task"] == ON
    answer(used_to_the_loft, *["the loft"] * 5)


def test_undoing_another_command_leaves_the_habit(used_to_the_loft):
    ask(used_to_the_loft)
    assert used_to_the_loft.turn("turn on the task lamp in the loft").response.changes
    assert used_to_the_loft.undo().response.changes == LOFT
    assert ask(used_to_the_loft).changes == LOFT


def test_what_was_undone_teaches_nothing(assistant):
    for _ in range(5):
        answer(assistant, "the loft")
        assistant.undo()
    assert not assistant.memory.records


def test_mixed_answers_make_no_habit(assistant):
    answer(assistant, "the loft", "the studio", *["the loft"] * 6)


def test_no_habit_chooses_a_guarded_device(assistant):
    devices = {k: replace(d, guarded=k in LAMPS) for k, d in assistant.house.devices.items()}
    guarded = assistant.another(replace(assistant.house, devices=devices))
    guarded.memory.edit({1: Habit(Occasion("turn_off", LAMPS, "evening"), frozenset(LOFT), run=9)})
    answer(guarded, *["the loft"] * 5)


def test_a_habit_outlasts_a_restart(assistant, tmp_path):
    memory = open_memory(tmp_path, assistant.house)
    answer(assistant.another(memory=memory), *["the loft"] * 4)
    memory.store.close()
    memory = open_memory(tmp_path, assistant.house)
    assert ask(assistant.another(memory=memory)).changes == LOFT
    memory.store.close()


@pytest.mark.parametrize(
    ("lang", "listing", "listed", "forgetting", "yes"),
    [
        ("en", "what have you learnt", "usually turn off the task", "forget my habits", "yes"),
        ("en", "list my habits", "in the evening", "forget the task lamp habit", "yes"),
        ("ko", "내 습관 알려줘", "저녁에는 주로", "습관 지워줘", "응"),
    ],
)
def test_habits_are_listed_and_forgotten_by_voice_and_nothing_else_is(
    used_to_the_loft, lang, listing, listed, forgetting, yes
):
    assistant = used_to_the_loft
    assistant.turn("call the toaster Sparky")
    assistant.lang = lang
    assert listed in assistant.turn(listing).response.reply
    assert assistant.turn(forgetting).response.act == "confirm"
    assistant.turn(yes)
    assert [record.kind for record in assistant.memory.records.values()] == ["name"]
    assistant.undo()
    assistant.lang = "en"
    assert ask(assistant).changes == LOFT
