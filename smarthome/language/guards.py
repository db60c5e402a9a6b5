"""Signs in a clause's words that the spotter's reading of it should not be trusted."""

from collections.abc import Sequence

from smarthome.language.lexicon import Lexicon
from smarthome.language.models.spotter import Span
from smarthome.language.words import PUNCTUATION, Word
from smarthome.messages import Act, Move, Role

_SURPLUS_VALUE = 0.6
_MUSING = 0.7
_GAP = 0.5
_CONTRADICTED = 0.3


def spelt(words: Sequence[Word], start: int, end: int, hidden: Sequence[Span] = ()) -> str:
    """A clause as the lexicon's patterns see it, with `_` for each hidden word."""
    return " ".join(
        "_" if any(span.start <= index < span.end for span in hidden) else words[index].text
        for index in range(start, end)
        if words[index].text not in PUNCTUATION
    )


def trust(
    said: str, untagged: str, roles: Sequence[str], move: Move | None, lexicon: Lexicon
) -> float:
    """A factor for the frame's probability. Each sign alone is enough to hold a command back."""
    quantities = roles.count(Role.VALUE) or roles.count(Role.AMOUNT)
    factor = _SURPLUS_VALUE ** max(quantities - 1, 0)
    if move is None or move.act is not Act.COMMAND:
        return factor
    accounted_for = Role.EXCEPTION in roles or Role.RETRACTED in roles
    signs = (
        (lexicon.musing, said, _MUSING),
        (lexicon.gap, untagged, _GAP),
        (None if accounted_for else lexicon.restraint, said, _CONTRADICTED),
        (lexicon.contradicts.get(move.intent or ""), untagged, _CONTRADICTED),
    )
    for pattern, text, doubt in signs:
        if pattern and pattern.search(text):
            factor *= doubt
    return factor
