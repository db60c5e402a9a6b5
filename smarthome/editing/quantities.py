"""Reads the numbers and distances that are typed into fields. What is unclear is refused."""

import re
import unicodedata
from collections.abc import Mapping

from smarthome.editing.remarks import RefusalError

_NUMBER = r"(?:\d{1,9}(?:[.,]\d{1,9})?|[.,]\d{1,9})"
_MEASURE = re.compile(rf"({_NUMBER}) ?([^\d\s.,]*) ?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
"""Or else three decimals."""
_MILLIMETRE = 0.001
_MOST_WITHOUT_UNIT = 60
"""Plans are marked in centimetres or millimetres, so a larger number is hardly in metres."""


def number_in(text: str, low: float, high: float) -> float:
    """Raises RefusalError."""
    said = _plain(text).rstrip("%° ")
    is_clear = re.fullmatch(rf"[+-]?{_NUMBER}", said) and not _THOUSANDS.fullmatch(said)
    if is_clear and low <= (number := float(said.replace(",", "."))) <= high:
        return number
    raise RefusalError("needs_number", low=f"{low:g}", high=f"{high:g}")


def metres_in(text: str, units: Mapping[str, float]) -> float:
    """`units` gives the metres in each. "12 ft 6 in" is a sum. Raises RefusalError."""
    said = _plain(text)
    found = list(_MEASURE.finditer(said))
    sizes = [units.get(part[2], 0 if part[2] or len(found) > 1 else 1) for part in found]
    is_whole = "".join(part[0] for part in found) == said
    if not (is_whole and all(sizes) and sizes == sorted(set(sizes), reverse=True)):
        raise RefusalError("needs_distance")
    metres = 0.0
    for part, size in zip(found, sizes, strict=True):
        has_thousands = _THOUSANDS.fullmatch(part[1])
        if has_thousands and size != _MILLIMETRE:
            raise RefusalError("needs_distance")
        metres += size * float(part[1].replace(",", "" if has_thousands else "."))
    if not metres:
        raise RefusalError("needs_distance")
    if metres > _MOST_WITHOUT_UNIT and not found[0][2]:
        raise RefusalError("needs_unit", number=said)
    return metres


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
