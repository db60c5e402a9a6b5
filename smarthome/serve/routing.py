"""Decides, before our turn, whether a sentence is Home Assistant's to answer."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from smarthome.home_assistant.handover import MUSIC, TIMERS, Errand
from smarthome.messages import OTHER_INTENTS, TIMER_INTENTS, Act, Frame, Move, Role

Frames: TypeAlias = Sequence[Frame]

_SURE = 0.8
_WITH_LENGTH = {
    "timer_start": "HassStartTimer",
    "timer_add": "HassIncreaseTimer",
    "timer_reduce": "HassDecreaseTimer",
}
_WITHOUT_LENGTH = {
    "timer_pause": "HassPauseTimer",
    "timer_resume": "HassUnpauseTimer",
    "timer_left": "HassTimerStatus",
    "timer_cancel": "HassCancelTimer",
}


class UnclearTimerError(Exception):
    """It is about the satellite's timers, but cannot be put in Home Assistant's terms."""


def errand_to_run(
    found: Errand | None, read: Callable[[], Frames], keeps_timers: bool
) -> Errand | None:
    """`found` is Home Assistant's reading and `read` gives ours. Raises UnclearTimerError."""
    if found is None:
        return _timer_errand(read()) if keeps_timers else None
    if found.intent in TIMERS:
        return found if keeps_timers else None
    if found.intent == MUSIC and not _is_only_a_search(
        str(found.slots.get("search_query")), read()
    ):
        return None
    return found


def _move(frame: Frame) -> Move:
    return frame.moves[0].item if frame.moves else Move(Act.CHATTER)


def _is_only_a_search(query: str, frames: Frames) -> bool:
    """Home Assistant would search for all that follows "play": a time, or a second command."""
    if any(frame.when for frame in frames):
        return False
    commands = [
        frame
        for frame in frames
        if _move(frame).act is Act.COMMAND and _move(frame).intent not in OTHER_INTENTS
    ]
    if not commands or len(frames) > 1:
        return not commands
    [frame] = frames
    return frame.doubt is not None or (_move(frame).intent == "play" and _is_a_title(query, frame))


def _is_a_title(query: str, frame: Frame) -> bool:
    """Our "play" only resumes, which is right for "the TV" or "some music"."""
    devices = tuple(c.text.casefold() for c in frame.concepts if c.role is Role.TARGET)
    if query.casefold().endswith(devices):
        return False
    return frame.moves[0].p < _SURE or len(query.split()) > 2


def _timer_errand(frames: Frames) -> Errand | None:
    """For a wording that only we know. A timer of our own could not ring on the satellite."""
    if not any(_move(frame).intent in TIMER_INTENTS for frame in frames):
        return None
    frame = frames[0]
    if len(frames) > 1 or frame.doubt or frame.ordinal or frame.moves[0].p < _SURE:
        raise UnclearTimerError
    intent, seconds = _move(frame).intent, frame.timing.seconds if frame.timing else None
    name = {"name": frame.label} if frame.label else {}
    if intent in _WITH_LENGTH and seconds:
        minutes, rest = divmod(round(seconds), 60)
        length = {"hours": minutes // 60, "minutes": minutes % 60, "seconds": rest}
        return Errand(_WITH_LENGTH[intent], {**{u: n for u, n in length.items() if n}, **name})
    # With no name, "cancel" may be "stop ringing", which must not end another timer.
    if intent in _WITHOUT_LENGTH and not frame.when and (name or intent != "timer_cancel"):
        return Errand(_WITHOUT_LENGTH[intent], name)
    raise UnclearTimerError
