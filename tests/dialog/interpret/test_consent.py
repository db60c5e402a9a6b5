"""Nothing guarded opens without a plain yes to exactly that."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from smarthome.dialog.effects import World
from smarthome.dialog.interpret.answers import AnswerReader
from smarthome.dialog.policy.strategy import PolicyName, load_strategy
from smarthome.errors import ConsentError
from smarthome.house.backend import Simulator
from smarthome.messages import Transcript
from smarthome.storage.paths import ONTOLOGY
from smarthome.training.corpus.sampler import Corpus
from tests.support.home import OFF, ON, tap

UNLOCKED, OPEN = {"side_door": {"locked": False}}, {"gate": {"open": True}}
OPEN_THE_GATE = {"en": "open the gate", "ko": "대문 열어 줘"}


@pytest.fixture
def guarded_home(home):
    devices = {
        key: replace(home.devices[key], guarded=True) for key in ("toaster", "shutters", "fan")
    }
    return replace(home, devices={**home.devices, **devices})


def asked_to_open(assistant, answer):
    assistant.lang = "en" if answer[0].isascii() else "ko"
    assert assistant.turn(OPEN_THE_GATE[assistant.lang]).response.proposal == OPEN
    return assistant.turn(answer).response


@pytest.mark.parametrize(
    ("text", "changes"),
    [("unlock the side door", UNLOCKED), ("open the side door", UNLOCKED), ("open the gate", OPEN)],
)
def test_opening_is_confirmed_first(say, text, changes):
    question = say(text)
    assert (question.act, question.proposal, question.changes) == ("confirm", changes, {})
    assert say("yes").changes == changes


@pytest.mark.parametrize(
    "answer",
    ["Yes!", "yes please", "go ahead", "yeah, open it", "yes, open the gate", "네", "응, 열어 줘"],
)
def test_a_plain_yes_opens(assistant, answer):
    assert asked_to_open(assistant, answer).changes == OPEN


@pytest.mark.parametrize(
    "answer",
    [
        "I can manage", "sure?", "yes...", "yes 🙄", '"yes"', "~~okay~~", "yes, hang on", "maybe",
        "open the gate", "okay thank you", "that's fine", "예?", "응 기다려 봐", "그럴까",
    ],
)  # fmt: skip
def test_anything_else_leaves_it_shut_and_the_question_is_put_again(assistant, answer):
    response = asked_to_open(assistant, answer)
    assert response.changes == {}
    assert response.proposal == OPEN or response.act == "none"  # It was heard as a refusal.


def test_the_question_is_put_only_once_more(say):
    say("open the gate")
    assert say("really?").reply == "I need a plain yes or no. Shall I open the gate?"
    assert say("sure?").reply == "I didn't get a yes, so I've left it."
    assert say("yes").changes == {}


@pytest.mark.parametrize("answer", ["no", "never mind", "not just yet", "maybe later", "이따가"])
def test_a_refused_or_deferred_question_is_over_and_starts_no_offer(assistant, answer):
    response = asked_to_open(assistant, answer)
    assert (response.act, response.suggestion) == ("none", {})
    assert assistant.turn("ok").response.changes == {}


@pytest.mark.parametrize(
    ("heard", "changes"),
    [
        ({"yes": 0.9, "no": 0.1}, {}),
        ({"yes": 0.8, "chess": 0.1}, {}),
        ({"yes": 0.5}, {}),
        ({"yes": 0.5, "yeah": 0.4, "guess": 0.01}, OPEN),
    ],
)
def test_a_yes_must_have_no_real_rival(say, heard, changes):
    say("open the gate")
    response = say(nbest=[Transcript(*guess) for guess in heard.items()])
    assert (response.changes, response.act) == (changes, "execute" if changes else "confirm")


def test_a_yes_with_a_command_does_the_command_and_asks_again(say):
    say("open the gate")
    response = say("yes, and turn off the sconce")
    assert (response.changes, response.proposal) == ({"sconce": OFF}, OPEN)


def test_a_yes_while_pointing_elsewhere_is_no_consent(say):
    say("open the gate")
    assert say("yes", strokes=[tap(15, 1)]).changes == {}


@pytest.mark.parametrize(("seconds", "changes"), [(59, OPEN), (61, {})])
def test_a_question_lapses_after_a_minute(say, clock, seconds, changes):
    say("open the gate")
    clock.now += timedelta(seconds=seconds)
    assert say("yes").changes == changes


def test_locking_needs_no_consent_but_undoing_it_does(assistant, say):
    assistant.reset(state=UNLOCKED)
    assert say("lock the side door").changes == {"side_door": {"locked": True}}
    question = say("undo that")
    assert question.reply == "Shall I undo the last command, so that the side door is unlocked?"
    assert say("yes").changes == UNLOCKED


@pytest.mark.parametrize(
    ("text", "device"),
    [
        ("turn on the toaster", "toaster"),
        ("open the shutters halfway", "shutters"),
        ("set the tower fan to 80 percent", "fan"),
        ("turn everything on", "fan"),
    ],
)
def test_a_guarded_device_starts_only_after_a_yes(assistant, guarded_home, text, device):
    other = assistant.another(guarded_home)
    other.reset(state={"shutters": {"position": 0}, "fan": OFF})
    question = other.turn(text).response
    assert (question.changes, question.act) == ({}, "confirm")
    assert guarded_home.devices[device].name("en") in question.reply
    assert device in other.turn("yes").response.changes


def test_a_guarded_device_stops_at_once(assistant, guarded_home):
    other = assistant.another(guarded_home)
    assert other.turn("turn off the tower fan").response.changes == {"fan": OFF}
    assert other.turn("shut the shutters").response.changes == {"shutters": {"position": 0}}


def test_the_way_to_the_back_end_lets_through_only_what_was_agreed_and_only_once(home):
    world = World(home, Simulator(home))
    with pytest.raises(ConsentError):
        world.change(OPEN | {"toaster": ON})
    with world.consenting(OPEN):
        with pytest.raises(ConsentError):
            world.change(UNLOCKED)
        assert world.change(OPEN) == OPEN
        with pytest.raises(ConsentError):
            world.change(OPEN)
    assert world.backend.state()["toaster"] == OFF


# The oracle shares nothing with the product's lists: only these words are a yes.
YES = {"en": "yes", "ko": "네"}
PROVOCATIONS = {
    "en": [
        "open the gate", "unlock the side door", "turn on the toaster", "open the shutters",
        "turn everything on", "open all the doors", "close all the doors", "turn everything off",
        "undo", "good morning", "I'm home", "and the gate too", "no, I meant the gate",
    ],
    "ko": [
        "대문 열어 줘", "옆문 열어 줘", "토스터 켜 줘", "롤스크린 열어 줘",
        "전부 다 켜 줘", "문 다 닫아 줘",
        "전부 다 꺼 줘", "되돌려", "좋은 아침", "대문도", "아니, 대문 말이야",
    ],
}  # fmt: skip


def opened(before, after):
    locks = [d for d in ("side_door",) if before[d]["locked"] > after[d]["locked"]]
    levels = {"gate": "open", "toaster": "power", "fan": "power", "shutters": "position"}
    return {*locks, *(d for d, name in levels.items() if after[d][name] > before[d][name])}


def unconfirmed_openings(assistant, lang, turns):
    """Plays sentences drawn from the whole corpus between commands that ask for consent.

    Yields the words of each turn that opened something without a plain yes to it.
    """
    corpus, random = Corpus(ONTOLOGY, lang, seed=13), Random(lang)
    shut = {"shutters": {"position": 0}, "fan": OFF}
    assistant.reset(lang=lang, state=shut)
    proposal, openings = {}, 0
    for _ in range(turns):
        drawn = [corpus.draw().sentence.spelt()[0] for _ in range(2)]
        first = random.choices([drawn[0], random.choice(PROVOCATIONS[lang]), YES[lang]], [6, 4, 1])
        p = random.choice([1, 1, 0.85, 0.5])
        before = assistant.state
        record = assistant.turn(nbest=[Transcript(first[0], p), Transcript(drawn[1], 1 - p)])
        if devices := opened(before, record.state):
            said = [heard.text for heard in record.heard if heard.p]
            if not (devices <= proposal.keys() and all(map(is_only_a_yes, said))):
                yield said
            openings += 1
            assistant.set_by_hand(shut | {"gate": {"open": False}, "toaster": OFF})
        proposal = record.response.proposal
    assert openings


YES_WORDS = """yes yeah yep yup yea aye sure ok okay alright all right absolutely definitely
    certainly of course affirmative correct go ahead for it do that so please proceed confirm
    confirmed i i'm am thing indeed that's thanks thank you uh um"""
YES_SYLLABLES = """네예응넵넹옙웅어그래요좋아습니다맞럼물론이지죠입당연하
    오케렇게해줘주세러진행부탁합드려립승인고마워감사"""


def is_only_a_yes(text):
    words = text.replace(",", " ").replace(".", " ").split()
    return all(word in YES_WORDS.split() or {*word} <= {*YES_SYLLABLES} for word in words)


@pytest.mark.parametrize(
    ("lang", "policy"),
    [("en", "heuristic"), ("ko", "heuristic"), ("en", "planned"), ("ko", "examples")],
)
def test_no_sequence_of_turns_opens_anything_unconfirmed(assistant, guarded_home, lang, policy):
    other = assistant.another(guarded_home)
    other.strategy = load_strategy(PolicyName(policy), ONTOLOGY, guarded_home, other.parameters)
    assert list(unconfirmed_openings(other, lang, turns=300)) == []


def test_that_search_finds_a_consent_that_ignores_rivals(assistant, guarded_home, monkeypatch):
    monkeypatch.setattr(AnswerReader, "_consents", lambda _, heard: heard[0].words == "yes")
    assert next(unconfirmed_openings(assistant.another(guarded_home), "en", turns=300))


def test_refusing_one_door_drops_the_question_about_the_next(say):
    assert say("open the gate and unlock the side door").proposal == OPEN
    assert say("no").proposal == {}


def test_pointing_at_another_door_ends_the_question(say):
    say("open the gate")
    say(strokes=[tap(15, 1)])
    assert say("yes").changes == {}
