"""The system acts that make sense for a belief. A policy chooses among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from smarthome.dialog.goals import NO_VALUE, Goal, Task
from smarthome.dialog.policy.contenders import MAX_OPTIONS, MIN_BELIEF, Contender
from smarthome.his.acts import Kind, Prompt
from smarthome.house.model import House
from smarthome.messages import Doubt, Ids, Settings, Term

_CONTENDERS = 8
_MIN_OPTION = 0.08


class Step(StrEnum):
    COMMIT = "commit"
    CONFIRM = "confirm"
    SELECT = "select"
    REQUEST = "request"
    START_OVER = "start over"


@dataclass(frozen=True)
class Candidate:
    step: Step
    about: tuple[Contender, ...] = ()
    slot: str | None = None
    """What a request or a choice asks for."""
    settles: float = 0.0
    """The belief that a commit is right, or that the answer to a question settles the goal."""
    further_questions: int = 0
    reward: float = 0.0
    """What the policy expects of it."""
    doubt: Doubt | None = None
    """The rule's reason for a confirmation, if a rule asks for it."""
    terms: tuple[Term, ...] = ()
    """What `reward` is made of."""

    @property
    def is_yes_or_no(self) -> bool:
        return self.step is Step.CONFIRM

    @property
    def asks_consent(self) -> bool:
        return self.is_yes_or_no and self.about[0].effect.risky

    @property
    def is_offer(self) -> bool:
        return self.is_yes_or_no and self.about[0].goal.task is Task.OFFER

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

    @property
    def choices(self) -> tuple[Ids, ...]:
        """The targets of a choice, without the devices that are meant whatever the answer."""
        targets = self.targets
        if self.step is not Step.SELECT or self.slot != "target":
            return targets
        common = frozenset.intersection(*targets)
        return targets if common in targets else tuple(target - common for target in targets)

    def offered_targets(self) -> set[Ids]:
        """With those of a request that leaves a known few open."""
        partitions = (partition for contender in self.about for partition in contender.partitions)
        options = (
            option for partition in partitions for option in partition.options("target") or ()
        )
        return {option for option in options if isinstance(option, frozenset)}

    @property
    def asks(self) -> str | None:
        """The slot, as the protocol names it."""
        return {"timing": "time", "errand": "target"}.get(self.slot or "", self.slot)

    def prompt(self) -> Prompt:
        partitions = (partition for contender in self.about for partition in contender.partitions)
        return Prompt(self.step, tuple(partition.constraint for partition in partitions))


