"""Reads the words of a value or an amount."""

from collections import defaultdict
from dataclasses import replace

from smarthome.house.catalog import AttributeKind, color_named
from smarthome.house.model import House
from smarthome.language.lexicon import Lexicon
from smarthome.language.similarity import NearNames, share
from smarthome.language.values.numbers import read_number, with_digits
from smarthome.language.words import Words, bare_words, key_of, merged
from smarthome.messages import Scored, Value, ValueKind


class ValueReader:
    def __init__(self, house: House, lexicon: Lexicon, lang: str) -> None:
        self._lexicon = lexicon
        self._fixed = {
            **{
                w: Value(ValueKind.LEVEL, level) for level, ws in lexicon.levels.items() for w in ws
            },
            **{w: Value(ValueKind.LEVEL, 1.0, "onward") for w in lexicon.all_the_way},
            **{w: Value(ValueKind.STEP, size) for size, ws in lexicon.steps.items() for w in ws},
            **{
                w: Value(ValueKind.COLOR, color) for color, ws in lexicon.colors.items() for w in ws
            },
        }
        self._shares = {w: share for share, ws in lexicon.shares.items() for w in ws}
        self._units = {word: unit for unit, words in lexicon.units.items() for word in words}
        self._numbered = {channel.number: channel.id for channel in house.channels.values()}
        channels = house.channels.values()
        broadcasts = [
            *((p, Value(ValueKind.PROGRAMME, p.id)) for channel in channels for p in channel.guide),
            *((channel, Value(ValueKind.CHANNEL, channel.id)) for channel in channels),
        ]
        titles = {
            self._title(name): value for thing, value in broadcasts for name in thing.names_in(lang)
        }
        self._broadcasts = {"".join(title): value for title, value in titles.items()}
        self._near = NearNames(titles, lexicon)
        self._options = _options_by_word(house, lexicon)
        nouns = (noun for words in lexicon.vocabulary.attributes.values() for noun in words.nouns)
        self._around_options = (*map(key_of, nouns), *lexicon.value_fillers)

    def option(self, text: str) -> Value:
        """Words that can only be one of a device's options, even if no device has it."""
        return Value(ValueKind.CHOICE, text, options=self._options_for(text) or (key_of(text),))

    def only_pads(self, text: str) -> bool:
        """As "mode" does after "eco"."""
        return key_of(text) in self._around_options

    def _options_for(self, text: str) -> tuple[str, ...]:
        core = "".join(_without(bare_words(text), self._around_options))
        return self._options.get(key_of(text)) or self._options.get(core, ())

    def read(
        self, text: str, *, broadcast: bool, relative: bool = False
    ) -> tuple[Scored[Value], ...]:
        """`broadcast` says that the clause is about TV, where "Gold" is a channel, not a colour."""
        amount = "".join(_without(bare_words(text), self._lexicon.value_fillers))
        if relative and amount in self._shares:
            return (Scored(Value(ValueKind.SHARE, self._shares[amount]), 1.0),)
        title = self._title(text)
        titled = self._broadcasts.get("".join(title))
        plain = self._channel_number(text) or self._plain(bare_words(text))
        if value := (titled or plain) if broadcast else (plain or titled):
            is_a_word = isinstance(value.content, str) or value.kind is ValueKind.LEVEL
            options = self._options_for(text) if is_a_word and not relative else ()
            return (Scored(replace(value, options=options), 1.0),)
        if self._options_for(text) and not broadcast:
            return (Scored(self.option(text), 1.0),)
        near = self._near.near(title)
        shares = share([p for _, p in near])
        guesses = [
            Scored(self._broadcasts["".join(name)], p)
            for (name, _), p in zip(near, shares, strict=True)
        ]
        return (*guesses, Scored(Value(ValueKind.UNKNOWN, text), 1 - sum(shares)))

    def _title(self, text: str) -> Words:
        padding = (*self._lexicon.channel, *self._lexicon.value_fillers)
        return with_digits(_without(bare_words(text), padding), self._lexicon.numbers)

    def _channel_number(self, text: str) -> Value | None:
        if _without(bare_words(text), self._lexicon.channel) == bare_words(text):
            return None
        number = read_number(self._title(text), self._lexicon.numbers)
        if number is None or number not in self._numbered:
            return None
        return Value(ValueKind.CHANNEL, self._numbered[int(number)])

    def _plain(self, words: Words) -> Value | None:
        trimmed = _without(words, self._lexicon.value_fillers)
        for key in ("".join(words), "".join(trimmed)):
            if key in self._fixed:
                return self._fixed[key]
        if color := color_named("".join(trimmed)):
            return Value(ValueKind.COLOR, color)
        return self._quantity(words) or self._quantity(trimmed) or self._hedged_color(trimmed)

    def _hedged_color(self, words: Words) -> Value | None:
        """Drops hedges from the outside in: "a sort of pale sky blue" is sky blue."""
        parts = list(merged(words, self._lexicon.hedges))
        while len(parts) > 1 and {parts[0], parts[-1]} & {*self._lexicon.hedges}:
            parts.pop(0 if parts[0] in self._lexicon.hedges else -1)
            value = self._fixed.get("".join(parts))
            if (
                color := value.content
                if value and value.kind is ValueKind.COLOR
                else color_named("".join(parts))
            ):
                return Value(ValueKind.COLOR, color)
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
        if number is None or len(units) > 1:
            return None
        return Value(ValueKind.NUMBER, number, min(units, default=None))


def _options_by_word(house: House, lexicon: Lexicon) -> dict[str, tuple[str, ...]]:
    """An option that is spelt so comes first, then those that mean the same."""
    options: dict[str, list[str]] = defaultdict(list)
    for name in {action.sets for action in house.catalog.actions.values() if action.sets}:
        attribute, words = house.catalog.attributes[name], lexicon.vocabulary.attributes.get(name)
        if attribute.kind is not AttributeKind.CHOICE:
            continue
        taken = (
            d.accepts.get(name, attribute.options) for d in house.devices.values() if name in d.keys
        )
        present = sorted({str(option) for of_device in taken for option in of_device})
        for option in present:
            options[key_of(option)].insert(0, option)
        for option, phrases in words.means.items() if words else ():
            keys = [*map(key_of, (option, *phrases))]
            for key in keys if present else ():
                options[key] += [option, *(other for other in present if key_of(other) in keys)]
    return {key: tuple(dict.fromkeys(meant)) for key, meant in options.items()}


def _without(words: Words, padding: tuple[str, ...]) -> Words:
    return tuple(word for word in merged(words, padding) if word not in padding) or words
