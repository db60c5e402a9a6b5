"""What was believed about one clause, and what each action was worth."""

from smarthome.conversations.explain import workings
from smarthome.conversations.explain.drawing import Color
from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.rows import Row, Section, percent, probability, weighed
from smarthome.limits import MAX_CHARACTERS
from smarthome.messages import (
    CandidateView,
    Deliberation,
    PartitionView,
    Scored,
    SystemAct,
    TurnRecord,
    pooled,
)

GOAL_COLORS: tuple[Color, ...] = ("accent", "question", "warning")
QUESTIONS = (SystemAct.REQUEST, SystemAct.SELECT, SystemAct.CONFIRM, SystemAct.REPEAT)
_NEGLIGIBLE = 0.01


def leading_goals(deliberation: Deliberation) -> tuple[Scored[str], ...]:
    """The options of a question in their order, and then the likeliest that were singled out.

    Partitions that read alike are one goal.
    """
    options = deliberation.options
    leaves = (leaf for leaf in deliberation.tree.leaves() if leaf.rule or leaf.goal in options)
    named = pooled(((leaf.goal, leaf.p) for leaf in leaves), _NEGLIGIBLE)
    places = {goal: place for place, goal in enumerate(options)}
    return tuple(sorted(named, key=lambda g: places.get(g.item, len(options))))[: len(GOAL_COLORS)]


def remainder(deliberation: Deliberation) -> float:
    """The belief in all that no rule has singled out."""
    return sum(leaf.p for leaf in deliberation.tree.leaves() if not leaf.rule)


def goals(deliberation: Deliberation, words: Glossary) -> Section:
    leading, leaves = leading_goals(deliberation), deliberation.tree.leaves()
    numbers = {goal: str(number) for number, goal in enumerate(deliberation.options, 1)}
    rows = []
    for goal, color in zip(leading, GOAL_COLORS, strict=False):
        badge = numbers.get(goal.item, "")
        own = [leaf for leaf in leaves if leaf.goal == goal.item and (leaf.rule or badge)]
        leaves = [leaf for leaf in leaves if leaf not in own]
        factors = workings.factors(own, words)
        rows.append(
            Row(goal.item, percent(goal.p), goal.p, badge=badge, color=color, workings=factors)
        )
    rest = max(0, deliberation.tree.p - sum(goal.p for goal in leading))
    name, factors = words.say("belief.rest"), workings.factors(leaves, words)
    rows.append(Row(name, percent(rest), rest, color="muted", remainder=True, workings=factors))
    return Section(words.say("belief.goals"), words.say("belief.unit"), tuple(rows))


def candidates(deliberation: Deliberation, words: Glossary) -> Section:
    best = max((candidate.reward for candidate in deliberation.candidates), default=0)
    rows = tuple(
        Row(
            _action(candidate, words),
            f"{candidate.reward:+.2f}",
            candidate.reward / best if candidate.reward > 0 else 0,
            badge="" if rank else "✓",
            tag="" if rank else words.say("belief.chosen"),
            color="muted" if rank else "accent",
            strong=not rank,
            workings=workings.terms(candidate, words),
        )
        for rank, candidate in enumerate(deliberation.candidates)
    )
    return Section(words.say("belief.candidates"), words.say("belief.reward"), rows)


def reason(deliberation: Deliberation, words: Glossary) -> str:
    """Why the system did what it did; for a record that does not say, what it did."""
    if deliberation.why or not deliberation.candidates:
        return deliberation.why
    return _action(deliberation.candidates[0], words)


def reason_in(record: TurnRecord, deliberation: Deliberation, words: Glossary) -> str:
    """As `reason`, unless a topic's acknowledgement or offer took the place of the question."""
    response, chosen = record.response, deliberation.candidates[:1]
    offered_again = response.suggestion and not response.offered
    unasked = response.act is SystemAct.NONE and response.reply and not offered_again
    if unasked and chosen and chosen[0].act in QUESTIONS and record.topics:
        return words.say("belief.set_aside")
    return reason(deliberation, words)


def prompt(record: TurnRecord, words: Glossary, longest: int = MAX_CHARACTERS) -> str:
    """What the user said or drew in a turn."""
    if _is_by_button(record):
        return words.say("belief.pressed")
    if not record.heard:
        return words.say("belief.drawn" if record.strokes else "belief.silence")
    text = " ".join(record.heard[0].text.split())
    if len(text) > longest:
        text = text[:longest].rsplit(" ", 1)[0] + " …"
    return words.say("belief.said", words=text)


def unweighed(record: TurnRecord, words: Glossary) -> str:
    """What to say of a turn with no deliberation."""
    return words.say("belief.direct" if record.response.reply else "belief.undecided")


def _is_by_button(record: TurnRecord) -> bool:
    """Even silence has passed through the stages, which are timed."""
    return not (record.heard or record.strokes or record.seconds)


def hypotheses(deliberation: Deliberation, words: Glossary) -> Section:
    rows = tuple(
        weighed(h.goal, h.p, f"{h.user_act} · {words.term('grounding', h.grounding)}")
        for h in deliberation.hypotheses
    )
    title, hint = words.say("belief.hypotheses"), words.say("belief.hypotheses_hint")
    return Section(title, words.say("belief.unit"), rows, hint)


def partitions(deliberation: Deliberation, before: TurnRecord | None, words: Glossary) -> Section:
    """If the turn `before` asked a question, the splits made since then are marked."""
    earlier = None
    if before and before.deliberations and before.response.act in QUESTIONS:
        earlier = before.deliberations[-1].tree
    root = _branch(deliberation.tree, earlier, words, root=True)
    title, hint = words.say("belief.tree"), words.say("belief.tree_hint")
    return Section(title, words.say("belief.unit"), (root,), hint)


def _branch(
    node: PartitionView,
    earlier: PartitionView | None,
    words: Glossary,
    *,
    root: bool = False,
    new: bool = False,
) -> Row:
    known = {child.rule: child for child in earlier.children} if earlier else {}
    children = tuple(
        _branch(child, known.get(child.rule), words, new=bool(earlier) and child.rule not in known)
        for child in sorted(node.children, key=lambda child: (not child.rule, -child.p))
    )
    return Row(
        _rule(node, words),
        probability(node.p),
        node.p,
        badge=probability(node.prior),
        tag=words.say("belief.new") if new and node.rule else "",
        remainder=not (root or node.rule),
        children=children,
        folded=node.p < _NEGLIGIBLE,
    )


def _rule(node: PartitionView, words: Glossary) -> str:
    """A rule usually ends in the label, which then need not be said twice."""
    slot, arrow, value = node.rule.partition(" -> ")
    rule = f"{words.slot(slot)} → {value}" if arrow else node.rule
    if rule.endswith(node.label):
        return rule
    return f"{node.label} ({rule})" if rule else node.label


def _action(candidate: CandidateView, words: Glossary) -> str:
    about = words.slot(candidate.about) if candidate.act is SystemAct.REQUEST else candidate.about
    return ": ".join(filter(None, (words.term("action", candidate.act), about)))
