"""What a turn leaves for the topic identifier to read: its intents and its tagged words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from smarthome.house.catalog import Catalog
from smarthome.messages import Act, Frame, Role
from smarthome.topics.definitions import Deed

SPOKEN = _ANNOUNCED, _SAID = "announced", "said"
"""The roles of cues that come from words rather than deeds."""

_ASKING = (Act.COMMAND, Act.QUESTION, Act.ALSO, Act.CORRECT)
_TELLING = (Role.TARGET, Role.PLACE, Role.VALUE, Role.ALL)
_UNDERSTOOD = 0.4
_LIKELY_DOMAIN = 0.2
_MOST_CUES = 24


@dataclass(frozen=True)
class Cue:
    text: str
    role: str
    intent: str


@dataclass(frozen=True)
class TurnCues:
    cues: tuple[Cue, ...] = ()
    intents: frozenset[tuple[str, str]] = frozenset()
    """Each with a device type that it may be for."""
    requests: int = 0
    announced: str | None = None

    def __add__(self, later: "TurnCues") -> "TurnCues":
        return TurnCues(
            (self.cues + later.cues)[-_MOST_CUES:],
            self.intents | later.intents,
            self.requests + later.requests,
            later.announced or self.announced,
        )


def announcing(topic: str) -> TurnCues:
    return TurnCues((Cue("", _ANNOUNCED, topic),), announced=topic)


def asking(
    intent: str, concepts: Iterable[tuple[Role, str]], types: Iterable[str] = ()
) -> TurnCues:
    """As in the paper, words without a tag are left out."""
    words = " ".join(text for role, text in concepts if role in _TELLING)
    return TurnCues((Cue(words, _SAID, intent),), frozenset((kind, intent) for kind in types), 1)


def doing(deed: Deed, lang: str, catalog: Catalog) -> TurnCues:
    """The house's own names stand in for words that the user left out or drew."""
    intent = f"{deed.type} {deed.action}"
    named = {"channel": deed.channel} if deed.channel else {"room": deed.room, "name": deed.device}
    cues = [Cue(thing.name(lang), role, intent) for role, thing in named.items() if thing]
    action = catalog.actions[deed.action]
    return TurnCues(
        tuple(cues or [Cue("", "everywhere", intent)]),
        frozenset((deed.type, name) for name in (*action.intents, *action.with_value)),
    )


def requests_in(frames: Sequence[Frame]) -> TurnCues:
    """The clauses that ask something of the house now. Chatter and "don't" leave nothing."""
    turn = TurnCues()
    for frame in frames:
        for move in frame.moves[:1]:
            later = frame.when and move.item.act is not Act.QUESTION
            if move.item.act in _ASKING and move.p >= _UNDERSTOOD and not later:
                types = (
                    t
                    for cluster in frame.domains
                    if cluster.p >= _LIKELY_DOMAIN
                    for t in cluster.item
                )
                concepts = ((concept.role, concept.text) for concept in frame.concepts)
                turn += asking(move.item.intent or move.item.act, concepts, types)
    return turn
