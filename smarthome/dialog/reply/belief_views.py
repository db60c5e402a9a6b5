"""Describes the belief and the policy's choice in words, for the turn's record."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache

from smarthome.dialog.goals import NO_VALUE, Errand, Goal, GuideQuery, Inquiry, Obstacle, Task
from smarthome.dialog.policy.candidates import Candidate, Step
from smarthome.dialog.reply.phrasebook import fill
from smarthome.dialog.reply.reasons import reason
from smarthome.dialog.reply.wording import Wording
from smarthome.his.acts import Utterance
from smarthome.his.constraints import ValueSet
from smarthome.his.partition import Partition
from smarthome.messages import (
    CandidateView,
    Deliberation,
    FactorsView,
    HypothesisView,
    PartitionView,
    SystemAct,
)
from smarthome.timing import Timing

_HYPOTHESES = 6
_COMMITS = {
    Task.STATUS: SystemAct.INFORM,
    Task.GUIDE: SystemAct.INFORM,
    Task.SCHEDULE: SystemAct.SCHEDULE,
    Task.IMPOSSIBLE: SystemAct.DECLINE,
    Task.TALK: SystemAct.NONE,
}


def deliberation(
    belief: Partition, candidates: Sequence[Candidate], wording: Wording
) -> Deliberation:
    goals = {leaf: Goal.settled_in(leaf) for leaf in belief.leaves()}
    viewer = _Viewer(wording, goals)
    device_belief: dict[str, float] = defaultdict(float)
    for leaf, goal in goals.items():
        for device in sorted(goal.target or ()):
            device_belief[device] += leaf.belief
    anything = wording.say("anything")
    root = PartitionView(anything, anything, "", 1.0, belief.belief, viewer.children(belief))
    ranking = tuple(map(viewer.candidate, candidates))
    why = reason(candidates[0], wording)
    options = viewer.options(candidates[0])
    return Deliberation(root, viewer.hypotheses(), ranking, dict(device_belief), why, options)


class _Viewer:
    def __init__(self, wording: Wording, goals: dict[Partition, Goal]) -> None:
        self._wording = wording
        self._goals = goals
        self._words = cache(wording.goal)
        factors = [leaf.factors for leaf in goals if leaf.factors]
        self._unprompted = sum(part.prior * part.heard for part in factors)
        self._prompted = sum(part.product for part in factors)

    def children(self, parent: Partition) -> tuple[PartitionView, ...]:
        if parent.split_on is None:
            return ()
        slot = parent.split_on[0]
        views = []
        for part, values in _siblings(parent, slot):
            label = self._label(slot, values) if values else self._other(slot)
            rule = f"{slot} -> {label}" if values else ""
            prior = part.prior / parent.prior
            children, factors = self.children(part), self._factors(part)
            views.append(
                PartitionView(label, self._goal(part), rule, prior, part.belief, children, factors)
            )
        return tuple(sorted(views, key=lambda view: (not view.rule, -view.p)))

    def hypotheses(self) -> tuple[HypothesisView, ...]:
        every = [(p, leaf, *key) for leaf in self._goals for key, p in leaf.hypotheses.items()]
        return tuple(
            HypothesisView(self._goal(leaf), self._utterance(utterance), grounding, p)
            for p, leaf, utterance, grounding in sorted(every, key=lambda h: -h[0])[:_HYPOTHESES]
        )

    def candidate(self, candidate: Candidate) -> CandidateView:
        goals = [contender.goal for contender in candidate.about]
        about = self._wording.listing([*map(self._wording.goal, goals)], "or")
        match candidate.step:
            case Step.COMMIT:
                act = _COMMITS.get(goals[0].task or Task.TALK, SystemAct.EXECUTE)
            case Step.START_OVER:
                act = SystemAct.REPEAT
            case Step.REQUEST:
                act, about = SystemAct.REQUEST, candidate.asks or ""
            case _:
                act = SystemAct(candidate.step)
        return CandidateView(act, about, candidate.reward, candidate.terms)

    def options(self, choice: Candidate) -> tuple[str, ...]:
        offered = choice.about if choice.step is Step.SELECT else ()
        return tuple(self._goal(contender.partitions[0]) for contender in offered)

    def _factors(self, leaf: Partition) -> FactorsView | None:
        """Each likelihood over its mean, so that the product needs no normalising."""
        if leaf.factors is None:
            return None
        prior, heard, user = leaf.factors
        return FactorsView(
            prior, heard / self._unprompted, user * self._unprompted / self._prompted
        )

    def _goal(self, partition: Partition) -> str:
        goal = self._goals.get(partition) or Goal.settled_in(partition)
        words = self._words(goal)
        others = [slot for slot, values in partition.constraint if values.complement]
        if goal.task and others:
            return f"{words} ({self._other(others[0])})"
        return words

    def _other(self, slot: str) -> str:
        return self._wording.say("other", slot=self._wording.book.slots[slot])

    def _utterance(self, utterance: Utterance | None) -> str:
        if utterance is None:
            return self._wording.say("unheard")
        slots = [self._label(slot, values) for slot, values in utterance.content if slot != "type"]
        return f"{self._term(utterance.kind)}({', '.join(slots)})"

    def _label(self, slot: str, values: ValueSet) -> str:
        if len(values.values) > 2:
            return self._wording.say("one_of", count=len(values.values))
        return self._wording.listing(sorted(self._value(slot, v) for v in values.values), "or")

    def _value(self, slot: str, value: Hashable) -> str:
        book = self._wording.book
        match value:
            case str():
                return self._word(slot, value)
            case frozenset():
                return self._wording.devices(value)
            case tuple():
                return self._wording.goal(Goal(Task.OFFER, steps=value))
            case Inquiry(intent):
                return book.questions.get(intent) or self._term(intent)
            case Errand():
                return self._wording.errand(value, None)
            case Timing():
                return self._wording.timing(value) or self._wording.say("at_once")
            case Obstacle(kind):
                return self._term(kind)
            case GuideQuery(subject):
                return self._term(subject.content) if subject else self._wording.say("anything")
        return self._term(value)

    def _word(self, slot: str, value: str) -> str:
        book, house = self._wording.book, self._wording.house
        match slot:
            case "task":
                return book.tasks[Task(value)]
            case "type" if value in book.types:
                return book.types[value][0]
            case "action":
                return " ".join(fill(book.actions[value][0], value="…").split())
            case "value" if value == NO_VALUE:
                return self._wording.say("usual_step")
            case "value" if value in house.devices:
                return self._wording.devices(frozenset({value}))
            case "value" if value in house.scenes:
                return house.scenes[value].name(self._wording.lang)
        return self._term(value)

    def _term(self, term: Hashable) -> str:
        book, channels = self._wording.book, self._wording.house.channels.values()
        for broadcast in (
            *channels,
            *(programme for channel in channels for programme in channel.guide),
        ):
            if broadcast.id == term:
                return broadcast.name(self._wording.lang)
        return (book.terms | book.colors).get(str(term), str(term).replace("_", " "))


def _siblings(partition: Partition, slot: str) -> Iterator[tuple[Partition, ValueSet | None]]:
    """A chain of splits on one slot, as the alternatives side by side and their one remainder."""
    while partition.split_on and partition.split_on[0] == slot:
        yield partition.children[0], partition.split_on[1]
        partition = partition.children[1]
    left = partition.constraint[slot]
    yield partition, None if left.complement else ValueSet(partition.options(slot) or left.values)
