"""A real house's agenda runs only while smarthome does, which the user has to be told."""

from collections.abc import Mapping
from dataclasses import replace

from smarthome.agenda.entries import Ending, Entry
from smarthome.assistant import Assistant
from smarthome.dialog.reply.joining import is_question
from smarthome.home_assistant.words import load_words
from smarthome.house.backend import Simulator
from smarthome.memory.memory import Record
from smarthome.messages import TurnRecord


def with_caveat(turn: TurnRecord, before: Mapping[int, Record], assistant: Assistant) -> TurnRecord:
    """`before` is the memory's records before the turn. A question stays the last thing said."""
    records, response = assistant.memory.records, turn.response
    if isinstance(assistant.backend, Simulator) or not any(
        isinstance(records[key], Entry | Ending) for key in records.keys() - before.keys()
    ):
        return turn
    said = [response.reply, load_words(assistant.ontology)[assistant.lang].must_keep_running]
    reply = " ".join(reversed(said) if is_question(response) or response.suggestion else said)
    return replace(turn, response=replace(response, reply=reply))


def parting_warning(assistant: Assistant) -> str:
    """What stopping would do to a real house's agenda, and to what the store has not taken."""
    said = ["The latest changes could not be stored."] if assistant.memory.is_behind else []
    if not isinstance(assistant.backend, Simulator) and (agenda := assistant.agenda):
        said.append(
            "The agenda is kept, but none of it runs until smarthome does again:"
            if assistant.memory.store.path
            else "Without --keep, the agenda is lost on quitting, and none of it will run:"
        )
        said += agenda.values()
    return "\n".join(said)
