"""Reads numbers, in digits or in words."""

import re
from collections.abc import Sequence

from smarthome.language.lexicon import NumberWords

_DIGITS = re.compile(r"-?\d{1,9}(\.\d+)?")


def with_digits(words: Sequence[str], numbers: NumberWords) -> tuple[str, ...]:
    """The same words with each spelt-out whole number as digits: "lamp twenty one", "lamp 21"."""
    result = []
    index = 0
    while index < len(words):
        number, length = _leading_number(words[index:], numbers)
        result.append(str(number) if length else words[index])
        index += length or 1
    return tuple(result)


def read_number(words: Sequence[str], numbers: NumberWords) -> float | None:
    """The number that all of the words spell, or None if any is left over."""
    match with_digits(words, numbers):
        case [minus, *rest] if minus in numbers.minus:
            magnitude = read_number(rest, numbers)
            return None if magnitude is None else -magnitude
        case [whole, point, *decimals] if point in numbers.point:
            return _float(f"{whole}.{''.join(decimals)}")
        case [article, whole] if numbers.vague.get(article) == 1:
            return _float(whole)
        case [whole, *rest] if rest and (part := numbers.vague.get(" ".join(rest), 1)) < 1:
            number = _float(whole)
            return None if number is None else number + part
        case [only]:
            return _float(only)
    return None


def _float(text: str) -> float | None:
    return float(text) if _DIGITS.fullmatch(text) else None


def _leading_number(words: Sequence[str], numbers: NumberWords) -> tuple[int, int]:
    """The longest whole number at the start of the words, and how many words it takes."""
    total, length, room = 0, 0, 10**9
    for index, word in enumerate(words):
        value = numbers.words.get(word)
        if value is None:
            if word in numbers.and_ and length == index and total >= 100:
                continue
            break
        if value >= 100 and total < value:
            total, room = (total or 1) * value, value
        elif value < room and (value or not length):
            # After "twenty" a unit may follow; after "twelve" or "five", nothing.
            total, room = total + value, 10 if value >= 20 else 0
        else:
            break
        length = index + 1
    return total, length
