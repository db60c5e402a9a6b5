"""Holds many conversations with one house. They share the models and the house, and no more."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from smarthome.assistant import Assistant
from smarthome.errors import InputError
from smarthome.home_assistant.backend import RealHouse
from smarthome.home_assistant.errors import Withheld
from smarthome.home_assistant.events import Event, Refused
from smarthome.home_assistant.handover import Errand
from smarthome.home_assistant.house_mapping import unknown_room
from smarthome.home_assistant.link import Link
from smarthome.home_assistant.words import load_words
from smarthome.limits import check_transcripts
from smarthome.messages import Settings, SystemAct, Transcript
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
    turn: threading.Lock = field(default_factory=threading.Lock)


class Agent:
    """`answer` may be called from many threads. Turns run one at a time, except for waits."""

    def __init__(
        self,
        assistant: Assistant,
        ontology: Path,
        link: Link | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Without `link`, all conversations share the simulated house of `assistant`."""
        self._words = load_words(ontology)
        self.languages = list(self._words)
        self._default_lang = assistant.lang
        self._link = link
        self._clock = clock
        self._engine_lock = threading.Lock()
        self._conversations: OrderedDict[str, _Conversation] = OrderedDict()
        self._template = assistant.another(backend=assistant.backend)
        """What each new conversation is made from."""
        for lang in self.languages:  # Now, so that no first sentence waits for a language to load.
            self._template.lang = lang
        self._withheld: dict[str, Withheld] = {}
        """Why a command was not sent to a device, until the turn that gave it takes the reason."""
        self._reasons: dict[int, list[Withheld]] = {}
        """Those of each turn under way, by its thread."""
        if link:
            link.subscribe(self._record_refusal)

    def _record_refusal(self, event: Event) -> None:
        if isinstance(event, Refused) and event.withheld:
            self._withheld[event.device] = event.withheld

    def _take_reasons(self, devices: Iterable[str]) -> None:
        reasons = [self._withheld.pop(key) for key in devices if key in self._withheld]
        self._reasons.setdefault(threading.get_ident(), []).extend(reasons)

    def answer(self, request: AgentRequest) -> AgentAnswer:
        try:
            lang = self._lang(request.language)
            if handed_over := self._handed_over(request, lang):
                return handed_over
            with self._engine_lock:
                conversation = self._conversation(request.conversation_id)
            with conversation.turn, self._engine_lock:
                return self._take_turn(conversation, request, lang)
        except InputError as error:
            return AgentAnswer(str(error), handled=False)

    def _handed_over(self, request: AgentRequest, lang: str) -> AgentAnswer | None:
        """Home Assistant takes our "not handled" as final, so it is asked first."""
        check_transcripts([Transcript(request.text)])
        errand = self._link.errand(request.text, lang) if self._link else None
        if errand is None:
            return None
        key = request.conversation_id or ""
        with self._engine_lock:
            if key in self._conversations and self._conversations[key].asked:
                del self._conversations[key]  # A yes after this is no answer to our question.
        return AgentAnswer(self._words[lang].errands.get(errand.intent, ""), errand=errand)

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
        if self._link is None:
            return self._template.another(backend=self._template.backend)
        real = self._link.backend
        backend = _UnlockingBackend(real, self._engine_lock, self._take_reasons)
        if real.house is not self._template.house:
            self._template = self._template.another(real.house, backend=backend)
        return self._template.another(backend=backend)

    def _take_turn(
        self, conversation: _Conversation, request: AgentRequest, lang: str
    ) -> AgentAnswer:
        link = self._link
        if link and not conversation.asked and conversation.assistant.house is not link.view.house:
            conversation.assistant = self._new_assistant()
        assistant = conversation.assistant
        assistant.lang = lang
        if link:
            area = link.view.survey.area_of(request.satellite_id, request.device_id)
            house = assistant.house
            assistant.listener = area if area and area in house.rooms else unknown_room(house)
        response = assistant.turn(request.text).response
        conversation.asked = response.act in _QUESTIONS or bool(response.suggestion)
        reasons = dict.fromkeys(self._reasons.pop(threading.get_ident(), ()))
        reply = " ".join([response.reply, *(getattr(self._words[lang], key) for key in reasons)])
        if link and not link.connected:
            reply = f"{self._words[lang].unreachable} {reply}"
        handled = conversation.asked or response.act is not SystemAct.DECLINE
        return AgentAnswer(reply, handled, conversation.asked)


@dataclass(frozen=True)
class _UnlockingBackend:
    """Releases the engine's lock while it waits for a device, so that other turns can run."""

    real: RealHouse
    engine_lock: threading.Lock
    sent: Callable[[Iterable[str]], None]

    def state(self) -> Settings:
        return self.real.state()

    def responds(self, device: str) -> bool:
        return self.real.responds(device)

    def apply(self, settings: Settings) -> Settings:
        self.engine_lock.release()
        try:
            return self.real.apply(settings)
        finally:
            self.engine_lock.acquire()
            self.sent(settings)
