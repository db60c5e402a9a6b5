"""What each stage made of one turn, from the words to the topic."""

from collections.abc import Iterator
from functools import partial

from smarthome.conversations.explain.figures import pieces, tagged, timeline
from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.rows import Row, Section, probability, weighed
from smarthome.house.model import House
from smarthome.messages import Operator, Referent, Selection, TimedWord, TurnRecord, UserAct, pooled

_MOST = 3
_NEGLIGIBLE = 0.01
_UNLISTED_FROM = 0.0005


class Pipeline:
    def __init__(self, record: TurnRecord, house: House, words: Glossary) -> None:
        self._record, self._house, self._words = record, house, words

    def sections(self) -> list[Section]:
        """A stage that had nothing to do is left out."""
        every = (
            self._section("heard", self._heard()),
            self._section("domains", self._domains()),
            self._section("concepts", self._concepts(), unit=""),
            self.pen(),
            self._section("acts", self._acts()),
            self._section("topic", self._topics()),
            self._section("time", self._times(), unit=self._words.say("pipeline.time_unit")),
        )
        return [section for section in every if section.rows]

    def pen(self) -> Section:
        if self._record.gestures:
            return self._section("pen", self._timeline(), self._gestures())
        return self._section("word_times", self._timeline(), unit="")

    def _section(self, name: str, *parts: Iterator[Row], unit: str | None = None) -> Section:
        unit = self._words.say("pipeline.unit") if unit is None else unit
        rows = tuple(row for part in parts for row in part)
        title = self._words.say(f"pipeline.{name}")
        if any(row.badge for row in rows):
            title = self._words.say("pipeline.by_clause", title=title)
        return Section(title, unit, rows)

    def _heard(self) -> Iterator[Row]:
        heard = self._record.heard
        yield from (weighed(transcript.text, transcript.p) for transcript in heard)
        if heard and (rest := 1 - sum(transcript.p for transcript in heard)) >= _UNLISTED_FROM:
            yield weighed(self._words.say("pipeline.unlisted"), rest, remainder=True)

    def _domains(self) -> Iterator[Row]:
        frames = self._record.parses[0].frames if self._record.parses else ()
        for clause, frame in enumerate(frames):
            for cluster in frame.domains[:_MOST]:
                if cluster.p >= _NEGLIGIBLE:
                    names = " / ".join(sorted(map(self._words.domain, cluster.item)))
                    yield self._in_clause(names, cluster.p, clause, len(frames))

    def _concepts(self) -> Iterator[Row]:
        for parse in self._record.parses[:_MOST]:
            if sentence := list(pieces(parse, self._words)):
                told = " ".join(f"[{text}: {role}]" if role else text for text, role in sentence)
                yield Row(told, figure=partial(tagged, sentence))

    def _timeline(self) -> Iterator[Row]:
        record, words = self._record, self._words
        spoken = record.heard[0].words if record.heard else ()
        drawn = [
            TimedWord(self._gesture_name(index), gesture.start, gesture.end)
            for index, gesture in enumerate(record.gestures)
        ]
        if spoken or drawn:
            told = ", ".join(
                f"{span.text} {words.say('pipeline.seconds', number=f'{span.start:.1f}')}"
                for span in sorted((*spoken, *drawn), key=lambda span: span.start)
            )
            yield Row(told, figure=partial(timeline, spoken, drawn, words))
        if drawn and record.heard and not spoken:
            yield Row(words.say("pipeline.untimed"), remainder=True)

    def _gesture_name(self, index: int) -> str:
        kinds = self._record.gestures[index].kinds
        kind = self._words.term("gesture", kinds[0].item if kinds else "doodle")
        return f"{kind} {index + 1}" if len(self._record.gestures) > 1 else kind

    def _gestures(self) -> Iterator[Row]:
        for index, gesture in enumerate(self._record.gestures):
            name = self._gesture_name(index)
            if gesture.kinds:
                name += f" ({probability(gesture.kinds[0].p)})"
            likely = [s for s in gesture.selections[:_MOST] if s.p >= _NEGLIGIBLE]
            yield from (weighed(f"{name} → {self._selection(s.item)}", s.p) for s in likely)
            if not likely:
                yield Row(f"{name} → {self._words.say('pipeline.nothing')}", remainder=True)

    def _selection(self, selection: Selection) -> str:
        if selection.room:
            return self._house.rooms[selection.room].name(self._words.lang)
        return self._words.devices(self._house, selection.devices)

    def _acts(self) -> Iterator[Row]:
        readings = self._record.readings
        count = max((len(reading.clauses) for reading in readings), default=0)
        for clause in range(count):
            weights = (
                (act.item, reading.p * act.p)
                for reading in readings
                if clause < len(reading.clauses)
                for act in reading.clauses[clause]
            )
            for act in pooled(weights, _NEGLIGIBLE)[:_MOST]:
                yield self._in_clause(self._act(act.item), act.p, clause, count)

    def _act(self, act: UserAct) -> str:
        words = self._words
        parts = [act.intent and words.intent(self._house, act.intent), self._referent(act.referent)]
        if act.value:
            value = words.value(self._house, act.value.content)
            parts.append(words.say("pipeline.by", value=value) if act.relative else value)
        if act.model:
            parts.append(words.say("pipeline.like", what=self._referent(act.model)))
        if act.ordinal is not None:
            parts.append(words.say("pipeline.option", number=act.ordinal))
        if act.asking and act.asking.operator is not Operator.VALUE:
            parts.append(words.term("operator", act.asking.operator))
        if act.label:
            parts.append(words.say("belief.said", words=act.label))
        content = " · ".join(filter(None, (*parts, act.when)))
        return ": ".join(filter(None, (words.term("act", act.act), content)))

    def _referent(self, referent: Referent) -> str:
        words = self._words
        if referent.among:
            return words.say("pipeline.among", what=words.devices(self._house, referent.among))
        if referent.lacking:
            return words.say("pipeline.lacking", what=referent.lacking)
        return words.devices(self._house, referent.devices or ())

    def _in_clause(self, text: str, p: float, clause: int, count: int) -> Row:
        return Row(text, probability(p), p, badge=str(clause + 1) if count > 1 else "")

    def _topics(self) -> Iterator[Row]:
        likely = [topic for topic in self._record.topics[:_MOST] if topic.p >= _NEGLIGIBLE]
        yield from (weighed(self._words.term("topic", topic.item), topic.p) for topic in likely)
        if not likely:
            yield Row(self._words.say("topic.none"), remainder=True)

    def _times(self) -> Iterator[Row]:
        seconds = self._record.seconds
        total = sum(seconds.values())
        for stage, taken in seconds.items():
            name = self._words.term("stage", stage)
            yield Row(name, f"{1000 * taken:,.1f}", taken / total if total else 0, color="muted")
        if seconds:
            yield Row(self._words.say("pipeline.total"), f"{1000 * total:,.1f}", strong=True)
