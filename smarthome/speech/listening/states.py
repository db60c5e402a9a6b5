"""The states of turn taking, and every move between them."""

from enum import Enum, StrEnum, auto
from typing import Any


class Phase(StrEnum):
    """What the user is shown of a `State`."""

    IDLE = "idle"
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"


class State(Enum):
    IDLE = auto()
    KEY_HELD = auto()
    KEY_RELEASED = auto()
    """Still recording: people let go during their last syllable, and point just after it."""
    KEY_UNHEARD = auto()
    """The talk key is down but nothing records. The user is still taken to be speaking."""
    HANDS_FREE_TURN = auto()
    """Somebody has said the wake word, or speaks while none is needed."""
    AWAITING_PEN = auto()
    """The words are complete, and will be sent with the stroke that is being drawn."""
    THINKING = auto()
    SPEAKING = auto()
    """From a reply's first sentence to its last, pauses included. Only a call interrupts it."""


RECORDING = (State.KEY_HELD, State.KEY_RELEASED, State.HANDS_FREE_TURN)
KEY_DOWN = (State.KEY_HELD, State.KEY_UNHEARD)


def _move(event: str, sources: list[State], to: State, **guards: str) -> dict[str, Any]:
    return {"trigger": event, "source": sources, "dest": to, **guards}


def _end_of_speech(event: str, *sources: State) -> list[dict[str, Any]]:
    return [
        _move(event, [*sources], State.AWAITING_PEN, conditions="_holds_recording"),
        _move(event, [*sources], State.THINKING, conditions="_owes_reply"),
        _move(event, [*sources], State.IDLE),
    ]


# The first move that fits is taken, and an event that has none is ignored. Guards are members of
# `TurnTaking`. Only THINKING leads to SPEAKING, so a late reply never talks over the user.
TRANSITIONS = [
    _move("key_pressed", [*State], State.KEY_HELD),
    _move("key_pressed_in_vain", [*State], State.KEY_UNHEARD),
    _move("key_released", [State.KEY_HELD], State.KEY_RELEASED),
    *_end_of_speech("key_released", State.KEY_UNHEARD),
    *_end_of_speech("key_tapped", State.KEY_HELD),
    _move("voice_began", [State.IDLE, State.THINKING, State.AWAITING_PEN], State.HANDS_FREE_TURN),
    _move("recording_ended", [State.KEY_HELD], State.KEY_UNHEARD),
    *_end_of_speech("recording_ended", State.KEY_RELEASED, State.HANDS_FREE_TURN),
    *_end_of_speech("wait_for_pen_ended", State.AWAITING_PEN),
    _move("turn_sent", [State.IDLE], State.THINKING),
    _move("sentence_began", [State.THINKING], State.SPEAKING),
    _move("reply_ended", [State.THINKING, State.SPEAKING], State.IDLE),
    *_end_of_speech("interrupted", State.SPEAKING),
]
