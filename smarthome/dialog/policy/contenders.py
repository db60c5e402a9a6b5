"""The belief as the policy sees it: the few goals that are in the running."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property

from smarthome.dialog.effects import Effect, World
from smarthome.dialog.goals import Goal
from smarthome.his.constraints import Constraint
from smarthome.his.grounding import Grounding
from smarthome.his.partition import Partition

MAX_OPTIONS = 3
"""The most choices that a question reads out."""
MIN_BELIEF = 0.005

_MIN_TO_REFINE = 0.2
_UNDENIED = tuple(state for state in Grounding if state is not Grounding.DENIED)


@dataclass(frozen=True)
class Contender:
    """Partitions that come to the same thing, with their belief pooled."""

    goal: Goal
    effect: Effect
    partitions: tuple[Partition, ...]

    @cached_property
    def belief(self) -> float:
        return sum(partition.belief_in(*_UNDENIED) for partition in self.partitions)

    @property
    def confirmed(self) -> float:
        return sum(partition.belief_in(Grounding.CONFIRMED) for partition in self.partitions)


def contenders_in(belief: Partition, world: World) -> tuple[Contender, ...]:
    """Likeliest first."""
    pools: dict[Hashable, Contender] = {}
    for leaf in sorted(belief.leaves(), key=lambda leaf: -leaf.belief):
        if leaf.belief < MIN_BELIEF:
            break
        goal = Goal.settled_in(leaf)
        effect = world.effect(goal)
        changes = frozenset(
            (d, *pair) for d, values in effect.changes.items() for pair in values.items()
        )
        alike = changes and not effect.plans
        key = changes if alike else leaf if goal.missing(world.house) else goal
        pool = pools.get(key, Contender(goal, effect, ()))
        pools[key] = replace(pool, partitions=(*pool.partitions, leaf))
    return tuple(sorted(pools.values(), key=lambda contender: -contender.belief))


def refined(belief: Partition) -> Partition:
    """Split a likely partition into its few targets or actions, so that they can be offered."""
    for slot in ("target", "action"):
        for leaf in belief.leaves():
            options = leaf.options(slot, MAX_OPTIONS) if leaf.belief >= _MIN_TO_REFINE else None
            if options and not leaf.constraint[slot].complement:
                for option in sorted(options, key=_stable):
                    belief = belief.split(Constraint.of(dict(leaf.constraint) | {slot: option}))
    return belief


def _stable(option: Hashable) -> list[str]:
    return sorted(option) if isinstance(option, frozenset) else [str(option)]
