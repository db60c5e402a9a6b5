"""Tracks DSTC2's restaurant goals with `smarthome.his`, beside the challenge's focus baseline.

python benchmarks/dstc2.py ONTOLOGY.jsonl.gz CALLS.jsonl.gz [--tune-on OTHER.jsonl.gz]

Every other call is for tuning and the rest are scored; with --tune-on, all of CALLS are scored.
DSTC2 is by Henderson, Thomson and Williams (SIGDIAL 2014).
"""

import argparse
import gzip
import json
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from smarthome.his.acts import CONFIRM, Kind, Prompt, Reactions, UserModel, Utterance
from smarthome.his.constraints import Constraint
from smarthome.his.grounding import Grounding
from smarthome.his.ontology import Rule, derive
from smarthome.his.partition import Partition
from smarthome.his.update import update

NONE, DONTCARE = "none", "dontcare"
# Callers change one slot at a time, so each slot has a tree of its own, from these rules.
RULES = ("slot -> stated(value) 0.999", f"slot -> {NONE} 0.001")
SYSTEM_ACTS = {
    "expl-conf": CONFIRM,
    "request": "request",
    "select": "select",
    "canthelp": "canthelp",
}
START = {
    "sharpness": 1.0,
    "max_boost": 3.0,
    "change": 0.6,
    "first mention": 1.0,
    "later mention": 1.0,
    "request": 2.0,
    "select": 2.0,
    "canthelp": 1.0,
    CONFIRM: 1.0,
    "false yes": 0.02,
    "false no": 0.2,
}
"""The settings before tuning. A context's number is how far an inform is trusted in it."""
STEP = 1.6
MENTIONED = tuple(state for state in Grounding if state is not Grounding.FRESH)

Distribution: TypeAlias = Mapping[str, float]


@dataclass(frozen=True)
class SlotTurn:
    system: str | None
    confirming: str | None
    informed: Distribution
    affirmed: float
    negated: float
    truth: str


Call: TypeAlias = Mapping[str, Sequence[SlotTurn]]
Tracker: TypeAlias = Callable[[str, Sequence[SlotTurn]], Iterator[Distribution]]


def read_lines(path: Path) -> list[Any]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def slot_turn(turn: Any, slot: str) -> SlotTurn:
    system = confirming = None
    for act in turn["system"]:
        for name, value in act["slots"]:
            if slot in (name, value) and act["act"] in SYSTEM_ACTS:
                system = SYSTEM_ACTS[act["act"]]
                confirming = value if system == CONFIRM else None
    informed: dict[str, float] = defaultdict(float)
    answers = {"affirm": 0.0, "negate": 0.0}
    for hypothesis in turn["slu"]:
        names = (slot, "this") if system and system != "canthelp" else (slot,)
        informs = (act["slots"] for act in hypothesis["acts"] if act["act"] == "inform")
        values = [value for pairs in informs for name, value in pairs if name in names]
        kinds = [act["act"] for act in hypothesis["acts"] if act["act"] in answers]
        if values:
            informed[values[-1]] += hypothesis["score"]
        elif kinds and confirming:
            answers[kinds[0]] += hypothesis["score"]
    truth = turn["goal"].get(slot, NONE)
    return SlotTurn(system, confirming, informed, answers["affirm"], answers["negate"], truth)


def focus(_: str, turns: Sequence[SlotTurn]) -> Iterator[Distribution]:
    """new = score + (1 - total score) x old. A yes scores for the value that was confirmed."""
    belief = {NONE: 1.0}
    for turn in turns:
        scores = defaultdict(float, turn.informed)
        if turn.confirming:
            scores[turn.confirming] += turn.affirmed
        kept = max(1 - sum(scores.values()), 0)
        belief = {
            value: scores[value] + kept * belief.get(value, 0) for value in {*scores, *belief}
        }
        yield belief


def blank_tree(values: Sequence[str], seen: Counter[str]) -> Partition:
    """Nothing is stated yet. Values are as likely as they were common in the tuning calls."""
    counts = {value: seen[value] + 1 for value in (*values, DONTCARE)}
    total = sum(counts.values())
    rules = [Rule.parse(rule) for rule in RULES]
    root = Partition.root(derive(rules, {"value": lambda value: counts.get(str(value), 0) / total}))
    return root.split(Constraint.of({"slot": NONE})).map_leaves(
        lambda leaf: {(None, Grounding.MENTIONED): float(NONE in leaf.constraint["slot"])}
    )


