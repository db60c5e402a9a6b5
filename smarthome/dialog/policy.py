"""The paper's policy: heuristics propose system acts, and the best expected reward wins.

A question is worth what follows it: success if the answer settles the goal, and otherwise
starting over. So there are no confidence thresholds here, only the rewards in the ontology.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from smarthome.dialog.effects import Effect, World
from smarthome.dialog.goals import Goal, Task
from smarthome.dialog.parameters import Rewards
from smarthome.his.acts import Prompt
from smarthome.his.constraints import Constraint
from smarthome.his.grounding import Grounding
from smarthome.his.partition import Partition
from smarthome.house.model import House
from smarthome.messages import Ids, Settings

MAX_OPTIONS = 3
_CONTENDERS = 8
_MIN_BELIEF = 0.005
_MIN_OPTION = 0.08
_MIN_TO_REFINE = 0.2
_MAX_COST_FACTOR = 3
_UNDENIED = tuple(state for state in Grounding if state is not Grounding.DENIED)


class Step(StrEnum):
    COMMIT = "commit"
    CONFIRM = "confirm"
    SELECT = "select"
    REQUEST = "request"
    START_OVER = "start over"


@dataclass(frozen=True)
class Contender:
    """Partitions that come to the same thing, with their belief pooled."""

    goal: Goal
    effect: Effect
    partitions: tuple[Partition, ...]

    @property
    def belief(self) -> float:
        return sum(partition.belief_in(*_UNDENIED) for partition in self.partitions)

    @property
    def confirmed(self) -> float:
        return sum(partition.belief_in(Grounding.CONFIRMED) for partition in self.partitions)


@dataclass(frozen=True)
class Candidate:
    step: Step
    reward: float
    about: tuple[Contender, ...] = ()
    slot: str | None = None
    """What a request or a choice asks for."""

    @property
    def known(self) -> Goal:
        """The goal, without the part that is being asked for."""
        if not self.about:
            return Goal()
        goal = self.about[0].goal
        if self.slot == "action":
            return replace(goal, action=None, value=None)
        return replace(goal, value=None) if self.slot == "value" else goal

    @property
    def targets(self) -> tuple[Ids, ...]:
        return tuple(contender.goal.target for contender in self.about if contender.goal.target)

    def prompt(self) -> Prompt:
        partitions = (partition for contender in self.about for partition in contender.partitions)
        return Prompt(self.step, tuple(partition.constraint for partition in partitions))


def refined(belief: Partition) -> Partition:
    """Split a likely partition into its few targets or actions, so that they can be offered."""
    for slot in ("target", "action"):
        for leaf in belief.leaves():
            options = leaf.options(slot) if leaf.belief >= _MIN_TO_REFINE else None
            if options and len(options) <= MAX_OPTIONS and not leaf.constraint[slot].complement:
                for option in sorted(options, key=_stable):
                    belief = belief.split(Constraint.of(dict(leaf.constraint) | {slot: option}))
    return belief


def _stable(option: Hashable) -> list[str]:
    return sorted(option) if isinstance(option, frozenset) else [str(option)]


def rank(belief: Partition, world: World, rewards: Rewards, proposed: Settings) -> list[Candidate]:
    """The candidates, best first. `proposed` is what the last question asked consent for."""
    policy = _Policy(world.house, rewards, _contenders(belief, world), proposed)
    return sorted(policy.candidates(), key=lambda candidate: -candidate.reward)


def _contenders(belief: Partition, world: World) -> list[Contender]:
    pools: dict[Hashable, Contender] = {}
    for leaf in sorted(belief.leaves(), key=lambda leaf: -leaf.belief):
        if leaf.belief < _MIN_BELIEF:
            break
        goal = Goal.settled_in(leaf)
        effect = world.effect(goal)
        changes = frozenset((d, *pair) for d, own in effect.changes.items() for pair in own.items())
        key = changes or (leaf if goal.missing(world.house) else goal)
        pool = pools.get(key, Contender(goal, effect, ()))
        pools[key] = replace(pool, partitions=(*pool.partitions, leaf))
    return sorted(pools.values(), key=lambda contender: -contender.belief)


@dataclass(frozen=True)
class _Policy:
    house: House
    rewards: Rewards
    contenders: Sequence[Contender]
    proposed: Settings

    def candidates(self) -> Iterator[Candidate]:
        yield Candidate(Step.START_OVER, self.rewards.start_over)
        leading = self.contenders[:_CONTENDERS]
        complete = [c for c in leading if not c.goal.missing(self.house) and c.belief > _MIN_BELIEF]
        for contender in complete[:2]:
            yield from self._commit(contender)
            if contender.goal.commands or contender.effect.changes:
                reward = self._asking(self.rewards.questions.confirm, contender.belief)
                yield Candidate(Step.CONFIRM, reward, (contender,))
        yield from self._select([c for c in leading if c.belief >= _MIN_OPTION])
        for contender in leading[:2]:
            yield from self._request(contender)

    def _commit(self, contender: Contender) -> Iterator[Candidate]:
        effect, belief = contender.effect, contender.belief
        if effect.risky:
            # No reward buys an open door: it takes a yes to exactly this change.
            belief = contender.confirmed if effect.changes == self.proposed else 0
            if belief <= 0.5:
                return
        reward = belief * self.rewards.success + (1 - belief) * self._if_wrong(effect)
        yield Candidate(Step.COMMIT, reward, (contender,))

    def _if_wrong(self, effect: Effect) -> float:
        rewards = self.rewards
        if effect.risky:
            return rewards.wrong_risky_change
        if not effect.changes:
            return rewards.wrong_words
        worst = min(rewards.wrong_change[kind] for kind in self.house.types_of(effect.changes))
        further = rewards.each_further_device * (len(effect.changes) - 1)
        return worst * min(1 + further, _MAX_COST_FACTOR)

    def _asking(self, cost: float, settles: float, further_questions: int = 0) -> float:
        afterwards = self.rewards.success + further_questions * self.rewards.questions.request
        return cost + settles * afterwards + (1 - settles) * self.rewards.start_over

    def _select(self, likely: Sequence[Contender]) -> Iterator[Candidate]:
        sayable = [c for c in likely if c.goal.target and c.goal.task is likely[0].goal.task]
        options = [c for c in sayable if c.goal.action or not sayable[0].goal.action][:MAX_OPTIONS]
        slot = _differing_slot([option.goal for option in options])
        if slot and (slot == "target" or not any(o.goal.missing(self.house) for o in options)):
            belief = sum(option.belief for option in options)
            further = min(len(option.goal.missing(self.house)) for option in options)
            reward = self._asking(self.rewards.questions.select, belief, further)
            order = list(self.house.devices)
            options.sort(key=lambda option: min(map(order.index, option.goal.target or ())))
            yield Candidate(Step.SELECT, reward, tuple(options), slot)

    def _request(self, leader: Contender) -> Iterator[Candidate]:
        if not leader.goal.commands and leader.goal.task is not Task.STATUS:
            return
        missing = leader.goal.missing(self.house)
        constraint = leader.partitions[0].constraint
        stated = {slot: values for slot, values in constraint if not values.complement}
        if stated.keys() <= {"task", "type"}:
            return  # The user has said nothing that a question could build on.
        sets_value = leader.goal.action and self.house.catalog.actions[leader.goal.action].sets
        for slot in missing[:1] or ("target", "value")[: 2 if sets_value else 1]:
            rest = [(name, own) for name, own in stated.items() if name not in (slot, "type")]
            alike = tuple(
                contender
                for contender in self.contenders
                if all(contender.partitions[0].constraint[name] == own for name, own in rest)
            )
            if missing or len(alike) > MAX_OPTIONS:
                belief = sum(contender.belief for contender in alike)
                reward = self._asking(self.rewards.questions.request, belief, len(missing[1:]))
                yield Candidate(Step.REQUEST, reward, alike, slot)


def _differing_slot(goals: Sequence[Goal]) -> str | None:
    for slot in ("target", "action", "value"):
        if len({getattr(goal, slot) for goal in goals}) > 1:
            return slot
    return None
