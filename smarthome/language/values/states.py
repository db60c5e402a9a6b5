"""Finds the states that some words mention: "open", "docked", 켜져."""

from smarthome.house.catalog import Catalog
from smarthome.language.lexicon import Lexicon
from smarthome.language.phrases import pattern
from smarthome.timing import Test


class StateWords:
    def __init__(self, catalog: Catalog, lexicon: Lexicon) -> None:
        self._words: dict[Test, tuple[str, ...]] = {}
        for name, words in lexicon.vocabulary.attributes.items():
            if attribute := catalog.attributes.get(name):
                spelt = {o: (words.options.get(o, o),) for o in attribute.options}
                for value, phrases in (spelt | words.means).items():
                    self._words[Test(name, attribute.read(value))] = phrases

    def mentions(self, text: str) -> dict[Test, tuple[int, int]]:
        """Where each state is last mentioned in a `plain` text. "No motion" is not "motion"."""
        spans = {
            test: match.span()
            for test, phrases in self._words.items()
            for match in pattern(phrases).finditer(text)
        }
        return {
            test: (start, end)
            for test, (start, end) in spans.items()
            if not any(a <= start and end <= b and b - a > end - start for a, b in spans.values())
        }
