"""A saved conversation as slides. It shows what was recorded, and asks the engine nothing."""

from smarthome.conversations.model import Change, Conversation, Turn
from smarthome.gui.demo.player import Slide
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.worker import ipc
from smarthome.messages import Ids

_CUE_SECONDS, _REST_SECONDS = 1.0, 2.5


def slides_of(conversation: Conversation, unresponsive: Ids) -> list[Slide]:
    slides, turns = [], 0
    for event in conversation.events:
        turns += isinstance(event, Turn)
        slides.append(
            _turn(event, turns) if isinstance(event, Turn) else _change(event, unresponsive)
        )
    return slides or [Slide(Phrase("kind_replay"), Phrase("replay_empty"), "", (0, 0))]


def _turn(turn: Turn, number: int) -> Slide:
    record, sound = turn.record, turn.sound.audio() if turn.sound else None
    speaking = len(sound.samples) / sound.rate if sound else 0
    heard = record.heard[0].text if record.heard else ""
    noise = () if turn.said is None else (ipc.Misheard(turn.said, heard),)
    return Slide(
        Phrase("replay_turn", {"number": number}),
        Phrase("replay_at", {"time": f"{record.at:%Y-%m-%d %H:%M:%S}"}),
        record.response.reply,
        (max(_CUE_SECONDS, speaking), _REST_SECONDS),
        (ipc.Clock(record.at), *noise, ipc.Answered(record, turn.policy, turn.on_a_copy)),
        turn.said or heard,
        record.strokes,
        sound,
        turn.listener,
    )


def _change(change: Change, unresponsive: Ids) -> Slide:
    told = ipc.Announced(change.at, change.reply, change.settings)
    return Slide(
        Phrase("replay_change"),
        Phrase("replay_at", {"time": f"{change.at:%Y-%m-%d %H:%M:%S}"}),
        change.reply or Phrase("replay_changed", {"count": len(change.settings)}),
        (0, _REST_SECONDS),
        (
            ipc.Clock(change.at),
            told if change.reply else ipc.StateChanged(change.settings, unresponsive),
        ),
    )