@dataclass(frozen=True)
class HisTracker:
    trees: Mapping[str, Partition]
    settings: Mapping[str, float]

    def __call__(self, slot: str, turns: Sequence[SlotTurn]) -> Iterator[Distribution]:
        tree, belief = self.trees[slot], {NONE: 1.0}
        for turn in turns:
            if heard := self._heard(turn):
                context = turn.system or ("first" if belief[NONE] > 0.5 else "later") + " mention"
                about = (_stating(turn.confirming),) if turn.confirming else ()
                user = self._user(context, sum(heard.values()))
                tree = update(tree, Prompt(context, about), heard, user)
                belief = _stated(tree)
            yield belief

    def _heard(self, turn: SlotTurn) -> dict[Utterance, float]:
        scores = {Utterance("inform", _stating(value)): p for value, p in turn.informed.items()}
        scores |= {Utterance("affirm"): turn.affirmed, Utterance("negate"): turn.negated}
        power = self.settings["sharpness"]
        total = sum(p**power for p in (*scores.values(), max(1 - sum(scores.values()), 0)))
        return {utterance: p**power / total for utterance, p in scores.items() if p}

    def _user(self, context: str, speaks: float) -> UserModel:
        """A goal, as DSTC2 labels it, changes only when the caller speaks of it."""
        settings = self.settings
        agrees: dict[Kind, float] = {
            "inform": settings[context],
            "affirm": 1,
            "negate": settings["false no"],
        }
        disagrees: dict[Kind, float] = {**agrees, "affirm": settings["false yes"], "negate": 1}
        reactions = {context: Reactions(agrees, disagrees)}
        change = min(settings["change"] * speaks, 0.99)
        return UserModel(dict.fromkeys(agrees, 1.0), reactions, change, settings["max_boost"])


def _stating(value: str) -> Constraint:
    return Constraint.of({"slot": "stated", "value": value})


def _stated(tree: Partition) -> dict[str, float]:
    """The label is what the caller has said so far, so goals never mentioned do not count."""
    belief: dict[str, float] = defaultdict(float)
    for leaf in tree.leaves():
        values = leaf.constraint["value"]
        if not values.complement or NONE in leaf.constraint["slot"]:
            value = NONE if values.complement else str(next(iter(values.values)))
            belief[value] += leaf.belief_in(*MENTIONED)
    total = sum(belief.values())
    return {value: p / total for value, p in belief.items()}


def score(tracker: Tracker, calls: Sequence[Call]) -> tuple[float, float]:
    """Joint goal accuracy and squared L2, over every turn."""
    right, distance, count = 0, 0.0, 0
    for call in calls:
        tracks = (zip(tracker(slot, turns), turns, strict=True) for slot, turns in call.items())
        for slots in zip(*tracks, strict=True):
            count += 1
            right += all(max(b, key=b.__getitem__) == turn.truth for b, turn in slots)
            squares = math.prod(sum(p * p for p in b.values()) for b, _ in slots)
            distance += squares - 2 * math.prod(b.get(turn.truth, 0) for b, turn in slots) + 1
    return right / count, distance / count


def tuned(trees: Mapping[str, Partition], calls: Sequence[Call]) -> HisTracker:
    """One pass of coordinate descent on L2."""
    settings = dict(START)
    best = score(HisTracker(trees, settings), calls)[1]
    for name in START:
        for factor in (STEP, 1 / STEP):
            before = best
            while True:
                trial = settings | {name: settings[name] * factor}
                if (distance := score(HisTracker(trees, trial), calls)[1]) > best - 2e-4:
                    break
                settings, best = trial, distance
            if best < before:
                break
    return HisTracker(trees, settings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ontology", type=Path)
    parser.add_argument("calls", type=Path)
    parser.add_argument("--tune-on", type=Path)
    arguments = parser.parse_args()
    slots = read_lines(arguments.ontology)[0]["informable"]

    def read_calls(path: Path) -> list[Call]:
        rows = read_lines(path)
        return [{s: [slot_turn(turn, s) for turn in row["turns"]] for s in slots} for row in rows]

    calls = read_calls(arguments.calls)
    tuning, test = (
        (read_calls(arguments.tune_on), calls) if arguments.tune_on else (calls[::2], calls[1::2])
    )
    trees = {
        slot: blank_tree(values, Counter(call[slot][-1].truth for call in tuning))
        for slot, values in slots.items()
    }
    ours = tuned(trees, tuning)
    print(f"Tuned on {len(tuning)} calls:", {k: round(v, 3) for k, v in ours.settings.items()})
    trackers: dict[str, Tracker] = {
        "focus": focus,
        "his, untuned": HisTracker(trees, START),
        "his": ours,
    }
    for name, tracker in trackers.items():
        accuracy, distance = score(tracker, test)
        print(f"{name}, {len(test)} calls: joint goal accuracy {accuracy:.3f}, L2 {distance:.3f}")


if __name__ == "__main__":
    main()
