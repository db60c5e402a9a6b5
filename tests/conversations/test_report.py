import re
import shutil
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest

from smarthome.conversations.report import export_report, render_report
from smarthome.conversations.report.texts import load_glossary
from smarthome.errors import InputError
from smarthome.messages import Concept, Role, TimedWord, Transcript
from smarthome.storage.paths import ONTOLOGY
from tests.conversations.sample import SAMPLE

MARKUP = '"></title></svg><script>alert(1)</script><img src=x> R&D {number}'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, text):
        if self.lasttag != "style":
            self.texts.append(text)


def with_words(text):
    turn = SAMPLE.turns[0]
    record, heard = turn.record, Transcript(text, 1, (TimedWord(text, 0, 1),))
    frame = replace(record.parses[0].frames[0], concepts=(Concept(Role.TARGET, text, 0, 999),))
    record = replace(
        record,
        heard=(heard,),
        parses=(replace(record.parses[0], transcript=heard, frames=(frame,)),),
        deliberations=(replace(record.deliberations[0], why=text),),
        response=replace(record.response, reply=text),
    )
    events = (replace(turn, lang=text, record=record),)
    return replace(SAMPLE, house=replace(SAMPLE.house, name=text), events=events)


def test_the_report_holds_the_dialog_and_the_numbers_of_each_record():
    texts = Page(render_report(SAMPLE, "en")).texts
    assert "Between turns — toaster: on" in texts
    for record in (turn.record for turn in SAMPLE.turns):
        assert {record.response.reply, f"“{record.heard[0].text}”"} <= set(texts)
        assert f"{1000 * record.seconds['dialog']:,.1f}" in texts
        for deliberation in record.deliberations:
            best = deliberation.hypotheses[0]
            assert {deliberation.why, best.goal, f"{best.p:.3f}"} <= set(texts)
            assert {f"{c.reward:+.2f}" for c in deliberation.candidates} <= set(texts)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_users_text_stays_text(lang):
    hostile, plain = (Page(render_report(with_words(text), lang)) for text in (MARKUP, "lamp"))
    assert hostile.tags == plain.tags
    assert [name for name, _ in hostile.attributes] == [name for name, _ in plain.attributes]
    assert {MARKUP, f"“{MARKUP}”"} <= set(hostile.texts)


def test_the_report_refers_to_nothing_outside_itself(tmp_path):
    pictures = {1: b"\x89PNG\r\n", 2: b"<?xml?><svg><script>alert(1)</script></svg>"}
    export_report(SAMPLE, tmp_path / "report.html", "ko", pictures)
    html = (tmp_path / "report.html").read_text("utf-8")
    links = [value[:14] for name, value in Page(html).attributes if name in ("src", "href")]
    assert links == ["#turn-1", "#turn-2", "#turn-3", "data:image/png", "data:image/svg"]
    assert not re.search(r"<script|https?:|url\(|@import", html)


def test_a_korean_report_of_a_korean_turn_has_no_english():
    korean = replace(SAMPLE, events=SAMPLE.events[2:])
    words = re.findall("[A-Za-z]+", " ".join(Page(render_report(korean, "ko")).texts))
    assert set(words) <= {"Sample", "TV"}
    assert load_glossary(ONTOLOGY, "ko").texts.keys() == load_glossary(ONTOLOGY, "en").texts.keys()


def test_an_ontology_copied_before_there_were_reports_still_gives_one(tmp_path):
    newer = shutil.ignore_patterns("report.yaml", "window_belief.yaml", "corpus")
    shutil.copy(ONTOLOGY / "devices.yaml", tmp_path)
    shutil.copytree(ONTOLOGY / "ko", tmp_path / "ko", ignore=newer)
    assert render_report(SAMPLE, "ko", ontology=tmp_path) == render_report(SAMPLE, "ko")


def test_the_example_in_the_manual_runs(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "development.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, re.S)
    [example] = (code for code in examples if "export_report" in code)
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert "Changed — kettle: on" in Page(Path("evening.html").read_text("utf-8")).texts


def test_an_empty_conversation_says_so():
    assert "Nothing was said." in render_report(replace(SAMPLE, events=()), "en")


def test_an_unknown_language_or_kind_of_picture_is_refused():
    with pytest.raises(InputError, match="known: en, ko"):
        render_report(SAMPLE, "../fr")
    with pytest.raises(InputError, match="turn 2 is neither PNG nor SVG"):
        render_report(SAMPLE, "en", {2: b"GIF89a"})


def test_the_report_opens_with_a_summary_that_names_each_policy():
    policies = iter(("planned", "planned", "heuristic"))
    events = (replace(e, policy=next(policies)) if e in SAMPLE.turns else e for e in SAMPLE.events)
    texts = Page(render_report(replace(SAMPLE, events=tuple(events)), "en")).texts
    summary = texts[texts.index("Summary") : texts.index("Dialog")]
    assert summary[2:6] == ["3", "turns", "2", "changed the house"]
    assert "Policy — planned by value iteration (planned) (turns: 1-2)" in summary
    assert "Policy — hand-written rewards (heuristic) (turns: 3)" in summary
    assert any(text.startswith("Different at the end — ") for text in summary)
    assert "The house ended as it began." not in summary
    assert "Policy — not recorded" in Page(render_report(SAMPLE, "en")).texts


def test_a_simulated_mishearing_is_not_quoted_as_the_user_s_words():
    turn = replace(SAMPLE.turns[0], said=MARKUP)
    texts, heard = (
        Page(render_report(replace(SAMPLE, events=(turn,)), "en")).texts,
        turn.record.heard,
    )
    dialog = texts[texts.index("Dialog") :]
    assert dialog[2:4] == [f"“{MARKUP}”", f"heard as (simulated): “{heard[0].text}”"]
    assert any("misheard on purpose: 1." in text for text in texts)
