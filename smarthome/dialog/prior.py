"""The belief before anything is said: the ontology's rules, with this house's devices."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import Field

from smarthome.dialog.goals import MIXED, SLOTS, Task, type_of
from smarthome.his.ontology import Rule, RuleError, Vocabulary, check_sums, derive, slot_of
from smarthome.his.partition import Partition
from smarthome.house.catalog import Catalog
from smarthome.house.model import House
from smarthome.messages import Ids
from smarthome.storage.ontology import ontology_file
from smarthome.storage.paths import WEIGHTS
from smarthome.storage.yaml_file import DataFile, Schema, unknown

REFERENCE_RULES = WEIGHTS / "reference-rules.yaml"

# Users can name any set of devices and any number of values, so these slots are open. A
# confidence is divided by the prior of what it is about, so their small priors handicap nothing.
_SINGLE, _ROOM, _ALL = 0.6, 0.25, 0.05
_ANY_OTHER_SET = 1e-6
_ANY_VALUE = 1e-3
_UNRULED = 0.03
"""The weight of a type or an action that no rule names, beside the 1 of those that have rules."""


class _RulesFile(Schema):
    rules: tuple[str, ...] = Field(min_length=1)
    struck: tuple[str, ...] = ()
    """Rules such as `lock.action -> unlock`, which the capabilities are not to add."""


class _ReferenceFile(Schema):
    rules: tuple[str, ...]


def load_prior(ontology: Path, house: House) -> Partition:
    file = ontology_file(ontology, "rules.yaml")
    rules, content = [], file.load(_RulesFile)
    for index, text in enumerate(content.rules):
        try:
            rules.append(_checked(Rule.parse(text), house))
        except ValueError as error:
            raise file.fault(("rules", index), str(error)) from None
    try:
        check_sums(rules)
        return prior_by(_completed(rules, house.catalog, content.struck), house)
    except RuleError as error:
        places = [(rule.symbol, rule.value) for rule in rules]
        faulty = error.rule.symbol, error.rule.value
        place = ("rules", places.index(faulty)) if faulty in places else ("rules",)
        raise file.fault(place, str(error)) from None


def prior_by(rules: Sequence[Rule], house: House) -> Partition:
    """A rule that differs from its reference moves the belief. Raises RuleError."""
    reference = {(r.symbol, r.value): r.p for r in _completed(_reference(), house.catalog, ())}
    compared = [replace(rule, reference=reference.get((rule.symbol, rule.value))) for rule in rules]
    return Partition.root(derive(compared, _vocabularies(house)))


@cache
def _reference() -> tuple[Rule, ...]:
    return tuple(map(Rule.parse, DataFile(REFERENCE_RULES).load(_ReferenceFile).rules))


def _completed(written: Sequence[Rule], catalog: Catalog, struck: Collection[str]) -> list[Rule]:
    """With rules for what the capabilities add. A type keeps lacking an action struck from it."""
    rules = list(written)
    symbols = {rule.value: rule.children for rule in written if rule.symbol == "type"}
    ruled = {rule.value for rule in written if slot_of(rule.symbol) == "action"}
    for kind in catalog.types:
        symbol = f"{kind}.action"
        if kind not in symbols and catalog.abilities[kind]:
            rules.append(Rule("type", kind, (f"{kind}.target", symbol), _UNRULED))
        elif symbol not in symbols.get(kind, ()):
            continue
        named = (rule.value for rule in written if rule.symbol == symbol)
        has = [catalog.actions[name] for name in named if name in catalog.actions]
        covered = {name for action in has for name in action.attributes}
        for action in map(catalog.actions.__getitem__, catalog.actions_of(kind)):
            is_new = action.id not in ruled or covered.isdisjoint(action.attributes)
            if is_new and action not in has:
                takes = ("value",) if action.sets or action.steps else ()
                rules.append(Rule(symbol, action.id, takes, _UNRULED))
    rules = [rule for rule in rules if f"{rule.symbol} -> {rule.value}" not in struck]
    totals: dict[str, float] = defaultdict(float)
    for rule in rules:
        totals[rule.symbol] += rule.p
    return [replace(rule, p=rule.p / totals[rule.symbol]) for rule in rules]


def _checked(rule: Rule, house: House) -> Rule:
    known: dict[str, Collection[str]] = {
        "task": tuple(Task),
        "type": (*house.catalog.types, MIXED),
        "action": house.catalog.actions,
    }
    slot = slot_of(rule.symbol)
    if slot not in known:
        raise ValueError(unknown("slot", slot, known))
    if rule.value not in known[slot]:
        raise ValueError(unknown(slot, rule.value, known[slot]))
    return rule


def _vocabularies(house: House) -> dict[str, Vocabulary | None]:
    catalog = house.catalog
    targets = {kind: _targets(house, kind) for kind in (*catalog.types, MIXED)}
    present = [vocabulary for vocabulary in targets.values() if vocabulary]
    return {
        **dict.fromkeys(SLOTS[SLOTS.index("value") :], lambda _: _ANY_VALUE),
        **{f"{kind}.target": vocabulary for kind, vocabulary in targets.items()},
        "any.target": lambda target: (
            sum(type_prior(target) for type_prior in present) / len(present)
        ),
        f"{MIXED}.action": lambda action: (action in catalog.actions) / len(catalog.actions),
    }


def _targets(house: House, kind: str) -> Vocabulary | None:
    devices = frozenset(house.devices) if kind == MIXED else house.of_type(kind)
    if not devices or type_of(house, devices) != kind:
        return None
    known: dict[Hashable, float] = defaultdict(float)
    if kind != MIXED:
        rooms = house.rooms_of(devices)
        known[devices] += _ALL
        for device in devices:
            known[frozenset({device})] += _SINGLE / len(devices)
        for room in rooms:
            known[devices & house.in_rooms([room])] += _ROOM / len(rooms)
    if len(devices) == 1:
        known[devices] = 1.0

    def prior(target: Hashable) -> float:
        if target in known:
            return known[target]
        fits = (
            isinstance(target, frozenset) and target <= devices and type_of(house, target) == kind
        )
        return _ANY_OTHER_SET if fits else 0.0

    return prior


def natural_targets(house: House, devices: Ids) -> set[Ids]:
    """The targets that someone may mean within some devices: each room's lights, and each other."""
    groups: dict[Hashable, set[str]] = defaultdict(set)
    for device in house.in_order(devices):
        kind = house.counts_as(device.id)
        together = house.catalog.types[kind].stands_for_room
        groups[(kind, device.room) if together else device.id].add(device.id)
    return set(map(frozenset, groups.values()))
