"""The tour's script, `assets/tour.yaml`: its inputs, its captions, and what they claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from smarthome.dialog.reply.joining import is_question
from smarthome.gui.belief.pages import Page
from smarthome.gui.demo.player import Slide
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.plan.input.sample_strokes import Hand
from smarthome.gui.worker import ipc
from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.messages import Response, Stroke, SystemAct, Transcript
from smarthome.storage.paths import ASSETS, DEMO_HOUSE
from smarthome.storage.yaml_file import DataFile, Schema

SCRIPT = ASSETS / "tour.yaml"
_FALLBACK = "en"

_Texts = dict[str, str]
_Settings = dict[str, dict[str, str]]


class _ScriptedMark(Schema):
    mark: str
    over: tuple[str, ...]


class _Claim(Schema):
    """What must hold for a step's `outcome` to be shown. `changes` is always checked."""

    act: SystemAct | None = None
    changes: _Settings = Field(default={})
    proposal: _Settings | None = None
    options: frozenset[str] | None = None
    asks: bool | None = None
    offers: bool | None = None
    quotes: _Texts = Field(default={})

    def holds(self, response: Response, house: House, lang: str) -> bool:
        return (
            self.act in (None, response.act)
            and response.changes == house.read_settings(self.changes)
            and (self.proposal is None or response.proposal == house.read_settings(self.proposal))
            and self.options in (None, frozenset().union(*response.options))
            and self.asks in (None, is_question(response))
            and self.offers in (None, bool(response.suggestion))
            and self.quotes.get(lang, "") in response.reply
        )


class _Step(Schema):
    title: _Texts
    caption: _Texts
    seconds: tuple[float, float] = (2.5, 4.5)
    page: Page = Page.DECISION
    say: _Texts = Field(default={})
    heard: dict[str, dict[str, float]] = Field(default={})
    draw: tuple[_ScriptedMark, ...] = ()
    wait: float | None = None
    """Seconds by which the clock jumps."""
    set: _Settings = Field(default={})
    compare: bool = False
    claim: _Claim | None = None
    baseline: _Claim | None = None
    outcome: _Texts = Field(default={})


class _TourFile(Schema):
    steps: tuple[_Step, ...]


@dataclass(frozen=True)
class Tour:
    house: House
    lang: str
    steps: tuple[_Step, ...]

    @classmethod
    def load(cls, ontology: Path, lang: str) -> "Tour":
        """English stands in for a language that the script lacks. Raises FileError."""
        steps = DataFile(SCRIPT).load(_TourFile).steps
        lang = lang if all(lang in step.caption for step in steps) else _FALLBACK
        return cls(load_house(DEMO_HOUSE, ontology), lang, steps)

    @property
    def request(self) -> ipc.RunScript:
        steps = tuple((ipc.Tuning(compare=step.compare), self._input(step)) for step in self.steps)
        return ipc.RunScript(self.house, self.lang, steps)

    def slides(self, results: Sequence[tuple[ipc.Report, ...]]) -> list[Slide]:
        return [self._slide(*pair) for pair in zip(self.steps, results, strict=True)]

    def _input(self, step: _Step) -> ipc.TakeTurn | ipc.Jump | ipc.SetByHand | None:
        if step.wait:
            return ipc.Jump(step.wait)
        if step.set:
            return ipc.SetByHand(self.house.read_settings(step.set))
        text, strokes = step.say.get(self.lang), self._strokes(step)
        heard = tuple(Transcript(*guess) for guess in step.heard.get(self.lang, {}).items())
        return ipc.TakeTurn(text, strokes=strokes, misheard=heard) if text or strokes else None

    def _strokes(self, step: _Step) -> tuple[Stroke, ...]:
        hand, strokes = Hand(), []
        for mark in step.draw:
            places = [self.house.devices[device].at for device in mark.over]
            strokes += hand.draw(self.house, mark.mark, places, 0)
        return tuple(strokes)

    def _slide(self, step: _Step, reports: tuple[ipc.Report, ...]) -> Slide:
        lang = self.lang
        return Slide(
            step.title[lang],
            step.caption[lang],
            self._outcome(step, reports),
            step.seconds,
            reports,
            step.say.get(lang, ""),
            self._strokes(step),
            page=step.page,
        )

    def _outcome(self, step: _Step, reports: tuple[ipc.Report, ...]) -> Phrase | str:
        """The scripted outcome if its claims held, and otherwise a neutral text."""
        if step.claim is None:
            return ""
        ours = baseline = None
        for report in reports:
            match report:
                case ipc.Answered(record):
                    ours = record.response
                case ipc.Announced(_, reply, changes):
                    ours = Response(SystemAct.INFORM, reply, changes=changes)
                case ipc.Compared((_, side)):
                    baseline = side.record.response if side.record else None
        checks = [(step.claim, ours), *([(step.baseline, baseline)] if step.baseline else [])]
        if all(
            response and claim.holds(response, self.house, self.lang) for claim, response in checks
        ):
            return step.outcome[self.lang]
        return Phrase("tour_otherwise")
