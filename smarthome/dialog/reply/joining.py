"""Joins the responses to a turn's clauses into one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from smarthome.house.backend import overlaid
from smarthome.messages import Response, SystemAct

_WEIGHT = (
    SystemAct.NONE,
    SystemAct.DECLINE,
    SystemAct.INFORM,
    SystemAct.SCHEDULE,
    SystemAct.EXECUTE,
)
"""A turn of several clauses has the weightiest of their acts, unless it ends in a question."""


def joined(responses: Iterable[Response]) -> Response:
    return reduce(_joined, responses)


def is_question(response: Response) -> bool:
    return response.act not in _WEIGHT


def _joined(first: Response, second: Response) -> Response:
    # What a later clause changed is no longer a fact.
    facts = {
        device: {n: v for n, v in values.items() if n not in second.changes.get(device, {})}
        for device, values in first.facts.items()
    }
    return replace(
        second,
        act=second.act if is_question(second) else max(first.act, second.act, key=_WEIGHT.index),
        reply=" ".join(filter(None, dict.fromkeys([first.reply, second.reply]))),
        changes=overlaid(first.changes, second.changes),
        facts=overlaid({d: values for d, values in facts.items() if values}, second.facts),
        programmes=first.programmes + second.programmes,
        rang=first.rang + second.rang,
        withheld=second.withheld or first.withheld,
    )
