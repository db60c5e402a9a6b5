"""The belief update, as a pure function."""

from collections import defaultdict
from collections.abc import Mapping

from smarthome.his.acts import CONFIRM, Prompt, UserModel, Utterance
from smarthome.his.grounding import Event, Grounding, advance
from smarthome.his.partition import Hypotheses, Partition

MAX_PARTITIONS = 48
# No recogniser is ever certain; and an act that contradicts the belief must not zero all of it.
MIN_UNHEARD = 1e-4


def update(
    belief: Partition,
    prompt: Prompt,
    heard: Mapping[Utterance, float],
    user: UserModel,
    max_partitions: int = MAX_PARTITIONS,
) -> Partition:
    """The paper's equation 6, in its order: split for the whole N-best list, update, merge.

        b'(p', a, h') = k P(o|a) P(a|p', m) sum over h of P(h'|p', a, h, m) P(p'|p) b(p, h)

    with partition p, user act a, grounding state h and system act m. Splitting has applied
    P(p'|p) already. There are two departures. The user may change goal between turns. And the
    confidence that `heard` leaves over goes to an unheard act, which says nothing about the goal.
    """
    for content in (*prompt.about, *(utterance.content for utterance in heard)):
        belief = belief.split(content)
    belief = belief.map_leaves(lambda leaf: _after_goal_change(leaf, user.goal_change))
    agreeing = {leaf for content in prompt.about for leaf in belief.inside(content)}
    likelihoods: dict[Partition, dict[Utterance, float]] = defaultdict(dict)
    for utterance, confidence in heard.items():
        if leaves := list(belief.inside(utterance.content)):
            observation = confidence / _expectedness(utterance, leaves, user)
            for leaf in leaves:
                act = user.probability(utterance.kind, prompt.kind, leaf in agreeing)
                likelihoods[leaf][utterance] = observation * act
    unheard = max(1 - sum(heard.values()), MIN_UNHEARD)

    def weigh(leaf: Partition) -> Hypotheses:
        queried = prompt.kind == CONFIRM and leaf in agreeing
        weighed: dict[tuple[Utterance | None, Grounding], float] = defaultdict(float)
        for (_, state), p in leaf.hypotheses.items():
            before = advance(state, Event.QUERY) if queried else state
            weighed[None, advance(before, Event.MISS)] += unheard * p
            for utterance, likelihood in likelihoods[leaf].items():
                weighed[utterance, advance(before, Event(utterance.kind))] += likelihood * p
        return weighed

    belief = belief.map_leaves(weigh)
    total = belief.belief
    belief = belief.map_leaves(lambda leaf: {h: p / total for h, p in leaf.hypotheses.items()})
    return belief.pruned(max_partitions)


def _after_goal_change(leaf: Partition, change: float) -> Hypotheses:
    by_state: dict[tuple[Utterance | None, Grounding], float] = defaultdict(float)
    by_state[None, Grounding.FRESH] = change * leaf.prior
    for (_, state), p in leaf.hypotheses.items():
        by_state[None, state] += (1 - change) * p
    return by_state


def _expectedness(utterance: Utterance, leaves: list[Partition], user: UserModel) -> float:
    """P(a), which turns a confidence P(a|o) into the likelihood P(o|a), up to a constant.

    Dividing by the prior makes a command heard at 0.9 believed at 0.9, in a house of any size.
    Recognisers repeat their mistakes, so the gain from having been heard before is capped.
    """
    prior = sum(leaf.prior for leaf in leaves)
    believed = sum(leaf.belief for leaf in leaves)
    return user.base_rates[utterance.kind] * max(prior, believed / user.max_boost)
