"""Wires one turn together. This is the Python API, and the engine behind every front end."""

import copy
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from os import PathLike
from pathlib import Path

from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.dialog.checkpoint import Checkpoint, DialogParts
from smarthome.dialog.conversation import Dialog
from smarthome.dialog.effects import World
from smarthome.dialog.parameters import load_parameters
from smarthome.dialog.policy.strategy import DEFAULT_POLICY, PolicyName, load_strategy
from smarthome.dialog.reply.joining import is_question, joined
from smarthome.dialog.reply.questions import picked
from smarthome.dialog.reply.records import describe, name_of
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.dialog.timekeeper import Timekeeper
from smarthome.errors import InputError, ModelUnavailableError
from smarthome.fusion.integrator import fuse, fuse_pen, pointed_at
from smarthome.house.backend import Backend, Simulator, overlaid
from smarthome.house.file import load_house
from smarthome.house.journal import Journal
from smarthome.house.model import House
from smarthome.language.models.domain_detector import DomainDetector
from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import ConceptSpotter
from smarthome.language.parser import Parser
from smarthome.languages import Languages
from smarthome.limits import check_strokes, checked_transcripts
from smarthome.memory.memory import Cause, Memory
from smarthome.memory.store import Store
from smarthome.memory.taught import TaughtName, TaughtScene, with_taught
from smarthome.messages import (
    Act,
    Audio,
    Context,
    Deliberation,
    Parse,
    Reading,
    Response,
    Scored,
    Settings,
    Stroke,
    SystemAct,
    Transcript,
    TurnRecord,
    UserAct,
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
        memory: Memory | None = None,
    ) -> None:
        """`backend` runs the house; without one, it is simulated.

        It starts from `memory`, and keeps there the state, the agenda and what is taught.
        """
        self.skips_time = False
        """The clock jumps, as in a simulation, so whatever it passes runs and is never missed."""
        self.air_drifts = False
        """In a simulated house, the air follows the heating."""
        self.asr = asr or RecogniserChoice()
        self.offers = offers
        self.follows_topics = True
        self.keeps_checkpoints = False
        """Each turn that is weighed then leaves a `checkpoint`, to be replayed from."""
        self._no_store = Store.in_memory()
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
        self._begin(lang, memory or Memory())

    def _move_into(self, house: House) -> None:
        self.house = house
        self.parameters = load_parameters(self.ontology, house.catalog)
        self.strategy = load_strategy(self._policy, self.ontology, house, self.parameters)
        """How it keeps its belief and chooses. A change takes effect at the next `reset`."""
        self.topics = load_topics(self.ontology, house.catalog)
        self._pen = GestureRecogniser(house)
        self._untaught = Languages(house, self.ontology)

    def another(
        self,
        house: House | None = None,
        *,
        backend: Backend | None = None,
        memory: Memory | None = None,
    ) -> "Assistant":
        """A new conversation that shares the loaded models and nothing that was said.

        Its house is simulated unless `backend` is given, even if this one's is real. It remembers
        nothing unless `memory` is given.
        """
        other = copy.copy(self)
        other._real_house = backend
        other.skips_time = self.skips_time and backend is None
        if house is not None and house is not self.house:
            other._move_into(house)
        other._begin(self.lang, memory or Memory())
        return other

    def reread(self) -> "Assistant":
        """As `another`, on the ontology as its files now are. Raises FileError."""
        other = copy.copy(self)
        other._move_into(self.house)
        return other.another()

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
        self,
        *,
        lang: str | None = None,
        listener: str | None = None,
        state: Settings | None = None,
        forget: bool = True,
    ) -> None:
        """Start a new conversation, on the house file's state with `state` laid over it.

        Unless it is to `forget`, the memory is kept, and with it the state as it is now.
        """
        if state and self._real_house:
            raise InputError("state: a real house cannot be reset to a state")
        overrides = self._read_settings(state or {}, "state: ")
        lang = self.lang if lang is None else lang
        self._untaught.wording(lang)
        self._check_room(listener)
        if forget:
            self.memory.erase()
        self._begin(lang, self.memory, listener, overrides)

    def _begin(
        self, lang: str, memory: Memory, listener: str | None = None, state: Settings | None = None
    ) -> None:
        house, self.memory = self.house, memory
        kept = overlaid(house.still_valid(memory.store.state()), state or {})
        self.backend = self._real_house or Simulator(house, kept)
        if not (self._real_house and memory.seen):
            memory.adopt(self.backend.state(), state or {})
        last_room = memory.store.notes().get("listener")
        listener = listener or (last_room if last_room in house.rooms else house.listener)
        self._world = World(house, self.backend, memory, listener, self._clock().timestamp())
        self._languages = self._untaught
        self._taught: Mapping[int, TaughtName | TaughtScene] = {}
        wording = self._wording_in(lang)
        self._dialog = Dialog(self._world, self.strategy, self.parameters, self.topics, wording)
        self._parts = DialogParts(
            self._dialog, self._world, self.strategy, self.parameters, self.topics
        )
        self.checkpoint: Checkpoint | None = None
        self._timekeeper = Timekeeper(self._world, wording)
        self._topic = TopicTracker(self._models.topics, self.topics, house.catalog)
        self._gestures = GestureMemory()
        self._learn()

    def _learn(self) -> None:
        """Brings the house's names and scenes up to what has been taught."""
        taught = self.memory.index.taught
        if taught != self._taught:
            self._taught = taught
            self._world.house = with_taught(self.house, taught, list(languages(self.ontology)))
            self._languages = self._untaught.for_house(self._world.house)
            self.lang = self.lang

    @property
    def state(self) -> Settings:
        return self.backend.state()

    @property
    def journal(self) -> Journal:
        """What can be undone and redone."""
        return self._world.journal

    @property
    def lang(self) -> str:
        """The language of the conversation, which can change in the middle of it."""
        return self.wording.lang

    @lang.setter
    def lang(self, lang: str) -> None:
        self._dialog.manager.wording = self._timekeeper.wording = self._wording_in(lang)

    @property
    def wording(self) -> Wording:
        return self._dialog.manager.wording

    @property
    def names(self) -> tuple[str, ...]:
        """What the rooms, devices and channels are called, with the listener's devices first."""
        house = self._world.house
        nearby_first = sorted(house.devices.values(), key=lambda d: d.room != self.listener)
        things = [
            *house.rooms.values(),
            *nearby_first,
            *house.scenes.values(),
            *house.channels.values(),
        ]
        return tuple(dict.fromkeys(name for named in things for name in named.names_in(self.lang)))

    @property
    def greeting(self) -> str:
        room = self.house.rooms[self.listener].name(self.lang)
        return self.wording.say("greeting", name=self.house.name, room=room)

    @property
    def listener(self) -> str:
        """The room that the user is in."""
        return self._world.listener or self.house.listener

    @listener.setter
    def listener(self, room: str) -> None:
        self._check_room(room)
        self._world.listener = room

    @property
    def hands_free(self) -> bool:
        """Whether there is an open microphone. "Stop listening" makes it false."""
        return self._world.hands_free

    @hands_free.setter
    def hands_free(self, on: bool) -> None:
        self._world.hands_free = on

    @property
    def now(self) -> datetime:
        return self._clock()

    @property
    def is_asking(self) -> bool:
        """A question or an offer is open."""
        return self._dialog.manager.question is not None

    @property
    def agenda(self) -> dict[int, str]:
        """What waits to happen, timers too, in words and soonest first."""
        now, records = self._clock().timestamp(), self.memory.records.items()
        waiting = [(k, r) for k, r in records if isinstance(r, Entry | Ending | Timer)]
        waiting.sort(key=lambda pair: (pair[1].due is None, pair[1].due or 0))
        return {key: sentences(describe(record, self.wording, now)) for key, record in waiting}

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
        heard = checked_transcripts(nbest if text is None else [Transcript(text)])
        check_strokes(strokes)
        if audio and not self._models.recognisers:
            raise ModelUnavailableError("The speech recogniser is not loaded yet; typing works.")

        recogniser = self.load_speech() if audio else None
        now, watch = self._clock(), _Stopwatch()
        earlier_on = self._catch_up(now)
        before, ringing = self.state, self.memory.index.ringing
        context = self._context(now)
        if audio and recogniser:
            with watch.time("speech"):
                heard = recogniser.recognise(audio, context)
        with watch.time("pen"):
            gestures = self._pen.recognise(strokes)
        with watch.time("language"):
            parses = self.parse(heard)
        with watch.time("fusion"):
            if parses:
                spoken_for = max((word.end for word in heard[0].words), default=0)
                seconds = len(audio.samples) / audio.rate if audio else spoken_for
                began = now - timedelta(seconds=seconds)
                earlier = self._gestures.take(began, min([0, *(g.start for g in gestures)]))
                gestures = (*earlier, *gestures)
                readings = fuse(self._world.house, parses, gestures, context)
            else:
                readings = fuse_pen(self.house, gestures, context)
        with watch.time("dialog"):
            if parses or not strokes or readings:
                self._gestures = GestureMemory()
                response, deliberations = self._respond(readings, context, bool(strokes), now)
                response = self._dialog.with_passed_over(response, self.offers)
            else:
                self._gestures.keep(gestures, now)
                self._dialog.point_at(pointed_at(self.house, gestures))
                response, deliberations = Response(SystemAct.NONE), ()
        if self.follows_topics:
            with watch.time("topic"):
                response = self._follow_topic(parses, response, before, now)
        self._timekeeper.hush(ringing if parses else ())
        response = joined([*earlier_on, response]) if earlier_on else response
        response = self._with_what_follows(response, Cause.ASKED)
        return TurnRecord(
            now, heard, tuple(strokes), gestures, parses, readings, deliberations, response,
            self.state, watch.seconds, self._topic.at(now),
        )  # fmt: skip

    def tick(self) -> TurnRecord | None:
        """Runs what has fallen due, and what changes in the house have triggered, if anything."""
        now = self._clock()
        return self._unprompted(now, self._catch_up(now))

    def happen(self, settings: Settings) -> TurnRecord | None:
        """A simulated house changes by itself, as a sensor or a wall switch does."""
        if not isinstance(self.backend, Simulator):
            raise InputError("set: only a simulated house can be set")
        settings, now = self._read_settings(settings, "set: "), self._clock()
        earlier_on = [_without(response, settings) for response in self._catch_up(now)]
        self.backend.happen(settings)
        return self._unprompted(now, [*earlier_on, *self._catch_up(now)])

    def undo(self, redo: bool = False) -> TurnRecord:
        """As if it had been asked for in words, so what it would open still takes a yes."""
        return self._as_if_said(UserAct(Act.REDO if redo else Act.UNDO))

    def cancel(self, key: int) -> TurnRecord:
        """Takes an entry or a timer off the `agenda`, in a way that can be undone."""
        now = self._clock()
        earlier_on = self._catch_up(now)
        response = joined([*earlier_on, self._dialog.cancel(key)])
        return self._record(now, self._with_what_follows(response, Cause.ASKED))

    def pick(self, index: int) -> TurnRecord:
        """Answers the open question with one of its `Response.answers`. It is never consent."""
        manager = self._dialog.manager
        manager.advance_to(self._clock())
        if not (answer := manager.question and picked(manager.question, index, self.wording)):
            raise InputError(sentences(self.wording.say("not_open")))
        return self._as_if_said(*answer)

    def hush(self) -> None:
        """Stops every timer that rings."""
        self._timekeeper.hush(self.memory.index.ringing)

    def interject(self, response: Response, heard: Sequence[Transcript]) -> TurnRecord:
        """A turn in which the dialog has no part. It takes the place of any open question."""
        now = self._clock()
        earlier_on = self._catch_up(now)
        self._dialog.manager.drop_questions()
        return replace(self._record(now, joined([*earlier_on, response])), heard=tuple(heard))

    def _as_if_said(self, act: UserAct, words: str = "") -> TurnRecord:
        now = self._clock()
        earlier_on, readings = self._catch_up(now), (Reading(1.0, ((Scored(act, 1.0),),), words),)
        response, deliberations = self._respond(readings, self._context(now), False, now)
        response = self._dialog.with_passed_over(response, self.offers)
        response = self._with_what_follows(joined([*earlier_on, response]), Cause.ASKED)
        return replace(self._record(now, response), readings=readings, deliberations=deliberations)

    def _respond(
        self, readings: tuple[Reading, ...], context: Context, drawn: bool, now: datetime
    ) -> tuple[Response, tuple[Deliberation, ...]]:
        if not self.keeps_checkpoints:
            return self._dialog.respond(readings, context, drawn)
        before = self._parts.copy(self._parts.strategy, self._parts.parameters, self._no_store)
        response, deliberations = self._dialog.respond(readings, context, drawn)
        self.checkpoint = Checkpoint(
            before, self.house, now, readings, context, drawn, response, deliberations
        )
        return response, deliberations

    def _catch_up(self, now: datetime) -> list[Response]:
        self._learn()
        if physics := self._timekeeper.physics:
            physics.drifting = self.air_drifts
        self._timekeeper.catch_up(now.timestamp(), self.skips_time)
        self._dialog.advance_to(now)
        return self._timekeeper.take_reports()

    def _with_what_follows(self, response: Response, cause: Cause) -> Response:
        """Stores the changes, and adds what they trigger. A question stays the last thing said."""
        self._timekeeper.notice(cause)
        self._timekeeper.settle()
        self._learn()
        if not (later := self._timekeeper.take_reports()):
            return response
        whole = joined([response, *later])
        if not (is_question(response) or response.suggestion):
            return whole
        reply = joined([*later, response]).reply
        return replace(response, reply=reply, changes=whole.changes, facts=whole.facts)

    def _unprompted(self, now: datetime, responses: Sequence[Response]) -> TurnRecord | None:
        return self._record(now, joined(responses)) if responses else None

    def _record(self, now: datetime, response: Response) -> TurnRecord:
        return TurnRecord(
            now, (), (), (), (), (), (), response, self.state, {}, self._topic.at(now)
        )

    def _follow_topic(
        self, parses: Sequence[Parse], response: Response, before: Settings, now: datetime
    ) -> Response:
        if self._dialog.deferred:  # "Later" is then no goodbye.
            return response
        deeds = () if self._dialog.took_offer else deeds_of(self.house, response.changes, before)
        topics = self._topic.observe(parses, deeds, now, self.lang)
        if announced := bool(self._topic.announced):
            response = self._dialog.acknowledge(response)
        if announced or deeds or response.programmes:
            return self._dialog.with_offer(
                response, topics, self.listener, offering=self.offers, announced=announced
            )
        return response

    def parse(self, heard: Sequence[Transcript]) -> tuple[Parse, ...]:
        """The language stage alone, which no earlier turn affects."""
        return self._parser(self.lang).parse(heard, self._models.language)

    def understand(
        self, heard: Sequence[Transcript]
    ) -> tuple[tuple[Parse, ...], tuple[Reading, ...]]:
        """What some words would be taken for now. It changes nothing."""
        parses = self.parse(heard)
        return parses, fuse(self._world.house, parses, (), self.context()) if parses else ()

    def context(self) -> Context:
        """What the next turn would be heard against."""
        self._dialog.manager.advance_to(now := self._clock())
        return self._context(now)

    def set_by_hand(self, settings: Settings) -> Settings:
        """Set devices as their own switches would, with no question. Returns what changed."""
        settings, now = self._read_settings(settings), self._clock()
        self._timekeeper.catch_up(now.timestamp(), self.skips_time)
        self._dialog.advance_to(now)
        changes = self._dialog.set_by_hand(settings)
        self._timekeeper.notice(Cause.BY_HAND)  # What that triggers is reported by the next tick.
        return changes

    def _context(self, now: datetime) -> Context:
        leanings = self.topics.leanings(self._topic.at(now))
        return self._dialog.added_to(
            Context(self.lang, self.listener, self.names, leanings=leanings)
        )

    def _wording_in(self, lang: str) -> Wording:
        world, plain = self._world, self._languages.wording(lang)
        self._parser(lang)

        def record_name(key: int) -> str:
            record = world.memory.records.get(key)
            return name_of(record, plain, world.now) if record else plain.say("something")

        return plain.knowing(record_name)

    def _parser(self, lang: str) -> Parser:
        return self._languages.parser(lang, self._models.language)

    def _read_settings(self, settings: Settings, prefix: str = "") -> Settings:
        try:
            return self.house.read_settings(settings)
        except ValueError as error:
            raise InputError(f"{prefix}{error}") from None

    def _check_room(self, room: str | None) -> None:
        if room is not None and room not in self.house.rooms:
            raise InputError(f"listener: {unknown('room', room, self.house.rooms)}")


def _without(response: Response, settings: Settings) -> Response:
    """What has since been set again is no longer a change or a fact."""

    def rest(told: Settings) -> Settings:
        left = {d: {n: v for n, v in told[d].items() if n not in settings.get(d, ())} for d in told}
        return {device: values for device, values in left.items() if values}

    return replace(response, changes=rest(response.changes), facts=rest(response.facts))


class _Stopwatch:
    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}

    @contextmanager
    def time(self, stage: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.seconds[stage] = time.perf_counter() - started
