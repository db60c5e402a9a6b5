"""Weighs what each transcript would mean: by the words, and then by the situation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from smarthome.dialog.goals import Goal
from smarthome.dialog.habits import Tie
from smarthome.dialog.parameters import Plausibility
from smarthome.his.acts import Utterance
from smarthome.messages import Doubt, pooled

_NO_LEAN = 1e-3


class Said(NamedTuple):
    utterance: Utterance
    share: float
    """Of its transcript, by the words alone."""
    plausibility: float = 1.0
    doubt: Doubt | None = None
    goal: Goal | None = None
    lean: float = 1.0
    """What the topic and habits multiply the share by. They add nothing to a transcript."""
    is_exact: bool = False
    """It names one device and says what to do, which a mishearing seldom comes to by chance."""


Transcripts: TypeAlias = Sequence[tuple[float, Sequence[Said]]]


@dataclass(frozen=True)
class Evidence:
    heard: Mapping[Utterance, float]
    """With the situation weighed in. Likeliest first."""
    doubt: Doubt | None
    """A rule's reason not to act on the likeliest request without a yes."""
    leanings: Mapping[Utterance, float] = field(default_factory=dict)
    """The factor of each confidence that is the situation's, and so belongs in the prior."""
    tie: Tie | None = None


def weighed(transcripts: Transcripts, plausibility: Plausibility) -> Evidence:
    """Gives more weight to the transcripts that make sense in this house.

    Only transcripts compete in this way. Within one, a name that the house lacks stays lacking,
    however much sense a similar name would make.
    """
    weights = [p * _sense(said, plausibility) for p, said in transcripts]
    listed, sensible = sum(p for p, _ in transcripts), sum(weights)
    unlisted = (1 - listed) * min(_unlisted(transcripts, plausibility), sensible / (listed or 1))
    scale = 1 / (sensible + unlisted or 1)
    each = [
        (one, weight * scale * one.share * one.lean)
        for weight, (_, said) in zip(weights, transcripts, strict=True)
        for one in said
    ]
    heard = {best.item: best.p for best in pooled((one.utterance, p) for one, p in each)}
    likeliest = next(iter(heard), None)
    doubts = pooled((one.doubt, p) for one, p in each if one.utterance == likeliest)
    return Evidence(heard, doubts[0].item if doubts else None, _leanings(heard, transcripts))


def with_habit(said: Sequence[Said], tie: Tie, strength: float) -> list[Said]:
    """The rivals of a tie keep their sum, so a habit never makes a command of a remark."""
    rivals = [one for one in said if one.goal in tie.goals]
    if len({one.goal for one in rivals}) < 2:
        return [*said]
    before = sum(one.share * one.lean for one in rivals)
    usual = sum(one.share * one.lean for one in rivals if one.goal == tie.usual)
    # Its strength is the odds against all the others, however many they are.
    outweighed = (before - usual) / usual if usual and strength > 1 else 1
    factors = {
        goal: strength * max(outweighed, 1) if goal == tie.usual else 1 for goal in tie.goals
    }
    after = sum(one.share * one.lean * factors[one.goal] for one in rivals if one.goal)
    return [
        one._replace(lean=one.lean * factors[one.goal] * before / after)
        if one.goal and one.goal in factors
        else one
        for one in said
    ]


def _unlisted(transcripts: Transcripts, plausibility: Plausibility) -> float:
    """The recogniser doubts wordings. What counts is the chance of another meaning.

    A lone transcript says nothing of what its rivals were like, and is taken at its word.
    """
    likeliest = [one for _, said in transcripts[:1] for one in said[:1]]
    if len(transcripts) > 1 and any(one.is_exact and one.plausibility == 1 for one in likeliest):
        return min(plausibility.unlisted_beside_a_name, plausibility.unlisted)
    return plausibility.unlisted


def _sense(said: Sequence[Said], plausibility: Plausibility) -> float:
    unknown = max(1 - sum(one.share for one in said), 0)
    known = sum(one.share * one.lean * one.plausibility for one in said)
    return known + unknown * plausibility.chatter


def _leanings(heard: Mapping[Utterance, float], transcripts: Transcripts) -> dict[Utterance, float]:
    if len(heard) < 2 or (len(transcripts) == 1 and all(s.lean == 1 for s in transcripts[0][1])):
        return {}
    shares = ((one.utterance, p * one.share) for p, said in transcripts for one in said)
    by_words = {s.item: s.p for s in pooled(shares) if s.item.kind == "inform" and heard[s.item]}
    scale = sum(by_words.values()) / (sum(heard[utterance] for utterance in by_words) or 1)
    leanings = {utterance: scale * heard[utterance] / p for utterance, p in by_words.items()}
    return leanings if any(abs(lean - 1) > _NO_LEAN for lean in leanings.values()) else {}
