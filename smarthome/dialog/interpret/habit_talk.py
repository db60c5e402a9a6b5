"""Requests to list or forget habits. The language models know the verbs, but not the noun."""

from collections.abc import Sequence
from dataclasses import replace

from smarthome.dialog.effects import World
from smarthome.house.model import Device, House, Room
from smarthome.memory.taught import letters
from smarthome.messages import (
    Act,
    Context,
    Doubt,
    DoubtKind,
    Ids,
    Reading,
    Referent,
    Scored,
    UserAct,
    pooled,
)

HABITS = "*habits*"
"""The label of an act that is about habits."""
_INTENTS = {"forget": Act.MANAGE, "taught_list": Act.QUESTION}
_MAY_LEAD = (Act.MANAGE, Act.QUESTION, Act.CHATTER, Act.HELP)
_LEAST = 0.01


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
    devices = _spoken_of(acts, words, world.house, context)
    act = UserAct(_INTENTS[intent], intent, Referent(devices or None), label=HABITS)
    if intent == "forget" and (unread := _restriction(acts[0].item, noun)):
        act = replace(act, doubt=Doubt(DoubtKind.LIMIT, unread))
    return replace(reading, clauses=((Scored(act, 1.0),),))


def _restriction(act: UserAct, noun: str) -> str:
    """Words that say which habits, other than by a device. Without them, all would be meant."""
    if act.doubt and act.doubt.kind is DoubtKind.LEFT_OVER:
        return act.doubt.words
    return (act.label or "").casefold().partition(noun)[0].strip()


def _spoken_of(acts: Sequence[Scored[UserAct]], words: str, house: House, context: Context) -> Ids:
    """The devices that are named, or else those of a room that is."""

    def is_said(named: Device | Room) -> bool:
        return any(name.casefold() in words for name in named.names_in(context.lang))

    named = [act.item.referent.devices or () for act in acts if act.item.named]
    devices = frozenset[str]().union(*named)
    if devices <= context.focus and not any(is_said(house.devices[d]) for d in devices):
        # The noun was taken for "it".
        return house.in_rooms(key for key, room in house.rooms.items() if is_said(room))
    return devices
