"""How new values are written: in the style of the demo house, one thing to a line."""

import json
import re
from typing import Any

from smarthome.storage.yaml_file import NULLS, Place

INDENT = "  "
_PLAIN = re.compile(r"(?:-(?=\d))?\w(?:[\w .'()/%+-]*[\w.')%])?")
_JSON_LITERAL = re.compile(r"true|false|-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


def inline(value: Any, as_json: bool = False) -> str:
    if isinstance(value, dict):
        spelt = _quoted if as_json else inline
        return "{" + ", ".join(f"{spelt(k)}: {inline(v, as_json)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, as_json) for item in value) + "]"
    if value is None:
        return "null"
    is_plain = (_JSON_LITERAL if as_json else _PLAIN).fullmatch(value) and value not in NULLS
    return str(value) if is_plain else _quoted(value)


def _quoted(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)


def takes_lines(value: Any, place: Place) -> bool:
    """Whether a value at this place in a house file is written in block style."""
    if not value or not isinstance(value, dict | list):
        return False
    match place:
        case () | ("floors" | "rooms" | "devices" | "scenes" | "channels",):
            return True
        case ("rooms" | "scenes", _) | (_, _, "furniture" | "sets" | "guide"):
            return True
    return False


def lines_of(value: Any, place: Place) -> list[str]:
    """The entries of a mapping or a list, in block style."""
    if isinstance(value, list):
        return [f"- {inline(item)}" for item in value]
    lines = []
    for key, inner in value.items():
        if takes_lines(inner, (*place, key)):
            lines.append(f"{inline(key)}:")
            lines += [INDENT + line for line in lines_of(inner, (*place, key))]
        else:
            lines.append(f"{inline(key)}: {inline(inner)}")
    return lines


def whole_file(content: dict[str, Any]) -> str:
    return "".join(f"{line}\n" for line in lines_of(content, ()))
