"""Reads a clause's value with the words around it: "at 6" is no level, and "+5" no setting."""

from dataclasses import replace

from smarthome.language.lexicon import Lexicon
from smarthome.language.values.clock import clock_times
from smarthome.language.values.reader import ValueReader
from smarthome.language.words import bare_words, key_of, merged
from smarthome.messages import Concept, Frame, Move, Role, Scored, Value, pooled

_HOURS = range(1, 13)
_FAMILIES = (
    ("set", "up", "down"),
    ("set_volume", "louder", "quieter"),
    ("set_brightness", "brighter", "dimmer"),
    ("set_speed", "faster", "slower"),
    ("set_temperature", "warmer", "cooler"),
    ("set_humidity", "more_humid", "less_humid"),
)


def read_in_context(
    frame: Frame, text: str, reader: ValueReader, lexicon: Lexicon, broadcast: bool, closing: bool
) -> Frame:
    """The frame with its value. In "a bit brighter, say 60" the value counts, not the amount."""
    values = [concept for concept in frame.concepts if concept.role is Role.VALUE]
    amounts = [concept for concept in frame.concepts if concept.role is Role.AMOUNT]
    if not (values or amounts):
        return frame
    concept = (values or amounts)[-1]
    before, after = bare_words(text[: concept.start]), bare_words(text[concept.end :])
    beside = before[-1:] if lexicon.place_follows_thing else merged(after, lexicon.towards)[:1]
    is_goal = "".join(beside) in lexicon.towards
    spelt, shut = _spelt(concept, text, lexicon)
    read = reader.read(spelt, broadcast=broadcast, relative=not values)
    value = read[0].item
    if "".join(beside) in lexicon.clock.at and _is_an_hour(value) and not broadcast:
        when = f"{before[-1]} {concept.text}"
        return replace(frame, when=frame.when or when, clock_times=clock_times(when, lexicon))
    if spelt.startswith("+") or (spelt.startswith("-") and not (values or is_goal)):
        moves = _signed(frame.moves, rising=spelt.startswith("+"))
        return replace(frame, moves=moves, values=read, relative=True)
    if values and (shut or (closing and not is_goal)):
        read = tuple(Scored(_from_the_top(meaning.item), meaning.p) for meaning in read)
    # "Down to 10" is no amount, whatever its tag.
    return replace(
        frame, values=read, relative=not (values or (is_goal and value.kind == "number"))
    )


def _spelt(concept: Concept, text: str, lexicon: Lexicon) -> tuple[str, bool]:
    """The value's words, with a minus that was left outside; and whether "closed" follows."""
    *words, last = merged(bare_words(concept.text), lexicon.shut) or ("",)
    if words and last in lexicon.shut:
        return " ".join(words), True
    before = key_of(text[: concept.start])
    sign = next((word for word in lexicon.numbers.minus if before.endswith(word)), None)
    shut = "".join(bare_words(text[concept.end :])[:1]) in lexicon.shut
    return f"{sign} {concept.text}" if sign else concept.text, shut


def _is_an_hour(value: Value) -> bool:
    return value.kind == "number" and value.unit is None and value.content in _HOURS


def _from_the_top(value: Value) -> Value:
    """Closed by 80 percent is open by 20."""
    if isinstance(value.content, str) or value.unit not in (None, "percent"):
        return value
    return replace(value, content=(100 if value.kind == "number" else 1) - value.content)


def _signed(moves: tuple[Scored[Move], ...], rising: bool) -> tuple[Scored[Move], ...]:
    """The sign of "volume +5" gives the direction, whatever verb the spotter took it for."""
    steps = {intent: family[1 if rising else 2] for family in _FAMILIES for intent in family}
    return pooled(
        (replace(move.item, intent=steps.get(move.item.intent or "", move.item.intent)), move.p)
        for move in moves
    )
