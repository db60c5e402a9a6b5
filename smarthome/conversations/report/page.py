"""The report's page: a summary, the dialog, the belief across it, and then each turn explained."""

import base64
from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from smarthome.conversations.explain import decision
from smarthome.conversations.explain.chart import Chart, bars_of, describe
from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.offers import offer
from smarthome.conversations.explain.pipeline import Pipeline
from smarthome.conversations.model import Change, Conversation, Turn
from smarthome.conversations.report.markup import add, add_drawing, add_sections, measure
from smarthome.conversations.report.summary import Summary
from smarthome.conversations.report.texts import load_glossary
from smarthome.errors import InputError
from smarthome.messages import Settings, TurnRecord
from smarthome.storage.atomic import write_atomically
from smarthome.storage.paths import ONTOLOGY

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_CHART_WIDTH = 930


def render_report(
    conversation: Conversation,
    lang: str,
    pictures: Mapping[int, bytes] | None = None,
    ontology: Path = ONTOLOGY,
) -> str:
    """`pictures` holds the plan as PNG or SVG, by the number of a turn, from 1."""
    page = _Page(conversation, load_glossary(ontology, lang), pictures or {})
    return f"<!DOCTYPE html>\n{tostring(page.html(), 'unicode', method='html')}\n"


def export_report(
    conversation: Conversation,
    path: Path,
    lang: str,
    pictures: Mapping[int, bytes] | None = None,
    ontology: Path = ONTOLOGY,
) -> None:
    """Raises SmartHomeError, and then whatever was at `path` is still there."""
    report = render_report(conversation, lang, pictures, ontology)
    write_atomically(path, report.encode(errors="replace"))


