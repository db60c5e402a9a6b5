"""Opens an ontology's files, and brings an edited copy from an earlier release up to date.

All upgrading is here. It happens in memory, and the user's files are never written.
"""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from smarthome.storage.paths import ONTOLOGY
from smarthome.storage.yaml_file import FORMAT, DataFile, Place

_Content: TypeAlias = dict[str, Any]

_OFFER_PRIOR = 0.01
_TEXTS: list[Place] = [("texts",)]
_INHERITED: dict[str, list[Place]] = {
    "replies.yaml": [("sentences",), ("remarks",), ("tasks",), ("slots",), ("attributes",)],
    "words.yaml": [()],
    "topics.yaml": [("topics",), ("kinds",)],
    "window.yaml": [*_TEXTS, ("terms",), ("terms", "*")],
    "window_plan.yaml": _TEXTS,
    "window_belief.yaml": _TEXTS,
    "report.yaml": _TEXTS,
    "real_house.yaml": [(), ("signs",)],
}
"""In a language's files, the mappings whose missing keys are taken from the shipped file."""
_REQUIRED = (
    "devices.yaml", "dialog.yaml", "rules.yaml", "replies.yaml", "window.yaml", "words.yaml",
)  # fmt: skip
"""Every release has had these, so a copy without one is at fault."""


def ontology_path(ontology: Path, name: str, lang: str = "") -> Path:
    """A file or folder that the copy lacks is the shipped one, in English if need be."""
    path = ontology / lang / name
    return path if path.exists() or name in _REQUIRED else _shipped(name, lang)


def ontology_file(ontology: Path, name: str, lang: str = "") -> DataFile:
    path = ontology_path(ontology, name, lang)
    newest = FORMAT + len(_MIGRATIONS.get(name, ()))
    upgrade = None if path == _shipped(name, lang) else partial(_upgrade, name, lang)
    return DataFile(path, newest, upgrade)


def _shipped(name: str, lang: str) -> Path:
    path = ONTOLOGY / lang / name
    return path if path.exists() else ONTOLOGY / "en" / name


def _upgrade(name: str, lang: str, content: _Content, version: int) -> None:
    migrations = _MIGRATIONS.get(name, [])[version - FORMAT :]
    places = _INHERITED.get(name, []) if lang else []
    shipped = DataFile(_shipped(name, lang)).parse() if migrations or places else {}
    shipped.pop("format", None)
    for migrate in migrations:
        migrate(content, shipped)
    for place in places:
        _inherit(content, shipped, place)


def _inherit(content: object, shipped: _Content, place: Place) -> None:
    """`*` in a place stands for each key. What is not a mapping is left for the schema to fault."""
    if not isinstance(content, dict):
        return
    if not place:
        content.update({key: value for key, value in shipped.items() if key not in content})
        return
    for key in shipped if place[0] == "*" else [str(place[0])]:
        _inherit(content.get(key), shipped.get(key, {}), place[1:])


def _mapping_at(content: object, *keys: str) -> _Content:
    for key in keys:
        content = content.get(key) if isinstance(content, dict) else None
    return content if isinstance(content, dict) else {}


def _devices_1_to_2(content: _Content, shipped: _Content) -> None:
    """Format 1 shipped with plugs in "everything", so that value is not the user's choice."""
    if plug := _mapping_at(content, "types", "plug"):
        plug.pop("in_everything", None)
        plug.setdefault("offered_after_everything", True)
        if _mapping_at(content, "types", "light"):
            plug.setdefault("counts_as", shipped["types"]["plug"]["counts_as"])
    intents = _mapping_at(content, "actions", "turn_off").get("intents")
    if isinstance(intents, list) and "stop" not in intents:
        intents.append("stop")
    attributes = _mapping_at(content, "attributes")
    if "temperature" in attributes and "measured" not in attributes:
        attributes["measured"] = shipped["attributes"]["measured"]
        for names in (
            _mapping_at(content, "types", "thermostat").get("attributes"),
            _mapping_at(content, "questions", "ask_temperature").get("about"),
        ):
            if isinstance(names, list):
                names.append("measured")


def _words_1_to_2(content: _Content, shipped: _Content) -> None:
    """The `logic` lists, which are inherited, take the place of the guard patterns."""
    for pattern in ("musing", "partitive", "restraint", "contradicts", "gap"):
        content.pop(pattern, None)
    for place in ("clock", "units"):
        _inherit(content, shipped, (place,))


def _rules_1_to_2(content: _Content, _: _Content) -> None:
    """An offer is a task, for which the others make room in proportion. Undo takes a target."""
    if isinstance(rules := content.get("rules"), list):
        content["rules"] = [*map(_making_room, rules), f"task -> offer(steps) {_OFFER_PRIOR}"]


def _making_room(rule: object) -> object:
    head, _, prior = str(rule).rpartition(" ")
    if head.partition("->")[0].strip() != "task" or not prior.replace(".", "", 1).isdecimal():
        return rule
    head = re.sub(r"->\s*undo$", "-> undo(any.target)", head.rstrip())
    return f"{head} {float(prior) * (1 - _OFFER_PRIOR):.12f}"


_MIGRATIONS: dict[str, list[Callable[[_Content, _Content], None]]] = {
    "devices.yaml": [_devices_1_to_2],
    "words.yaml": [_words_1_to_2],
    "rules.yaml": [_rules_1_to_2],
}
"""For each file whose format has changed, the steps from format 1 on."""
