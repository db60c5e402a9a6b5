"""The belief update, as a pure function."""

from collections import defaultdict
from collections.abc import Mapping

from smarthome.his.acts import CONFIRM, Prompt, UserModel, Utterance
from smarthome.his.grounding import Event, Grounding, advance
from smarthome.his.partition import Factors, Hypotheses, Partition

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
    observations: dict[Partition, dict[Utterance, float]] = defaultdict(dict)
    for utterance, confidence in heard.items():
        if leaves := list(belief.inside(utterance.content)):
            observation = confidence / _expectedness(utterance, leaves, user)
            for leaf in leaves:
                observations[leaf][utterance] = observation
    unheard = max(1 - sum(heard.values()), MIN_UNHEARD)

    def weigh(leaf: Partition) -> Partition:
        agrees, observed = leaf in agreeing, observations[leaf].items()
        queried = prompt.kind == CONFIRM and agrees
        likelihoods = {a: o * user.probability(a.kind, prompt.kind, agrees) for a, o in observed}
        weighed: dict[tuple[Utterance | None, Grounding], float] = defaultdict(float)
        for (_, state), p in leaf.hypotheses.items():
            before = advance(state, Event.QUERY) if queried else state
            weighed[None, advance(before, Event.MISS)] += unheard * p
            for utterance, likelihood in likelihoods.items():
                weighed[utterance, advance(before, Event(utterance.kind))] += likelihood * p
        unprompted = unheard + sum(o * user.base_rates[a.kind] for a, o in observed)
        reaction = (unheard + sum(likelihoods.values())) / unprompted
        return leaf.believed(weighed, Factors(sum(leaf.hypotheses.values()), unprompted, reaction))

    belief = belief.with_leaves(weigh)
    total = belief.belief
    belief = belief.map_leaves(lambda leaf: {h: p / total for h, p in leaf.hypotheses.items()})
    return belief.pruned(max_partitions)


def _after_goal_change(leaf: Partition, change: float) -> Hypotheses:
    by_state: dict[tuple[Utterance | None, Grounding], float] = defaultdict(float)
    by_state[None, Grounding.FRESH] = change * leaf.present_prior
    for (_, state), p in leaf.hypotheses.items():
        by_state[None, state] += (1 - change) * p
    return by_state


def _expectedness(utterance: Utterance, leaves: list[Partition], user: UserModel) -> float:
    """P(a), which turns a confidence P(a|o) into the likelihood P(o|a), up to a constant.

    Dividing by the reference prior makes a command heard at 0.9 believed at 0.9 in a house of any
    size, and lets the present prior count where it differs: within bounds, so that clear words win.
    Recognisers repeat their mistakes, so the gain from having been heard before is capped too.
    """
    present, most = sum(leaf.present_prior for leaf in leaves), user.max_prior_ratio
    reference = sum(leaf.reference_prior for leaf in leaves)
    prior = min(max(reference, present / most), present * most)
    believed = sum(leaf.belief for leaf in leaves)
    return user.base_rates[utterance.kind] * max(prior, believed / user.max_boost)
