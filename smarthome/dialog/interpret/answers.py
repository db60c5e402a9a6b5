"""Rereads a turn as the answer to an open question, so that only a real yes counts as one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from smarthome.dialog.policy.candidates import Candidate
from smarthome.dialog.reply.wording import Wording
from smarthome.messages import Act, Ids, Reading, Referent, Scored, UserAct
from smarthome.timing import SOME_TIME

LEAST_YES = 0.7
"""The probability that a yes needs to count as consent, even when no listed reading rivals it."""
REAL_RIVAL = 0.05
"""The share of the listed readings from which other words than a yes hold consent back."""

_Clause = tuple[Scored[UserAct], ...]
_AFTER_A_YES = (Act.COMMAND, Act.QUESTION, Act.ALSO, Act.FRAGMENT, Act.THANKS, Act.AFFIRM)
_NO_ANSWER = (Act.AFFIRM, Act.CHATTER, Act.THANKS)


@dataclass(frozen=True)
class Answer:
    readings: Sequence[Reading]
    consents: bool = False
    """It is a plain yes to a question about opening something."""
    defers: bool = False


@dataclass(frozen=True)
class AnswerReader:
    question: Candidate
    wording: Wording

    def read(self, readings: Sequence[Reading], drawn: bool) -> Answer:
        """`drawn` says that strokes came with the words."""
        if self._takes_a_plain_yes and not drawn and self._consents(readings):
            sure = _only(Act.AFFIRM, replace(readings[0], p=1.0))
            return Answer([sure], consents=self.question.asks_consent)
        defers = any(map(self._defers, readings[:1]))
        return Answer([self._reread(reading) for reading in readings], defers=defers)

    def _consents(self, readings: Sequence[Reading]) -> bool:
        yes = sum(r.p for r in readings if self.wording.assent.is_plain_yes(r.words, *self._asked))
        listed = sum(reading.p for reading in readings)
        return yes >= LEAST_YES and round(1 - yes / listed, 6) < REAL_RIVAL

    @property
    def _takes_a_plain_yes(self) -> bool:
        """An offer to cut a plug does too: "alright, great" may only acknowledge the reply."""
        plugs = self.question.is_offer and self.wording.house.passed_over(self._in_question)
        return self.question.asks_consent or bool(plugs)

    @property
    def _in_question(self) -> Ids:
        return frozenset(self.question.about[0].effect.wanted)

    @property
    def _asked(self) -> tuple[list[str], tuple[str, ...]]:
        """The actions in question, and the names of the device if there is only one."""
        goal = self.question.about[0].goal
        actions = [step.action for step in goal.steps or (goal,) if step.action]
        if not goal.target or len(goal.target) > 1:
            return actions, ()
        return actions, self.wording.house.devices[min(goal.target)].names_in(self.wording.lang)

    def _defers(self, reading: Reading) -> bool:
        """A command for later that names its device is no answer, nor is a time that was wanted."""
        acts = [clause[0].item for clause in reading.clauses if clause]
        names_something = any(
            (act.act is Act.COMMAND and not act.vague) or act.act is Act.MANAGE for act in acts
        )
        about_time = self.question.slot == "timing" or self.question.known.is_timed
        if about_time and any(act.timing and act.timing != SOME_TIME for act in acts):
            return False
        return self.wording.assent.defers(reading.words) and not names_something

    def _reread(self, reading: Reading) -> Reading:
        if self._defers(reading):
            return _only(Act.CANCEL, reading)
        if self.question.slot == "target":
            return self._option_named(reading) or reading
        if self.question.slot == "errand":
            return self._errand_named(reading) or reading
        if not self.question.is_yes_or_no:
            return reading
        one_command = _leads(reading.clauses[0], Act.COMMAND)
        if one_command and self.wording.assent.goes_on_after_a_yes(reading.words):
            yes = (Scored(UserAct(Act.AFFIRM), 1.0),)  # The spotter took it for a mere opening.
            reading = replace(reading, clauses=(yes, *reading.clauses))
        if self.question.is_offer and (narrowed := self._part_of_the_offer(reading)):
            return narrowed
        if self._takes_a_plain_yes:
            return _without(_NO_ANSWER, reading)
        if not reading.words:  # A tick or a cross.
            return reading
        if self.wording.assent.agrees(reading.words, *self._asked):
            return _only(Act.AFFIRM, reading)
        return self._yes_and_more(reading)

    def _option_named(self, reading: Reading) -> Reading | None:
        """An answer that is exactly one option's name settles it, whatever words the name has."""
        house, lang = self.wording.house, self.wording.lang
        said = _letters(reading.words)
        named = [
            choice
            for choice in self.question.choices
            if len(choice) == 1
            for name in (self.wording.devices(choice), *house.devices[min(choice)].names_in(lang))
            if _letters(name) == said
        ]
        if len(set(named)) != 1:
            return None
        act = UserAct(Act.FRAGMENT, referent=Referent(named[0]))
        return replace(reading, clauses=((Scored(act, 1.0),),))

    def _errand_named(self, reading: Reading) -> Reading | None:
        """The choice that a word of the answer, such as a timer's name, is in alone."""
        acts = [clause[0].item for clause in reading.clauses if clause]
        if any(
            act.act in (Act.COMMAND, Act.NEGATE, Act.CANCEL, Act.REJECT, Act.PROHIBIT)
            or act.ordinal is not None
            for act in acts
        ):
            return None
        choices = [set(self.wording.goal(c.goal).casefold().split()) for c in self.question.about]
        said = [_letters(word) for word in reading.words.split()]
        hits = [
            index
            for index, words in enumerate(choices)
            for word in words.difference(*(other for other in choices if other is not words))
            if _letters(word) in said and word not in self.wording.say("device", name="").split()
        ]
        if len(set(hits)) != 1:
            return None
        return replace(reading, clauses=((Scored(UserAct(Act.FRAGMENT, ordinal=hits[0]), 1.0),),))

    def _named_in(self, words: str) -> Ids:
        """A no carries no reference, so the names in question are looked for as they are."""
        said, lang = _letters(words), self.wording.lang
        devices = self.wording.house.in_order(self._in_question)
        return frozenset(
            d.id for d in devices if any(_letters(n) in said for n in d.names_in(lang))
        )

    def _part_of_the_offer(self, reading: Reading) -> Reading | None:
        """Both "just the heater" and "yes, but not the freezer" rule out a part of an offer."""
        last = reading.clauses[-1]
        if not last or any(not _leads(c, Act.AFFIRM, Act.NEGATE) for c in reading.clauses[:-1]):
            return None
        act, offered = last[0].item, self._in_question
        if act.act is Act.NEGATE and self.wording.assent.opens_with_yes(reading.words):
            act = UserAct(Act.REJECT, referent=Referent(self._named_in(reading.words)))
            reading = replace(reading, clauses=((Scored(act, last[0].p),),))
        named = offered & (act.referent.devices or act.referent.among or frozenset())
        if act.act in (Act.FRAGMENT, Act.CORRECT) and named and not act.value:
            part = UserAct(Act.REJECT, referent=Referent(offered - named))
            return replace(
                reading, clauses=((Scored(part, last[0].p),) if offered - named else (),)
            )
        if (
            act.act in (Act.PROHIBIT, Act.REJECT)
            and named
            and not _leads(reading.clauses[0], Act.NEGATE)
        ):
            return replace(
                reading,
                clauses=((Scored(UserAct(Act.REJECT, referent=Referent(named)), last[0].p),),),
            )
        return None

    def _yes_and_more(self, reading: Reading) -> Reading:
        (first, *rest), assent = reading.clauses, self.wording.assent
        if not (rest and _leads(first, Act.AFFIRM) and assent.opens_with_yes(reading.words)):
            return _without((Act.AFFIRM,), reading)
        if len(rest) == 1 and _leads(rest[0], Act.PROHIBIT):
            return self._sparing(reading)
        unreserved = not assent.has_reservation(reading.words)
        if unreserved and all(_leads(clause, *_AFTER_A_YES) for clause in rest):
            return reading
        return replace(reading, clauses=((),))

    def _sparing(self, reading: Reading) -> Reading:
        """Makes "not the TV" of "yes, but leave the TV on", if the TV is in question."""
        asked = self.question.about[0].effect.wanted.keys()
        ruled_out = tuple(
            Scored(UserAct(Act.REJECT, referent=act.item.referent), act.p)
            for act in reading.clauses[1]
            if act.item.act is Act.PROHIBIT
            and asked & (act.item.referent.devices or act.item.referent.among or ())
        )
        return replace(reading, clauses=(ruled_out,))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _leads(clause: _Clause, *acts: Act) -> bool:
    return bool(clause) and clause[0].item.act in acts


def _only(act: Act, reading: Reading) -> Reading:
    return replace(reading, clauses=((Scored(UserAct(act), 1.0),),))


def _without(acts: Sequence[Act], reading: Reading) -> Reading:
    """A clause that is most likely one of `acts` counts as not heard, and is said only once."""
    first, *rest = (
        () if _leads(clause, *acts) else tuple(a for a in clause if a.item.act not in acts)
        for clause in reading.clauses
    )
    return replace(reading, clauses=(first, *filter(None, rest)))
