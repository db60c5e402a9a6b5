"""The tour's script, `assets/tour.yaml`: its inputs, its captions, and what they claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from smarthome.dialog.reply.joining import is_question
from smarthome.dialog.reply.phrasebook import fill
from smarthome.gui.belief.pages import Page
from smarthome.gui.demo.casting import Cast, Part
from smarthome.gui.demo.player import Slide
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.plan.input.sample_strokes import Hand
from smarthome.gui.worker import ipc
from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.messages import Ids, Response, Settings, Stroke, SystemAct, Transcript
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
    withholds: bool | None = None
    reports: frozenset[str] = frozenset()
    quotes: _Texts = Field(default={})

    def holds(self, response: Response, cast: Cast, lang: str) -> bool:
        def ids(parts: frozenset[str]) -> Ids:
            return frozenset(cast.devices[part].id for part in parts)

        return (
            self.act in (None, response.act)
            and response.changes == _read(self.changes, cast)
            and (self.proposal is None or response.proposal == _read(self.proposal, cast))
            and (self.options is None or ids(self.options) == frozenset().union(*response.options))
            and self.asks in (None, is_question(response))
            and self.offers in (None, bool(response.suggestion))
            and self.withholds in (None, bool(response.withheld))
            and ids(self.reports) <= response.facts.keys()
            and fill(self.quotes.get(lang, ""), **cast.names(lang)) in response.reply
        )


class _Ending(Schema):
    claim: _Claim
    outcome: _Texts


class _Step(Schema):
    id: str = ""
    like: str = ""
    """The `id` of the step that gives this one the keys it lacks."""
    needs: frozenset[str] = frozenset()
    unless: frozenset[str] = frozenset()
    """It is played if the house can fill all the parts of `needs`, and none of these."""
    title: _Texts = Field(default={})
    caption: _Texts = Field(default={})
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
    or_else: _Ending | None = None


class _TourFile(Schema):
    steps: tuple[_Step, ...]
    parts: dict[str, Part]
    any_house: tuple[_Step, ...]

    def steps_for(self, cast: Cast) -> tuple[_Step, ...]:
        models, filled = {step.id: step for step in self.steps if step.id}, cast.devices.keys()
        return tuple(
            models.get(step.like, step).model_copy(
                update={key: getattr(step, key) for key in step.model_fields_set}
            )
            for step in self.any_house
            if step.needs <= filled and step.unless.isdisjoint(filled)
        )


@dataclass(frozen=True)
class Tour:
    cast: Cast
    lang: str
    steps: tuple[_Step, ...]

    @classmethod
    def load(cls, ontology: Path, lang: str, house: House | None = None) -> "Tour":
        """In the demo house, unless `house` is another with something to show. Raises FileError.

        English stands in for a language that the script lacks.
        """
        script, demo = DataFile(SCRIPT).load(_TourFile), load_house(DEMO_HOUSE, ontology)
        lang = lang if all(lang in step.caption for step in script.steps) else _FALLBACK
        if house and house != demo:
            cast = Cast.of(house, script.parts, lang)
            if any(step.claim and step.needs for step in script.steps_for(cast)):
                return cls(cast, lang, script.steps_for(cast))
        return cls(Cast(demo, demo.devices), lang, script.steps)  # Its devices play themselves.

    @property
    def house(self) -> House:
        return self.cast.house

    @property
    def request(self) -> ipc.RunScript:
        steps = tuple((ipc.Tuning(compare=step.compare), self._input(step)) for step in self.steps)
        return ipc.RunScript(self.house, self.lang, steps)

    def slides(self, results: Sequence[tuple[ipc.Report, ...]]) -> list[Slide]:
        return [self._slide(*pair) for pair in zip(self.steps, results, strict=True)]

    def _text(self, texts: _Texts) -> str:
        return fill(texts.get(self.lang, ""), **self.cast.names(self.lang))

    def _input(self, step: _Step) -> ipc.TakeTurn | ipc.Jump | ipc.SetByHand | None:
        if step.wait:
            return ipc.Jump(step.wait)
        if step.set:
            return ipc.SetByHand(_read(step.set, self.cast))
        text, strokes = self._text(step.say) or None, self._strokes(step)
        names, guesses = self.cast.names(self.lang), step.heard.get(self.lang, {})
        heard = tuple(Transcript(fill(guess, **names), p) for guess, p in guesses.items())
        return ipc.TakeTurn(text, strokes=strokes, misheard=heard) if text or strokes else None

    def _strokes(self, step: _Step) -> tuple[Stroke, ...]:
        hand, strokes = Hand(), []
        for mark in step.draw:
            places = [self.cast.devices[part].at for part in mark.over]
            strokes += hand.draw(self.house, mark.mark, places, 0)
        return tuple(strokes)

    def _slide(self, step: _Step, reports: tuple[ipc.Report, ...]) -> Slide:
        return Slide(
            self._text(step.title),
            self._text(step.caption),
            self._outcome(step, reports),
            step.seconds,
            reports,
            self._text(step.say),
            self._strokes(step),
            page=step.page,
        )

    def _outcome(self, step: _Step, reports: tuple[ipc.Report, ...]) -> Phrase | str:
        """A scripted outcome if its claims held, and otherwise a neutral text."""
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

        def holds(claim: _Claim | None, response: Response | None) -> bool:
            return claim is None or bool(response and claim.holds(response, self.cast, self.lang))

        if holds(step.claim, ours) and holds(step.baseline, baseline):
            return self._text(step.outcome)
        if step.or_else and holds(step.or_else.claim, ours):
            return self._text(step.or_else.outcome)
        return Phrase("tour_otherwise")


def _read(settings: _Settings, cast: Cast) -> Settings:
    return cast.house.read_settings({cast.devices[p].id: values for p, values in settings.items()})
