"""A house small enough to enumerate, and seeded random dialogs about it."""

from collections.abc import Hashable
from random import Random

from tests.his.flat_pomdp import (
    Act,
    Condition,
    Content,
    FlatPomdp,
    Goal,
    ObservedTurn,
    enumerate_goals,
    meets,
    normalised,
)

RULES = (
    "task -> control(type) 0.6",
    "task -> status(any.target) 0.3",
    "task -> nothing 0.1",
    "type -> light(light.target, light.action) 0.5",
    "type -> tv(tv.target, tv.action) 0.3",
    "type -> fan(fan.target, fan.action) 0.2",
    "light.action -> turn_on 0.45",
    "light.action -> turn_off 0.35",
    "light.action -> dim(light.value) 0.2",
    "tv.action -> turn_on 0.3",
    "tv.action -> turn_off 0.2",
    "tv.action -> set_volume(tv.value) 0.4",
    "tv.action -> play(recording.value) 0.1",
    "fan.action -> turn_on 0.7",
    "fan.action -> turn_off 0.3",
)
LAMP, CEILING = frozenset({"lamp"}), frozenset({"ceiling"})
BIG_TV, SMALL_TV = frozenset({"big_tv"}), frozenset({"small_tv"})
VOCABULARIES = {
    "light.target": {LAMP: 0.5, CEILING: 0.35, LAMP | CEILING: 0.15},
    "tv.target": {BIG_TV: 0.7, SMALL_TV: 0.25, BIG_TV | SMALL_TV: 0.05},
    "fan.target": None,
    "any.target": {LAMP: 0.3, CEILING: 0.25, BIG_TV: 0.2, SMALL_TV: 0.15, LAMP | BIG_TV: 0.1},
    "light.value": {20: 0.6, 50: 0.4},
    "tv.value": {20: 0.2, 50: 0.5, 80: 0.3},
    "recording.value": None,
}
PRIOR = enumerate_goals(RULES, VOCABULARIES)
REFERENCES = {
    "type -> light(light.target, light.action) 0.5": 0.05,
    "type -> tv(tv.target, tv.action) 0.3": 0.75,
    "tv.action -> turn_on 0.3": 0.1,
    "tv.action -> turn_off 0.2": 0.4,
}
REFERENCE = enumerate_goals(
    (
        f"{rule.rpartition(' ')[0]} {REFERENCES[rule]}" if rule in REFERENCES else rule
        for rule in RULES
    ),
    VOCABULARIES,
)

# What may be said of each slot. No goal has the last value of any list.
MENTIONS = {
    "task": ["control", "status", "nothing", "sing"],
    "type": [None, "light", "tv", "fan"],
    "target": [None, LAMP, CEILING, BIG_TV, SMALL_TV, LAMP | CEILING, LAMP | BIG_TV, "attic"],
    "action": [None, "turn_on", "turn_off", "dim", "set_volume", "play"],
    "value": [None, 20, 50, 80, 999],
}
BASE_RATES = {"inform": 0.8, "affirm": 0.12, "negate": 0.08}
REACTIONS = {
    "confirm": {
        True: {"inform": 0.15, "affirm": 0.83, "negate": 0.02},
        False: {"inform": 0.35, "affirm": 0.03, "negate": 0.62},
    },
    "choose": {
        True: {"inform": 0.9, "affirm": 0.06, "negate": 0.04},
        False: {"inform": 0.55, "affirm": 0.05, "negate": 0.4},
    },
}


def random_leanings(seed: int) -> dict[Content, float]:
    rng = Random(f"leanings {seed}")
    goals = rng.sample(list(PRIOR), rng.randint(0, 2))
    return {_content(rng, goal): rng.choice([0.05, 0.5, 3, 40]) for goal in goals}


def present_prior(seed: int) -> dict[Goal, float]:
    leanings = random_leanings(seed).items()
    return normalised(
        {g: p * next((by for what, by in leanings if meets(g, what)), 1) for g, p in PRIOR.items()}
    )


def random_dialog(seed: int) -> tuple[FlatPomdp, list[ObservedTurn]]:
    """A user, and turns that mostly circle one goal, so that evidence builds up."""
    rng = Random(seed)
    user = FlatPomdp(
        present_prior(seed),
        BASE_RATES,
        REACTIONS,
        goal_change=rng.choice([0, 0.02, 0.1, 0.3, 0.6]),
        max_boost=rng.choice([1, 1.5, 4, 100]),
        reference=REFERENCE,
        max_prior_ratio=(1, 3, 10, 1000)[seed % 4],
    )
    topic = rng.choice(list(PRIOR))
    return user, [_turn(rng, topic) for _ in range(rng.choice([1, 2, 3, 4, 5, 5, 6, 6, 6]))]


def _turn(rng: Random, topic: Goal) -> ObservedTurn:
    prompt = rng.choice(["confirm", "confirm", "choose", "open"])
    about = tuple(_content(rng, topic) for _ in range(rng.choice([0, 1, 1, 1, 2, 3])))
    shares = {_act(rng, topic): rng.uniform(0.05, 1) for _ in range(rng.randint(0, 4))}
    total = 1 if rng.random() < 0.2 else rng.uniform(0.1, 1)
    heard = {act: total * share / sum(shares.values()) for act, share in shares.items()}
    return ObservedTurn(prompt, about, heard)


def _act(rng: Random, topic: Goal) -> Act:
    kind = rng.choice(["inform", "inform", "affirm", "negate"])
    plain_yes_or_no = kind != "inform" and rng.random() < 0.7
    return Act(kind) if plain_yes_or_no else Act(kind, _content(rng, topic))


def _content(rng: Random, topic: Goal) -> Content:
    slots = dict(topic if rng.random() < 0.6 else rng.choice(list(PRIOR)))
    mentioned = rng.sample(list(MENTIONS), rng.choice([0, 1, 1, 1, 2, 2, 2, 3, 3, 5]))
    return tuple(_condition(rng, slot, slots.get(slot)) for slot in mentioned)


def _condition(rng: Random, slot: str, intended: Hashable) -> Condition:
    others = frozenset(rng.sample(MENTIONS[slot], rng.randint(1, 2)))
    right = Condition(slot, frozenset({intended}))
    vague = Condition(slot, others | {intended})
    excluding = Condition(slot, others, complement=True)
    misheard = Condition(slot, others)
    return rng.choices([right, vague, excluding, misheard], weights=[5, 2, 2, 1])[0]
