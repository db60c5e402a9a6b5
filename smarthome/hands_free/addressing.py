"""Tells what is meant for the house from what is merely said in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from smarthome.hands_free.words import ListeningWords
from smarthome.language.phrases import found, pattern
from smarthome.language.words import key_of, plain
from smarthome.messages import (
    ERRAND_INTENTS,
    OTHER_INTENTS,
    SCENE_INTENT,
    Act,
    Context,
    DoubtKind,
    Frame,
    Parse,
    Reading,
    Role,
    Scored,
    UserAct,
)

_LIKELY, _AUDIBLE = 0.5, 0.2
_REQUESTS = (Act.COMMAND, Act.QUESTION, Act.MANAGE, Act.DEFINE)
_ABOUT_THE_LAST = (Act.UNDO, Act.REDO, Act.CANCEL, Act.REPEAT, Act.WHY)
_GOING_ON = (Act.ALSO, Act.CORRECT)
_ANSWERS = (Act.AFFIRM, Act.NEGATE, Act.CANCEL, Act.REJECT, Act.PROHIBIT, Act.REPEAT, Act.WHY)
_MAYBE_NO_REQUEST = (
    DoubtKind.LEFT_OVER, DoubtKind.ASKING, DoubtKind.OTHER_CLAUSE, DoubtKind.SECOND_OPINION,
    DoubtKind.LIKENESS,
)  # fmt: skip


@dataclass(frozen=True)
class Addressing:
    """One piece of speech, as it was understood with nothing done about it."""

    parses: Sequence[Parse]
    readings: Sequence[Reading]
    context: Context
    words: ListeningWords
    wake: Sequence[str]

    def is_a_request(self) -> bool:
        """Plainly so: with no wake word, a doubt is met with silence and not with a question."""
        frame = self.parses[0].frames[0]
        only_a_title = frame.intent == SCENE_INTENT and not frame.concepts  # "Breakfast!"
        if only_a_title or found(self.words.personal, self._text):
            return False
        return self._mostly(lambda act: _requests(act) and _is_plain(act))

    def names_a_choice(self) -> bool:
        return self.context.asks == "target" and self._mostly(lambda a: _is_a_part(a) and _picks(a))

    def is_whole_request(self) -> bool:
        """It needs nothing before it."""
        return self._mostly(
            lambda act: _requests(act) and not (act.act is Act.COMMAND and act.vague)
        )

    def is_a_sentence_of_its_own(self) -> bool:
        opens = self._opens_with(self.words.openers) or self._is_for_another()
        return opens or bool(found(self.words.personal, self._text))

    def makes_sense(self) -> bool:
        return self._mostly(lambda act: _requests(act) or act.act is Act.PROHIBIT)

    def is_an_answer(self) -> bool:
        personal = found(self.words.personal, self._text)
        return self.context.question is not None and not personal and self._mostly(_answers)

    def follows_a_call(self) -> bool:
        """Whether it is addressed to the house, after a wake word that was said alone."""
        return (
            self._opens_with(self.words.openers)
            or self.is_an_answer()
            or self._mostly(lambda act: _requests(act) or act.act is Act.HELP)
        )

    def makes_a_call(self, word: str) -> bool:
        """Whether a wake word that runs straight into it is a call: not in "computer is slow"."""
        text, frame = self._text, self.parses[0].frames[0]
        whole = key_of(word + text)
        names = (key for name in self.context.names if len(key := key_of(name)) > len(key_of(word)))
        if any(map(whole.startswith, names)):
            return False
        if self._opens_with(self.words.openers):
            return True
        following = text.split()[1:3]
        describes = any(later in self.words.copulas for later in following)
        if (describes and not self._opens_with(self.words.articles)) or self._lacks_its_noun(frame):
            return False
        asks = frame.act is Act.QUESTION and bool({*following[:1]} & {*self.words.articles})
        if self._opens_with(self.words.after_a_noun) and not asks:  # "was the heating on?"
            return False
        if frame.when and self._opens_with(self.words.leading_in):
            return True
        return self.is_an_answer() or self._mostly(_surely_requests)

    def _lacks_its_noun(self, frame: Frame) -> bool:
        """Then the wake word is that noun: "computer is slow", "컴퓨터 꺼"."""
        if frame.concepts or frame.intent in (*ERRAND_INTENTS, SCENE_INTENT):
            return False
        needing = (Act.QUESTION, Act.COMMAND) if self.words.object_first else (Act.QUESTION,)
        return frame.act in needing

    @property
    def _text(self) -> str:
        return plain(self.parses[0].transcript.text)

    def _opens_with(self, phrases: tuple[str, ...]) -> bool:
        return bool(pattern(phrases).match(self._text))

    def _mostly(self, fits: Callable[[UserAct], bool]) -> bool:
        def all_fit(clauses: Sequence[Sequence[Scored[UserAct]]]) -> bool:
            return all(
                sum(act.p for act in acts if fits(act.item)) > _LIKELY * sum(a.p for a in acts)
                for acts in clauses
            )

        fitting = sum(reading.p for reading in self.readings if all_fit(reading.clauses))
        needed = max(_LIKELY * sum(reading.p for reading in self.readings), _AUDIBLE)
        return fitting > needed and not self._is_for_another()

    def _is_for_another(self) -> bool:
        """As "Tom, turn off the lights" is."""
        ours = {key_of(s) for word in self.wake for s in self.words.spellings(word)}
        ours.update(map(key_of, self.words.greetings))
        concepts = (concept for frame in self.parses[0].frames for concept in frame.concepts)
        called = {key_of(concept.text) for concept in concepts if concept.role is Role.ADDRESS}
        return bool(called - ours) or self._opens_with(self.words.others)


def _requests(act: UserAct) -> bool:
    if act.act in _REQUESTS:
        return act.intent not in OTHER_INTENTS or (act.named and act.referent.lacking is None)
    return act.act in _ABOUT_THE_LAST or (act.act in _GOING_ON and _tells_something(act))


def _surely_requests(act: UserAct) -> bool:
    return _requests(act) and not (act.doubt and act.doubt.kind is DoubtKind.LEFT_OVER)


def _is_plain(act: UserAct) -> bool:
    return act.referent.lacking is None and not (act.doubt and act.doubt.kind in _MAYBE_NO_REQUEST)


def _answers(act: UserAct) -> bool:
    return act.act in _ANSWERS or _is_a_part(act)


def _is_a_part(act: UserAct) -> bool:
    return act.act in (Act.FRAGMENT, *_GOING_ON) and _tells_something(act)


def _tells_something(act: UserAct) -> bool:
    told = _picks(act) or act.value or act.when or act.ordinal
    return act.referent.lacking is None and bool(told)


def _picks(act: UserAct) -> bool:
    return not act.vague and bool(act.referent.devices or act.referent.among)
