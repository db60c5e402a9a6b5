"""Gives the same input to two dialog managers, and keeps their scores.

Each side has a hidden twin that hears every word right. An action is wrong if the twin's house
disagrees with it, unless the user said yes to it or it takes back an earlier wrong one.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from smarthome.dialog.policy.strategy import Strategy
from smarthome.dialog.reply.joining import is_question
from smarthome.gui.worker import ipc
from smarthome.gui.worker.experiments.noise import NoisyInput
from smarthome.gui.worker.keeper import copy_of
from smarthome.house.backend import overlaid
from smarthome.house.catalog import State
from smarthome.messages import Act, Response, Settings, SystemAct, TurnRecord, pooled
from smarthome.simulation.bench.managers import is_baseline

if TYPE_CHECKING:
    from smarthome.assistant import Assistant

_YES_OR_NO = (Act.AFFIRM, Act.NEGATE, Act.REJECT, Act.CORRECT)
"""These mean something only as the answer to one question."""
_ANSWERS = (*_YES_OR_NO, Act.FRAGMENT, Act.CANCEL)
_NEW_GOALS = (Act.COMMAND, Act.ALSO, Act.UNDO)


class Comparison:
    def __init__(
        self,
        model: "Assistant",
        sides: Sequence[tuple[str, Strategy]],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Both sides work on copies of the house of `model`."""
        self.managers = [manager for manager, _ in sides]
        self._sides = [_Side(_managed_by(*side, model), clock) for side in sides]
        self._left, self._right = self._sides
        self.ours = self._left.assistant
        """The left side, whose turns the window shows."""
        self._last_said = ""

    @property
    def assistants(self) -> list["Assistant"]:
        return [assistant for side in self._sides for assistant in (side.assistant, side.twin)]

    @property
    def scores(self) -> tuple[ipc.Side, ...]:
        return tuple(
            replace(side.score, state=side.assistant.state, manager=manager)
            for side, manager in zip(self._sides, self.managers, strict=True)
        )

    def take(self, given: NoisyInput) -> None:
        """An answer goes only to a side that asked, since the other would take it for a command."""
        act = self._act_of(given)
        waiting = [side for side in self._sides if side.question]
        answers = bool(waiting and given.said) and (act in _ANSWERS or self._repeats(given, act))
        if act in _YES_OR_NO and self._left.question != self._right.question:
            waiting = waiting[:1]
        for side in self._sides:
            if answers and side not in waiting:
                side.skip_turn()
            else:
                side.take(given, act, answers)
        if not answers:
            self._last_said = given.said

    def tick(self) -> list[TurnRecord | None]:
        """What has happened by itself on each side."""
        for side in self._sides:
            side.twin.tick()
        return [side.assistant.tick() for side in self._sides]

    def drop_questions(self) -> None:
        """As the assistants do when a device is set by hand."""
        for side in self._sides:
            side.drop_question()

    def _repeats(self, given: NoisyInput, act: Act | None) -> bool:
        return act in _NEW_GOALS and _plain(given.said) == _plain(self._last_said)

    def _act_of(self, given: NoisyInput) -> Act | None:
        parses = self._left.assistant.parse(given.clean[:1])
        frames = [
            frame for parse in parses for best in parse.frames[:1] for frame in (best, *best.rivals)
        ]
        acts = pooled((move.item.act, move.p) for frame in frames for move in frame.moves)
        return acts[0].item if acts else None


class _Side:
    def __init__(self, assistant: "Assistant", clock: Callable[[], float]) -> None:
        self.assistant, self.twin, self._clock = assistant, copy_of(assistant), clock
        self.score = ipc.Side(assistant.state)
        self._last = self._twins_last = Response(SystemAct.NONE)
        self._answered_at = -math.inf
        self._overwritten: dict[tuple[str, str], State] = {}
        """The values that wrong actions replaced."""

    @property
    def question(self) -> Response | None:
        """What it waits for an answer to, apart from its wording."""
        patience = self.assistant.parameters.question_lapses_after
        if _asks(self._last) and self._clock() - self._answered_at < patience:
            return replace(self._last, reply="", changes={}, facts={})
        return None

    def skip_turn(self) -> None:
        self.score = replace(self.score, record=None, erred=False)

    def drop_question(self) -> None:
        self._last = Response(SystemAct.NONE)
        self.score = replace(self.score, record=None, erred=False, waiting=False)

    def take(self, given: NoisyInput, act: Act | None, answers: bool) -> None:
        before, asked = self.assistant.state, self.question
        record = self.assistant.turn(nbest=given.heard, strokes=given.strokes)
        if not asked or (act in _NEW_GOALS and not answers):
            self.twin.backend.apply(before)  # so that an old mistake is not counted again
        if not answers or _asks(self._twins_last):
            self._twins_last = self.twin.turn(nbest=given.clean, strokes=given.strokes).response
        wanted = overlaid(self.twin.state, self._twins_last.proposal)
        if asked and (act is Act.AFFIRM or not given.clean):
            wanted = overlaid(wanted, asked.proposal or asked.suggestion)
        self._last, self._answered_at = record.response, self._clock()
        erred = any(list(self._faults(record.response.changes, wanted, before)))
        wrong, questions = self.score.wrong + erred, self.score.questions + is_question(self._last)
        self.score = ipc.Side(record.state, record, wrong, questions, erred, _asks(self._last))

    def _faults(self, changes: Settings, wanted: Settings, before: Settings) -> Iterator[bool]:
        for device, values in changes.items():
            for name, value in values.items():
                original = self._overwritten.pop((device, name), None)
                if fault := value not in (wanted[device][name], original):
                    self._overwritten[device, name] = before[device][name]
                yield fault


def _managed_by(manager: str, strategy: Strategy, model: "Assistant") -> "Assistant":
    copy = copy_of(model)
    copy.strategy = strategy
    copy.follows_topics = not is_baseline(manager)
    copy.reset(listener=model.listener, forget=False)
    return copy


def _asks(response: Response) -> bool:
    return is_question(response) or bool(response.suggestion)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
