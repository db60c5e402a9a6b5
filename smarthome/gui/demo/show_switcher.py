"""Shows the user's stage, or in front of it the stage of the tour or of a replay."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from smarthome.conversations.model import Conversation
from smarthome.errors import SmartHomeError
from smarthome.gui.demo.playback_bar import ShowBar
from smarthome.gui.demo.player import Player, Scene
from smarthome.gui.demo.replay import scenes_of
from smarthome.gui.demo.tour_script import Tour
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.session.session import Session
from smarthome.gui.session.view_state import Story
from smarthome.gui.shell.appearance import Appearance
from smarthome.gui.shell.notices import Notice, NoticeBoard
from smarthome.gui.shell.pane_layout import Stage
from smarthome.gui.worker import ipc

_SUBJECT = "show"
_ABOUT_SOUND = ("microphone", "speaker", "talk", ipc.Part.SPEECH, ipc.Part.VOICE)


class Theatre(QStackedWidget):
    travelled = Signal()
    """The stage on show has gone to another turn."""
    failed = Signal(str)

    def __init__(self, session: Session, live: Stage, appearance: Appearance) -> None:
        super().__init__()
        self._session, self._live, self._appearance = session, live, appearance
        self.stage = live
        self.player: Player | None = None
        self.bar: ShowBar | None = None
        self._tour: Tour | None = None
        self._replayed: Conversation | None = None
        self._unsent = False
        self._awaited = self._resume_at = 0
        self._admit(live)
        appearance.changed.connect(self._present)
        session.link.reported.connect(self._hear)
        session.readiness.changed.connect(self._rehearse)
        session.language.changed.connect(self._translate)

    @property
    def is_live(self) -> bool:
        return self.stage is self._live

    @property
    def replaying(self) -> bool:
        return self._replayed is not None

    @property
    def can_go_back(self) -> bool:
        return self.stage.past.in_past or not self.is_live

    def conversation(self) -> Conversation:
        return self._replayed or self.stage.story.log.conversation()

    def go_back(self) -> None:
        if self.stage.past.in_past:
            self.stage.past.return_to_now()
        else:
            self.leave()

    def tour(self) -> None:
        session = self._session
        try:
            tour = Tour.load(session.link.start.ontology, session.language.words.lang)
        except SmartHomeError as error:
            self._fail(str(error))
            return
        self._tour, self._replayed, self._unsent, self._resume_at = tour, None, True, 0
        self._open(Story(tour.house, session.language))
        self._rehearse()

    def replay(self, conversation: Conversation) -> None:
        story = Story(conversation.house, self._session.language)
        story.follow(ipc.Ready(conversation.start))
        self._tour, self._replayed = None, conversation
        self._open(story).load(scenes_of(conversation, story.silent))

    def leave(self) -> None:
        self._tour = self._replayed = None
        if not self.is_live:
            self._swap(self._live, None, None)
            self._session.release(_SUBJECT)

    def _open(self, story: Story) -> Player:
        session = self._session
        session.hold(_SUBJECT)  # nothing said during a show may reach the user's house
        session.notices.withdraw(_SUBJECT)
        player = Player(story)
        bar = ShowBar(player, session.language, skippable=self.replaying)
        notices = NoticeBoard(session.notices, session.language.words, _ABOUT_SOUND)
        stage = Stage(story, (bar,), notices, self._live.panes, live=False)
        for part in (story, player):
            part.setParent(stage)
        player.cued.connect(self._cue)
        bar.left.connect(self.leave)
        bar.repeated.connect(self._repeat)
        self._admit(stage)
        self._swap(stage, player, bar)
        bar.setFocus()
        return player

    def _admit(self, stage: Stage) -> None:
        self.addWidget(stage)
        stage.belief.presenter.setChecked(self._appearance.presenting)
        stage.belief.presenter.toggled.connect(self._appearance.present)
        stage.past.moved.connect(self._follow_travel)

    def _swap(self, stage: Stage, player: Player | None, bar: ShowBar | None) -> None:
        if self.player:
            self.player.timer.stop()
            self._session.playback.stop()
        old, self.stage, self.player, self.bar = self.stage, stage, player, bar
        self.setCurrentWidget(stage)
        if old is not self._live:
            self.removeWidget(old)
            old.deleteLater()

    def _present(self) -> None:
        for stage in (self._live, self.stage):
            stage.belief.presenter.setChecked(self._appearance.presenting)

    def _follow_travel(self) -> None:
        if self.player and self.stage.past.in_past:
            self.player.play(False)
        self.travelled.emit()

    def _cue(self, scene: Scene) -> None:
        stage, playback = self.stage, self._session.playback
        stage.past.return_to_now()
        stage.plan.pin_strokes(scene.strokes)
        if scene.page:
            stage.belief.show_page(scene.page)
        playback.stop()
        hurrying = self.player is not None and self.player.hurrying
        if scene.sound and not (hurrying or self._session.settings.current.muted):
            playback.expect()
            playback.add(scene.sound)
            playback.play_next()

    def _repeat(self) -> None:
        if self._replayed:
            self.replay(self._replayed)
        else:
            self.tour()

    def _translate(self) -> None:
        """The tour's inputs are in the language too, so it is run again as far as it had come."""
        if self._tour and (old := self.player):
            number, playing = old.number or self._resume_at, old.playing
            self.tour()
            self._resume_at = number
            if self.player:
                self.player.play(playing)

    def _rehearse(self) -> None:
        if self._tour and self._unsent and self._session.readiness.understands:
            self._unsent = False
            self._awaited += 1
            self._session.link.send(self._tour.request)

    def _hear(self, report: ipc.Report) -> None:
        if isinstance(report, ipc.Died):
            self._unsent, self._awaited = self._unsent or self._awaited > 0, 0
        elif isinstance(report, ipc.Rehearsed):
            self._awaited -= 1
            if self._awaited or self._unsent or not (self._tour and self.player):
                return
            if report.cause:
                self._fail(report.cause)
            else:
                self.player.load(self._tour.scenes(report.steps))
                self.player.hurry_to(self._resume_at)

    def _fail(self, cause: str) -> None:
        self.leave()
        self._session.notices.post(_SUBJECT, Notice(Phrase("tour_failed", {"cause": cause})))
        self.failed.emit(cause)
