"""Holds many conversations with one house. They share the models, the house and its memory."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.assistant import Assistant
from smarthome.errors import InputError
from smarthome.home_assistant.backend import RealHouse
from smarthome.home_assistant.errors import Withheld
from smarthome.home_assistant.events import Changed, Event, Refused
from smarthome.home_assistant.handover import Errand
from smarthome.home_assistant.house_mapping import unknown_room
from smarthome.home_assistant.link import Link
from smarthome.home_assistant.words import load_words
from smarthome.limits import check_transcripts
from smarthome.memory.memory import Record
from smarthome.messages import Settings, SystemAct, Transcript
from smarthome.serve.agenda import AgendaRunner
from smarthome.serve.replay import Replay
from smarthome.serve.routing import Frames, UnclearTimerError, errand_to_run
from smarthome.storage.yaml_file import unknown

MAX_CONVERSATIONS = 500
IDLE_SECONDS = 300
"""As long as Home Assistant keeps a conversation."""

_QUESTIONS = (SystemAct.REQUEST, SystemAct.SELECT, SystemAct.CONFIRM, SystemAct.REPEAT)


@dataclass(frozen=True)
class AgentRequest:
    text: str
    language: str | None = None
    conversation_id: str | None = None
    satellite_id: str | None = None
    device_id: str | None = None


@dataclass(frozen=True)
class AgentAnswer:
    text: str
    handled: bool = True
    listens: bool = False
    """It ends in a question."""
    errand: Errand | None = None
    """An intent for Home Assistant to run. The text is then the template of what it says."""


@dataclass
class _Conversation:
    assistant: Assistant
    heard_at: float
    asked: bool = False
    area: str | None = None
    """The room that its satellite was last in."""
    turn: threading.Lock = field(default_factory=threading.Lock)


class Agent:
    """`answer` may be called from many threads. Turns run one at a time, except for waits."""

    def __init__(
        self,
        assistant: Assistant,
        ontology: Path,
        link: Link | None = None,
        clock: Callable[[], float] = time.monotonic,
        report: Callable[[str], None] = lambda _: None,
    ) -> None:
        """Without `link`, all conversations share the simulated house of `assistant`.

        `report` is told what the agenda has run, or has failed to.
        """
        self._words = load_words(ontology)
        self.languages = list(self._words)
        self._default_lang = assistant.lang
        self._link = link
        self._clock = clock
        self._engine_lock = threading.Lock()
        self._conversations: OrderedDict[str, _Conversation] = OrderedDict()
        self._memory = assistant.memory
        self._template = assistant.another(backend=assistant.backend, memory=self._memory)
        """What each new conversation is made from."""
        self._replay = Replay(link) if link else None
        self._agenda = AgendaRunner(assistant, self._replay, report)
        self._turns_waiting = 0
        self.stirred = threading.Event()
        """Set when a device that a rule watches has changed, to bring the next tick on."""
        for lang in self.languages:  # Now, so that no first sentence waits for a language to load.
            self._template.lang = lang
        self._withheld: dict[str, Withheld] = {}
        """Why a command was not sent to a device, until the turn that gave it takes the reason."""
        self._reasons: dict[int, list[Withheld]] = {}
        """Those of each turn under way, by its thread."""
        if link:
            link.subscribe(self._notice)

    def _notice(self, event: Event) -> None:
        if isinstance(event, Refused) and event.withheld:
            self._withheld[event.device] = event.withheld
        watched = self._memory.index.watching
        if isinstance(event, Changed) and any(device in watched for device in event.state):
            self.stirred.set()

    @contextmanager
    def _waiting_for(self, devices: Iterable[str]) -> Iterator[None]:
        """Releases the engine's lock, so that other turns can run.

        Not while a rule runs, which they would take for one that a crash had cut short.
        """
        releases = not self._memory.index.started
        self._turns_waiting += 1
        if releases:
            self._engine_lock.release()
        try:
            yield
        finally:
            if releases:
                self._engine_lock.acquire()
            self._turns_waiting -= 1
            reasons = [self._withheld.pop(key) for key in devices if key in self._withheld]
            self._reasons.setdefault(threading.get_ident(), []).extend(reasons)

    def tick(self) -> None:
        """Runs what is due or has been triggered. Turns wait for it, so that nothing runs twice."""
        with self._engine_lock:
            self._run_agenda()

    def _run_agenda(self) -> None:
        """Not while a turn waits for a device, whose change would be put down to someone else."""
        if not self._turns_waiting:
            self._agenda.run()
            self._withheld.clear()

    def answer(self, request: AgentRequest) -> AgentAnswer:
        try:
            lang = self._lang(request.language)
            check_transcripts([Transcript(request.text)])
            # Home Assistant takes our "not handled" as final, so it is asked first.
            link = self._link
            found = link.errand(request.text, lang, request.device_id) if link else None
            with self._engine_lock:
                conversation = self._conversation(request.conversation_id)
            with conversation.turn, self._engine_lock:
                self._run_agenda()
                self._prepare(conversation, request, lang)
                instead = self._instead_of_a_turn(conversation.assistant, request, found)
                if instead is None:
                    return self._take_turn(conversation, request, lang)
                if conversation.asked:  # A yes after this is no answer to our question.
                    self._restart(conversation)
                return instead
        except InputError as error:
            return AgentAnswer(str(error), handled=False)

    def _instead_of_a_turn(
        self, assistant: Assistant, request: AgentRequest, found: Errand | None
    ) -> AgentAnswer | None:
        def read() -> Frames:
            parses = assistant.parse([Transcript(request.text)])
            return parses[0].frames if parses else ()

        words, link = self._words[assistant.lang], self._link
        if link and not link.connected:  # A turn would spend what is due on a house out of reach.
            return AgentAnswer(words.unreachable, handled=False)
        keeps_timers = link is not None and link.view.survey.keeps_timers(request.device_id)
        try:
            errand = errand_to_run(found, read, keeps_timers)
        except UnclearTimerError:
            return AgentAnswer(words.timer_unclear, handled=False)
        return AgentAnswer(words.errands.get(errand.intent, ""), errand=errand) if errand else None

    def apology(self, request: AgentRequest) -> AgentAnswer:
        """For a turn that failed. What it left of the conversation cannot be trusted."""
        with self._engine_lock:
            self._conversations.pop(request.conversation_id or "", None)
        return AgentAnswer(self._words[self._lang(request.language)].failed, handled=False)

    def _lang(self, tag: str | None) -> str:
        """Home Assistant sends such tags as `ko` and `en-GB`, or `*` for any."""
        if not tag or tag == "*":
            return self._default_lang
        lang = tag.replace("_", "-").partition("-")[0].lower()
        if lang not in self.languages:
            raise InputError(unknown("language", lang, self.languages))
        return lang

    def _conversation(self, key: str | None) -> _Conversation:
        now, kept = self._clock(), self._conversations
        while kept and now - next(iter(kept.values())).heard_at >= IDLE_SECONDS:
            kept.popitem(last=False)
        conversation = kept.pop(key or "", None) or _Conversation(self._new_assistant(), now)
        conversation.heard_at = now
        if key:
            kept[key] = conversation
        if len(kept) > MAX_CONVERSATIONS:
            kept.popitem(last=False)
        return conversation

    def _new_assistant(self) -> Assistant:
        if self._replay is None:
            return self._template.another(backend=self._template.backend, memory=self._memory)
        real = self._replay.backend
        backend = _UnlockingBackend(real, self._waiting_for)
        if real.house is not self._template.house:
            self._template = self._template.another(
                real.house, backend=backend, memory=self._memory
            )
        return self._template.another(backend=backend, memory=self._memory)

    def _restart(self, conversation: _Conversation) -> None:
        conversation.assistant = self._new_assistant()
        conversation.asked, conversation.area = False, None

    def _prepare(self, conversation: _Conversation, request: AgentRequest, lang: str) -> None:
        link = self._link
        if link and not conversation.asked and conversation.assistant.house is not link.view.house:
            self._restart(conversation)
        assistant = conversation.assistant
        assistant.lang = lang
        if link:
            area = link.view.survey.area_of(request.satellite_id, request.device_id)
            area = area if area and area in assistant.house.rooms else unknown_room(assistant.house)
            if area != conversation.area:  # Else "I'm in the bedroom now" holds.
                assistant.listener = conversation.area = area

    def _take_turn(
        self, conversation: _Conversation, request: AgentRequest, lang: str
    ) -> AgentAnswer:
        words, records = self._words[lang], self._memory.records
        response = conversation.assistant.turn(request.text).response
        conversation.asked = response.act in _QUESTIONS or bool(response.suggestion)
        reasons = dict.fromkeys(self._reasons.pop(threading.get_ident(), ()))
        notes = [getattr(words, key) for key in (*reasons, *self._caveats(records))]
        said = [*notes, response.reply] if conversation.asked else [response.reply, *notes]
        if untold := self._agenda.take_untold():
            said = [words.earlier, *untold, *said]
        if self._link and not self._link.connected:
            said = [words.unreachable, *said]
        handled = conversation.asked or response.act is not SystemAct.DECLINE
        return AgentAnswer(" ".join(filter(None, said)), handled, conversation.asked)

    def _caveats(self, before: Mapping[int, Record]) -> Iterator[str]:
        """The keys of what must be said about the records that a turn has added."""
        records = self._memory.records
        added = [] if records is before else [records[key] for key in records.keys() - before]
        if any(isinstance(record, Timer) for record in added):
            yield "cannot_ring"
        if self._link and any(isinstance(record, Entry | Ending) for record in added):
            yield "must_keep_running"


@dataclass(frozen=True)
class _UnlockingBackend:
    real: RealHouse
    waiting_for: Callable[[Iterable[str]], AbstractContextManager[None]]

    def state(self) -> Settings:
        return self.real.state()

    def responds(self, device: str) -> bool:
        return self.real.responds(device)

    def apply(self, settings: Settings) -> Settings:
        with self.waiting_for(settings):
            return self.real.apply(settings)