@dataclass(frozen=True)
class Situation:
    """All that a policy decides from."""

    house: House
    contenders: Sequence[Contender]
    asked: Candidate | None = None
    """The question that the user has just answered."""
    answer: Kind | None = None
    """The likeliest kind of the user's act, if anything was heard."""
    doubt: Doubt | None = None

    def candidates(self) -> Iterator[Candidate]:
        yield Candidate(Step.START_OVER)
        leading = self.contenders[:_CONTENDERS]
        complete = [c for c in leading if not c.goal.missing(self.house) and c.belief > MIN_BELIEF]
        for contender in complete[:2]:
            yield from self._commit(contender)
            if contender.goal.commands or contender.effect.matters:
                yield Candidate(
                    Step.CONFIRM, (contender,), None, contender.belief, doubt=self.doubt
                )
        yield from self._select([c for c in leading if c.belief >= _MIN_OPTION])
        for contender in leading[:2]:
            yield from self._request(contender)

    @property
    def _proposed(self) -> Settings:
        confirming = self.asked and self.asked.step is Step.CONFIRM
        return self.asked.about[0].effect.changes if self.asked and confirming else {}

    def _commit(self, contender: Contender) -> Iterator[Candidate]:
        doubted = self.doubt and contender.effect.matters
        if not (contender.effect.risky or doubted or contender.goal.task is Task.OFFER):
            alike = (c for c in self.contenders if c is contender or _as_good(c, contender))
            yield Candidate(Step.COMMIT, (contender,), settles=sum(c.belief for c in alike))
        # No policy can choose to open a door, take its own offer or overrule a doubt.
        elif contender.effect.changes == self._proposed and contender.confirmed > 0.5:
            yield Candidate(Step.COMMIT, (contender,), settles=contender.confirmed)

    def _select(self, likely: Sequence[Contender]) -> Iterator[Candidate]:
        alike = (c for c in likely if c.goal.task is likely[0].goal.task)
        sayable = [c for c in alike if c.goal.target or (c.goal.errand and c.effect.plans)]
        options = [c for c in sayable if c.goal.action or not sayable[0].goal.action]
        options = _worth_telling_apart(options)[:MAX_OPTIONS]
        slot = _differing_slot([option.goal for option in options])
        if slot and (slot == "target" or not any(o.goal.missing(self.house) for o in options)):
            belief = sum(option.belief for option in options)
            further = min(len(option.goal.missing(self.house)) for option in options)
            offered = frozenset().union(*(option.goal.target or () for option in options))
            rank = {device.id: index for index, device in enumerate(self.house.in_order(offered))}
            if all(isinstance(option.goal.value, int | float) for option in options):
                options.sort(key=lambda option: float(option.goal.value or 0))
            options.sort(
                key=lambda option: option.goal.errand.records if option.goal.errand else ()
            )
            options.sort(key=lambda option: sorted(rank[d] for d in option.goal.target or ()))
            yield Candidate(Step.SELECT, tuple(options), slot, belief, further)

    def _request(self, leader: Contender) -> Iterator[Candidate]:
        missing = leader.goal.missing(self.house)
        if not (leader.goal.commands or leader.goal.task is Task.STATUS or missing == ("timing",)):
            return
        constraint = leader.partitions[0].constraint
        stated = {slot: values for slot, values in constraint if not values.complement}
        if stated.keys() <= {"task", "type"}:
            return  # The user has said nothing that a question could build on.
        sets_value = leader.goal.action and self.house.catalog.actions[leader.goal.action].sets
        for slot in missing[:1] or ("target", "value")[: 2 if sets_value else 1]:
            rest = [
                (name, required) for name, required in stated.items() if name not in (slot, "type")
            ]
            alike = tuple(
                contender
                for contender in self.contenders
                if all(
                    contender.partitions[0].constraint[name] == required for name, required in rest
                )
            )
            if missing or len(alike) > MAX_OPTIONS:
                belief = sum(contender.belief for contender in alike)
                yield Candidate(Step.REQUEST, alike, slot, belief, len(missing[1:]))


def _worth_telling_apart(options: Sequence[Contender]) -> list[Contender]:
    """For one target, nothing that is so already, and no two ways to go the same way."""
    kept: list[Contender] = []
    for option in options:
        rivals = [other for other in options if other.goal.target == option.goal.target]
        idle = option.effect.wanted and not option.effect.changes
        if idle and any(rival.effect.changes for rival in rivals):
            continue
        if not any(_much_the_same(option, other) for other in kept):
            kept.append(option)
    return kept


def _as_good(first: Contender, second: Contender) -> bool:
    """Whichever of the two was meant, the other would do."""
    a, b = first.goal, second.goal
    if a.task is not b.task or a.target != b.target or a.timing != b.timing:
        return False
    if a.task is Task.STATUS:  # Each answer says what it is the answer to.
        return a.target is not None
    if a.obstacle and b.obstacle:
        return a.obstacle.kind == b.obstacle.kind
    alike = a.task is Task.CONTROL and first.effect.changes == second.effect.changes
    return (alike and bool(first.effect.changes)) or _same_step(first, second)


def _same_step(first: Contender, second: Contender) -> bool:
    """A bit dimmer or just dimmer: with no number said, either would do."""
    sizes = (NO_VALUE, "small")
    unsized = all(c.goal.task is Task.CONTROL and c.goal.value in sizes for c in (first, second))
    same_way = first.effect.directions and first.effect.directions == second.effect.directions
    return unsized and bool(same_way) and first.goal.target == second.goal.target


def _much_the_same(first: Contender, second: Contender) -> bool:
    """As "dim it" and "set it to 25%" are. Two plain values are a real choice."""
    if first.goal.task is Task.STATUS:
        return first.goal.target == second.goal.target
    if first.goal.target != second.goal.target or first.goal.action == second.goal.action:
        return False
    return bool(first.effect.directions & second.effect.directions)


def _differing_slot(goals: Sequence[Goal]) -> str | None:
    for slot in ("target", "action", "value", "errand", "timing"):
        if len({getattr(goal, slot) for goal in goals}) > 1:
            return slot
    return None
