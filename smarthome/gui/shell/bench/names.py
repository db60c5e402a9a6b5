"""What the sliders and their groups are called."""

from smarthome.dialog.reply.phrasebook import fill
from smarthome.gui.i18n.words import Words
from smarthome.simulation.bench.knobs import ARROW, Knob


def group_name(group: str, words: Words) -> str:
    if known := words.file.texts.get(f"group.{group}"):
        return known
    kind, dot, _ = group.partition(".")
    return words.say("group.actions", type=_type_name(kind, words)) if dot else group


def knob_name(knob: Knob, words: Words) -> str:
    texts, book = words.file.texts, words.book
    symbol, arrow, value = knob.key.partition(ARROW)
    if not arrow:
        last = knob.key.rpartition(".")[2]
        if knob.group == "rewards.wrong_change":
            return _type_name(last, words)
        return texts[f"number.{last if knob.shares else knob.key.partition('.')[2]}"]
    if symbol == "type":
        return _type_name(value, words)
    tasks = {str(task): name for task, name in book.tasks.items()} if symbol == "task" else {}
    return tasks.get(value) or texts.get(f"intent.{value}") or _action_name(value, words)


def _type_name(kind: str, words: Words) -> str:
    if kind in words.book.types:
        return words.book.types[kind][0]
    return words.file.texts.get(f"number.{kind}", kind)


def _action_name(action: str, words: Words) -> str:
    forms = words.book.actions.get(action)
    return " ".join(fill(forms[0], value="…").split()) if forms else action
