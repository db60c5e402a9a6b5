"""Tells a yes from what only resembles one, by the closed lists in `ontology/LANG/assent.yaml`."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from pathlib import Path

from pydantic import Field

from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Schema

_HARMLESS_MARKS = re.compile(r"[\s,!'\N{RIGHT SINGLE QUOTATION MARK}-]|(?<!\.)\.(?!\.)|~$")
"""A question mark, an ellipsis, a quotation mark or an emoji can turn a yes into anything."""
_MOST_PHRASES = 4


class Assent(Schema):
    yes: tuple[str, ...] = Field(min_length=1)
    go_ahead: tuple[str, ...]
    courtesies: tuple[str, ...]
    hesitations: tuple[str, ...]
    verbs: dict[str, tuple[str, ...]]
    it: tuple[str, ...]
    agreeing: tuple[str, ...]
    fillers: tuple[str, ...]
    continuing: tuple[str, ...]
    reservation: re.Pattern[str]
    deferral: re.Pattern[str]

    def is_plain_yes(self, text: str, actions: Collection[str], names: Collection[str]) -> bool:
        """`actions` and `names` are those of the question, which a yes may repeat."""
        yes, go_ahead, courtesy = map(_any_of, (self.yes, self.go_ahead, self.courtesies))
        verb = self._verb(actions, names)
        core = f"({yes}({courtesy}?({go_ahead}|{verb}))?|{go_ahead})"
        form = f"{_any_of(self.hesitations)}?{core}{courtesy}?"
        return re.fullmatch(form, _bare(text)) is not None

    def agrees(self, text: str, actions: Collection[str], names: Collection[str]) -> bool:
        """Good enough for any question that opens nothing."""
        extra = _any_of((*self.courtesies, *self.hesitations, *self.fillers))
        more = f"({self._agreement}|{extra}|{self._verb(actions, names)})"
        form = f"{extra}{{0,2}}{self._agreement}{more}{{0,{_MOST_PHRASES}}}"
        return re.fullmatch(form, _bare(text)) is not None

    def opens_with_yes(self, text: str) -> bool:
        words = text.split()
        openings = (" ".join(words[:count]) for count in range(1, _MOST_PHRASES + 1))
        return any(self.agrees(opening, (), ()) for opening in openings)

    def goes_on_after_a_yes(self, text: str) -> bool:
        """As "yes, and ..." does."""
        words = _lowered(text).split()
        joints = (index for index, word in enumerate(words) if word in self.continuing)
        return self.agrees(" ".join(words[: next(joints, 0)]), (), ())

    def has_reservation(self, text: str) -> bool:
        return self.reservation.search(_lowered(text)) is not None

    def defers(self, text: str) -> bool:
        return self.deferral.search(_lowered(text)) is not None

    @property
    def _agreement(self) -> str:
        return _any_of((*self.yes, *self.go_ahead, *self.agreeing))

    def _verb(self, actions: Collection[str], names: Collection[str]) -> str:
        things = {it.replace("{name}", name) for it in self.it for name in names}
        things |= {it for it in self.it if "{name}" not in it}
        verbs = (verb for action in actions for verb in self.verbs.get(action, ()))
        return _any_of(verb.replace("{it}", thing) for verb in verbs for thing in things)


def load_assent(ontology: Path, lang: str) -> Assent:
    return ontology_file(ontology, "assent.yaml", lang).load(Assent)


def _lowered(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold()
    return plain.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def _bare(text: str) -> str:
    return _HARMLESS_MARKS.sub("", _lowered(text))


def _any_of(phrases: Iterable[str]) -> str:
    """A pattern. With no phrases, it matches nothing."""
    return f"(?:{'|'.join(map(re.escape, sorted(set(map(_bare, phrases))))) or '(?!)'})"
