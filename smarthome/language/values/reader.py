"""Reads the words of a value or an amount."""

from smarthome.house.catalog import color_named, white_at
from smarthome.house.model import House
from smarthome.language.lexicon import Lexicon
from smarthome.language.similarity import NearNames, share
from smarthome.language.values.numbers import read_number, with_digits
from smarthome.language.words import Words, bare_words, merged
from smarthome.messages import Scored, Value


class ValueReader:
    def __init__(self, house: House, lexicon: Lexicon, lang: str) -> None:
        self._lexicon = lexicon
        self._fixed = {
            **{w: Value("level", level) for level, ws in lexicon.levels.items() for w in ws},
            **{w: Value("level", 1.0, "onward") for w in lexicon.all_the_way},
            **{w: Value("step", size) for size, ws in lexicon.steps.items() for w in ws},
            **{w: Value("color", color) for color, ws in lexicon.colors.items() for w in ws},
        }
        self._shares = {w: share for share, ws in lexicon.shares.items() for w in ws}
        self._units = {word: unit for unit, words in lexicon.units.items() for word in words}
        self._numbered = {channel.number: channel.id for channel in house.channels.values()}
        channels = house.channels.values()
        broadcasts = [
            *((p, Value("programme", p.id)) for channel in channels for p in channel.guide),
            *((channel, Value("channel", channel.id)) for channel in channels),
        ]
        titles = {
            self._title(name): value for thing, value in broadcasts for name in thing.names_in(lang)
        }
        self._broadcasts = {"".join(title): value for title, value in titles.items()}
        self._near = NearNames(titles, lexicon)

    def read(
        self, text: str, *, broadcast: bool, relative: bool = False
    ) -> tuple[Scored[Value], ...]:
        """`broadcast` says that the clause is about TV, where "Gold" is a channel, not a colour."""
        amount = "".join(_without(bare_words(text), self._lexicon.value_fillers))
        if relative and amount in self._shares:
            return (Scored(Value("share", self._shares[amount]), 1.0),)
        title = self._title(text)
        titled = self._broadcasts.get("".join(title))
        plain = self._channel_number(text) or self._plain(bare_words(text))
        if value := (titled or plain) if broadcast else (plain or titled):
            return (Scored(value, 1.0),)
        near = self._near.near(title)
        shares = share([p for _, p in near])
        guesses = [
            Scored(self._broadcasts["".join(name)], p)
            for (name, _), p in zip(near, shares, strict=True)
        ]
        return (*guesses, Scored(Value("unknown", text), 1 - sum(shares)))

    def _title(self, text: str) -> Words:
        padding = (*self._lexicon.channel, *self._lexicon.value_fillers)
        return with_digits(_without(bare_words(text), padding), self._lexicon.numbers)

    def _channel_number(self, text: str) -> Value | None:
        if _without(bare_words(text), self._lexicon.channel) == bare_words(text):
            return None
        number = read_number(self._title(text), self._lexicon.numbers)
        if number is None or number not in self._numbered:
            return None
        return Value("channel", self._numbered[int(number)])

    def _plain(self, words: Words) -> Value | None:
        trimmed = _without(words, self._lexicon.value_fillers)
        for key in ("".join(words), "".join(trimmed)):
            if key in self._fixed:
                return self._fixed[key]
        if color := color_named("".join(trimmed)):
            return Value("color", color)
        return self._quantity(words) or self._quantity(trimmed) or self._hedged_color(trimmed)

    def _hedged_color(self, words: Words) -> Value | None:
        """Drops hedges from the outside in: "a sort of pale sky blue" is sky blue."""
        parts = list(merged(words, self._lexicon.hedges))
        while len(parts) > 1 and {parts[0], parts[-1]} & {*self._lexicon.hedges}:
            parts.pop(0 if parts[0] in self._lexicon.hedges else -1)
            value = self._fixed.get("".join(parts))
            if (
                color := value.content
                if value and value.kind == "color"
                else color_named("".join(parts))
            ):
                return Value("color", color)
        return None

    def _quantity(self, words: Words) -> Value | None:
        # A unit may stand inside the number, too: "twenty degrees and a half", "이십 도 반".
        numbers = self._lexicon.numbers
        parts = merged(words, self._units)
        units = {self._units[part] for part in parts if part in self._units}
        rest = [part for part in parts if part not in self._units]
        number = read_number(rest, numbers)
        if number is None and units:
            number = numbers.vague.get("".join(rest))
        if number is not None and units == {"kelvin"}:
            return Value("color", white_at(number))
        return None if number is None or len(units) > 1 else Value("number", number, *units)


def _without(words: Words, padding: tuple[str, ...]) -> Words:
    return tuple(word for word in merged(words, padding) if word not in padding) or words
