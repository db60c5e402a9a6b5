"""The tracker for any domain, behind one small class."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from smarthome.his.acts import Prompt, UserModel, Utterance
from smarthome.his.constraints import Constraint
from smarthome.his.ontology import Rule, Vocabulary, derive
from smarthome.his.partition import Partition
from smarthome.his.update import update


@dataclass(frozen=True)
class Tracker:
    """A belief about one goal. Each step returns a new one, so any turn can be tried again."""

    tree: Partition
    user: UserModel
    has_heard: bool = False

    @classmethod
    def of(
        cls, rules: Sequence[str], values: Mapping[str, Sequence[Hashable]], user: UserModel
    ) -> "Tracker":
        """`values` lists those of each symbol that has no rules. Raises ValueError."""
        if not rules:
            raise ValueError("a tracker needs at least one rule")
        vocabularies = {symbol: _uniform(frozenset(listed)) for symbol, listed in values.items()}
        return cls(Partition.root(derive([*map(_rule, rules)], vocabularies)), user)

    def leaning(self, leanings: Mapping[Constraint, float]) -> "Tracker":
        """A start in which each set of goals is that many times likelier than the rules say."""
        if self.has_heard:
            raise ValueError("a leaning is a prior, so it comes before anything is heard")
        self._check_slots(leanings)
        if not all(factor > 0 for factor in leanings.values()):
            raise ValueError("a leaning must be above 0")
        return replace(self, tree=self.tree.leaning(leanings))

    def hear(self, heard: Mapping[Utterance, float], prompt: Prompt | None = None) -> "Tracker":
        """`heard` is an N-best list of acts, and `prompt` the question that it answers."""
        if not (all(p >= 0 for p in heard.values()) and sum(heard.values()) <= 1 + 1e-9):
            raise ValueError("confidences must be at least 0 and sum to at most 1")
        if unknown := {utterance.kind for utterance in heard} - self.user.base_rates.keys():
            raise ValueError(f"the user model has no act {min(unknown)!r}")
        prompt = prompt or Prompt()
        self._check_slots([*prompt.about, *(utterance.content for utterance in heard)])
        return replace(self, tree=update(self.tree, prompt, heard, self.user), has_heard=True)

    def belief(self, goals: Constraint) -> float:
        self._check_slots([goals])
        return self.tree.belief_within(goals)

    def likeliest(self) -> tuple[dict[str, Hashable], float]:
        """The slots that the leading partition settles, and its belief."""
        leaf = max(self.tree.leaves(), key=lambda leaf: leaf.belief)
        slots = (slot for each in leaf.support for slot in (*each.chosen, *each.open))
        options = {slot: leaf.options(slot, most=1) or () for slot in dict.fromkeys(slots)}
        settled = {slot: v for slot, values in options.items() for v in values if v is not None}
        return settled, leaf.belief

    def _check_slots(self, constraints: Iterable[Constraint]) -> None:
        known = {slot for each in self.tree.support for slot in (*each.chosen, *each.open)}
        if unknown := {slot for constraint in constraints for slot, _ in constraint} - known:
            raise ValueError(f"no rule has a slot {min(unknown)!r}")


def _rule(text: str) -> Rule:
    try:
        return Rule.parse(text)
    except ValueError as error:
        raise ValueError(f"{text!r}: {error}") from None


def _uniform(values: frozenset[Hashable]) -> Vocabulary | None:
    return (lambda value: (value in values) / len(values)) if values else None
