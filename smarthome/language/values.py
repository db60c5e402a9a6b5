"""Reads the words of a value, an amount or a time."""

from smarthome.house.catalog import color_named
from smarthome.house.model import House
from smarthome.language.lexicon import Lexicon
from smarthome.language.numbers import read_number, with_digits
from smarthome.language.similarity import NearNames, Words, share
from smarthome.language.words import bare_words
from smarthome.messages import Scored, Value

_HALF_DAY = 12 * 60


class ValueReader:
    def __init__(self, house: House, lexicon: Lexicon, lang: str) -> None:
        self._lexicon = lexicon
        self._fixed = {
            **{w: Value("level", level) for level, ws in lexicon.levels.items() for w in ws},
            **{w: Value("level", 1.0, "onward") for w in lexicon.all_the_way},
            **{w: Value("step", size) for size, ws in lexicon.steps.items() for w in ws},
            **{w: Value("color", color) for w, color in lexicon.colors.items()},
        }
        self._numbered = {channel.number: channel.id for channel in house.channels.values()}
        self._broadcasts: dict[Words, Value] = {}
        for channel in house.channels.values():
            for programme in channel.guide:
                for name in programme.names_in(lang):
                    self._broadcasts[self._title(name)] = Value("programme", programme.id)
        for channel in house.channels.values():
            for name in channel.names_in(lang):
                self._broadcasts[self._title(name)] = Value("channel", channel.id)
        self._near = NearNames(self._broadcasts, lexicon)

    def read(self, text: str, *, broadcast: bool) -> tuple[Scored[Value], ...]:
        """`broadcast` says that the clause is about TV, where "Gold" is a channel, not a colour."""
        title = self._title(text)
        titled = self._broadcasts.get(title)
        plain = self._channel_number(text) or self._plain(bare_words(text))
        if value := (titled or plain) if broadcast else (plain or titled):
            return (Scored(value, 1.0),)
        near = self._near.near(title)
        shares = share([p for _, p in near])
        guesses = [Scored(self._broadcasts[n], p) for (n, _), p in zip(near, shares, strict=True)]
        return (*guesses, Scored(Value("unknown", text), 1 - sum(shares)))

    def _title(self, text: str) -> Words:
        words = with_digits(bare_words(text), self._lexicon.numbers)
        padding = (*self._lexicon.channel, *self._lexicon.value_fillers)
        return tuple(word for word in words if word not in padding) or words

    def _channel_number(self, text: str) -> Value | None:
        if not any(word in self._lexicon.channel for word in bare_words(text)):
            return None
        number = read_number(self._title(text), self._lexicon.numbers)
        if number is None or number not in self._numbered:
            return None
        return Value("channel", self._numbered[int(number)])

    def _plain(self, words: Words) -> Value | None:
        trimmed = tuple(word for word in words if word not in self._lexicon.value_fillers)
        for phrase in (" ".join(words), " ".join(trimmed)):
            if phrase in self._fixed:
                return self._fixed[phrase]
        if color := color_named(" ".join(trimmed)):
            return Value("color", color)
        return self._quantity(words) or self._quantity(trimmed)

    def _quantity(self, words: Words) -> Value | None:
        numbers = self._lexicon.numbers
        for cut in range(len(words), 0, -1):
            head, tail = words[:cut], " ".join(words[cut:])
            unit = next((name for name, ws in self._lexicon.units.items() if tail in ws), None)
            if tail and not unit:
                continue
            number = read_number(head, numbers)
            if number is None and unit:
                number = numbers.vague.get(" ".join(head))
            if number is not None:
                return Value("number", number, unit)
        return None

    def clock_times(self, text: str) -> tuple[int, ...]:
        """The minutes after midnight that the words may mean: "at nine" is two times of day."""
        clock = self._lexicon.clock
        words = with_digits(bare_words(text.replace(":", " ")), self._lexicon.numbers)
        padded = f" {' '.join(words)} "

        def mentions(phrases: tuple[str, ...]) -> bool:
            return any(f" {phrase} " in padded for phrase in phrases)

        if named := tuple(minute for name, minute in clock.named.items() if name in words):
            return named
        numbers = [int(word) for word in words if word.isdecimal() and len(word) <= 2]
        if not 1 <= len(numbers) <= 2 or words[-1] in clock.relative:
            return ()
        hour, minute = [*numbers, 0][:2]
        if hour > 23 or minute > 59:
            return ()
        minute += sum(offset for phrase, offset in clock.offsets.items() if mentions((phrase,)))
        if hour > 12 or hour == 0:
            halves = [hour // 12]
        else:
            halves = [0] if mentions(clock.morning) else [1] if mentions(clock.evening) else [0, 1]
        day = 2 * _HALF_DAY
        return tuple((half * _HALF_DAY + hour % 12 * 60 + minute) % day for half in halves)
