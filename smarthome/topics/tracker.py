"""Follows what a conversation is about, after Oh, Ju and Lee (section 3.3).

The intents of the last turns narrow the range, and a classifier over their tagged words picks the
topic within it. Saying a topic outright is an intent too, with a classifier of its own.
"""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from pathlib import Path

import torch

from smarthome.house.catalog import Catalog
from smarthome.messages import Act, Parse, Scored, Transcript, pooled
from smarthome.storage.paths import WEIGHTS
from smarthome.topics.cues import TurnCues, announcing, doing, requests_in
from smarthome.topics.definitions import Deed, Topics
from smarthome.topics.network import TOPIC_WEIGHTS, WINDOW, TopicNetwork

_TRANSCRIPTS = 3
_WELL_HEARD = 0.6
"""Transcripts that hold this much probability between them speak for the unlisted ones too."""
_CREDIBLE = 0.5
_TURNS_LAPSE = timedelta(minutes=10)
_ONE_REQUEST = 0.4
"""The most that a lone request can give a topic."""
_MOVING_ON = 0.55
"""A sure topic outlasts one change that has nothing to do with it, but not two."""
_FORGOTTEN = 0.05


class TopicModel:
    """Holds nothing of a conversation, so any number of trackers can share it."""

    def __init__(self, network: TopicNetwork) -> None:
        self._network = network

    @classmethod
    def load(cls, weights: Path = WEIGHTS) -> "TopicModel":
        return cls(TopicNetwork.load(weights / TOPIC_WEIGHTS))

    def announced(self, heard: Sequence[Transcript]) -> dict[str, float]:
        """For each topic, the probability that the user has just said it outright."""
        network, heard = self._network, heard[:_TRANSCRIPTS]
        rows = [network.pieces.row(transcript.text) for transcript in heard]
        weights = torch.tensor([float(transcript.p) for transcript in heard])
        weights /= weights.sum().clamp(min=_WELL_HEARD)
        ps = weights @ network.announcement.logits(network.pieces, rows).softmax(-1)
        return dict(zip(network.card.topics, ps[:-1].tolist(), strict=True))

    def shown(
        self, turns: Sequence[TurnCues], hour: int, among: Collection[str]
    ) -> dict[str, float]:
        """For each topic `among` those given, the probability that the last turn is part of it."""
        network = self._network
        [logits] = network.conversation.logits(network.pieces, [network.row(turns, hour)])
        kept = {topic: n for n, topic in enumerate(network.card.topics) if topic in among}
        ps = logits[[*kept.values(), -1]].softmax(-1)
        return dict(zip(kept, ps[:-1].tolist(), strict=True))


@dataclass(frozen=True)
class _Belief:
    since: datetime = datetime.min
    ps: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class _Memory:
    at: datetime
    turn: TurnCues
    acted: bool
    before: _Belief


class TopicTracker:
    """One conversation's topic."""

    def __init__(self, model: TopicModel, topics: Topics, catalog: Catalog) -> None:
        self._model = model
        self._topics = topics
        self._catalog = catalog
        self._recent: deque[_Memory] = deque(maxlen=WINDOW)
        self._belief = _Belief()
        self.announced: str | None = None
        """The topic that the last turn said outright, if it did."""

    def at(self, now: datetime) -> tuple[Scored[str], ...]:
        """The topics, likeliest first, as far as they have faded. The rest is "no topic"."""
        minutes = (
            max((now - self._belief.since) / timedelta(minutes=1), 0) if self._belief.ps else 0
        )
        faded = (
            (topic, p * 0.5 ** (minutes / self._topics.by_id[topic].half_life))
            for topic, p in self._belief.ps.items()
        )
        return pooled(faded, _FORGOTTEN)

    def observe(
        self, parses: Sequence[Parse], done: Sequence[Deed], now: datetime, lang: str
    ) -> tuple[Scored[str], ...]:
        """Take in a turn: what was said, best parse first, and what was then really done."""
        while self._recent and now - self._recent[0].at > _TURNS_LAPSE:
            self._recent.popleft()
        frames = parses[0].frames if parses else ()
        acts = {move.item.act for frame in frames for move in frame.moves[:1]}
        if done and acts & {Act.UNDO, Act.CORRECT}:
            self._take_back()
        if Act.UNDO in acts:
            done = ()
        turn = sum((doing(deed, lang, self._catalog) for deed in done), requests_in(frames))

        self.announced = None
        if announcement := self._announcement(parses, now):
            if announcement.p >= self._topics.offer_at:
                self.announced = announcement.item
            self._recent.clear()
            # Undoing a command that came with it does not cancel a topic that was said.
            self._belief = _Belief(now, {announcement.item: announcement.p})
            self._remember(announcing(announcement.item) + turn, bool(done), now)
        elif turn.cues:
            held = self._outlasting(done, now)
            self._remember(turn, bool(done), now)
            self._belief = _Belief(now, _joined(held, self._shown(now)))
        return self.at(now)

    def _take_back(self) -> None:
        """Forget the last turn that did anything, and those after it."""
        while self._recent:
            memory = self._recent.pop()
            self._belief = memory.before
            if memory.acted:
                break

    def _announcement(self, parses: Sequence[Parse], now: datetime) -> Scored[str] | None:
        """A doubtful one counts too, without an offer, unless it would oust a likelier topic."""
        ps = self._model.announced([parse.transcript for parse in parses]) if parses else {}
        known = pooled((topic, p) for topic, p in ps.items() if topic in self._topics.by_id)
        needed = min(
            max([_CREDIBLE, *(scored.p for scored in self.at(now))]), self._topics.offer_at
        )
        return known[0] if known and known[0].p >= needed else None

    def _outlasting(self, done: Sequence[Deed], now: datetime) -> dict[str, float]:
        """What is left of the topics after deeds that end them, or have nothing to do with them."""
        held = {}
        for scored in self.at(now):
            topic = self._topics.by_id[scored.item]
            if any(deed.action in topic.ended_by.get(deed.type, ()) for deed in done):
                self._recent.clear()
            elif done and not any(deed.type in topic.leans for deed in done):
                held[scored.item] = scored.p * _MOVING_ON
            else:
                held[scored.item] = scored.p
        return held

    def _remember(self, turn: TurnCues, acted: bool, now: datetime) -> None:
        if not turn.requests and not turn.announced:
            last = self._recent[-1] if self._recent else None
            if last and last.turn.requests and not last.acted:  # This answers a question about it.
                turn = self._recent.pop().turn + turn
            else:
                turn = replace(turn, requests=1)
        self._recent.append(_Memory(now, turn, acted, self._belief))

    def _shown(self, now: datetime) -> dict[str, float]:
        turns = [memory.turn for memory in self._recent]
        said = {turn.announced for turn in turns if turn.announced}
        among = said | self._topics.within_reach(
            intent for turn in turns for intent in turn.intents
        )
        if not among:
            return {}
        ps = self._model.shown(turns, now.hour, among)
        if len(said) + sum(turn.requests for turn in turns) > 1:
            return ps
        return {topic: min(p, _ONE_REQUEST) for topic, p in ps.items()}


def _joined(held: Mapping[str, float], shown: Mapping[str, float]) -> dict[str, float]:
    """A topic gives way as far as others show. The same turns, read again, add nothing to it."""
    rest = 1 - sum(shown.values())
    now = dict.fromkeys(held, 0.0) | dict(shown)
    return {topic: max(p, held.get(topic, 0) * (rest + p)) for topic, p in now.items()}
