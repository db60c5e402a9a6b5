"""Dialog managers of the usual kinds, to compare with.

They share our language understanding, candidate acts, replies and rules of conduct. Only the
tracker and the policy differ.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import prod
from typing import TypeAlias

from smarthome.dialog.policy.candidates import Candidate, Situation, Step
from smarthome.dialog.policy.contenders import refined
from smarthome.dialog.policy.strategy import Belief, Strategy
from smarthome.his.acts import CONFIRM, Prompt, Utterance
from smarthome.his.constraints import Constraint
from smarthome.his.grounding import Grounding
from smarthome.his.partition import Hypotheses, Partition

_Frames: TypeAlias = Mapping[Constraint, float]

_DEVICE_SLOTS = {"type": "target", "target": "target", "value": "value"}
_VALUES_PER_SLOT = 3
_MIN_FRAME = 0.005


@dataclass(frozen=True)
class Thresholds:
    """Act above one confidence, ask above another, and otherwise ask for a repeat."""

    act: float
    ask: float

    def rank(self, situation: Situation) -> list[Candidate]:
        def preference(candidate: Candidate) -> tuple[bool, bool, float]:
            """What is sure enough to do is done, or confirmed if it takes a yes."""
            if candidate.step is Step.START_OVER:
                return False, False, self.ask
            step = candidate.step if candidate.settles >= self.act else None
            return step is Step.COMMIT, step is Step.CONFIRM, candidate.settles

        candidates = [replace(c, reward=c.settles) for c in situation.candidates()]
        commands = [c for c in candidates if c.step is Step.CONFIRM]
        # What changes nothing needs no threshold of its own: it only has to come first.
        harmless = [
            c for c in candidates
            if c.step is Step.COMMIT and c.settles >= 0.5 and not c.about[0].effect.changes
            and all(c.about != command.about for command in commands)
        ]  # fmt: skip
        allowed = [c for c in candidates if c.step is not Step.COMMIT or c.settles >= self.act]
        return harmless or sorted(allowed, key=preference, reverse=True)


ONE_BEST_THRESHOLDS = Thresholds(act=0.5, ask=0.05)
"""As a sweep tunes them in the demo house."""


def one_best(prior: Partition, thresholds: Thresholds = ONE_BEST_THRESHOLDS) -> Strategy:
    return Strategy(_Form(prior), thresholds, transcripts=1)


def per_slot(prior: Partition, thresholds: Thresholds) -> Strategy:
    return Strategy(_Slots(prior), thresholds)


class _Priorless(ABC):
    """With no prior of its own, a baseline takes the situation as a part of what it hears."""

    @abstractmethod
    def updated(self, prompt: Prompt, heard: Mapping[Utterance, float]) -> Belief: ...

    def opened(
        self, heard: Mapping[Utterance, float], leanings: Mapping[Utterance, float]
    ) -> Belief:
        return self.updated(Prompt(), heard)


@dataclass(frozen=True)
class _Form(_Priorless):
    """Form filling from the top transcript. It has several frames only if that is ambiguous."""

    prior: Partition
    frames: _Frames = field(default_factory=dict)
    confirmed: bool = False

    @cached_property
    def tree(self) -> Partition:
        return _as_tree(self.prior, self.frames, self.confirmed)

    def updated(self, prompt: Prompt, heard: Mapping[Utterance, float]) -> Belief:
        top = max(heard, key=heard.__getitem__, default=None)
        if top is None or (top.kind == "affirm" and prompt.kind != CONFIRM):
            return _Form(self.prior, self.frames)
        if top.kind == "negate":
            return _Form(self.prior)
        if top.kind == "affirm":
            return _Form(self.prior, {prompt.about[0]: 1.0}, confirmed=True)
        frames: dict[Constraint, float] = defaultdict(float)
        for utterance, p in heard.items():
            for frame, share in self._filled(utterance.content, prompt).items():
                frames[frame] += p * share
        return _Form(self.prior, frames)

    def _filled(self, content: Constraint, prompt: Prompt) -> _Frames:
        """An answer joins the frames that it fits, and is no surer than they were together."""
        if not content["task"].complement or not prompt.about:
            return {content: 1.0}
        joined = {_both(frame, content): p for frame, p in self.frames.items()}
        fitting = {frame: p for frame, p in joined.items() if self.prior.prior_within(frame)}
        scale = sum(self.frames.values()) / (sum(fitting.values()) or 1)
        return {frame: p * scale for frame, p in fitting.items()}


@dataclass(frozen=True)
class _Slots(_Priorless):
    """One distribution each for the action, the target and the value, over the whole N-best list.

    Each follows the focus rule of DSTC2: new = score + (1 - total score) x old.
    """

    prior: Partition
    slots: Mapping[str, _Frames] = field(default_factory=dict)
    takes: frozenset[tuple[Constraint, Constraint]] = frozenset()
    """The values that each action is known to take: no lamp is dimmed to blue."""
    confirmed: bool = False

    @cached_property
    def tree(self) -> Partition:
        choices = [_likeliest(self.slots.get(slot, {})) for slot in ("action", "target", "value")]
        frames: dict[Constraint, float] = defaultdict(float)
        for parts in product(*choices):
            action, target, value = (part for part, _ in parts)
            frame = Constraint(
                (*action, *target, *(value if (action, value) in self.takes else ()))
            )
            if not self.prior.prior_within(frame):
                frame = action  # "Undo" has no target, whatever that slot holds.
            frames[frame] += prod(p for _, p in parts)
        kept = {frame: p for frame, p in frames.items() if frame.conditions and p >= _MIN_FRAME}
        return _as_tree(self.prior, kept, self.confirmed)

    def updated(self, prompt: Prompt, heard: Mapping[Utterance, float]) -> Belief:
        asked = _by_slot(prompt.about[0]) if prompt.kind == CONFIRM else {}
        affirmed, denied = (heard.get(Utterance(kind), 0) for kind in ("affirm", "negate"))
        scores: dict[str, dict[Constraint, float]] = defaultdict(lambda: defaultdict(float))
        takes = set(self.takes)
        for utterance, p in heard.items():
            parts = asked if utterance.kind == "affirm" else _by_slot(utterance.content)
            if {"action", "value"} <= parts.keys():
                takes.add((parts["action"], parts["value"]))
            for slot, part in parts.items():
                scores[slot][part] += p
        for slot, old in self.slots.items():
            kept = 1 - min(sum(scores[slot].values()), 1)
            for part, p in old.items():
                scores[slot][part] += kept * p * (1 - denied if asked.get(slot) == part else 1)
        return _Slots(
            self.prior, scores, frozenset(takes), confirmed=bool(asked) and affirmed > 0.5
        )


def _by_slot(content: Constraint) -> dict[str, Constraint]:
    parts: dict[str, Constraint] = defaultdict(Constraint)
    for name, values in content:
        if not values.complement and name != "type":
            slot = _DEVICE_SLOTS.get(name, "action")
            parts[slot] = parts[slot].narrowed(name, values)
    return dict(parts)


def _likeliest(values: _Frames) -> list[tuple[Constraint, float]]:
    best = sorted(values.items(), key=lambda pair: -pair[1])[:_VALUES_PER_SLOT]
    return [*best, (Constraint(), max(1 - sum(values.values()), 0))]


def _both(first: Constraint, second: Constraint) -> Constraint:
    for slot, values in second:
        first = first.narrowed(slot, values)
    return first


def _as_tree(prior: Partition, frames: _Frames, confirmed: bool) -> Partition:
    """Frames in the form that the policy and the belief pane read."""
    tree = prior
    for frame in frames:
        tree = tree.split(frame)
    unsaid = max(1 - sum(frames.values()), 0)
    belief = {leaf: unsaid * leaf.prior for leaf in tree.leaves()}
    for frame, p in frames.items():
        leaves = list(tree.inside(frame))
        for leaf in leaves:
            belief[leaf] += p * leaf.prior / sum(sibling.prior for sibling in leaves)
    state = Grounding.CONFIRMED if confirmed else Grounding.MENTIONED

    def hypotheses(leaf: Partition) -> Hypotheses:
        return {(None, state): belief[leaf]}

    return refined(tree.map_leaves(hypotheses))
