"""Requests to list or forget habits. The language models know the verbs, but not the noun."""

from dataclasses import replace

from smarthome.dialog.effects import World
from smarthome.memory.taught import letters
from smarthome.messages import Act, Context, Reading, Referent, Scored, UserAct, pooled

HABITS = "*habits*"
"""The label of an act that is about habits."""
_INTENTS = {"forget": Act.MANAGE, "taught_list": Act.QUESTION}
_MAY_LEAD = (Act.MANAGE, Act.QUESTION, Act.CHATTER, Act.HELP)
_LEAST = 0.05


def about_habits(reading: Reading, noun: str, world: World, context: Context) -> Reading:
    """Listing changes nothing and forgetting takes a yes, so a faint reading of either will do."""
    words = reading.words.casefold()
    if noun not in words or len(reading.clauses) != 1 or not reading.clauses[0]:
        return reading
    [clause] = reading.clauses
    labels = (letters(record.label) for record in world.memory.index.taught.values())
    if clause[0].item.act not in _MAY_LEAD or any(noun in label for label in labels):
        return reading
    acts = [act for act in clause if _INTENTS.get(act.item.intent or "") is act.item.act]
    intents = pooled(((act.item.intent or "", act.p) for act in acts), _LEAST)
    if not intents or any(act.item.timing for act in acts):
        return reading
    intent = intents[0].item
    named = [act.item.referent.devices or () for act in acts if act.item.named]
    devices = frozenset[str]().union(*named)
    names = (name for d in devices for name in world.house.devices[d].names_in(context.lang))
    if devices <= context.focus and not any(name.casefold() in words for name in names):
        devices = frozenset()  # The noun was taken for "it".
    act = UserAct(_INTENTS[intent], intent, Referent(devices or None), label=HABITS)
    return replace(reading, clauses=((Scored(act, 1.0),),))
