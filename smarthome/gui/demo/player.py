"""Plays slides into a `ViewState`: first the user's input, and a moment later the answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from smarthome.gui.belief.pages import Page
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.worker import ipc
from smarthome.messages import Audio, Stroke


@dataclass(frozen=True)
class Slide:
    title: Phrase | str
    caption: Phrase | str
    """About the input alone, since it is shown before the answer."""
    outcome: Phrase | str
    seconds: tuple[float, float]
    """Before the answer, and after it."""
    reports: tuple[ipc.Report, ...] = ()
    said: str = ""
    strokes: tuple[Stroke, ...] = ()
    sound: Audio | None = None
    listener: str | None = None
    page: Page | None = None


class Player(QObject):
    slide_started = Signal(object)
    """The `Slide` that has just begun."""
    changed = Signal()

    def __init__(self, view_state: ViewState) -> None:
        super().__init__()
        self._view_state = view_state
        self.slides: Sequence[Slide] = ()
        self.number = 0
        """Of the slide on show, from 1."""
        self.answered = self.playing = True
        self._hurry_to = 0
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._advance)

    @property
    def slide(self) -> Slide | None:
        return self.slides[self.number - 1] if self.number else None

    @property
    def finished(self) -> bool:
        return self.answered and self.number == len(self.slides)

    @property
    def hurrying(self) -> bool:
        return self.number + self.answered <= self._hurry_to and not self.finished

    def load(self, slides: Sequence[Slide]) -> None:
        self.slides = slides
        self._advance()

    def play(self, playing: bool) -> None:
        self.playing, self._hurry_to = playing, 0
        self._schedule()

    def step(self) -> None:
        """Pause, at the end of this slide or else of the next."""
        self.playing, self._hurry_to = False, 0
        if self.answered:
            self._advance()
        if not self.answered:
            self._advance()

    def hurry_to(self, number: int) -> None:
        """One slide for each pass of the event loop, so that a long replay stalls nothing."""
        self._hurry_to = number
        self._schedule()

    def _advance(self) -> None:
        if (slide := self.slide) and not self.answered:
            self.answered = True
            for report in slide.reports:
                self._view_state.follow(report)
        elif not self.finished:
            self.number, self.answered = self.number + 1, False
            self._start_slide(self.slides[self.number - 1])
        self._schedule()

    def _start_slide(self, slide: Slide) -> None:
        if slide.listener:
            self._view_state.place_listener(slide.listener)
        if slide.said:
            self._view_state.said.emit(slide.said)
        self.slide_started.emit(slide)

    def _schedule(self) -> None:
        self.timer.stop()
        if self.hurrying:
            self.timer.start(0)
        elif self.playing and (slide := self.slide) and not self.finished:
            self.timer.start(round(1000 * slide.seconds[self.answered]))
        self.changed.emit()
