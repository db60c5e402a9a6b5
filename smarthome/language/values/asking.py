"""Reads the form of a question: any, all, how many, which, the most; and whether yes or no."""

from smarthome.house.catalog import Catalog
from smarthome.language.lexicon import Lexicon
from smarthome.language.phrases import found
from smarthome.language.values.states import StateWords
from smarthome.messages import Asking, Operator
from smarthome.timing import Comparison

_EXTREMES = (Operator.MOST, Operator.LEAST)


class AskingReader:
    def __init__(self, catalog: Catalog, lexicon: Lexicon) -> None:
        self._words = lexicon.asking
        self._states = StateWords(catalog, lexicon)
        attributes = lexicon.vocabulary.attributes.values()
        self._higher = tuple(word for attribute in attributes for word in attribute.higher)
        self._lower = tuple(word for attribute in attributes for word in attribute.lower)

    def read(self, text: str) -> Asking:
        """`text` is the clause in `plain` form, without the names of its rooms and devices."""
        words = self._words
        operators = (o for o, phrases in words.operators.items() if found(phrases, text))
        simple = next((o for o in operators if o not in _EXTREMES), Operator.VALUE)
        return Asking(
            self._extreme(text) or simple,
            polar=bool(found(words.polar, text) and not found(words.not_polar, text)),
            states=tuple(self._states.mentions(text)),
            comparison=self._comparison(text),
        )

    def _extreme(self, text: str) -> Operator | None:
        words = self._words
        if not found(words.superlative, text) or self._listed_comparison(text):
            return None
        if (rising := self._direction(text)) is not None:
            return Operator.MOST if rising != bool(found(words.inverting, text)) else Operator.LEAST
        return next((o for o in reversed(_EXTREMES) if found(words.operators[o], text)), None)

    def _direction(self, text: str) -> bool | None:
        higher, lower = found(self._higher, text), found(self._lower, text)
        return bool(higher) if bool(higher) != bool(lower) else None

    def _listed_comparison(self, text: str) -> Comparison | None:
        return next((c for c, words in self._words.comparisons.items() if found(words, text)), None)

    def _comparison(self, text: str) -> Comparison:
        rising = self._direction(text)
        by_adjective: Comparison = "is" if rising is None else "above" if rising else "below"
        return self._listed_comparison(text) or by_adjective
