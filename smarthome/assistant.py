"""Wires one turn together. This is the Python API, and the engine behind every front end."""

import copy
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from os import PathLike
from pathlib import Path

from smarthome.dialog.assent import load_assent
from smarthome.dialog.conversation import Dialog
from smarthome.dialog.parameters import load_parameters
from smarthome.dialog.policy.strategy import DEFAULT_POLICY, PolicyName, load_strategy
from smarthome.dialog.reply.phrasebook import load_phrasebook
from smarthome.dialog.reply.wording import Wording
from smarthome.errors import InputError, ModelUnavailableError
from smarthome.fusion.integrator import fuse, fuse_pen, pointed_at
from smarthome.house.backend import Backend, Simulator
from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.language.lexicon import load_lexicon
from smarthome.language.models.domain_detector import DomainDetector
from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import ConceptSpotter
from smarthome.language.parser import Parser
from smarthome.limits import check_strokes, check_transcripts
from smarthome.messages import (
    Audio,
    Context,
    Parse,
    Response,
    Settings,
    Stroke,
    SystemAct,
    Transcript,
    TurnRecord,
)
from smarthome.pen.memory import GestureMemory
from smarthome.pen.recogniser import GestureRecogniser
from smarthome.speech.loading import load_recogniser
from smarthome.speech.recogniser import Recogniser, RecogniserChoice
from smarthome.storage.downloads import Progress
from smarthome.storage.paths import DEMO_HOUSE, ONTOLOGY, languages
from smarthome.storage.yaml_file import unknown
from smarthome.topics.definitions import deeds_of, load_topics
from smarthome.topics.tracker import TopicModel, TopicTracker


@dataclass
class _Models:
    """What takes long to load, and is therefore shared between conversations."""

    language: LanguageModels
    topics: TopicModel
    recognisers: dict[tuple[RecogniserChoice, str], Recogniser] = field(default_factory=dict)


