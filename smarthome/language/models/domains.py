"""The domains that a clause can be about: the device types, and two more."""

from smarthome.house.catalog import Catalog
from smarthome.messages import GUIDE_INTENTS, OTHER_INTENTS, Act, Move

DIALOG = "dialog"
"""Answers, corrections and other talk about the conversation itself."""
OUT_OF_SCOPE = "out_of_scope"


def domains_of(move: Move, catalog: Catalog) -> frozenset[str]:
    """Every domain that the move fits: "turn it down" is light, TV, blind, fan or heating."""
    if move.intent is None:
        return frozenset({OUT_OF_SCOPE if move.act is Act.CHATTER else DIALOG})
    if move.intent in OTHER_INTENTS:
        return frozenset({OUT_OF_SCOPE, *catalog.types})
    if move.intent in GUIDE_INTENTS:
        attributes = {
            name for name, attribute in catalog.attributes.items() if attribute.kind == "channel"
        }
    elif question := catalog.questions.get(move.intent):
        attributes = set(question.about or catalog.attributes)
    else:
        actions = (action for action in catalog.actions.values() if move.intent in action.intents)
        attributes = {attribute for action in actions for attribute in action.attributes}
    return frozenset(
        name for name, kind in catalog.types.items() if attributes & {*kind.attributes}
    )
