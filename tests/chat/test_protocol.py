import io
import json

import pytest

from smarthome.chat.protocol import JsonChat
from smarthome.chat.requests import MAX_LINE_BYTES
from tests.support.home import OFF, ON, tap


@pytest.fixture
def exchange(assistant, clock):
    def exchange(*requests):
        lines = [r if isinstance(r, bytes) else json.dumps(r).encode() for r in requests]
        answers = io.StringIO()
        JsonChat(assistant, clock).serve(io.BytesIO(b"\n".join(lines) + b"\n"), answers)
        return [json.loads(line) for line in answers.getvalue().splitlines()]

    return exchange


def test_a_reset_lays_a_state_over_the_file(exchange):
    reset = {"reset": {"listener": "loft", "now": "2027-03-01T20:15", "state": {"toaster": ON}}}
    ok, turn, inspected = exchange(reset, {"text": "lights off"}, {"inspect": True})
    assert ok == {"ok": True}
    assert turn["changes"] == {"loft_task": OFF}
    assert inspected["state"]["toaster"] == ON


def test_an_answer_shows_what_was_heard_drawn_and_believed(exchange):
    [answer] = exchange({"nbest": [{"text": "turn this off", "p": 0.97}], "strokes": [tap(2, 2)]})
    assert answer["reply"] == "Turned off the globe lamp."
    assert answer["heard"] == [{"text": "turn this off", "p": 0.97}]
    assert answer["gestures"][0]["targets"]["globe"] > 0.9
    assert answer["domains"]["light"] > 0.5 > answer["domains"].get("out_of_scope", 0)
    assert answer["belief"][0]["goal"] == "turn off the globe lamp"
    assert sum(entry["p"] for entry in answer["belief"]) == pytest.approx(1)


def test_waiting_lets_a_question_lapse(exchange):
    _, late = exchange({"text": "open the gate"}, {"text": "yes", "wait": 61})
    assert "changes" not in late


MALFORMED = {
    "not valid JSON": b"{text",
    "not valid JSON in UTF-8": b'{"text": "\xff"}',
    "Expecting value": b"",
    "must be a JSON object": b"[1]",
    "nested deeper": b"[" * 100_000,
    "deeper than 8": b'{"strokes": [[[[[[[[[[]]]]]]]]]]}',
    "larger than": b" " * (2 * MAX_LINE_BYTES + 5),
    "duplicate key": b'{"text": "a", "text": "b"}',
    "finite": b'{"strokes": [[[NaN, 0, 0]]]}',
    "Invalid JSON": b'{"text": "\\ud800"}',
    "needs strokes": {},
    "txet: unknown key": {"txet": "hello"},
    "text: should be a valid string": {"text": 5},
    "exactly one of": {"text": "a", "nbest": [{"text": "b", "p": 1}], "wait": 100},
    "longer than 1,000": {"text": "on " * 400},
    "sum to more than 1": {"nbest": [{"text": "a", "p": 0.8}, {"text": "b", "p": 0.8}]},
    "between 0 and 1": {"nbest": [{"text": "a", "p": -1}]},
    "more than 32 strokes": {"strokes": [tap(0, 0)] * 33},
    "from 1 to 5,000 points": {"strokes": [[]]},
    "wait: should be greater": {"text": "a", "wait": -1},
    "no such file": {"audio": "missing.wav"},
    "unknown room": {"reset": {"listener": "cellar"}},
    "unknown language": {"reset": {"lang": "../en"}},
    "unknown device": {"reset": {"state": {"oven": ON}}},
    "globe.brightness: 0 is out of range": {"reset": {"state": {"globe": {"brightness": 0}}}},
    "reset.now": {"reset": {"now": "teatime"}},
}


@pytest.mark.parametrize("cause", MALFORMED)
def test_a_malformed_request_gets_its_cause_and_leaves_the_conversation_untouched(exchange, cause):
    _, refusal, consent = exchange({"text": "open the gate"}, MALFORMED[cause], {"text": "yes"})
    assert list(refusal) == ["error"]
    assert cause in refusal["error"]
    assert consent["changes"] == {"gate": {"open": True}}
