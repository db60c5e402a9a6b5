"""Partitions only save work: the tracker must believe what a flat POMDP over all goals does."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from functools import cache

import pytest

from smarthome.his import update as tracker
from smarthome.his.acts import Prompt, Reactions, UserModel, Utterance
from smarthome.his.constraints import Constraint, ValueSet
from smarthome.his.grounding import Event, Grounding, advance
from smarthome.his.ontology import Rule, derive
from smarthome.his.partition import Partition
from tests.his.flat_pomdp import Act, Belief, Condition, Content, Goal, State, meets
from tests.his.random_dialogs import (
    PRIOR,
    REFERENCES,
    RULES,
    VOCABULARIES,
    random_dialog,
    random_leanings,
)

SEEDS = range(200)
NO_CAP = 10**9
TOLERANCE = 1e-9


class DisagreementError(AssertionError):
    """The tracker differs from the flat POMDP, although its belief sums to 1."""


def as_vocabulary(words: Mapping[Hashable, float] | None) -> Callable[[Hashable], float] | None:
    return None if words is None else lambda value: words.get(value, 0.0)


def as_constraint(content: Content) -> Constraint:
    return Constraint.of({slot: ValueSet(values, negated) for slot, values, negated in content})


def as_content(constraint: Constraint) -> Content:
    return tuple(Condition(slot, each.values, each.complement) for slot, each in constraint)


def tracked_beliefs(seed: int, cap: int) -> Iterator[Partition]:
    """The tracker's belief after each turn of a dialog."""
    flat, turns = random_dialog(seed)
    reactions = {kind: Reactions(r[True], r[False]) for kind, r in flat.reactions.items()}
    user = UserModel(
        flat.base_rates, reactions, flat.goal_change, flat.max_boost, flat.max_prior_ratio
    )
    vocabularies = {symbol: as_vocabulary(words) for symbol, words in VOCABULARIES.items()}
    rules = [replace(Rule.parse(rule), reference=REFERENCES.get(rule)) for rule in RULES]
    leanings = {as_constraint(goals): by for goals, by in random_leanings(seed).items()}
    belief = Partition.root(derive(rules, vocabularies)).leaning(leanings)
    for turn in turns:
        prompt = Prompt(turn.prompt, tuple(map(as_constraint, turn.about)))
        heard = {Utterance(a.kind, as_constraint(a.content)): p for a, p in turn.heard.items()}
        belief = tracker.update(belief, prompt, heard, user, max_partitions=cap)
        yield belief


@cache
def flat_beliefs(seed: int) -> list[Belief]:
    """The oracle's belief after each turn of a dialog."""
    flat, turns = random_dialog(seed)
    beliefs = [flat.start()]
    for turn in turns:
        beliefs.append(flat.update(beliefs[-1], turn))
    return beliefs[1:]


def goals_of(leaf: Partition) -> list[Goal]:
    content = as_content(leaf.constraint)
    return [goal for goal in PRIOR if meets(goal, content)]


def flattened(belief: Partition) -> Belief:
    """Shares each leaf's hypotheses among its goals, in proportion to their priors."""
    states = defaultdict(float)
    for leaf in belief.leaves():
        goals = goals_of(leaf)
        for (said, grounding), p in leaf.hypotheses.items():
            act = Act(said.kind, as_content(said.content)) if said else None
            for goal in goals:
                states[State(goal, act, str(grounding))] += p * PRIOR[goal] / leaf.prior
    return states


def total(belief: Partition) -> float:
    return sum(leaf.belief for leaf in belief.leaves())


def check_close(tracked: float, flat: float, what: object) -> None:
    if not abs(tracked - flat) <= TOLERANCE:
        raise DisagreementError(f"{what}: the tracker has {tracked}, the flat POMDP {flat}")


def check_each_goal_is_in_one_leaf(belief: Partition) -> None:
    covered = [goal for leaf in belief.leaves() for goal in goals_of(leaf)]
    for goal in PRIOR:
        if (count := covered.count(goal)) != 1:
            raise DisagreementError(f"{dict(goal)} lies in {count} leaves")


def compare_exactly(seed: int) -> None:
    for belief, flat in zip(tracked_beliefs(seed, NO_CAP), flat_beliefs(seed), strict=True):
        assert total(belief) == pytest.approx(1, abs=TOLERANCE)
        check_each_goal_is_in_one_leaf(belief)
        tracked = flattened(belief)
        for state in tracked.keys() | flat.keys():
            check_close(tracked.get(state, 0), flat.get(state, 0), state)


