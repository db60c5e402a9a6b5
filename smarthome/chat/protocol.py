"""`smarthome chat --json`: one JSON object in, one out. docs/protocol.md is the reference."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import BinaryIO, TextIO

from smarthome.assistant import Assistant
from smarthome.chat.real_house import with_caveat
from smarthome.chat.requests import (
    MAX_LINE_BYTES,
    InspectRequest,
    ResetRequest,
    StartingPoint,
    TurnRequest,
    read_request,
)
from smarthome.dialog.reply.joining import joined
from smarthome.errors import InputError, SmartHomeError
from smarthome.hands_free.listener import Listener
from smarthome.limits import check_strokes, check_transcripts
from smarthome.memory.memory import Record
from smarthome.messages import Audio, Gesture, Parse, Transcript, TurnRecord, pooled
from smarthome.speech.audio import read_audio
from smarthome.speech.listening.overheard import Circumstances
from smarthome.storage.downloads import Progress

Answer = Mapping[str, object]


@dataclass
class ManualClock:
    """In this mode time passes only when a request says so."""

    now: datetime = field(default_factory=datetime.now)

    def __call__(self) -> datetime:
        return self.now


class JsonChat:
    def __init__(
        self,
        assistant: Assistant,
        clock: ManualClock,
        progress: Progress | None = None,
        start: datetime | None = None,
        wake: Sequence[str] | None = None,
    ) -> None:
        """`start` is where a reset with no time of its own sets the clock."""
        self._start = start
        self._assistant = assistant
        self._clock = clock
        self._progress = progress
        assistant.skips_time = True
        self._first_lang = assistant.lang
        self._listener = Listener(lambda: assistant, wake)
        self._replied_at = -math.inf

    def serve(self, requests: BinaryIO, answers: TextIO) -> None:
        for line in _lines(requests):
            print(json.dumps(self.answer(line)), file=answers, flush=True)

    def answer(self, line: bytes) -> Answer:
        try:
            if len(line) > MAX_LINE_BYTES:
                raise InputError(f"The request is larger than {MAX_LINE_BYTES // 1_000_000} MB.")
            match read_request(line):
                case ResetRequest(reset=start):
                    return self._reset(start)
                case InspectRequest():
                    return self._inspect()
                case turn:
                    return self._turn(turn)
        except SmartHomeError as error:
            return {"error": str(error)}

    def _inspect(self) -> Answer:
        agenda = [{"text": text} for text in self._assistant.agenda.values()]
        return {"state": self._assistant.state, "agenda": agenda}

    def _reset(self, start: StartingPoint) -> Answer:
        lang = self._first_lang if start.lang is None else start.lang
        with self._moving_to(start.now or self._start or datetime.now()):
            self._assistant.reset(lang=lang, listener=start.listener, state=start.state)
        self._listener.start_over()
        self._listener.listening = True
        self._assistant.tick()  # Stores the room, in case no turn follows.
        return {"ok": True}

    def _turn(self, turn: TurnRequest) -> Answer:
        audio = None if turn.audio is None else read_audio(Path(turn.audio))
        if audio:
            self._assistant.load_speech(self._progress)
        nbest = [Transcript(guess.text, guess.p) for guess in turn.nbest or ()]
        assistant, given = self._assistant, turn.model_fields_set - {"wait", "overheard"}
        if turn.overheard and (turn.text is not None) + bool(nbest) + (audio is not None) != 1:
            raise InputError("overheard: needs exactly one of text, nbest and audio.")
        woke = False
        if turn.set is not None and given != {"set"}:
            raise InputError("A turn with `set` holds nothing else but `wait`.")
        # In real seconds, which the wall clock does not count across a change of daylight saving.
        with self._moving_to(datetime.fromtimestamp(self._clock.now.timestamp() + turn.wait)):
            if turn.set is not None:
                record = assistant.happen(turn.set)
            elif turn.overheard:
                sound = audio or nbest or [Transcript(turn.text or "")]
                record, woke = self._overhear(sound, turn)
            elif given or "wait" not in turn.model_fields_set:
                before, listener = assistant.memory.records, self._listener
                listener.listening = True  # as switching hands-free on again does in the window
                record = listener.turn(turn.text, nbest=nbest, audio=audio, strokes=turn.strokes)
                record = self._replying(record, before)
            else:
                record = assistant.tick()
        answer = describe_turn(record) if record else {"reply": "", "act": "none"}
        return {**answer, "woke": True} if woke else answer

    def _overhear(
        self, sound: Audio | Sequence[Transcript], turn: TurnRequest
    ) -> tuple[TurnRecord | None, bool]:
        """Speech that does not count leaves a turn that only waited."""
        assistant, listener, now = self._assistant, self._listener, self._clock.now.timestamp()
        check_strokes(turn.strokes)
        if not isinstance(sound, Audio):
            check_transcripts(sound)
        earlier_on = assistant.tick()  # A timer that has run out meanwhile is ringing.
        verdict = listener.weigh(sound, Circumstances(now, now - self._replied_at, final=True))
        before = assistant.memory.records
        record = listener.take(verdict, turn.strokes) if verdict.counts else None
        if verdict.counts:
            self._replied_at = now
        if record and earlier_on:
            record = replace(record, response=joined([earlier_on.response, record.response]))
        return self._replying(record, before) if record else earlier_on, verdict.woke

    def _replying(self, record: TurnRecord, before: Mapping[int, Record]) -> TurnRecord:
        self._replied_at = self._clock.now.timestamp()
        return with_caveat(record, before, self._assistant)

    @contextmanager
    def _moving_to(self, now: datetime) -> Iterator[None]:
        """A request that fails takes no time."""
        before, self._clock.now = self._clock.now, now
        try:
            yield
        except SmartHomeError:
            self._clock.now = before
            raise


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of an oversized line, only enough is kept to know that it is."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while len(rest) > MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES + 1)
        yield line


def describe_turn(record: TurnRecord) -> Answer:
    response = record.response
    leaves = record.deliberations[-1].tree.leaves() if record.deliberations else []
    optional = {
        "asks": response.asks,
        "proposal": response.proposal,
        "changes": response.changes,
        "facts": response.facts,
        "programmes": response.programmes,
        "suggestion": response.suggestion,
        "rang": response.rang,
        "heard": [{"text": transcript.text, "p": transcript.p} for transcript in record.heard],
        "gestures": [_describe_gesture(gesture) for gesture in record.gestures],
        "domains": _domains(record.parses),
        "topic": {topic.item: topic.p for topic in record.topics},
        "why": record.deliberations[-1].why if record.deliberations else "",
        "belief": [
            {"goal": b.item, "p": b.p} for b in pooled((leaf.goal, leaf.p) for leaf in leaves)
        ],
    }
    said = {key: value for key, value in optional.items() if value}
    return {"reply": response.reply, "act": response.act, **said}


def _domains(parses: Sequence[Parse]) -> Answer:
    """A domain is as likely as the clusters that hold it, in its best clause."""
    weights = []
    for parse in parses:
        best: dict[str, float] = {}
        for frame in parse.frames:
            for domain in pooled(
                (name, cluster.p) for cluster in frame.domains for name in sorted(cluster.item)
            ):
                best[domain.item] = max(best.get(domain.item, 0), domain.p)
        weights += [(name, p * parse.transcript.p) for name, p in best.items()]
    return {domain.item: min(domain.p, 1) for domain in pooled(weights, floor=0.005)}


def _describe_gesture(gesture: Gesture) -> Answer:
    targets: dict[str, float] = defaultdict(float)
    for selection in gesture.selections:
        for target in filter(None, (*sorted(selection.item.devices), selection.item.room)):
            targets[target] += selection.p
    return {"kind": gesture.kinds[0].item, "p": gesture.kinds[0].p, "targets": targets}
