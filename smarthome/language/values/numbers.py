"""Reads numbers in digits or in words: English, Sino-Korean (이십삼), native Korean (스물셋)."""

import re
from collections.abc import Sequence

from smarthome.language.lexicon import NumberWords
from smarthome.language.words import Words, merged

_DIGITS = re.compile(r"[-+]?\d{1,9}(\.\d+)?")


def with_digits(words: Sequence[str], numbers: NumberWords) -> Words:
    """The same words with each spelt-out whole number as digits: "lamp twenty one", "lamp 21"."""
    rest = merged(words, numbers.words)
    result = []
    while rest:
        number, length = _leading_number(rest, numbers)
        result.append(str(number) if length else rest[0])
        rest = rest[length or 1 :]
    return tuple(result)


def read_number(words: Sequence[str], numbers: NumberWords) -> float | None:
    """The number that all of the words spell, or None if any is left over."""
    match with_digits(merged(words, (*numbers.minus, *numbers.vague)), numbers):
        case [minus, *rest] if minus in numbers.minus:
            magnitude = read_number(rest, numbers)
            return None if magnitude is None else -magnitude
        case [whole, point, *decimals] if point in numbers.point:
            return _float(f"{whole}.{''.join(decimals)}")
        case [article, whole] if numbers.vague.get(article) == 1:
            return _float(whole)
        case [whole, fraction] if (part := numbers.vague.get(fraction, 1)) < 1:
            number = _float(whole)
            return None if number is None else number + part
        case [only]:
            return _float(only)
    return None


def _float(text: str) -> float | None:
    return float(text) if _DIGITS.fullmatch(text) else None


def _leading_number(words: Sequence[str], numbers: NumberWords) -> tuple[int, int]:
    """The longest whole number at the start of the words, and how many words it takes."""
    total, length, room, scale = 0, 0, 10**9, 10**9
    for index, word in enumerate(words):
        value = numbers.words.get(word)
        if value is None:
            if word in numbers.and_ and length == index and total >= 100:
                continue
            break
        if word in numbers.multipliers and value < scale:
            pending = total % value
            total, room, scale = total - pending + (pending or 1) * value, value, value
        elif value < room and (value or not length):
            # After "twenty" a unit may follow; after "twelve" or "five", nothing.
            total, room = total + value, 0 if value % 10 or not value else 10
        else:
            break
        length = index + 1
    return total, length
