"""What people call a room or a floor, besides its name: "the bedroom" for Master Bedroom."""

import re
from collections.abc import Iterator

from smarthome.language.lexicon import Lexicon
from smarthome.language.words import key_of

_OWNER_AFTER = re.compile(r"(.+?)\s*(?:\((.+)\)|\s[-\N{EN DASH}\N{EM DASH}]\s(.+))")
_POSSESSIVE = re.compile("(['\N{RIGHT SINGLE QUOTATION MARK}]s|의)(?= )")


def other_spellings(name: str, lexicon: Lexicon) -> Iterator[str]:
    """These say all that the name does: "Sam's office" for Office (Sam), "second floor" for 2F."""
    if parts := _OWNER_AFTER.fullmatch(name):
        thing, owner = parts[1], parts[2] or parts[3]
        yield from (f"{owner} {thing}", f"{owner}{lexicon.possessive} {thing}")
    if _POSSESSIVE.search(name):
        yield _POSSESSIVE.sub("", name)
    spaced = f" {name.casefold()} "
    for group in lexicon.synonyms:
        if said := max(
            (phrase for phrase in group if f" {phrase} " in spaced), key=len, default=""
        ):
            yield from (
                spaced.replace(f" {said} ", f" {other} ").strip()
                for other in group
                if other != said
            )
    for number, spellings in lexicon.floors.items():
        forms = [*spellings, *(form.format(number) for form in lexicon.floor_forms)]
        if key_of(name) in {key_of(form.format(number)) for form in lexicon.floor_forms}:
            yield from forms


def endings(name: str, lexicon: Lexicon) -> Iterator[str]:
    """These leave out which one it is, and may fit several rooms."""
    parts = _OWNER_AFTER.fullmatch(name)
    plain = parts[1] if parts else re.sub(r" \d+$", "", name)
    words = plain.split()
    for start in range(plain == name, len(words)):
        ending = " ".join(words[start:])
        general = key_of(ending) in (*lexicon.room, *lexicon.fillers, *lexicon.whole_house)
        if not general and len(key_of(ending)) > 1 and key_of(ending).isalpha():
            yield from (ending, *other_spellings(ending, lexicon))
