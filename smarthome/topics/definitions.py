"""The topics that the ontology defines, and the deeds by which a conversation shows them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from smarthome.house.catalog import Attribute, AttributeKind, Catalog, State
from smarthome.house.model import House, Named
from smarthome.messages import Scored, Settings
from smarthome.storage.ontology import ontology_file
from smarthome.storage.paths import languages
from smarthome.storage.yaml_file import DataFile, Place, Schema, unknown

MAX_LEAN = 20
PLACES = ("here", "screen", "own_bedroom", "house")
"""Where an offer can look for devices, besides the kinds of name."""


class Offer(Schema):
    action: str
    type: str
    where: tuple[str, ...] = Field(min_length=1)
    """The first of these that has a device of the type counts."""
    to: str | None = None
    """The value to set; for a channel, its kind. A temperature is in Celsius."""
    only: Literal["raising", "lowering"] | None = None
    prefer: str | None = None
    spare: tuple[str, ...] = ()


class Topic(Schema):
    range: str
    half_life: float = Field(gt=0)
    """In minutes."""
    leans: dict[str, Annotated[float, Field(ge=1, le=MAX_LEAN)]] = Field(default={})
    ended_by: dict[str, tuple[str, ...]] = Field(default={})
    offers: tuple[Offer, ...] = ()


class TopicWords(Schema):
    name: str
    opening: str


class _TopicsFile(Schema):
    offer_at: float = Field(gt=0, le=1)
    most_steps: int = Field(ge=1)
    ranges: dict[str, dict[str, tuple[str, ...]]]
    topics: dict[str, Topic]


class _WordsFile(Schema):
    topics: dict[str, TopicWords]
    kinds: dict[str, tuple[Annotated[str, Field(min_length=1)], ...]]


@dataclass(frozen=True)
class Topics:
    offer_at: float
    """The probability from which a topic is worth an offer."""
    most_steps: int
    ranges: Mapping[str, Mapping[str, tuple[str, ...]]]
    """The intents, by device type, that bring each range into play."""
    by_id: Mapping[str, Topic]
    words: Mapping[str, Mapping[str, TopicWords]]
    """By language, then by topic."""
    kinds: Mapping[str, tuple[str, ...]]
    """How the words of a name begin, in all languages together."""

    def within_reach(self, intents: Iterable[tuple[str, str]]) -> frozenset[str]:
        """Oh et al., figure 3: the topics of the ranges that some (type, intent) belongs to."""
        ranges = {
            name
            for kind, intent in intents
            for name, signs in self.ranges.items()
            if intent in signs.get(kind, ())
        }
        return frozenset(name for name, topic in self.by_id.items() if topic.range in ranges)

    def leanings(self, topics: Iterable[Scored[str]]) -> dict[str, float]:
        """A factor from 1 to `MAX_LEAN` for each device type that the topics lean to."""
        factors: dict[str, float] = defaultdict(lambda: 1.0)
        for topic in topics:
            for kind, weight in self.by_id[topic.item].leans.items():
                factors[kind] += topic.p * (weight - 1)
        return dict(factors)

    def is_a(self, thing: Named, kind: str) -> bool:
        names = (
            thing.id.replace("_", " "),
            *(n for spellings in thing.names.values() for n in spellings),
        )
        text = f" {' | '.join(names)}".casefold()
        return any(f" {start}" in text for start in self.kinds[kind])


@dataclass(frozen=True)
class Deed:
    """What a turn really did to the devices of one type."""

    action: str
    """Named by its effect: setting a lamp from 80 to 20 is `dim`."""
    type: str
    device: Named | None = None
    room: Named | None = None
    """Like `device`, None if there were several."""
    channel: Named | None = None
    """What a TV shows, once it is switched on or over."""


def deeds_of(house: House, changes: Settings, before: Settings) -> tuple[Deed, ...]:
    """The deeds that a response's `changes` amount to, given the state before them."""
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for device in house.in_order(changes):
        changed = changes[device.id]
        if device.aliases:  # A sensor's readings are nobody's deeds.
            continue
        # A lamp that comes on at a low level was not dimmed.
        for name in ["power"] if "power" in changed else changed:
            if action := _action(house.catalog, name, before[device.id][name], changed[name]):
                groups[action, device.type].append(device.id)
    deeds = []
    for (action, kind), (first, *others) in groups.items():
        room = house.devices[first].room
        after = {**before[first], **changes[first]}
        tuned = after.get("power") and changes[first].keys() & {"power", "channel"}
        deeds.append(
            Deed(
                action,
                kind,
                None if others else house.devices[first],
                house.rooms[room] if house.rooms_of(others) <= {room} else None,
                house.channels.get(str(after.get("channel"))) if tuned else None,
            )
        )
    return tuple(deeds)


