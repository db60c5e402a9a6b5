"""Undo and redo, of changes to the house and of edits to the memory."""

from collections.abc import Mapping

from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.dialog.effects import Effect, World
from smarthome.dialog.execute.commands import execute
from smarthome.dialog.goals import Goal
from smarthome.dialog.reply.joining import joined
from smarthome.dialog.reply.records import name_of
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.memory.memory import Record
from smarthome.messages import Response, SystemAct


def undo(goal: Goal, effect: Effect, world: World, wording: Wording) -> Response:
    journal, before = world.journal, world.backend.state()
    notes = {} if goal.target else dict(journal.last_notes())
    edits = _still_possible({key: was for key, (was, _) in notes.items()}, notes, world)
    said = _edited(edits, world, wording)
    taken = world.memory.edit(edits)
    parts = [Response(SystemAct.NONE, said)] if said else []
    if effect.wanted or effect.overtaken or effect.one_way:
        parts.insert(0, execute(goal, effect, world, wording))
    else:
        journal.forget(())
        world.precedent = None
    if not parts:
        return Response(SystemAct.DECLINE, sentences(wording.say("nothing_to_undo")))
    response = joined(parts)
    again = {
        d: {name: before[d][name] for name in values} for d, values in response.changes.items()
    }
    journal.undone.append((again, {key: (edits[key], taken[key]) for key in edits}))
    return response


def redo(goal: Goal, effect: Effect, world: World, wording: Wording) -> Response:
    if not world.journal.undone:
        return Response(SystemAct.DECLINE, sentences(wording.say("nothing_to_redo")))
    *earlier, (_, notes) = world.journal.undone
    edits = _still_possible(
        {key: was for key, (_, was) in notes.items()},
        {k: (b, a) for k, (a, b) in notes.items()},
        world,
    )
    parts = [Response(SystemAct.NONE, _edited(edits, world, wording))]
    if edits:
        world.remember(edits)
    if effect.wanted:
        parts.insert(0, execute(goal, effect, world, wording))
    world.journal.undone, world.precedent = earlier, None
    response = joined(parts)
    return (
        response
        if response.reply
        else Response(SystemAct.DECLINE, sentences(wording.say("nothing_to_redo")))
    )


def _still_possible(
    edits: Mapping[int, Record | None], notes: Mapping[int, tuple[object, object]], world: World
) -> dict[int, Record | None]:
    """What has run meanwhile is not put back, nor is what would be overdue."""

    def possible(key: int, record: Record | None) -> bool:
        present = world.memory.records.get(key)
        if record is None:
            return present is not None
        overdue = (
            isinstance(record, Entry | Ending | Timer)
            and (record.due or world.now + 1) <= world.now
        )
        return present == notes[key][1] and not overdue

    return {key: record for key, record in edits.items() if possible(key, record)}


def _edited(edits: Mapping[int, Record | None], world: World, wording: Wording) -> str:
    said = []
    for key, record in edits.items():
        shown = record or world.memory.records[key]
        if not isinstance(shown, Ending):
            said.append(
                wording.say(
                    "put_back" if record else "dropped_record",
                    what=name_of(shown, wording, world.now),
                )
            )
    return sentences(*said[:3])
