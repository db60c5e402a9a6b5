"""Finds the ways in which a rule covers all of a phrase's tokens.

A rule is tried once at each place. A phrase with too many ways is refused, which bounds the time.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from smarthome.language.times.marks import Mark, UnreadError
from smarthome.language.times.templates import Capture, Choice, Constant, Item, Repeat, Rule, Text
from smarthome.language.words import Word

DIGITS = "0"
"""Among the tokens that something starts with, this stands for any figure."""
_MOST_STEPS = 10_000


class Way(NamedTuple):
    end: int
    marks: tuple[Mark, ...] = ()
    guessed: int = 0
    """How many tokens were taken for a name without being known."""


@dataclass
class Phrase:
    tokens: Sequence[Word]
    words: tuple[str, ...] = field(init=False)
    keys: tuple[str, ...] = field(init=False)
    """What each token is looked up by, and an empty one for the end."""
    tried: dict[tuple[object, int], list[Way]] = field(default_factory=dict)
    steps: int = 0

    def __post_init__(self) -> None:
        self.words = tuple(token.text for token in self.tokens)
        self.keys = (*map(_key, self.words), "")


Match: TypeAlias = Callable[[Phrase, int], list[Way]]


class Matcher(NamedTuple):
    match: Match
    starts: frozenset[str] | None = None
    """The keys of the tokens that it can start with; None if there is no telling."""
    may_be_empty: bool = False


class Grammar:
    def __init__(self, rules: Mapping[str, Choice], terminals: Mapping[str, Matcher]) -> None:
        self._rules = rules
        self._matchers = {name: _remembering(matcher) for name, matcher in terminals.items()}
        for name in rules:
            self._matcher(Rule(name))

    def ways(self, rule: str, phrase: Phrase) -> list[Way]:
        """Those that guess least first, and then in the rule's order. Raises UnreadError."""
        ways = self._matchers[rule].match(phrase, 0)
        whole = (way for way in ways if way.end == len(phrase.words))
        return sorted(whole, key=lambda way: way.guessed)

    def _matcher(self, item: Item) -> Matcher:
        match item:
            case Text(words):
                return _text(words)
            case Rule(name):
                if name not in self._matchers:
                    self._matchers[name] = _remembering(self._matcher(self._rules[name]))
                return self._matchers[name]
            case Constant(name, value):
                marks = (Mark(name, value),)
                return Matcher(lambda _, at: [Way(at, marks)], frozenset(), may_be_empty=True)
            case Capture(name, content):
                return _capture(name, self._matcher(content))
            case Repeat(inner):
                return _repeat(self._matcher(inner))
            case Choice(options):
                return _choice([_sequence([*map(self._matcher, option)]) for option in options])


def _key(word: str) -> str:
    return DIGITS if word[-1].isdecimal() else word


def _union(matchers: Iterable[Matcher]) -> frozenset[str] | None:
    starts = [matcher.starts for matcher in matchers]
    return None if None in starts else frozenset[str]().union(*filter(None, starts))


def _joined(ways: list[Way], following: Matcher, phrase: Phrase) -> list[Way]:
    starts = None if following.may_be_empty else following.starts
    joined = []
    for end, marks, guessed in ways:
        if starts is None or phrase.keys[end] in starts:
            for more in following.match(phrase, end):
                joined.append(Way(more.end, marks + more.marks, guessed + more.guessed))
                phrase.steps += 1
            if phrase.steps > _MOST_STEPS:
                raise UnreadError
    return joined


def _remembering(matcher: Matcher) -> Matcher:
    def match(phrase: Phrase, at: int) -> list[Way]:
        if (match, at) not in phrase.tried:
            phrase.tried[match, at] = matcher.match(phrase, at)
        return phrase.tried[match, at]

    return matcher._replace(match=match)


def _text(words: tuple[str, ...]) -> Matcher:
    def match(phrase: Phrase, at: int) -> list[Way]:
        end = at + len(words)
        return [Way(end)] if phrase.words[at:end] == words else []

    return Matcher(match, frozenset({_key(words[0])}))


def _capture(name: str, content: Matcher) -> Matcher:
    def named(phrase: Phrase, at: int, way: Way) -> Way:
        read = [mark.value for mark in way.marks if not mark.name]
        value = " ".join(read or phrase.words[at : way.end])
        return Way(way.end, (Mark(name, value, at, way.end, way.marks),), way.guessed)

    def match(phrase: Phrase, at: int) -> list[Way]:
        return [named(phrase, at, way) for way in content.match(phrase, at)]

    return content._replace(match=match)


def _repeat(item: Matcher) -> Matcher:
    def match(phrase: Phrase, at: int) -> list[Way]:
        ways: list[Way] = []
        for way in item.match(phrase, at):
            if way.end > at:
                ways += [*_joined([way], repeated, phrase), way]
        return ways

    repeated = _remembering(Matcher(match, item.starts))
    return repeated


def _sequence(items: list[Matcher]) -> Matcher:
    if len(items) == 1:
        return items[0]

    def match(phrase: Phrase, at: int) -> list[Way]:
        ways = items[0].match(phrase, at) if items else [Way(at)]
        for item in items[1:]:
            if not ways:
                break
            ways = _joined(ways, item, phrase)
        return ways

    solid = next((n for n, item in enumerate(items) if not item.may_be_empty), len(items))
    return Matcher(match, _union(items[: solid + 1]), solid == len(items))


def _choice(options: list[Matcher]) -> Matcher:
    if len(options) == 1:
        return options[0]
    by_key: dict[str, list[Match]] = {}

    def match(phrase: Phrase, at: int) -> list[Way]:
        key = phrase.keys[at] if phrase.keys[at] in listed else ""
        if key not in by_key:
            fitting = (o for o in options if o.may_be_empty or o.starts is None or key in o.starts)
            by_key[key] = [option.match for option in fitting]
        return [way for option in by_key[key] for way in option(phrase, at)]

    listed = frozenset[str]().union(*(option.starts or () for option in options))
    return Matcher(match, _union(options), any(option.may_be_empty for option in options))
