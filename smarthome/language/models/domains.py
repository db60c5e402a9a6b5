"""The domains that a clause can be about: the device types, and three more."""

from smarthome.house.catalog import AttributeKind, Catalog
from smarthome.messages import (
    DEVICE_INTENTS,
    ERRAND_INTENTS,
    GUIDE_INTENTS,
    OTHER_INTENTS,
    Act,
    Move,
)

DIALOG = "dialog"
"""Answers, corrections and other talk about the conversation itself."""
ERRANDS = "errands"
"""The clock, timers, the agenda and teaching."""
OUT_OF_SCOPE = "out_of_scope"


def domains_of(move: Move, catalog: Catalog) -> frozenset[str]:
    """Every domain that the move fits: "turn it down" is light, TV, blind, fan or heating."""
    if move.intent is None:
        return frozenset({OUT_OF_SCOPE if move.act is Act.CHATTER else DIALOG})
    if move.intent in ERRAND_INTENTS or move.act is Act.DEFINE:
        return frozenset({ERRANDS})
    if move.intent in OTHER_INTENTS:
        return frozenset({OUT_OF_SCOPE, *catalog.types})
    if move.intent in DEVICE_INTENTS:
        return frozenset(catalog.types)
    if move.intent in GUIDE_INTENTS:
        attributes = {n for n, a in catalog.attributes.items() if a.kind is AttributeKind.CHANNEL}
    elif question := catalog.questions.get(move.intent):
        attributes = {
            *(question.about or catalog.attributes),
            *question.if_named,
            *question.or_else,
        }
    else:
        return catalog.types_by_intent.get(move.intent, frozenset())
    return frozenset(
        name for name, kind in catalog.types.items() if attributes & {*kind.attributes}
    )