class Assistant:
    """A conversation with a house.

    Typing works at once, on the small model that ships with the package. `load_language` swaps
    in the full one and `load_speech` adds hearing; both may run on another thread.
    """

    def __init__(
        self,
        house: House | str | PathLike[str] = DEMO_HOUSE,
        *,
        ontology: Path = ONTOLOGY,
        lang: str = "en",
        clock: Callable[[], datetime] = datetime.now,
        backend: Backend | None = None,
        asr: RecogniserChoice | None = None,
        policy: str = DEFAULT_POLICY,
        offers: bool = True,
    ) -> None:
        """`backend` runs the house; without one, it is simulated."""
        self.asr = asr or RecogniserChoice()
        self.offers = offers
        self.follows_topics = True
        if policy not in tuple(PolicyName):
            raise InputError(unknown("policy", policy, PolicyName))
        self._policy = PolicyName(policy)
        self.ontology = ontology
        self._clock = clock
        self._real_house = backend
        self._move_into(house if isinstance(house, House) else load_house(Path(house), ontology))
        self._models = _Models(
            LanguageModels(ConceptSpotter.starter(), DomainDetector.load(), self.house.catalog),
            TopicModel.load(),
        )
        self.reset(lang=lang)

    def _move_into(self, house: House) -> None:
        self.house = house
        self.parameters = load_parameters(self.ontology, house.catalog)
        self.strategy = load_strategy(self._policy, self.ontology, house, self.parameters)
        """How it keeps its belief and chooses. A change takes effect at the next `reset`."""
        self.topics = load_topics(self.ontology, house.catalog)
        self._pen = GestureRecogniser(house)
        self._languages: dict[str, tuple[Parser, Wording]] = {}

    def another(self, house: House | None = None, *, backend: Backend | None = None) -> "Assistant":
        """A new conversation that shares the loaded models and nothing that was said.

        Its house is simulated unless `backend` is given, even if this one's is real.
        """
        other = copy.copy(self)
        other._real_house = backend
        if house is not None and house is not self.house:
            other._move_into(house)
        other.reset()
        return other

    def load_language(self, progress: Progress | None = None) -> None:
        """Downloads on first use. Raises ModelUnavailableError, and then typing still works."""
        full, models = ConceptSpotter.full(progress), self._models.language
        self._models.language = replace(
            models, spotter=full, second=models.second or models.spotter
        )

    def load_speech(self, progress: Progress | None = None) -> Recogniser:
        """For the present `asr` and language. Downloads once; raises ModelUnavailableError."""
        key = self.asr, self.lang
        if key not in self._models.recognisers:
            self._models.recognisers[key] = load_recogniser(*key, progress)
        return self._models.recognisers[key]

    def reset(
        self, *, lang: str | None = None, listener: str | None = None, state: Settings | None = None
    ) -> None:
        """Start a new conversation, on the house file's state with `state` laid over it."""
        if state and self._real_house:
            raise InputError("state: a real house cannot be reset to a state")
        try:
            overrides = self.house.read_settings(state or {})
        except ValueError as error:
            raise InputError(f"state: {error}") from None
        lang = self.lang if lang is None else lang
        _, wording = self._language(lang)
        self.listener = self.house.listener if listener is None else listener
        self.backend = self._real_house or Simulator(self.house, overrides)
        self._dialog = Dialog(self.backend, self.strategy, self.parameters, self.topics, wording)
        self._topic = TopicTracker(self._models.topics, self.topics, self.house.catalog)
        self._gestures = GestureMemory()

    @property
    def state(self) -> Settings:
        return self.backend.state()

    @property
    def lang(self) -> str:
        """The language of the conversation, which can change in the middle of it."""
        return self.wording.lang

    @lang.setter
    def lang(self, lang: str) -> None:
        _, self._dialog.manager.wording = self._language(lang)

    @property
    def wording(self) -> Wording:
        return self._dialog.manager.wording

    @property
    def names(self) -> tuple[str, ...]:
        """What the rooms, devices and channels are called, with the listener's devices first."""
        house = self.house
        nearby_first = sorted(house.devices.values(), key=lambda d: d.room != self.listener)
        things = [*house.rooms.values(), *nearby_first, *house.channels.values()]
        return tuple(dict.fromkeys(name for named in things for name in named.names_in(self.lang)))

    @property
    def greeting(self) -> str:
        room = self.house.rooms[self.listener].name(self.lang)
        return self.wording.say("greeting", name=self.house.name, room=room)

    @property
    def listener(self) -> str:
        """The room that the user is in."""
        return self._listener

    @listener.setter
    def listener(self, room: str) -> None:
        if room not in self.house.rooms:
            raise InputError(f"listener: {unknown('room', room, self.house.rooms)}")
        self._listener = room

    def turn(
        self,
        text: str | None = None,
        *,
        nbest: Sequence[Transcript] = (),
        audio: Audio | None = None,
        strokes: Sequence[Stroke] = (),
    ) -> TurnRecord:
        """Take at most one of `text`, `nbest` and `audio`, with or without `strokes`."""
        inputs = (text is not None) + bool(nbest) + (audio is not None)
        if inputs > 1 or not (inputs or strokes):
            raise InputError("A turn needs strokes, or exactly one of text, nbest and audio.")
        heard = _normalised(nbest if text is None else [Transcript(text)])
        check_strokes(strokes)
        if audio and not self._models.recognisers:
            raise ModelUnavailableError("The speech recogniser is not loaded yet; typing works.")

        now, watch, before = self._clock(), _Stopwatch(), self.state
        self._dialog.advance_to(now)
        context = self._context(now)
        if audio:
            recogniser = self.load_speech()
            with watch.time("speech"):
                heard = recogniser.recognise(audio, context)
        with watch.time("pen"):
            gestures = self._pen.recognise(strokes)
        with watch.time("language"):
            parses = self.parse(heard)
        with watch.time("fusion"):
            if parses:
                began = now - timedelta(seconds=len(audio.samples) / audio.rate if audio else 0)
                earlier = self._gestures.take(began, min([0, *(g.start for g in gestures)]))
                gestures = (*earlier, *gestures)
                readings = fuse(self.house, parses, gestures, context)
            else:
                readings = fuse_pen(self.house, gestures, context)
        with watch.time("dialog"):
            if parses or not strokes or readings:
                self._gestures = GestureMemory()
                response, deliberations = self._dialog.respond(readings, context, bool(strokes))
                response = self._dialog.with_passed_over(response, self.offers)
            else:
                self._gestures.keep(gestures, now)
                self._dialog.point_at(pointed_at(self.house, gestures))
                response, deliberations = Response(SystemAct.NONE), ()
        if self.follows_topics:
            with watch.time("topic"):
                response = self._follow_topic(parses, response, before, now)
        return TurnRecord(
            now, heard, tuple(strokes), gestures, parses, readings, deliberations, response,
            self.state, watch.seconds, self._topic.at(now),
        )  # fmt: skip

    def _follow_topic(
        self, parses: Sequence[Parse], response: Response, before: Settings, now: datetime
    ) -> Response:
        if self._dialog.deferred:  # "Later" is then no goodbye.
            return response
        deeds = () if self._dialog.took_offer else deeds_of(self.house, response.changes, before)
        topics = self._topic.observe(parses, deeds, now, self.lang)
        if self._topic.announced:
            response = self._dialog.acknowledge(response)
        if self.offers and (self._topic.announced or deeds or response.programmes):
            return self._dialog.with_offer(response, topics, self.listener)
        return response

    def parse(self, heard: Sequence[Transcript]) -> tuple[Parse, ...]:
        """The language stage alone, which no earlier turn affects."""
        parser, _ = self._language(self.lang)
        return parser.parse(heard, self._models.language)

    def set_by_hand(self, settings: Settings) -> Settings:
        """Set devices as their own switches would, with no question. Returns what changed."""
        try:
            return self._dialog.set_by_hand(self.house.read_settings(settings))
        except ValueError as error:
            raise InputError(str(error)) from None

    def _context(self, now: datetime) -> Context:
        leanings = self.topics.leanings(self._topic.at(now))
        return self._dialog.added_to(
            Context(self.lang, self.listener, self.names, leanings=leanings)
        )

    def _language(self, lang: str) -> tuple[Parser, Wording]:
        if lang not in self._languages:
            if lang not in languages(self.ontology):
                raise InputError(f"lang: {unknown('language', lang, languages(self.ontology))}")
            lexicon = load_lexicon(self.ontology, lang, self.house.catalog)
            book = load_phrasebook(self.ontology, lang, self.house.catalog)
            self._models.language.detector.warm_up(book.say("yes"))
            common = self._models.language.spotter.common_words
            wording = Wording(self.house, book, load_assent(self.ontology, lang), lang)
            self._languages[lang] = Parser(self.house, lexicon, lang, common), wording
        return self._languages[lang]


def _normalised(heard: Sequence[Transcript]) -> tuple[Transcript, ...]:
    """Best first, and scaled down if rounded probabilities sum to a little over 1."""
    check_transcripts(heard)
    total = max(sum(transcript.p for transcript in heard), 1)
    return tuple(replace(t, p=t.p / total) for t in sorted(heard, key=lambda t: -t.p))


class _Stopwatch:
    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}

    @contextmanager
    def time(self, stage: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.seconds[stage] = time.perf_counter() - started
