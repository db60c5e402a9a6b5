"""What each page of the pane lists."""

from enum import StrEnum

from smarthome.conversations.explain import decision
from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.offers import offer
from smarthome.conversations.explain.pipeline import Pipeline
from smarthome.conversations.explain.rows import Row, Section
from smarthome.gui.belief.changes import mark
from smarthome.gui.belief.history import History

_STEPS = ("hear", "weigh", "choose", "look")


class Page(StrEnum):
    DECISION = "decision"
    TREE = "tree"
    PIPELINE = "pipeline"


def sections(history: History, page: Page | None, words: Glossary) -> list[Section]:
    """No page means presenter mode, which lists only the goals."""
    turn, deliberation = history.shown, history.deliberation
    if turn is None:
        return [_introduction(words), _example(words)]
    offered = offer(turn.record, turn.house, words)
    if page is Page.PIPELINE or deliberation is None:
        pipeline = Pipeline(turn.record, turn.house, words)
        if page is Page.PIPELINE:
            return pipeline.sections()
        return [*offered, pipeline.pen()] if turn.record.heard or turn.record.strokes else offered
    if page is Page.TREE:
        before = history.find(turn.number - 1)
        return [
            decision.partitions(deliberation, before.record if before else None, words),
            decision.hypotheses(deliberation, words),
        ]
    goals = decision.goals(deliberation, words)
    candidates = [decision.candidates(deliberation, words)] if page else []
    return [*mark(history, words), *offered, goals, *candidates]


def _introduction(words: Glossary) -> Section:
    rows = tuple(
        Row(
            words.say(f"belief.step_{step}"),
            note=words.say(f"belief.step_{step}_note"),
            badge=str(number),
            strong=True,
        )
        for number, step in enumerate(_STEPS, 1)
    )
    return Section(words.say("belief.steps"), "", rows)


def _example(words: Glossary) -> Section:
    """It shows no numbers, so that every number in the pane comes from the engine."""
    say, likely = words.say, words.say("belief.likely")
    rivals = (
        Row(say(key), likely, 0.47, badge=str(n + 1), color=decision.GOAL_COLORS[n])
        for n, key in enumerate(("belief.example_one", "belief.example_other"))
    )
    rest = Row(say("belief.rest"), say("belief.unlikely"), 0.06, color="muted", remainder=True)
    question = Row(say("belief.example_question"), badge="✓", strong=True)
    return Section(say("belief.example"), say("belief.unit"), (*rivals, rest, question))
