"""A language's grammar of times and conditions, from `ontology/LANG/times.yaml`."""

from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from smarthome.language.lexicon import Phrases
from smarthome.language.times.templates import Choice, parse_rule, rules_in
from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Schema, unknown

ENTRIES = ("time", "cue", "conditional")
"""The rules that cover a whole phrase, in the order in which they are tried."""
TERMINALS = (
    "number", "two_digits", "digital", "padded", "name", "plural_name", "after_consonant",
    "title", "state", "reading", "higher", "lower",
)  # fmt: skip
"""The rules that the reader supplies."""


class _File(Schema):
    duration_follows_state: bool
    outdoors: Phrases
    never_in_names: tuple[str, ...]
    never_cues: Phrases
    rules: dict[str, str]


@dataclass(frozen=True)
class TimeWords:
    """`en/times.yaml` explains each field."""

    duration_follows_state: bool
    outdoors: tuple[str, ...]
    never_in_names: tuple[str, ...]
    never_cues: tuple[str, ...]
    rules: dict[str, Choice]


def load_time_words(ontology: Path, lang: str) -> TimeWords:
    """Raises FileError, with the file, the line and the cause."""
    file = ontology_file(ontology, "times.yaml", lang)
    content = file.load(_File)
    file.require(("rules",), content.rules, ENTRIES)
    known = [*content.rules, *TERMINALS]
    rules = {}
    for name, lines in content.rules.items():
        try:
            rules[name] = parse_rule(lines)
        except ValueError as error:
            raise file.fault(("rules", name), str(error)) from None
        for other in rules_in(rules[name]):
            if other not in known:
                raise file.fault(("rules", name), unknown("rule", other, known))
    try:
        TopologicalSorter({name: set(rules_in(rule)) for name, rule in rules.items()}).prepare()
    except CycleError as error:
        raise file.fault(("rules", error.args[1][0]), "a rule cannot contain itself") from None
    return TimeWords(**content.model_dump(exclude={"rules"}), rules=rules)