def _action(catalog: Catalog, attribute: str, old: State, new: State) -> str | None:
    """The narrowest action that makes such a change: `lock` rather than `close`."""
    actions = [(name, action) for name, action in catalog.actions.items() if not action.types]
    match catalog.attributes[attribute].kind:
        case "switch":
            fitting = [name for name, action in actions if action.gives.get(attribute) is new]
        case "number" if float(new) > float(old):
            fitting = [name for name, action in actions if action.raises == attribute]
        case "number":
            fitting = [name for name, action in actions if action.lowers == attribute]
        case _:
            fitting = [name for name, action in actions if action.sets == attribute]
    return min(fitting, key=lambda name: len(catalog.actions[name].gives), default=None)


def load_topics(ontology: Path, catalog: Catalog) -> Topics:
    file = ontology_file(ontology, "topics.yaml")
    content = file.load(_TopicsFile)
    words: dict[str, Mapping[str, TopicWords]] = {}
    kinds: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for lang in languages(ontology):
        words_file = ontology_file(ontology, "topics.yaml", lang)
        said = words_file.load(_WordsFile)
        words_file.require(("topics",), said.topics, content.topics)
        words[lang] = said.topics
        for kind, starts in said.kinds.items():
            kinds[kind] += tuple(start.casefold() for start in starts)
    topics = Topics(
        content.offer_at, content.most_steps, content.ranges, content.topics, words, dict(kinds)
    )
    # The shipped topics may name a type or an action that an older, edited ontology has removed.
    if file.path.parent == ontology:
        _check(file, topics, catalog)
    return topics


def _check(file: DataFile, topics: Topics, catalog: Catalog) -> None:
    known: dict[str, Iterable[str]] = {
        "range": topics.ranges,
        "type": catalog.types,
        "action": catalog.actions,
        "intent": sorted(catalog.intents),
        "kind": topics.kinds,
        "place": (*PLACES, *topics.kinds),
    }
    for place, what, names in _names_used(topics):
        for name in names:
            if name not in known[what]:
                raise file.fault(place, unknown(what, name, known[what]))
    for name, topic in topics.by_id.items():
        for index, offer in enumerate(topic.offers):
            try:
                _check_value(offer, catalog, topics.kinds)
            except ValueError as error:
                raise file.fault(("topics", name, "offers", index), str(error)) from None


def _names_used(topics: Topics) -> Iterator[tuple[Place, str, Iterable[str]]]:
    for name, signs in topics.ranges.items():
        yield ("ranges", name), "type", signs
        yield from ((("ranges", name, kind), "intent", intent) for kind, intent in signs.items())
    for name, topic in topics.by_id.items():
        yield ("topics", name, "range"), "range", [topic.range]
        yield ("topics", name, "leans"), "type", topic.leans
        yield ("topics", name, "ended_by"), "type", topic.ended_by
        yield from ((("topics", name, "ended_by"), "action", a) for a in topic.ended_by.values())
        for index, offer in enumerate(topic.offers):
            place = "topics", name, "offers", index
            yield place, "action", [offer.action]
            yield place, "type", [offer.type]
            yield place, "place", offer.where
            yield place, "kind", filter(None, (offer.prefer, *offer.spare))


def _check_value(offer: Offer, catalog: Catalog, kinds: Mapping[str, object]) -> None:
    name = catalog.actions[offer.action].sets
    if (name is None) != (offer.to is None):
        raise ValueError(f"{offer.action} {'needs a' if name else 'takes no'} value in `to`")
    attribute = catalog.attributes[name] if name else None
    if offer.only and not (attribute and attribute.kind == "number"):
        raise ValueError("`only` goes with an action that sets a number")
    if attribute and offer.to is not None:
        if attribute.unit in ("celsius", "fahrenheit"):  # A real house has a range of its own.
            attribute = Attribute(kind=AttributeKind.NUMBER, range=(0, 40))
        attribute.read(offer.to)
        if attribute.kind == "channel" and offer.to not in kinds:
            raise ValueError(unknown("kind", offer.to, kinds))
