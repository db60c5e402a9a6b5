"""Turns the fused N-best list into what the tracker hears about one clause."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from smarthome.agenda.entries import Ending, Entry
from smarthome.dialog.effects import World
from smarthome.dialog.goals import Errand, Goal, Task
from smarthome.dialog.habits import Tie, tie_among
from smarthome.dialog.interpret.clauses import Alternatives
from smarthome.dialog.interpret.ellipsis import Completer
from smarthome.dialog.interpret.errands import about_the_timer
from smarthome.dialog.interpret.exclusion import elsewhere, remaining_options
from smarthome.dialog.interpret.meaning import Meaning, Meanings, impossible, talk
from smarthome.dialog.interpret.times import another_delay, said_time, timed
from smarthome.dialog.interpret.topic_bias import leaned
from smarthome.dialog.interpret.weighing import Evidence, Said, Transcripts, weighed, with_habit
from smarthome.dialog.parameters import Plausibility
from smarthome.dialog.policy.candidates import Candidate, Step
from smarthome.dialog.prior import natural_targets
from smarthome.his.acts import Utterance
from smarthome.house.actions import suited_devices
from smarthome.messages import (
    Act,
    Context,
    Doubt,
    DoubtKind,
    Ids,
    Referent,
    Scored,
    UserAct,
    Value,
    ValueKind,
    pooled,
)
from smarthome.timing import NOW, Timing

_ELLIPTICAL = (Act.FRAGMENT, Act.ALSO, Act.CORRECT)
_BARE_FOLLOW_UP = 0.92
"""The chance that a bare value, right after a command, amends it."""
_NO_SUCH_RECORD = ("no_timer", "not_scheduled")
_NOTHING_THERE = 0.15
_REAL_RIVAL = 0.25


@dataclass(frozen=True)
class EvidenceReader:
    """Turns user acts into evidence, given the open question, if any, and the last goal."""

    world: World
    completer: Completer
    plausibility: Plausibility
    question: Candidate | None
    context: Context

    def evidence(self, alternatives: Alternatives) -> Evidence:
        transcripts = [(p, self._said(acts)) for p, acts in alternatives]
        tie = self._tie(alternatives, transcripts)
        if tie and tie.usual:
            strength = self.plausibility.habit
            transcripts = [(p, with_habit(said, tie, strength)) for p, said in transcripts]
        evidence = weighed(transcripts, self.plausibility)
        as_heard = [(one, p * one.share * one.lean) for p, said in transcripts for one in said]
        likeliest = next(iter(evidence.heard), None)
        doubt = evidence.doubt or _misheard(likeliest, alternatives, as_heard)
        return Evidence(evidence.heard, doubt, evidence.leanings, tie)

    def _said(self, acts: Sequence[Scored[UserAct]]) -> list[Said]:
        said = [
            one._replace(share=act.p * one.share)
            for act in acts
            for one in self._utterances(act.item)
        ]
        return _rather_what_is_there(said)

    def _tie(self, alternatives: Alternatives, transcripts: Transcripts) -> Tie | None:
        """What the likeliest words leave open. Sounds that tie are no matter of habit."""
        likeliest = (one for _, said in transcripts[:1] for one in said)
        shares = [(one.goal, one.share) for one in likeliest if one.goal]
        if not shares or (self.question and self._is_confirming and not self.question.is_offer):
            return None
        return tie_among(shares, alternatives[0][1][0].item, self.context.focus, self.world)

    def _utterances(self, act: UserAct) -> list[Said]:
        if self.question and act.act in (Act.AFFIRM, Act.NEGATE):
            return [Said(Utterance("affirm" if act.act is Act.AFFIRM else "negate"), 1)]
        if not (self.question or self.context.focus):
            act = about_the_timer(act, self.world)
        meanings = self._meanings(act)
        if act.act is Act.REJECT and not meanings and self._is_confirming:
            return [Said(Utterance("negate"), 1)]
        interpreter = self.completer.interpreter
        amends = (
            act.act is Act.FRAGMENT and act.value and self.world.precedent and not self.question
        )
        leans = leaned(act, meanings, interpreter, self.world, self.context)
        return [
            Said(
                Utterance("inform", meaning.goal.constraint(**meaning.open_slots())),
                (_BARE_FOLLOW_UP if amends else 1) / len(leans),
                self._sense(meaning.goal),
                meaning.doubt or act.doubt,
                meaning.goal,
                lean,
                self._is_exact(act, meaning.goal),
            )
            for meaning, lean in leans
        ]

    def _is_exact(self, act: UserAct, goal: Goal) -> bool:
        """A bare "switch the lamp" may have lost a word, and a device in focus may be just "it"."""
        if self.question or not (act.named and goal.task is Task.CONTROL and goal.action):
            return False
        flips = self.world.house.catalog.actions[goal.action].flips
        return len(goal.target or ()) == 1 and goal.target != self.context.focus and not flips

    @property
    def _is_confirming(self) -> bool:
        return self.question is not None and self.question.step is Step.CONFIRM

    def _meanings(self, act: UserAct) -> Meanings:
        interpreter = self.completer.interpreter
        if act.act in (Act.CANCEL, Act.NEGATE, Act.AFFIRM):
            return self._unprompted(act)
        if self.question and act.act is Act.CHATTER:
            return []  # Most likely a garbled answer, which says nothing.
        if self.question and self.question.step is Step.SELECT and act.ordinal is not None:
            act = act if act.act is Act.REJECT else replace(act, act=Act.FRAGMENT)  # not channel 2
        if retimed := self._retimed(act):
            return retimed
        if act.act is Act.REJECT:
            return self._keeping_the_time(self._rejecting(act), act)
        if act.intent == "stop" and act.vague and not self._has_just_started(act):
            return talk(Act.CANCEL)
        if act.act in _ELLIPTICAL:
            return self._keeping_the_time(self._completed(act), act)
        if self._amends_a_plan(act):
            return self._keeping_the_time(self._completed(replace(act, act=Act.CORRECT)), act)
        meanings = interpreter.meanings(self._tuning_in(act))
        asked = self.question.known.action if self.question and not act.timing else None
        # Asked "which lamp?", "turn on the desk lamp" is still for the time that was said.
        restates = asked and any(meaning.goal.action == asked for meaning in meanings)
        return self._keeping_the_time(meanings, act) if restates else meanings

    def _unprompted(self, act: UserAct) -> Meanings:
        """A yes, a no or a "never mind" may be about what has just been done."""
        if self._has_just_planned:
            return self._about_the_plan(act)
        if act.act is not Act.AFFIRM and self._has_just_acted:
            return talk("already_done")
        return talk(Act.CANCEL if act.act is Act.CANCEL else "unasked")

    def _about_the_plan(self, act: UserAct) -> Meanings:
        """After a command for later, "never mind" cancels it, and "do it now" runs it."""
        earlier, precedent = self._earlier, self.world.precedent
        if act.act is Act.AFFIRM:
            hurries = act.timing == NOW and not earlier.errand
            return self._retimed(replace(act, act=Act.CORRECT)) if hurries else talk("unasked")
        intent = "timer_cancel" if earlier.errand else "agenda_cancel"
        errand = Errand(intent, records=precedent.made if precedent else ())
        return [Meaning(Goal(Task.ERRAND, errand=errand, timing=NOW))]

    @property
    def _has_just_planned(self) -> bool:
        precedent = self.world.precedent
        if self.question or not (precedent and precedent.made):
            return False
        goal, notes = precedent.goal, self.world.journal.last_notes()
        starts = goal.errand is not None and goal.errand.intent == "timer_start"
        waits = goal.is_timed and goal.timing is not None and goal.timing.waits
        return (starts or waits) and all(key in notes for key in precedent.made)

    @property
    def _has_just_acted(self) -> bool:
        precedent = None if self.question else self.world.precedent
        return bool(precedent and precedent.goal.commands and self.world.journal.last())

    @property
    def _earlier(self) -> Goal:
        """What a part of a request builds on."""
        if self.question:
            return self.question.known
        return self.world.precedent.goal if self.world.precedent else Goal()

    def _keeping_the_time(self, meanings: Meanings, act: UserAct) -> Meanings:
        """After a command for later, "the bedroom too" is for later too."""
        if self._earlier.task is Task.GUIDE:
            return meanings
        earlier = self._earlier.timing if self._earlier.is_timed else None
        if earlier and not self.question:
            earlier = replace(earlier, amends=False)
        timing = (
            earlier.amended(act.timing)
            if earlier and act.timing not in (None, NOW) and act.timing
            else act.timing or earlier
        )
        return timed(meanings, timing, self.world, act.when)

    def _amends_a_plan(self, act: UserAct) -> bool:
        """After a command for later, "make it 20" must not set anything now."""
        earlier = self._earlier
        waits = earlier.is_timed and earlier.timing is not None and earlier.timing.waits
        return waits and act.vague and act.intent == "set" and not act.timing

    def _retimed(self, act: UserAct) -> Meanings:
        """A time alone answers "when?", or corrects the time of the last request."""
        earlier, asked = self._earlier, self.question
        if not (act.act in _ELLIPTICAL or self._amends_a_plan(act)) or not earlier.task:
            return []
        if act.referent not in (Referent(), Referent(earlier.target)) and not act.vague:
            return []
        errand = earlier.errand
        is_a_length = bool(errand and errand.intent.startswith("timer_")) or _only_ends(
            earlier.timing
        )
        takes_a_number = earlier.action and self.world.house.catalog.actions[earlier.action].sets
        expected = (asked and asked.slot == "timing") or (
            (earlier.is_timed or errand) and not takes_a_number
        )
        said = said_time(act, is_a_length) if expected else None if act.value else act.timing
        if expected and not errand and (delayed := another_delay(act, earlier.timing)):
            said = delayed
        if (
            said is None
            or said.unread
            or not (earlier.commands or errand or earlier.task is Task.SCENE)
        ):
            return []
        if errand:
            return self._errand_for(earlier, errand, said)
        if not (asked or earlier.is_timed or act.act is not Act.FRAGMENT):
            return []  # A bare time is no reason to take back what was just done.
        timing = (earlier.timing or NOW).amended(said) if said != NOW else NOW
        amends = (
            earlier.timing.amends
            if asked and earlier.timing
            else not asked and act.act is not Act.ALSO
        )
        goal = (
            replace(earlier, task=Task.CONTROL, timing=None)
            if earlier.commands and earlier.action
            else earlier
        )
        if timing == NOW and not amends:
            return [Meaning(goal.at(NOW))]
        return timed([Meaning(goal)], replace(timing, amends=amends), self.world, act.when)

    def _errand_for(self, earlier: Goal, errand: Errand, said: Timing) -> Meanings:
        made = self.world.precedent.made if self.world.precedent else ()
        if errand.intent.startswith("timer_") and said.seconds is None:
            return []
        if self.question and earlier.timing != NOW:
            return [Meaning(replace(earlier, timing=said))]
        if not self.question and errand.intent in ("timer_start", "agenda_move") and made:
            return [Meaning(replace(earlier, errand=replace(errand, records=made), timing=said))]
        return []

    def _completed(self, act: UserAct) -> Meanings:
        """A part of a request takes the rest from the open question, or from the last goal."""
        interpreter, precedent = self.completer.interpreter, self.world.precedent
        about_guide = precedent and precedent.goal.task is Task.GUIDE and not self.question
        if not about_guide and (obstacle := interpreter.obstacle(act)):
            return impossible(obstacle)
        if self.question:
            return self._answer(act, self.question)
        if act.act is Act.FRAGMENT and act.value and (pointed := self._pointed_out(act)):
            return self.completer.alone(replace(act, referent=Referent(pointed)))
        bare_name = act.act is Act.FRAGMENT and not (act.value or act.when)
        # After a question, a bare name asks it again; after a command, it repeats nothing.
        if not precedent or (bare_name and precedent.goal.task is not Task.STATUS):
            return self.completer.alone(act)
        meanings = self.completer.like(precedent.goal, act)
        if act.act is Act.CORRECT and _changes_nothing_about(precedent.goal, meanings):
            return talk("nothing_else")
        return [_as_repair(meaning) for meaning in meanings] if act.act is Act.CORRECT else meanings

    def _has_just_started(self, act: UserAct) -> bool:
        """Only then does "stop it" switch something off."""
        precedent, devices = self.world.precedent, act.referent.devices
        if self.question or not devices:
            return False
        house, last = self.world.house, precedent and precedent.goal.action
        if last and house.catalog.actions[last].starts and not self._earlier.is_timed:
            return True
        return all(house.catalog.types[house.devices[d].type].runs for d in devices)

    def _pointed_out(self, act: UserAct) -> Ids:
        """What a tap has put in focus since the last command, for a bare value to go to."""
        precedent, focus = self.world.precedent, self.context.focus
        is_new = act.referent == Referent() and not (precedent and precedent.goal.target == focus)
        return focus if is_new else frozenset()

    def _tuning_in(self, act: UserAct) -> UserAct:
        """After the guide has named one channel, "put that on" is a command for a TV."""
        house, precedent = self.world.house, self.world.precedent
        if not (precedent and precedent.channel and act.vague) or act.value:
            return act
        tuning = replace(act, value=Value(ValueKind.CHANNEL, precedent.channel))
        screens = suited_devices(house, tuning, frozenset(house.devices))
        here = screens & house.in_rooms(filter(None, [self.context.listener]))
        wanted = act.act is Act.COMMAND and screens
        return replace(tuning, referent=Referent(among=here or screens)) if wanted else act

    def _rejecting(self, act: UserAct) -> Meanings:
        house, lang, precedent = self.world.house, self.completer.lang, self.world.precedent
        if self.question and self._is_confirming:
            return elsewhere(self.question.known, act, house, lang)
        if self.question:
            return remaining_options(self.question, act)
        if precedent and act.referent.lacking is None:
            meanings = elsewhere(precedent.goal, act, house, lang)
            return [_as_repair(meaning) for meaning in meanings] or talk("nothing_else")
        return talk("unasked")

    def _ordinal(self, act: UserAct, question: Candidate) -> int | None:
        """A bare "two" is the choice with that number in its name, or else the second."""
        if act.ordinal is None or act.value is None:
            return act.ordinal
        if question.slot != "target":
            return None
        devices, targets, number = self.world.house.devices, question.choices, str(act.ordinal + 1)
        names = [devices[min(target)].name(self.completer.lang) for target in targets]
        numbers = [re.findall(r"\d+", name) for name in names]
        if not any(numbers):
            return act.ordinal
        return next((index for index, in_name in enumerate(numbers) if number in in_name), None)

    def _answer(self, act: UserAct, question: Candidate) -> Meanings:
        options = [contender.goal for contender in question.about]
        if question.step is Step.SELECT and (ordinal := self._ordinal(act, question)) is not None:
            return [Meaning(goal) for goal in options[ordinal:][:1]]
        if question.known.errand:
            named = act.referent.devices or act.referent.among or frozenset()
            return [Meaning(goal) for goal in options if named & self._devices_of(goal)]
        if act.referent == Referent() and not act.value:
            return []
        if not act.value and (targets := self._targets_in_question(act.referent, question)):
            return [Meaning(Goal(), frozenset(targets))]
        known = question.known
        if question.slot == "target" and act.referent == Referent():
            known = replace(known, target=None, type=None)
        if act.value and known.target and not known.action:
            referent = Referent(known.target) if act.referent == Referent() else act.referent
            return self.completer.alone(replace(act, referent=referent))
        meanings = self.completer.like(known, act)
        return [_as_repair(m) for m in meanings] if known.task is Task.REPAIR else meanings

    def _devices_of(self, goal: Goal) -> Ids:
        records = (
            (self.world.memory.records.get(key) for key in goal.errand.records)
            if goal.errand
            else ()
        )
        entries = (record for record in records if isinstance(record, Entry | Ending))
        return frozenset().union(*(entry.devices(self.world.house) for entry in entries))

    def _targets_in_question(self, referent: Referent, question: Candidate) -> set[Ids]:
        """The targets that the answer leaves, of those that the question had in view."""
        devices = referent.devices or referent.among or frozenset()
        offered = dict(zip(question.choices, question.targets, strict=True))
        if referent.devices is None:
            if fitting := {target for choice, target in offered.items() if choice <= devices}:
                return fitting if question.slot == "target" else set()
            named = natural_targets(self.world.house, devices)
        else:
            # A tap on one of the bedroom's lights picks "the bedroom lights" from a choice.
            around = {target for choice, target in offered.items() if devices <= choice}
            loosely = question.step is Step.SELECT and devices not in offered
            named = around if loosely else {offered.get(devices, devices)}
        partitions = [partition for c in question.about for partition in c.partitions]
        return {
            target
            for target in named
            if any(p.prior_within(Goal(target=target).constraint()) for p in partitions)
        }

    def _sense(self, goal: Goal) -> float:
        if goal.obstacle:
            return self.plausibility.impossible
        if goal.remark in (Act.CHATTER, "unasked", "nothing_else", "already_done"):
            return self.plausibility.chatter
        if self.question and goal.remark == Act.THANKS:
            return self.plausibility.chatter
        effect = self.world.effect(goal)
        return self.plausibility.already_so if effect.wanted and not effect.changes else 1


def _rather_what_is_there(said: list[Said]) -> list[Said]:
    """With no timer set, "an egg timer, five minutes" adds to none. It starts one."""
    goals = [one.goal or Goal() for one in said]
    weights = [
        _NOTHING_THERE if goal.obstacle and goal.obstacle.kind in _NO_SUCH_RECORD else 1
        for goal in goals
    ]
    possible = sum(one.share for one, goal in zip(said, goals, strict=True) if goal.errand)
    if not possible or min(weights) == 1:
        return said
    total = 1 - sum(one.share * (1 - w) for one, w in zip(said, weights, strict=True))
    return [one._replace(share=one.share * w / total) for one, w in zip(said, weights, strict=True)]


def _only_ends(timing: Timing | None) -> bool:
    return bool(timing and timing.end and not timing.start and not timing.end.minutes)


def _changes_nothing_about(earlier: Goal, meanings: Meanings) -> bool:
    """A correction that comes to the same command was not understood."""
    return bool(meanings) and all(_as_repair(m) == _as_repair(Meaning(earlier)) for m in meanings)


def _as_repair(meaning: Meaning) -> Meaning:
    if meaning.goal.task is not Task.CONTROL:
        return meaning
    return replace(meaning, goal=replace(meaning.goal, task=Task.REPAIR))


def _misheard(
    likeliest: Utterance | None, alternatives: Alternatives, as_heard: list[tuple[Said, float]]
) -> Doubt | None:
    """Sense may choose among transcripts, but may not widen one unknown name to a whole group."""
    backing = [(one.goal, p) for one, p in as_heard if one.utterance == likeliest]
    if not any(goal and len(goal.target or ()) > 1 for goal, _ in backing):
        return None
    rivals = pooled(
        (acts[0].item.referent.lacking, p)
        for p, acts in alternatives
        if acts and acts[0].item.act is Act.COMMAND and acts[0].item.referent.lacking
    )
    real = (
        len(alternatives) > 1 and rivals and rivals[0].p > _REAL_RIVAL * sum(p for _, p in backing)
    )
    return Doubt(DoubtKind.MISHEARD, rivals[0].item) if real else None
