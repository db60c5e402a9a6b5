"""Reads a clause's value with the words around it: "at 6" is no level, and "+5" no setting."""

from dataclasses import replace

from smarthome.language.lexicon import Lexicon
from smarthome.language.values.clock import clock_times
from smarthome.language.values.reader import ValueReader
from smarthome.language.words import bare_words, key_of, merged
from smarthome.messages import Act, Concept, Frame, Move, Role, Scored, Value, pooled

_HOURS = range(1, 13)


def read_in_context(
    frame: Frame, text: str, reader: ValueReader, lexicon: Lexicon, *, broadcast: bool
) -> Frame:
    """The frame with its value. In "a bit brighter, say 60" the value counts, not the amount."""
    values = [concept for concept in frame.concepts if concept.role is Role.VALUE]
    amounts = [concept for concept in frame.concepts if concept.role is Role.AMOUNT]
    if not (values or amounts):
        return frame
    concept = (values or amounts)[-1]
    before, after = bare_words(text[: concept.start]), bare_words(text[concept.end :])
    words = merged(bare_words(concept.text), lexicon.shut)
    shut = "".join(words[-1:]) in lexicon.shut or "".join(after[:1]) in lexicon.shut
    spelt = (
        _signed(concept, text, lexicon)
        if words[-1:] and words[-1] not in lexicon.shut
        else " ".join(words[:-1])
    )
    rising = spelt.startswith("+")
    read = reader.read(spelt, broadcast=broadcast, relative=not values)
    value, intent = read[0].item, frame.moves[0].item.intent if frame.moves else None
    if "".join(before[-1:]) in lexicon.clock.at and _is_an_hour(value) and not broadcast:
        when = f"{before[-1]} {concept.text}"
        return replace(frame, when=frame.when or when, clock_times=clock_times(when, lexicon))
    beside = before[-1:] if lexicon.place_follows_thing else merged(after, lexicon.towards)[:1]
    if values and (shut or (intent == "close" and "".join(beside) not in lexicon.towards)):
        read = tuple(Scored(_from_the_top(meaning.item), meaning.p) for meaning in read)
    moves = _raising(frame.moves) if rising else frame.moves
    return replace(frame, moves=moves, values=read, relative=rising or not values)


def _signed(concept: Concept, text: str, lexicon: Lexicon) -> str:
    """A minus that the spotter left outside a number still belongs to it."""
    before = key_of(text[: concept.start])
    sign = next((word for word in lexicon.numbers.minus if before.endswith(word)), None)
    return f"{sign} {concept.text}" if sign else concept.text


def _is_an_hour(value: Value) -> bool:
    return value.kind == "number" and value.unit is None and value.content in _HOURS


def _from_the_top(value: Value) -> Value:
    """Closed by 80 percent is open by 20."""
    if isinstance(value.content, str) or value.unit not in (None, "percent"):
        return value
    return replace(value, content=(100 if value.kind == "number" else 1) - value.content)


def _raising(moves: tuple[Scored[Move], ...]) -> tuple[Scored[Move], ...]:
    """A sign sets the direction: "volume +5" raises it, whatever verb the spotter found."""
    raising = {"set": "up", "set_volume": "louder", "set_brightness": "brighter"}
    raising |= {"set_speed": "faster", "set_temperature": "warmer"}
    return pooled(
        (Move(Act.COMMAND, raising[m.item.intent]) if m.item.intent in raising else m.item, m.p)
        for m in moves
    )
