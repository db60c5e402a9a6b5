"""Decides a conversation's turns again with other numbers, from the readings that they had.

Each turn starts from the house and the conversation as they really were, so one changed decision
does not change all that follow. Only an answer goes on from the replay of its question.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from smarthome.dialog.checkpoint import Checkpoint
from smarthome.dialog.conversation import Dialog
from smarthome.dialog.parameters import Parameters, load_parameters
from smarthome.dialog.policy.strategy import Strategy
from smarthome.memory.store import Store
from smarthome.messages import Act, Deliberation, Response, SystemAct, pooled
from smarthome.simulation.bench.knobs import Numbers
from smarthome.simulation.bench.managers import load_manager
from smarthome.simulation.bench.replayed import Fate, Replayed
from smarthome.simulation.bench.variant import tried

_ANSWERS = (Act.AFFIRM, Act.NEGATE, Act.REJECT, Act.CORRECT, Act.FRAGMENT, Act.CANCEL)


def replay(
    turns: Sequence[Checkpoint | None], manager: str, ontology: Path, numbers: Numbers
) -> tuple[Replayed | None, ...]:
    """None stands for a turn in which nothing was weighed. Raises FileError."""
    houses = {id(turn.house): turn.house for turn in turns if turn}
    loaded = {}
    with tried(ontology, numbers) as variant:
        for key, house in houses.items():
            parameters = load_parameters(variant, house.catalog)
            loaded[key] = load_manager(manager, variant, house, parameters), parameters
    return tuple(_replayed(turns, loaded))


def _replayed(
    turns: Sequence[Checkpoint | None], loaded: dict[int, tuple[Strategy, Parameters]]
) -> Iterator[Replayed | None]:
    store = Store.in_memory()
    dialog: Dialog | None = None  # for as long as it has said what was really said
    for turn in turns:
        if turn is None:
            yield None
        elif dialog := _dialog_for(turn, dialog, loaded[id(turn.house)], store):
            response, deliberations = dialog.respond(turn.readings, turn.context, turn.drawn)
            same = _decision(response, deliberations) == _decision(
                turn.response, turn.deliberations
            )
            yield Replayed(Fate.SAME if same else Fate.CHANGED, response.reply, deliberations)
            dialog = dialog if same else None
        else:
            yield Replayed(Fate.MOOT)


def _dialog_for(
    turn: Checkpoint, last: Dialog | None, numbers: tuple[Strategy, Parameters], store: Store
) -> Dialog | None:
    asked, repeated = turn.before.dialog.manager.question, last and last.manager.question
    if asked and last and repeated and asked.is_offer == repeated.is_offer:
        last.advance_to(turn.at)
        return last
    if asked and not asked.is_offer and _is_an_answer(turn):
        return None
    dialog = turn.before.copy(*numbers, store).dialog
    dialog.manager.drop_questions()  # Their beliefs are by the old numbers.
    if asked and asked.is_offer:
        dialog.manager.offer(asked.about[0].goal)
    return dialog


def _is_an_answer(turn: Checkpoint) -> bool:
    acts = pooled(
        (act.item.act, reading.p * act.p)
        for reading in turn.readings
        for clause in reading.clauses[:1]
        for act in clause
    )
    return not acts or not turn.readings[0].words or acts[0].item in _ANSWERS


def _decision(response: Response, deliberations: Sequence[Deliberation]) -> tuple[object, ...]:
    """Not the reply's words, since a replay has no history to tell of."""
    chosen = [deliberation.candidates[0] for deliberation in deliberations]
    # Of several goals that make the same changes, any may stand for the rest.
    about = [c.about for c in chosen if c.act in (SystemAct.SCHEDULE, SystemAct.INFORM)]
    asked = response.asks, response.options, response.proposal, [d.options for d in deliberations]
    return response.act, response.changes, [c.act for c in chosen], about, asked
