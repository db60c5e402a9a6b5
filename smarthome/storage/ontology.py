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

_NEW_TASKS = {
    "offer(steps)": 0.01,
    "schedule(type, timing)": 0.03,
    "scene(value, timing)": 0.015,
    "errand(errand, timing)": 0.03,
    "redo": 0.005,
}
_RULES_OF_FORMAT_1 = {
    "type": "light tv blind fan thermostat plug lock door",
    "light.action": "turn_on turn_off toggle set_brightness brighten dim set_color",
    "tv.action": """turn_on turn_off toggle mute unmute set_volume louder quieter set_channel
        next_channel previous_channel""",
    "blind.action": "open close set_position raise lower",
    "fan.action": "turn_on turn_off toggle set_speed faster slower",
    "thermostat.action": "turn_on turn_off toggle set_temperature heat_to warmer cooler",
    "plug.action": "turn_on turn_off toggle",
    "lock.action": "lock unlock close open",
    "door.action": "open close",
}
_FLAGS_OF_FORMAT_1 = {
    "types": ("in_everything", "stands_for_room"),
    "attributes": ("wakes", "zero_is_off"),
    "actions": ("wakes",),
}
_TEXTS: list[Place] = [("texts",)]
_INHERITED: dict[str, list[Place]] = {
    "replies.yaml": [(), ("sentences",), ("remarks",), ("tasks",), ("slots",), ("terms",)],
    "words.yaml": [()],
    "topics.yaml": [("topics",), ("kinds",)],
    "window.yaml": [*_TEXTS, ("terms",), ("terms", "*")],
    "window_plan.yaml": _TEXTS,
    "window_belief.yaml": _TEXTS,
    "window_editor.yaml": _TEXTS,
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
        migrate(content, shipped, lang)
    if name == "replies.yaml":
        _drop_reused_sentence(content)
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


def _drop_reused_sentence(content: _Content) -> None:
    """In a copy from before the agenda, `later` says that nothing can be scheduled."""
    sentences = _mapping_at(content, "sentences")
    if "{length}" not in str(sentences.get("later")):
        sentences.pop("later", None)


def _devices_1_to_2(content: _Content, shipped: _Content, _: str) -> None:
    """Its entries lie over the shipped capabilities, so a flag that it leaves out is spelt out.

    Format 1 shipped with plugs in "everything", and with a lock's state as the answer to "is it
    open?", so those are not the user's choices.
    """
    _mapping_at(content, "types", "plug").pop("in_everything", None)
    for section, flags in _FLAGS_OF_FORMAT_1.items():
        for name in _mapping_at(content, section):
            entry = _mapping_at(content, section, name)
            entry.update({flag: entry.get(flag, False) for flag in flags})
    if isinstance(downward := content.get("downward_intents"), list):
        downward += ["less_humid", "warmer_light"]
    for name in ("ask_open", "ask_closed", "ask_temperature"):
        question = _mapping_at(content, "questions", name)
        if isinstance(about := question.get("about"), list):
            question["about"] = [item for item in about if item not in ("locked", "temperature")]
        _mapping_at(question, "looks_for").pop("locked", None)
    _inherit(content, shipped, ())
    _inherit(content, shipped, ("otherwise",))


def _words_1_to_2(content: _Content, shipped: _Content, lang: str) -> None:
    """The `logic` lists, which are inherited, take the place of the guard patterns."""
    for pattern in ("musing", "partitive", "restraint", "contradicts", "gap"):
        content.pop(pattern, None)
    for place in ("clock", "units"):
        _inherit(content, shipped, (place,))
    types = DataFile(ONTOLOGY / "types.yaml").parse()
    for kind in _mapping_at(content, "types"):
        words = _mapping_at(types, "types", kind, "words", lang)
        added: _Content = {key: words[key] for key in ("central", "unlike") if key in words}
        _inherit(_mapping_at(content, "types", kind), added, ())


def _rules_1_to_2(content: _Content, _shipped_rules: _Content, _lang: str) -> None:
    """The other tasks make room for the new ones in proportion. Undo takes a target.

    Format 2 gives a share to what no rule names, so a rule that the user removed is `struck`.
    """
    if isinstance(rules := content.get("rules"), list):
        kept = {tuple(re.findall(r"[\w.]+", str(rule))[:2]) for rule in rules}
        usual = ((s, value) for s, values in _RULES_OF_FORMAT_1.items() for value in values.split())
        if struck := [" -> ".join(rule) for rule in usual if rule not in kept]:
            content["struck"] = struck
        content["rules"] = [
            *map(_making_room, rules),
            *(f"task -> {t} {p}" for t, p in _NEW_TASKS.items()),
        ]


def _making_room(rule: object) -> object:
    head, _, prior = str(rule).rpartition(" ")
    if head.partition("->")[0].strip() != "task" or not prior.replace(".", "", 1).isdecimal():
        return rule
    head = re.sub(r"->\s*undo$", "-> undo(any.target)", head.rstrip())
    return f"{head} {float(prior) * (1 - sum(_NEW_TASKS.values())):.12f}"


_MIGRATIONS: dict[str, list[Callable[[_Content, _Content, str], None]]] = {
    "devices.yaml": [_devices_1_to_2],
    "words.yaml": [_words_1_to_2],
    "rules.yaml": [_rules_1_to_2],
}
"""For each file whose format has changed, the steps from format 1 on."""
