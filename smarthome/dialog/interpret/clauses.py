"""Sorts the fused N-best list by clause, since each clause has a belief of its own."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from smarthome.house.model import House
from smarthome.messages import Act, Ids, Reading, Referent, Scored, UserAct, pooled

Alternatives = list[tuple[float, Sequence[Scored[UserAct]]]]
"""For one clause: each transcript's probability, with the acts that it offers."""

_UNCLEAR_EXCEPTION = 0.75
_CONTRADICTED = 0.5


def by_clause(readings: Sequence[Reading], house: House) -> list[Alternatives]:
    """Line the transcripts up. Those with another number of clauses count only where they agree."""
    if not readings:
        return [[]]
    readings = [_doubting_rivals(_sparing(_as_meant(r), house), house) for r in readings]
    count = pooled((len(reading.clauses), reading.p) for reading in readings)[0].item
    clauses = []
    for index in range(count):
        aligned: Alternatives = [
            (r.p, r.clauses[index]) for r in readings if len(r.clauses) == count
        ]
        listed = {act.item for _, acts in aligned for act in acts}
        for reading in readings:
            if len(reading.clauses) != count:
                agreeing = ([act for act in acts if act.item in listed] for acts in reading.clauses)
                aligned.append((reading.p, next(filter(None, agreeing), [])))
        clauses.append(aligned)
    return clauses


def passed_over_in(alternatives: Alternatives) -> dict[Ids, Ids]:
    """For each target that was called "everything", the plugs that it leaves out."""
    referents = (act.item.referent for _, acts in alternatives for act in acts)
    return {who.devices: who.passed_over for who in referents if who.devices and who.passed_over}


def spared_in(clauses: Sequence[Alternatives]) -> Ids:
    """What the likeliest reading says to leave alone."""
    acts = (acts[0].item for clause in clauses for _, acts in clause[:1] if acts)
    kept = (act.referent for act in acts if act.act is Act.PROHIBIT)
    return frozenset().union(*(who.devices or who.among or () for who in kept))


def _as_meant(reading: Reading) -> Reading:
    """A closing "forget it" takes back the sentence, and a wish that is put twice counts once."""
    last = reading.clauses[-1]
    withdrawn = last and last[0].item.act in (Act.CANCEL, Act.NEGATE)
    runs = groupby(reading.clauses, key=lambda acts: [act.item for act in acts[:1]])
    distinct = (max(run, key=lambda acts: sum(a.p for a in acts[:1])) for _, run in runs)
    return replace(reading, clauses=(last,) if withdrawn else tuple(distinct))


def _sparing(reading: Reading, house: House) -> Reading:
    """In "all the lights off, but leave the lamp", the prohibition is an exception."""
    kept = [
        acts[0].item.referent
        for acts in reading.clauses
        if acts and acts[0].item.act is Act.PROHIBIT
    ]

    def spared(act: Scored[UserAct]) -> Scored[UserAct]:
        devices = act.item.referent.devices
        if act.item.act is not Act.COMMAND or not devices or len(devices) == 1:
            return act
        named = frozenset[str]().union(*(who.devices or who.among or () for who in kept))
        left, passed_over = house.without(devices, named), act.item.referent.passed_over - named
        unclear = any(not (referent.devices or referent.among) for referent in kept)
        command = replace(act.item, referent=Referent(left or devices, passed_over=passed_over))
        return Scored(command, act.p * (_UNCLEAR_EXCEPTION if unclear else 1))

    return replace(reading, clauses=tuple(tuple(map(spared, acts)) for acts in reading.clauses))


def _doubting_rivals(reading: Reading, house: House) -> Reading:
    """Two values for one setting ("set it to 20, set it to 25?") are choices, not commands."""
    likeliest = [acts[0].item for acts in reading.clauses if acts]

    def doubted(act: Scored[UserAct]) -> Scored[UserAct]:
        contradicted = any(
            _contradict(act.item, other, house) for other in likeliest if other != act.item
        )
        return Scored(act.item, act.p * (_CONTRADICTED if contradicted else 1))

    if len(likeliest) < 2:
        return reading
    return replace(reading, clauses=tuple(tuple(map(doubted, acts)) for acts in reading.clauses))


def _pull_apart(a: UserAct, b: UserAct, house: House) -> bool:
    actions = house.catalog.actions.values()
    ours, theirs = ([x for x in actions if act.intent in x.intents] for act in (a, b))
    steps = (x.steps == y.steps and x.raises != y.raises for x in ours for y in theirs if x.steps)
    return {a.intent, b.intent} == {"turn_on", "turn_off"} or (a.intent != b.intent and any(steps))


def _contradict(a: UserAct, b: UserAct, house: House) -> bool:
    if (a.vague or b.vague) and _pull_apart(a, b, house):
        return a.referent == b.referent and a.timing == b.timing
    if not (a.value and b.value) or a.relative or b.relative or a.referent != b.referent:
        return False
    if a.timing != b.timing:
        return False
    same_scale = (a.value.kind, a.value.unit) == (b.value.kind, b.value.unit)
    same_attribute = a.intent == b.intent or "set" in (a.intent, b.intent)
    return same_scale and same_attribute and a.value != b.value
