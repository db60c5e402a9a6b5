"""Stands between an open microphone and the assistant, and lets through what is meant for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from smarthome.hands_free import completeness
from smarthome.hands_free.addressing import Addressing
from smarthome.hands_free.expectation import Expectation
from smarthome.hands_free.words import ListeningWords, load_listening_words, usual_wake_words
from smarthome.hands_free.written import WrittenSpeech
from smarthome.language.phrases import found, pattern
from smarthome.language.words import bare_words, key_of, plain
from smarthome.limits import checked_transcripts
from smarthome.messages import Act, Audio, Response, Role, Stroke, SystemAct, Transcript, TurnRecord
from smarthome.speech.listening.overheard import LONGEST_PAUSE, Circumstances, Verdict
from smarthome.speech.recogniser import Call, CallingRecogniser, Speech

if TYPE_CHECKING:
    from smarthome.assistant import Assistant

_AFTER_A_CALL = 0.5
"""Seconds. A command that comes later is heard all the same, as a turn of its own."""
_FEW_WORDS, _REST_SECONDS = 4, 60
_Record = TypeVar("_Record", TurnRecord, TurnRecord | None)


@dataclass(frozen=True)
class _BrokenOff:
    words: str
    at: float
    awaits_a_request: bool


class Listener:
    """`weigh` may be asked about the same speech again and again as it grows. `take` acts."""

    def __init__(
        self, assistant: Callable[[], "Assistant"], wake: Sequence[str] | None = None
    ) -> None:
        """`wake` is None for the usual words, and empty if speech needs none."""
        self._current, self.wake = assistant, wake
        self.listening = True
        """Until it is told to stop."""
        self.speaking = ""
        """The house's last words, whose echo must not interrupt it."""
        self.expectation = Expectation()
        self._broken_off: _BrokenOff | None = None

    @property
    def _assistant(self) -> "Assistant":
        return self._current()

    @property
    def _words(self) -> ListeningWords:
        return load_listening_words(self._assistant.ontology, self._assistant.lang)

    @property
    def _wake(self) -> Sequence[str]:
        usual = usual_wake_words(self._assistant.ontology, self._assistant.lang)
        return usual if self.wake is None else self.wake

    def weigh(self, sound: Audio | Sequence[Transcript], when: Circumstances) -> Verdict:
        self.expectation.note_time(when.at)
        speech = self._speech(sound) if self.listening else None
        verdict = self._verdict(speech, when, isinstance(sound, Audio)) if speech else Verdict()
        over = verdict.dismisses or (when.final and not verdict.counts)
        if speech and over and not (when.over_voice or verdict.hushes):
            self.expectation.after_other_talk(when.at)
        return verdict

    def take(self, verdict: Verdict, strokes: Sequence[Stroke] = ()) -> TurnRecord | None:
        """Acts on speech that counts. A wake word alone makes no turn."""
        assistant = self._assistant
        if not verdict.heard:
            assistant.hush()
            context = assistant.context()
            self.expectation.after_a_call(
                context.question is not None or self._broken_off is not None,
                context.asks_consent,
            )
            return None
        heard = self._completed(verdict.heard) or verdict.heard
        if verdict.unfinished:
            return self._ask_for_the_rest(heard)
        before = assistant.context()
        called = verdict.woke or self.expectation.called or self._broken_off or not self._wake
        record = self.noted(lambda: assistant.turn(nbest=heard, strokes=strokes))
        # An unclear yes may be said again, but the "okay" after a "wait" may be to anything.
        agreed = any(parse.frames[0].act is Act.AFFIRM for parse in record.parses[:1])
        answered = before.question and (agreed or not before.asks_consent)
        if not (called or answered) and assistant.context().asks_consent:
            self.expectation.after_an_uncalled_request()
        return record

    def turn(
        self,
        text: str | None = None,
        *,
        nbest: Sequence[Transcript] = (),
        audio: Audio | None = None,
        strokes: Sequence[Stroke] = (),
    ) -> TurnRecord:
        """As `Assistant.turn`, for what is typed, drawn or said with the talk key."""
        assistant = self._assistant
        if self._broken_off and (text is not None) + bool(nbest) + (audio is not None) == 1:
            if audio:
                nbest = assistant.load_speech().recognise(audio, assistant.context())
            if heard := checked_transcripts(nbest if text is None else [Transcript(text)]):
                text, nbest, audio = None, self._completed(heard) or heard, None
        return self.noted(lambda: assistant.turn(text, nbest=nbest, audio=audio, strokes=strokes))

    def noted(self, turn: Callable[[], _Record]) -> _Record:
        """Takes a turn in any other way, and keeps track of what it leaves open."""
        assistant = self._assistant
        assistant.hands_free = self.listening
        record = turn()
        self.listening, self._broken_off = assistant.hands_free, None
        if record:
            self.expectation.after_a_reply(record.response, assistant.context().asks_consent)
        return record

    def start_over(self) -> None:
        self.expectation, self._broken_off = Expectation(), None

    # Whether it counts

    def _speech(self, sound: Audio | Sequence[Transcript]) -> Speech | None:
        if isinstance(sound, Audio):
            recogniser, context = self._assistant.load_speech(), self._assistant.context()
            if isinstance(recogniser, CallingRecogniser):
                return recogniser.listen(sound, context)
            sound = recogniser.recognise(sound, context)
        spellings = [spelling for word in self._wake for spelling in self._words.spellings(word)]
        return WrittenSpeech(checked_transcripts(sound), spellings) if sound else None

    def _verdict(self, speech: Speech, when: Circumstances, aloud: bool) -> Verdict:
        # A recogniser writes the usual word in its own language, however it was said.
        wake = self._words.wake if aloud and self.wake is None else self._wake
        call = self._call(speech, wake, when, self._words.spellings)
        if not call and (hush := self._hush(speech, when)):
            return hush
        requests, answers = self._expects(when)
        if not (call or requests or answers):
            return Verdict()
        surely_called = call is not None and (call.set_off or self._is_vocative(call))
        if not when.whole:
            return Verdict(patience=LONGEST_PAUSE, woke=surely_called)
        heard = speech.transcripts(call)
        heard = tuple(map(completeness.as_one_thought, heard)) if when.resumed else heard
        off = self._words.switching_off
        if call and heard and pattern(off).fullmatch(plain(heard[0].text)):
            heard = (Transcript(off[0], heard[0].p),)
        if not (said := self._understood(heard)):
            return Verdict(True, _AFTER_A_CALL, woke=True) if surely_called else Verdict()
        if call:
            counts = surely_called or said.makes_a_call(call.word)
        else:
            counts = self._is_expected(said, requests, answers)
        return self._with_patience(heard, said, counts, called=call is not None)

    def _call(
        self,
        speech: Speech,
        words: Sequence[str],
        when: Circumstances,
        spellings: Callable[[str], Sequence[str]],
    ) -> Call | None:
        echoed = key_of(self.speaking) if when.over_voice else ""
        calls = (speech.call(w, spellings(w)) for w in words if key_of(w) not in echoed)
        return next(filter(None, calls), None)

    def _is_vocative(self, call: Call) -> bool:
        return call.spelling.endswith(tuple(call.word + end for end in self._words.vocatives))

    def _hush(self, speech: Speech, when: Circumstances) -> Verdict | None:
        ringing = bool(self._assistant.memory.index.ringing)
        if not (ringing or when.over_voice):
            return None
        call = self._call(speech, self._words.hush, when, lambda w: [w.capitalize(), w])
        if not (call and call.set_off):
            return None
        if ringing and when.whole:
            heard = (Transcript(call.word),)
            return Verdict(True, completeness.COMPLETE, hushes=True, heard=heard)
        return Verdict(patience=LONGEST_PAUSE if ringing else 0, hushes=True)

    def _expects(self, when: Circumstances) -> tuple[bool, bool]:
        """Whether a request, and whether an answer, may come with no wake word."""
        if when.over_voice or when.cuts_in:
            return False, False
        expectation, after = self.expectation, when.after_reply
        return not self._wake or expectation.takes_requests(after), expectation.takes_answers(after)

    def _understood(self, heard: Sequence[Transcript]) -> Addressing | None:
        assistant = self._assistant
        parses, readings = assistant.understand(heard) if heard else ((), ())
        said = Addressing(parses, readings, assistant.context(), self._words, self._wake)
        return said if parses else None

    def _is_expected(self, said: Addressing, requests: bool, answers: bool) -> bool:
        if answers and self.expectation.interrupted:
            return said.names_a_choice()
        heard = [parse.transcript for parse in said.parses]
        if answers and (said.is_an_answer() or self._completed(heard)):
            return True
        return requests and (
            said.follows_a_call() if self.expectation.called else said.is_a_request()
        )

    # Whether it is all

    def _with_patience(
        self, heard: tuple[Transcript, ...], said: Addressing, counts: bool, called: bool
    ) -> Verdict:
        whole = self._understood(self._completed(heard) or ())
        parses = (whole or said).parses
        share = completeness.share_unfinished(parses, self._words, said.is_an_answer())
        unfinished = share > completeness.WORTH_ASKING
        if not counts:  # Yet "could you" may grow into something that does.
            short = len(heard[0].text.split()) <= _FEW_WORDS
            return Verdict(patience=LONGEST_PAUSE if unfinished else short * completeness.MAY_GO_ON)
        goes_on = not said.is_an_answer() and completeness.may_go_on(parses[0], said.context.names)
        patience = completeness.MAY_GO_ON if goes_on else completeness.COMPLETE
        patience = LONGEST_PAUSE if share > completeness.WORTH_WAITING else patience
        return Verdict(True, patience, woke=called, heard=heard, unfinished=unfinished)

    def _ask_for_the_rest(self, heard: Sequence[Transcript]) -> TurnRecord:
        assistant = self._assistant
        parses, _ = assistant.understand(heard)
        cut = next((p for p in parses if completeness.breaks_off(p, self._words)), parses[0])
        words = cut.transcript.text.rstrip(" .?!")
        named = any(concept.role is Role.TARGET for concept in cut.frames[-1].concepts)
        asks = "value" if named and bare_words(words)[-1] not in self._words.articles else "target"
        question = Response(SystemAct.REQUEST, assistant.wording.say("go_on", words=words), asks)
        record = self.noted(lambda: assistant.interject(question, heard))
        joins = bool(found(self._words.joining, plain(words), at_end=True))
        awaits_a_request = joins or completeness.has_asked_for_nothing(cut)
        self._broken_off = _BrokenOff(words, record.at.timestamp(), awaits_a_request)
        return record

    def _completed(self, heard: Sequence[Transcript]) -> tuple[Transcript, ...] | None:
        """The sentence that broke off, if this is the rest of it and no request of its own."""
        broken = self._broken_off
        if not broken or abs(self._assistant.now.timestamp() - broken.at) > _REST_SECONDS:
            return None
        whole = tuple(Transcript(_joined(broken.words, t.text), t.p) for t in heard)
        alone, together = self._understood(heard), self._understood(whole)
        if not (alone and together and together.makes_sense()):
            return None
        if alone.is_whole_request():
            return whole if broken.awaits_a_request else None
        return None if alone.is_a_sentence_of_its_own() and not alone.is_a_request() else whole


def _joined(start: str, rest: str) -> str:
    """People go on from "turn on the" with "the desk lamp"."""
    first, second = start.split(), rest.split()
    repeated = bool(second) and key_of(first[-1]) == key_of(second[0])
    return " ".join(first + second[repeated:])
