"""Finds listed phrases in a sentence. In a phrase, `*` is the rest of a word."""

import re
from functools import cache


def found(phrases: tuple[str, ...], text: str, *, at_end: bool = False) -> str:
    """The first of the phrases in the text, or nothing."""
    matches = (m for m in pattern(phrases).finditer(text) if not at_end or m.end() == len(text))
    return next((match[0] for match in matches), "")


@cache
def pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Whole words, longest phrase first. A space is optional."""
    forms = (
        " ?".join(map(re.escape, phrase.lower().split())).replace(r"\*", r"\S*")
        for phrase in sorted(phrases, key=len, reverse=True)
    )
    return re.compile(rf"(?<!\S)(?:{'|'.join(forms) or '(?!)'})(?!\S)")
