"""Plays scenes into a story: first what the user does, and a moment later what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from smarthome.gui.belief.pages import Page
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.session.view_state import Story
from smarthome.gui.worker import ipc
from smarthome.messages import Audio, Stroke


@dataclass(frozen=True)
class Scene:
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
    cued = Signal(object)
    """The `Scene` that has just begun."""
    changed = Signal()

    def __init__(self, story: Story) -> None:
        super().__init__()
        self._story = story
        self.scenes: Sequence[Scene] = ()
        self.number = 0
        """Of the scene on show, from 1."""
        self.answered = self.playing = True
        self._hurry_to = 0
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._advance)

    @property
    def scene(self) -> Scene | None:
        return self.scenes[self.number - 1] if self.number else None

    @property
    def finished(self) -> bool:
        return self.answered and self.number == len(self.scenes)

    @property
    def hurrying(self) -> bool:
        return self.number + self.answered <= self._hurry_to and not self.finished

    def load(self, scenes: Sequence[Scene]) -> None:
        self.scenes = scenes
        self._advance()

    def play(self, playing: bool) -> None:
        self.playing, self._hurry_to = playing, 0
        self._schedule()

    def step(self) -> None:
        """Pause, at the end of this scene or else of the next."""
        self.playing, self._hurry_to = False, 0
        if self.answered:
            self._advance()
        if not self.answered:
            self._advance()

    def hurry_to(self, number: int) -> None:
        """One scene for each pass of the event loop, so that a long replay stalls nothing."""
        self._hurry_to = number
        self._schedule()

    def _advance(self) -> None:
        if (scene := self.scene) and not self.answered:
            self.answered = True
            for report in scene.reports:
                self._story.follow(report)
        elif not self.finished:
            self.number, self.answered = self.number + 1, False
            self._cue(self.scenes[self.number - 1])
        self._schedule()

    def _cue(self, scene: Scene) -> None:
        if scene.listener:
            self._story.place_listener(scene.listener)
        if scene.said:
            self._story.said.emit(scene.said)
        self.cued.emit(scene)

    def _schedule(self) -> None:
        self.timer.stop()
        if self.hurrying:
            self.timer.start(0)
        elif self.playing and (scene := self.scene) and not self.finished:
            self.timer.start(round(1000 * scene.seconds[self.answered]))
        self.changed.emit()
