"""The pursuit of one goal. It ends when the goal is met, so no goal outlives its execution."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from smarthome.dialog.habits import Tie
from smarthome.dialog.policy.candidates import Candidate, Step
from smarthome.dialog.policy.strategy import Belief
from smarthome.his.acts import Kind
from smarthome.messages import Doubt, Ids

_MOST_TIMES = 2


@dataclass(frozen=True)
class Episode:
    belief: Belief
    asked: tuple[Candidate, ...] = ()
    """The questions so far."""
    answer: Kind | None = None
    ranking: Sequence[Candidate] = ()
    """The policy's choices since that answer, best first."""
    doubt: Doubt | None = None
    passed_over: Mapping[Ids, Ids] = field(default_factory=dict)
    """For each target that was called "everything", the plugs that it leaves out."""
    tie: Tie | None = None
    """What its first words left open, from which a habit is learnt."""

    def __deepcopy__(self, memo: object) -> "Episode":
        """Nothing in it ever changes, and a belief is dear to copy."""
        return self

    @property
    def question(self) -> Candidate | None:
        return self.asked[-1] if self.asked else None

    def times_asked(self, question: Candidate) -> int:
        return sum(_gist(earlier) == _gist(question) for earlier in self.asked)

    def may_ask(self, question: Candidate) -> bool:
        return self.times_asked(question) < _MOST_TIMES

    def still_wants_a_yes(self, best: Candidate) -> bool:
        """Consent or an offer was met with nothing, a doubtful yes, or the command again."""
        asked = self.question
        if not (asked and (asked.asks_consent or asked.is_offer)):
            return False
        repeated = self.answer == "inform" and _gist(best) == _gist(asked)
        return repeated or self.answer in (None, "affirm")


def _gist(question: Candidate) -> Hashable:
    """What makes two questions the same to the user."""
    about = [question.known] if question.step is Step.REQUEST else [c.goal for c in question.about]
    return question.step, question.slot, frozenset(about)
