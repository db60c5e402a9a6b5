"""`smarthome chat --json`: one JSON object in, one out. docs/protocol.md is the reference."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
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
from smarthome.errors import InputError, SmartHomeError
from smarthome.messages import Gesture, Parse, Transcript, TurnRecord, pooled
from smarthome.speech.audio import read_audio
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
    ) -> None:
        """`start` is where a reset with no time of its own sets the clock."""
        self._start = start
        self._assistant = assistant
        self._clock = clock
        self._progress = progress
        assistant.skips_time = True
        self._first_lang = assistant.lang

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
        self._assistant.tick()  # Stores the room, in case no turn follows.
        return {"ok": True}

    def _turn(self, turn: TurnRequest) -> Answer:
        audio = None if turn.audio is None else read_audio(Path(turn.audio))
        if audio:
            self._assistant.load_speech(self._progress)
        nbest = [Transcript(guess.text, guess.p) for guess in turn.nbest or ()]
        assistant, given = self._assistant, turn.model_fields_set - {"wait"}
        if turn.set is not None and given != {"set"}:
            raise InputError("A turn with `set` holds nothing else but `wait`.")
        # In real seconds, which the wall clock does not count across a change of daylight saving.
        with self._moving_to(datetime.fromtimestamp(self._clock.now.timestamp() + turn.wait)):
            if turn.set is not None:
                record = assistant.happen(turn.set)
            elif given or "wait" not in turn.model_fields_set:
                before = assistant.memory.records
                record = assistant.turn(turn.text, nbest=nbest, audio=audio, strokes=turn.strokes)
                record = with_caveat(record, before, assistant)
            else:
                record = assistant.tick()
        return describe_turn(record) if record else {"reply": "", "act": "none"}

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