def compare_pruned(seed: int, cap: int = 4) -> None:
    """Pruning forgets, so beliefs are exact only up to and including the turn it first happens."""
    unpruned = tracked_beliefs(seed, NO_CAP)
    exact = True
    for belief, flat in zip(tracked_beliefs(seed, cap), flat_beliefs(seed), strict=True):
        assert total(belief) == pytest.approx(1, abs=TOLERANCE)
        assert len(list(belief.leaves())) <= cap
        check_each_goal_is_in_one_leaf(belief)
        if exact:
            for leaf in belief.leaves():
                goals = set(goals_of(leaf))
                mass = sum(p for state, p in flat.items() if state.goal in goals)
                check_close(leaf.belief, mass, leaf.constraint)
            exact = len(list(next(unpruned).leaves())) <= cap


@pytest.mark.parametrize("seed", SEEDS)
def test_every_flat_state_has_the_same_probability_in_the_tracker(seed):
    compare_exactly(seed)


@pytest.mark.parametrize("cap", [1, 4, 10])
def test_pruning_keeps_to_the_cap_and_loses_no_goal_and_no_belief(cap):
    for seed in SEEDS:
        compare_pruned(seed, cap)


@pytest.mark.parametrize("cap", [4, NO_CAP])
def test_a_leafs_belief_is_the_normalised_product_of_its_factors(cap):
    for belief in (belief for seed in SEEDS[:40] for belief in tracked_beliefs(seed, cap)):
        leaves = list(belief.split(Constraint.of({"action": "turn_on"})).leaves())
        products = [leaf.factors.product for leaf in leaves]
        assert [p / sum(products) for p in products] == pytest.approx([x.belief for x in leaves])


def test_the_dialogs_reach_every_grounding_state_that_outlasts_a_turn():
    beliefs = (belief for seed in SEEDS for belief in flat_beliefs(seed))
    reached = {state.grounding for belief in beliefs for state, p in belief.items() if p > 0.01}
    assert reached == set(Grounding) - {Grounding.QUERIED}


def split_belief_evenly(monkeypatch):
    holding = Partition._holding
    monkeypatch.setattr(Partition, "_holding", lambda part, held, _: holding(part, held, 0.5))


def drop_the_unheard_act(monkeypatch):
    update = tracker.update

    def trusting(belief, prompt, heard, user, max_partitions):
        rescaled = {act: p / sum(heard.values()) for act, p in heard.items()}
        return update(belief, prompt, rescaled, user, max_partitions)

    monkeypatch.setattr(tracker, "update", trusting)


def cancel_the_prior(monkeypatch):
    monkeypatch.setattr(Partition, "reference_prior", Partition.present_prior)


def never_change_goal(monkeypatch):
    after_goal_change = tracker._after_goal_change
    monkeypatch.setattr(tracker, "_after_goal_change", lambda leaf, _: after_goal_change(leaf, 0))


def ignore_reactions_to_the_prompt(monkeypatch):
    monkeypatch.setattr(UserModel, "probability", lambda user, kind, *_: user.base_rates[kind])


def take_silence_for_yes(monkeypatch):
    def lenient(state, event):
        return advance(state, Event.AFFIRM if event is Event.MISS else event)

    monkeypatch.setattr(tracker, "advance", lenient)


def prune_by_deleting_belief(monkeypatch):
    """The tree shrinks as it should, but only the likeliest leaves pass their belief on."""
    pruned = Partition.pruned

    def deleting(tree, cap):
        kept = sorted(tree.leaves(), key=lambda leaf: leaf.belief)[-cap:]
        mass = sum(leaf.belief for leaf in kept)

        def surviving(leaf):
            return {key: p / mass for key, p in leaf.hypotheses.items() if leaf in kept}

        return pruned(tree.map_leaves(surviving), cap)

    monkeypatch.setattr(Partition, "pruned", deleting)


def disagrees(compare: Callable[[int], None], seed: int) -> bool:
    """A belief that does not sum to 1 is too easy a catch: it fails the test instead."""
    try:
        compare(seed)
    except DisagreementError:
        return True
    return False


@pytest.mark.parametrize(
    ("plant_bug", "compare"),
    [
        (split_belief_evenly, compare_exactly),
        (drop_the_unheard_act, compare_exactly),
        (cancel_the_prior, compare_exactly),
        (never_change_goal, compare_exactly),
        (ignore_reactions_to_the_prompt, compare_exactly),
        (take_silence_for_yes, compare_exactly),
        (prune_by_deleting_belief, compare_pruned),
    ],
)
def test_the_comparison_catches_a_planted_bug_in_most_dialogs(plant_bug, compare, monkeypatch):
    plant_bug(monkeypatch)
    caught = sum(disagrees(compare, seed) for seed in SEEDS)
    print(f"{plant_bug.__name__} broke {caught} of {len(SEEDS)} dialogs")
    assert caught > len(SEEDS) / 2
