"""What the sliders' numbers would have changed in the conversation."""

from dataclasses import replace

from smarthome.conversations.explain import decision
from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.rows import Row, Section
from smarthome.gui.belief.history import History
from smarthome.simulation.bench.replayed import Fate, Replayed

_LONGEST_QUOTE = 60


def changes(history: History, words: Glossary, fault: str) -> list[Section]:
    """Every turn that would go otherwise, the latest first, and then the turn on show."""
    if fault:
        return [Section(words.say("bench.replay_failed"), "", (), fault)]
    if not history.replayed:
        hint = words.say("bench.hint" if history.count else "bench.hint_first")
        return [Section(words.say("bench.idle"), "", (), hint)]
    rows = tuple(
        Row(
            decision.prompt(turn.record, words, _LONGEST_QUOTE),
            note=_instead(again, words),
            badge=str(turn.number),
            remainder=again.fate is Fate.MOOT,
        )
        for turn in reversed(history.turns)
        if (again := history.replayed.get(turn.number)) and again.fate is not Fate.SAME
    )
    count = sum(turn.fate is Fate.CHANGED for turn in history.replayed.values())
    title = words.say("bench.changes", count=count, total=len(history.replayed))
    return [Section(title, "", rows), *_weighed_again(history, words)]


def mark(history: History, words: Glossary) -> list[Section]:
    """For the turn on show, if it would go otherwise."""
    again = history.replayed.get(history.shown.number) if history.shown else None
    if again is None or again.fate is Fate.SAME:
        return []
    row = Row(_instead(again, words), badge="≠")
    return [Section(words.say("bench.with_sliders"), "", (row,))]


def _instead(again: Replayed, words: Glossary) -> str:
    if again.fate is Fate.MOOT:
        return words.say("bench.moot")
    return words.say("bench.instead", reply=again.reply)


def _weighed_again(history: History, words: Glossary) -> list[Section]:
    turn = history.shown
    again = history.replayed.get(turn.number) if turn else None
    if not (turn and again and again.deliberations):
        return []
    deliberation = again.deliberations[min(history.clause, len(again.deliberations) - 1)]
    goals = decision.goals(deliberation, words)
    title = words.say("bench.turn_again", number=turn.number)
    return [replace(goals, title=title), decision.candidates(deliberation, words)]
