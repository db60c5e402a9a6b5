"""The partition tree. Its leaves are disjoint, cover every goal, and carry the hypotheses."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

from smarthome.his.acts import Utterance
from smarthome.his.constraints import Constraint, ValueSet
from smarthome.his.grounding import Grounding
from smarthome.his.ontology import Derivation

Hypotheses: TypeAlias = Mapping[tuple[Utterance | None, Grounding], float]
"""Belief by the user's last act (None if it is not in the N-best list) and grounding state."""


class Factors(NamedTuple):
    """Why a leaf is believed. Their product, normalised over the leaves, is its belief."""

    prior: float
    """Its belief before the last turn, which at first is the present prior."""
    heard: float
    """The likelihood of what was heard, had the user not been prompted."""
    user: float
    """How much likelier the prompt made that."""

    @property
    def product(self) -> float:
        return self.prior * self.heard * self.user

    def pooled_with(self, other: "Factors") -> "Factors":
        prior = self.prior + other.prior
        unprompted = self.prior * self.heard + other.prior * other.heard
        if not unprompted:
            return self
        return Factors(prior, unprompted / prior, (self.product + other.product) / unprompted)


@dataclass(frozen=True, eq=False)
class Partition:
    constraint: Constraint
    support: Mapping[Derivation, float]
    """The prior mass that each derivation has inside this partition."""
    hypotheses: Hypotheses = field(default_factory=dict)
    split_on: tuple[str, ValueSet] | None = None
    children: tuple["Partition", ...] = ()
    """None, or two: the goals that meet `split_on`, and the remainder."""
    lean: float = 1.0
    """For a leaf, how much likelier the situation makes its goals than the rules do."""
    factors: Factors | None = None
    """For a leaf that has been updated."""

    @classmethod
    def root(cls, derivations: Iterable[Derivation]) -> "Partition":
        return cls(Constraint(), {d: d.p for d in derivations}, {(None, Grounding.FRESH): 1.0})

    @cached_property
    def prior(self) -> float:
        """By the rules alone."""
        return sum(self.support.values())

    @property
    def present_prior(self) -> float:
        if self.children:
            return sum(child.present_prior for child in self.children)
        return self.prior * self.lean

    @property
    def reference_prior(self) -> float:
        """The prior under which the recognisers' confidences were calibrated."""
        return sum(mass * d.reference / d.p for d, mass in self.support.items())

    @cached_property
    def belief(self) -> float:
        return sum(self.hypotheses.values()) + sum(child.belief for child in self.children)

    def belief_in(self, *states: Grounding) -> float:
        return sum(p for (_, state), p in self.hypotheses.items() if state in states)

    def leaves(self) -> Iterator["Partition"]:
        if not self.children:
            yield self
        for child in self.children:
            yield from child.leaves()

    def map_leaves(self, change: Callable[["Partition"], Hypotheses]) -> "Partition":
        return self.with_leaves(lambda leaf: leaf.believed(change(leaf), leaf.factors))

    def with_leaves(self, change: Callable[["Partition"], "Partition"]) -> "Partition":
        if not self.children:
            return change(self)
        children = tuple(child.with_leaves(change) for child in self.children)
        return Partition(self.constraint, self.support, {}, self.split_on, children)

    def believed(self, hypotheses: Hypotheses, factors: Factors | None) -> "Partition":
        """This leaf, with another belief."""
        return Partition(self.constraint, self.support, hypotheses, lean=self.lean, factors=factors)

    def leaning(self, leanings: Mapping[Constraint, float]) -> "Partition":
        """The belief before anything is said, with each set of goals that many times likelier.

        Where sets overlap, the first one counts.
        """
        tree = self
        for goals in leanings:
            tree = tree.split(goals)
        leans = dict.fromkeys(tree.leaves(), 1.0)
        for goals, factor in reversed([*leanings.items()]):
            leans |= dict.fromkeys(tree.inside(goals), factor)
        total = sum(leaf.prior * lean for leaf, lean in leans.items())

        def leant(leaf: Partition) -> Partition:
            lean = leans[leaf] / total
            hypotheses: Hypotheses = {(None, Grounding.FRESH): leaf.prior * lean}
            return Partition(leaf.constraint, leaf.support, hypotheses, lean=lean)

        return tree.with_leaves(leant)

    def options(self, slot: str, most: float = math.inf) -> frozenset[Hashable] | None:
        """The values that the slot can still have here, or None if they are endless or too many."""
        allowed = self.constraint[slot]
        found: set[Hashable] = set()
        for derivation in self.support:
            if slot not in derivation.open:
                found.add(derivation.chosen.get(slot))
            elif allowed.complement:
                return None
            else:
                found.update(filter(derivation.open[slot], allowed.values - {None}))
            if len(found) > most:
                return None
        return frozenset(found)

    def prior_within(self, constraint: Constraint) -> float:
        part = self
        for slot, values in constraint:
            if part.constraint[slot].meets(~values):
                part = part._narrowed(slot, values)
        return part.prior

    def belief_within(self, constraint: Constraint) -> float:
        leaves = self.inside(constraint)
        return sum(leaf.belief * leaf.prior_within(constraint) / leaf.prior for leaf in leaves)

    def inside(self, constraint: Constraint) -> Iterator["Partition"]:
        """The leaves that may meet a constraint: wholly, once the tree has been split for it."""
        if not self.children and self._may_meet(constraint):
            yield self
        for child, open_ in zip(self.children, self._open_sides(constraint), strict=True):
            if open_:
                yield from child.inside(constraint)

    def split(self, constraint: Constraint) -> "Partition":
        """Refine until every leaf is wholly inside or outside the constraint (equation 5).

        P(p'|p) is the child's share of the prior mass that p has left after earlier splits. The
        rule's bare probability would be right only for a first split.
        """
        if self.children:
            sides = zip(self.children, self._open_sides(constraint), strict=True)
            children = tuple(child.split(constraint) if open_ else child for child, open_ in sides)
            return self if children == self.children else replace(self, children=children)
        if not self._may_meet(constraint):
            return self
        leaf = self
        for slot, values in constraint:
            if not leaf.constraint[slot].meets(~values):
                continue
            part, remainder = leaf._narrowed(slot, values), leaf._narrowed(slot, ~values)
            if remainder.support:
                total = part.prior + remainder.prior
                children = (
                    part._holding(leaf, part.prior / total).split(constraint),
                    remainder._holding(leaf, remainder.prior / total),
                )
                return Partition(leaf.constraint, leaf.support, {}, (slot, values), children)
            # Nothing else was possible, as with a house's only fan. The leaf now says so.
            leaf = replace(leaf, constraint=part.constraint)
        return leaf

    def pruned(self, max_leaves: int) -> "Partition":
        """Undo the splits that matter least. Belief is merged, never deleted."""
        tree = self
        for _ in range(sum(1 for _ in self.leaves()) - max_leaves):
            tree = tree._merging(min(tree._twigs(), key=Partition._loss_if_merged))
        return tree

    def _open_sides(self, constraint: Constraint) -> tuple[bool, ...]:
        """For each child, whether the split that made it leaves room for the constraint."""
        if self.split_on is None:
            return ()
        slot, values = self.split_on
        return constraint[slot].meets(values), constraint[slot].meets(~values)

    def _may_meet(self, constraint: Constraint) -> bool:
        if not all(self.constraint[slot].meets(values) for slot, values in constraint):
            return False
        narrowed = [(slot, self.constraint[slot] & values) for slot, values in constraint]
        return any(
            all(derivation.share(slot, values) for slot, values in narrowed)
            for derivation in self.support
        )

    def _narrowed(self, slot: str, values: ValueSet) -> "Partition":
        constraint = self.constraint.narrowed(slot, values)
        before, after = self.constraint[slot], constraint[slot]
        support, listed, inverted = {}, after.values, after.complement
        for derivation, mass in self.support.items():
            if slot not in derivation.open:  # as most are, so this spares most of the work
                if (derivation.chosen.get(slot) in listed) != inverted:
                    support[derivation] = mass
            elif share := derivation.share(slot, after):
                support[derivation] = mass * share / derivation.share(slot, before)
        return Partition(constraint, support)

    def _holding(self, whole: "Partition", share: float) -> "Partition":
        hypotheses = {key: share * p for key, p in whole.hypotheses.items()}
        factors = whole.factors and whole.factors._replace(prior=share * whole.factors.prior)
        return Partition(
            self.constraint, self.support, hypotheses, lean=whole.lean, factors=factors
        )

    def _twigs(self) -> Iterator["Partition"]:
        if self.children and not any(child.children for child in self.children):
            yield self
        for child in self.children:
            yield from child._twigs()

    def _loss_if_merged(self) -> float:
        """The belief that would move if the children were merged and split again."""
        part = self.children[0]
        return abs(part.belief - self.belief * part.prior / self.prior)

    def _merging(self, twig: "Partition") -> "Partition":
        if self is twig:
            merged: dict[tuple[Utterance | None, Grounding], float] = defaultdict(float)
            for child in self.children:
                for key, p in child.hypotheses.items():
                    merged[key] += p
            first, second = (child.factors for child in self.children)
            factors = first.pooled_with(second) if first and second else None
            lean = self.present_prior / self.prior
            return Partition(self.constraint, self.support, {**merged}, lean=lean, factors=factors)
        children = tuple(child._merging(twig) for child in self.children)
        return self if children == self.children else replace(self, children=children)
