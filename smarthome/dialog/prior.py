"""The belief before anything is said: the ontology's rules, with this house's devices."""

from collections import defaultdict
from collections.abc import Collection, Hashable
from pathlib import Path

from pydantic import Field

from smarthome.dialog.goals import MIXED, SLOTS, Task, type_of
from smarthome.his.ontology import Rule, RuleError, Vocabulary, derive, slot_of
from smarthome.his.partition import Partition
from smarthome.house.model import House
from smarthome.messages import Ids
from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Schema, unknown

# Users can name any set of devices and any number of values, so these slots are open. A
# confidence is divided by the prior of what it is about, so their small priors handicap nothing.
_SINGLE, _ROOM, _ALL = 0.6, 0.25, 0.05
_ANY_OTHER_SET = 1e-6
_ANY_VALUE = 1e-3


class _RulesFile(Schema):
    rules: tuple[str, ...] = Field(min_length=1)


def load_prior(ontology: Path, house: House) -> Partition:
    file = ontology_file(ontology, "rules.yaml")
    rules = []
    for index, text in enumerate(file.load(_RulesFile).rules):
        try:
            rules.append(_checked(Rule.parse(text), house))
        except ValueError as error:
            raise file.fault(("rules", index), str(error)) from None
    try:
        return Partition.root(derive(rules, _vocabularies(house)))
    except RuleError as error:
        raise file.fault(("rules", rules.index(error.rule)), str(error)) from None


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
