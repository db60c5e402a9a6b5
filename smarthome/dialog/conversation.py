"""The dialog stage: the pursuit of goals, with the asides and offers that go on around it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from smarthome.dialog.effects import World
from smarthome.dialog.execute.fulfilment import fulfil
from smarthome.dialog.goals import Errand, Goal, Task
from smarthome.dialog.interpret.answers import Answer, AnswerReader
from smarthome.dialog.interpret.clauses import Alternatives, by_clause, spared_in
from smarthome.dialog.interpret.habit_talk import about_habits
from smarthome.dialog.manager import DialogManager, Outcome
from smarthome.dialog.offers import Suggester, Suggestion, Withheld
from smarthome.dialog.parameters import Parameters
from smarthome.dialog.policy.contenders import Contender
from smarthome.dialog.policy.strategy import Strategy
from smarthome.dialog.reply.joining import is_question, joined
from smarthome.dialog.reply.questions import likely_answers
from smarthome.dialog.reply.statements import remark
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.house.backend import differences
from smarthome.messages import (
    Act,
    Context,
    Deliberation,
    Ids,
    Reading,
    Response,
    Scored,
    Settings,
    SystemAct,
    UserAct,
    pooled,
)
from smarthome.timing import NOW
from smarthome.topics.definitions import Topics

_ASIDES = (Act.REPEAT, Act.WHY, Act.HELP)
"""Talk about the conversation, which leaves an open question or offer standing."""
_ANSWERS = (Act.AFFIRM, Act.NEGATE, Act.CANCEL, Act.REJECT)
_SPELT_OUT = 0.75
_SILENCING = ("stop", "turn_off", "mute", "stop_playing", "pause")
_SOME_CHATTER = 0.1
_REMOVALS = {"timer": "timer_cancel", "habit": "forget"}
_OWN_PLANS = (Task.SCENE, Task.SCHEDULE, Task.ERRAND)
"""Whoever asks for one of these has said how the house is to be, and needs no offer."""


class Dialog:
    def __init__(
        self,
        world: World,
        strategy: Strategy,
        parameters: Parameters,
        topics: Topics,
        wording: Wording,
    ) -> None:
        self._world = world
        self.manager = DialogManager(self._world, strategy, parameters, wording)
        self._suggester = Suggester(topics, self._world)
        self._transcripts = strategy.transcripts
        self._may_be_a_remark = False
        self._besides: Ids = frozenset()
        self.took_offer = False
        """The last turn's changes were an offer's, and so are no evidence of a topic."""
        self.deferred = False
        """The last turn put an open question off."""
        self._now = datetime.min
        self._recalled: dict[str, str] = {}
        """The last reply and its reason, by the act that asks for them."""

    def advance_to(self, now: datetime) -> None:
        self._now, self._world.now = now, now.timestamp()
        self.took_offer = self.deferred = self._may_be_a_remark = False
        self.manager.advance_to(now)

    def added_to(self, context: Context) -> Context:
        """With the focus and whatever waits for an answer."""
        focus = self.manager.focus
        context = replace(context, focus=focus, besides=self._besides if focus else focus)
        wording, question = self.manager.wording, self.manager.question
        if question is None or not question.about:
            return context
        return replace(
            context,
            question=SystemAct(question.step),
            asks=question.asks,
            options=question.choices,
            expected=likely_answers(question, wording),
            asks_consent=question.asks_consent,
        )

    def set_by_hand(self, settings: Settings) -> Settings:
        """Returns what changed. It can be undone, but is no precedent for "the bedroom too"."""
        world = self._world
        world.turn += 1
        before, wanted = world.backend.state(), world.to_send(settings)
        with world.consenting(wanted):
            changes = differences(world.change(wanted), before)
        world.journal.record(world.turn, changes, before)
        world.precedent = None
        self.manager.drop_questions()  # The house that they were about has changed.
        self.manager.attend_to(frozenset(settings))
        self._suggester.note(frozenset(settings), self._now)
        return changes

    def cancel(self, key: int) -> Response:
        """Takes a record out of the memory, as picking it from a list does."""
        world = self._world
        world.turn += 1
        self.manager.drop_questions()
        record = world.memory.records.get(key)
        intent = _REMOVALS.get(record.kind if record else "", "agenda_cancel")
        goal = Goal(Task.ERRAND, errand=Errand(intent, records=(key,)), timing=NOW)
        contender = Contender(goal, world.effect(goal), ())
        return fulfil(contender, world, self.manager.wording, self._now)[0]

    def point_at(self, devices: Ids) -> None:
        """Strokes with no words. A yes after pointing elsewhere would be to something else."""
        asked = self.manager.question
        if asked and asked.asks_consent and devices - asked.about[0].effect.changes.keys():
            self.manager.drop_questions()
        self.manager.attend_to(devices)

    def respond(
        self, readings: Sequence[Reading], context: Context, drawn: bool
    ) -> tuple[Response, tuple[Deliberation, ...]]:
        """`drawn` says that the turn has strokes."""
        world, asked = self._world, self.manager.question
        world.turn += 1
        noun = self.manager.wording.say("habit")
        readings = [about_habits(reading, noun, world, context) for reading in readings]
        clauses = by_clause(readings[: self._transcripts], world.house)
        acts = _first_acts(clauses)
        lead = acts[0] if acts else Scored(Act.CHATTER, 0.0)
        if world.memory.index.ringing and _only_hushes(clauses, lead.item, asked is not None):
            return Response(SystemAct.NONE, self._say("hushed")), ()
        if len(clauses) == 1 and lead.item in _ASIDES and lead.p > 0.5:
            return self._digress(lead.item, clauses[0], context)
        answer = self._as_answer(readings, lead.item, drawn)
        chatter = sum(act.p for act in acts if act.item is Act.CHATTER)
        doubtful = len(clauses) == 1 and (chatter > _SOME_CHATTER or lead.p < 0.5)
        self._may_be_a_remark, self.deferred = doubtful, answer.defers
        offered = bool(self.manager.question and self.manager.question.is_offer)
        if self.manager.question:
            clauses = by_clause(answer.readings[: self._transcripts], world.house)
        with world.consenting(asked.about[0].effect.changes if asked and answer.consents else {}):
            outcomes = self.manager.pursue(clauses, context)
        response = joined(said for said, _ in outcomes)
        if not asked:
            adds = lead.item is Act.ALSO
            self._besides = context.focus | context.besides if adds else frozenset()
        self._may_be_a_remark |= bool(self.manager.question and self.manager.question.doubt)
        self.took_offer = offered and bool(response.changes)
        if response.act is SystemAct.EXECUTE or response.changes:
            self._suggester.note(self.manager.focus.union(response.changes), self._now)
        self._suggester.note(spared_in(clauses), self._now)
        words = readings[0].words.rstrip(".") if readings else ""
        reasons = [self._say("why_heard", words=words)] if words else []
        reasons += dict.fromkeys(deliberation.why for _, deliberation in outcomes)
        self._recalled = {Act.REPEAT: response.reply, Act.WHY: " ".join(reasons)}
        return response, tuple(deliberation for _, deliberation in outcomes)

    def _as_answer(self, readings: Sequence[Reading], lead: Act, drawn: bool) -> Answer:
        """An offer that the user ignores is dropped, where a question would be put again."""
        asked = self.manager.question
        if asked is None or not asked.about:
            return Answer(readings)
        answer = AnswerReader(asked, self.manager.wording).read(readings, drawn)
        reread = _first_acts(by_clause(answer.readings, self._world.house))
        if asked.is_offer and not {lead, *(act.item for act in reread[:1])} & {*_ANSWERS}:
            self.manager.drop_questions()
        return answer

    def acknowledge(self, response: Response) -> Response:
        """A topic said outright is no stray remark, and no doubtful command to ask about."""
        idle = response.act is SystemAct.NONE or is_question(response)
        asked = self.manager.question.about if self.manager.question else ()
        meant = any(c.goal.task is Task.SCENE or _is_spelt_out(c) for c in asked)
        if response.changes or meant or not (idle and self._may_be_a_remark):
            return response
        self.manager.drop_questions()
        self._recalled[Act.REPEAT] = self._say("noted")
        return Response(SystemAct.NONE, self._say("noted"))

    def with_passed_over(self, response: Response, offering: bool) -> Response:
        """Names the plugs that "everything off" has left on, and offers them."""
        suggestion = self._suggester.for_passed_over(self.manager.passed_over, self.manager.wording)
        if suggestion is None or self.manager.question:
            return response
        suggestion = suggestion if offering else replace(suggestion, goal=None)
        return self._suggesting(response, suggestion, "why_left_on")

    def with_offer(
        self,
        response: Response,
        topics: Sequence[Scored[str]],
        listener: str,
        *,
        offering: bool,
        announced: bool,
    ) -> Response:
        """Adds the topic's offer, or why there is none. `announced`: it was said outright."""
        if not self._suggester.has_in_mind(topics):
            return response
        lang, hindrance = self.manager.wording.lang, self._hindrance(response, offering)
        offer = hindrance or self._suggester.for_topic(topics[0], listener, lang, self._now)
        if isinstance(offer, Withheld):
            return self._withholding(response, self._say(offer), announced)
        noted = response.reply == self._say("noted")
        return self._suggesting(None if noted else response, offer, "why_offer")

    def _hindrance(self, response: Response, offering: bool) -> Withheld | None:
        last = self._world.precedent
        if not offering:
            return Withheld.OFF
        if self.manager.question:
            return Withheld.ASKING
        if last and last.goal.task in _OWN_PLANS and response.act is not SystemAct.NONE:
            return Withheld.PLANNED
        return Withheld.DECLINED if response.act is SystemAct.DECLINE else None

    def _withholding(self, response: Response, reason: str, announced: bool) -> Response:
        """The reason is said only to someone who named the topic and asked for nothing else."""
        question = self.manager.question
        aimless = question is not None and question.slot == "action"  # A device has that name.
        remarked = response.act is SystemAct.NONE or self._may_be_a_remark or aimless
        if announced and remarked and not response.changes:
            parts = (reason, response.reply) if question else (response.reply, reason)
            response = replace(response, reply=sentences(*parts))
            self._recalled[Act.REPEAT] = response.reply
        self._recalled[Act.WHY] = sentences(self._recalled.get(Act.WHY, ""), reason)
        return replace(response, withheld=reason)

    def _suggesting(self, response: Response | None, suggestion: Suggestion, why: str) -> Response:
        opening = Response(SystemAct.NONE, sentences(suggestion.opening))
        offer = self.manager.offer(suggestion.goal) if suggestion.goal else None
        response = joined(part for part in (response, opening, offer) if part and part.reply)
        self._recalled[Act.REPEAT] = response.reply
        self._recalled[Act.WHY] = f"{self._recalled[Act.WHY]} {self._say(why)}"
        return replace(response, offered=self._say(why)) if offer else response

    def _digress(
        self, aside: Act, alternatives: Alternatives, context: Context
    ) -> tuple[Response, tuple[Deliberation, ...]]:
        answer = remark(aside, self.manager.wording)
        answer = replace(answer, reply=self._recalled.get(aside, answer.reply))
        again: list[Outcome] = self.manager.ask_again()
        pending = [question for question, _ in again]
        response = joined(pending if pending and aside is Act.REPEAT else [answer, *pending])
        if aside is not Act.REPEAT:
            self._recalled[Act.REPEAT] = response.reply
        return response, (self.manager.weigh(alternatives, context), *(why for _, why in again))

    def _say(self, key: str, **blanks: object) -> str:
        return sentences(self.manager.wording.say(key, **blanks))


def _is_spelt_out(contender: Contender) -> bool:
    return contender.goal.target is not None and contender.belief >= _SPELT_OUT


def _only_hushes(clauses: Sequence[Alternatives], lead: Act, asked: bool) -> bool:
    """While a timer rings, "stop" and "turn it off" are about the ringing."""
    likeliest = [acts[0].item for _, acts in clauses[0][:1] if acts]
    silences = any(act.vague and act.intent in _SILENCING and not act.when for act in likeliest)
    silences |= any(act.intent == "timer_cancel" and not _picks_timers(act) for act in likeliest)
    acknowledges = lead is Act.THANKS or (lead in (Act.AFFIRM, Act.NEGATE) and not asked)
    return len(clauses) == 1 and (silences or acknowledges or lead is Act.CANCEL)


def _picks_timers(act: UserAct) -> bool:
    return bool(act.label or act.every or act.when or act.referent.devices)


def _first_acts(clauses: Sequence[Alternatives]) -> tuple[Scored[Act], ...]:
    return pooled((act.item.act, p * act.p) for p, acts in clauses[0] for act in acts)
