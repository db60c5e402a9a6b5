"""Reads a time of day, for questions about the programme guide."""

from smarthome.language.lexicon import Lexicon
from smarthome.language.values.numbers import with_digits
from smarthome.language.words import bare_words, merged

_HALF_DAY = 12 * 60


def clock_times(text: str, lexicon: Lexicon) -> tuple[int, ...]:
    """The minutes after midnight that the words may mean: "at nine" is two times of day."""
    clock = lexicon.clock
    phrases = (*clock.morning, *clock.evening, *clock.named, *clock.offsets)
    words = with_digits(merged(bare_words(text.replace(":", " ")), phrases), lexicon.numbers)
    if named := tuple(clock.named[word] for word in words if word in clock.named):
        return named
    found = clock.pattern.search(" ".join(words))
    if not found:
        return ()
    hour, minute = int(found[1]), int(found[2] or 0)
    if hour > 23 or minute > 59:
        return ()
    minute += sum(clock.offsets.get(word, 0) for word in words)
    if hour > 12 or hour == 0:
        halves = [hour // 12]
    elif any(word in clock.morning for word in words):
        halves = [0]
    else:
        halves = [1] if any(word in clock.evening for word in words) else [0, 1]
    return tuple((half * _HALF_DAY + hour % 12 * 60 + minute) % (2 * _HALF_DAY) for half in halves)