class _Page:
    def __init__(
        self, conversation: Conversation, words: Glossary, pictures: Mapping[int, bytes]
    ) -> None:
        self._conversation, self._house = conversation, conversation.house
        self._words, self._pictures = words, pictures

    def html(self) -> Element:
        say, turns = self._words.say, self._conversation.turns
        title = say("report.title", house=self._house.name)
        html = Element("html", lang=self._words.lang)
        head = add(html, "head")
        add(head, "meta", charset="utf-8")
        add(head, "meta", content=_POLICY).set("http-equiv", "Content-Security-Policy")
        add(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
        add(head, "title", title)
        add(head, "style", Path(__file__).with_name("report.css").read_text("utf-8"))
        main = add(add(html, "body"), "main")
        add(main, "h1", title)
        if turns:
            self._summary(add(main, "article"))
        add(main, "p", say("report.guide" if turns else "report.empty"), "quiet")
        if self._conversation.events:
            self._dialog(add(main, "article"))
        if turns:
            self._chart(add(main, "article"))
        for index, turn in enumerate(turns):
            before = turns[index - 1].record if index else None
            self._turn(add(main, "article", id=f"turn-{index + 1}"), index + 1, turn, before)
        return html

    def _summary(self, parent: Element) -> None:
        say, summary = self._words.say, Summary.of(self._conversation)
        first, last = (self._conversation.turns[index].record.at for index in (0, -1))
        until = f"{last:%H:%M}" if last.date() == first.date() else f"{last:%Y-%m-%d %H:%M}"
        span = say("report.span", first=f"{first:%Y-%m-%d %H:%M}", last=until)
        add(add(parent, "h2", say("report.summary")), "small", span)
        figures = add(parent, "div", style="figures")
        for kind, count in summary.counts.items():
            add(add(figures, "p", str(count)), "small", say(f"report.{kind}"))
        for policy, runs in summary.policies.items():
            name = self._words.term("report.policy", policy or "unknown")
            turns = ", ".join(f"{r[0]}-{r[-1]}" if len(r) > 1 else str(r[0]) for r in runs)
            key = "report.policy_in" if len(summary.policies) > 1 else "report.policy"
            add(parent, "p", say(key, name=name, turns=turns))
        if summary.misheard:
            add(parent, "p", say("report.noise", count=summary.misheard), "simulated")
        settings = self._settings(summary.outcome)
        add(parent, "p", say("report.outcome" if settings else "report.same", settings=settings))

    def _dialog(self, parent: Element) -> None:
        add(parent, "h2", self._words.say("report.dialog"))
        number = 0
        for event in self._conversation.events:
            if isinstance(event, Change):
                self._change(parent, event)
            else:
                number += 1
                line = add(parent, "div", style="listed")
                add(line, "a", self._turn_name(number), href=f"#turn-{number}")
                self._exchange(line, event)

    def _change(self, parent: Element, change: Change) -> None:
        say, settings = self._words.say, self._settings(change.settings)
        if change.reply:
            line = add(parent, "div", style="listed")
            add(line, "span", f"{change.at:%H:%M}", "quiet")
            add(add(line, "div", style="exchange"), "p", change.reply, "house")
        else:
            add(parent, "p", say("report.by_hand", settings=settings), "by-hand")

    def _exchange(self, parent: Element, turn: Turn) -> None:
        box = add(parent, "div", style="exchange", lang=turn.lang)
        say, heard = self._words.say, turn.record.heard
        if turn.said is None:
            add(box, "p", decision.prompt(turn.record, self._words), "user")
        else:
            words = heard[0].text if heard else ""
            add(box, "p", say("belief.said", words=turn.said), "user")
            key = "report.misheard" if words else "report.unheard"
            add(box, "p", say(key, words=words), "simulated")
        if turn.record.response.reply:
            add(box, "p", turn.record.response.reply, "house")
        if turn.on_a_copy:
            add(box, "p", say("report.on_a_copy"), "simulated")

    def _chart(self, parent: Element) -> None:
        add(parent, "h2", self._words.say("belief.chart"))
        add(parent, "p", self._words.say("report.chart"), "quiet")
        turns = enumerate(self._conversation.turns, 1)
        bars = [bar for number, turn in turns for bar in bars_of(number, turn.record)]
        drawing = Chart(bars, self._words).draw(_CHART_WIDTH, measure)
        add_drawing(parent, drawing, _CHART_WIDTH, describe(bars, self._words))

    def _turn(self, parent: Element, number: int, turn: Turn, before: TurnRecord | None) -> None:
        words, record = self._words, turn.record
        room = self._house.rooms[turn.listener].name(words.lang)
        where = words.say("report.where", time=f"{record.at:%Y-%m-%d %H:%M:%S}", room=room)
        add(add(parent, "h2", self._turn_name(number)), "small", where)
        self._exchange(parent, turn)
        if record.response.changes:
            settings = self._settings(record.response.changes)
            add(parent, "p", words.say("report.changed", settings=settings), "quiet")
        if record.response.withheld not in record.response.reply:
            add(parent, "p", record.response.withheld, "quiet", lang=turn.lang)
        if number in self._pictures:
            address = _address(self._pictures[number], number)
            add(parent, "img", src=address, alt=words.say("report.plan", number=number))
        for clause, deliberation in enumerate(record.deliberations, 1):
            if len(record.deliberations) > 1:
                add(parent, "h3", words.say("belief.clause", number=clause))
            add(parent, "p", decision.reason_in(record, deliberation, words), "why")
            choice = decision.goals(deliberation, words), decision.candidates(deliberation, words)
            add_sections(parent, choice)
            tree = decision.partitions(deliberation, before, words)
            detail = self._detail(parent, "belief.page_tree")
            add_sections(detail, (tree, decision.hypotheses(deliberation, words)))
        if not record.deliberations:
            add(parent, "p", decision.unweighed(record, words), "why")
        if record.response.suggestion:
            add_sections(parent, offer(record, self._house, words))
        pipeline = Pipeline(record, self._house, words)
        add_sections(self._detail(parent, "belief.page_pipeline"), pipeline.sections())

    def _detail(self, parent: Element, key: str) -> Element:
        detail = add(parent, "details", style="detail")
        add(detail, "summary", self._words.say(key))
        return detail

    def _turn_name(self, number: int) -> str:
        return self._words.say("belief.turn", number=number)

    def _settings(self, settings: Settings) -> str:
        return "; ".join(
            f"{self._words.devices(self._house, [device])}: "
            + ", ".join(self._words.setting(self._house, device, *pair) for pair in values.items())
            for device, values in settings.items()
        )


def _address(picture: bytes, turn: int) -> str:
    """As an image, an SVG can neither run a script nor load anything."""
    if picture.startswith(b"\x89PNG"):
        kind = "png"
    elif b"<svg" in picture[:2_000]:
        kind = "svg+xml"
    else:
        raise InputError(f"The picture of turn {turn} is neither PNG nor SVG.")
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"
