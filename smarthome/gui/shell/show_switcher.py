"""Switches between the live workspace and that of a show: the tour, or a replay."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from smarthome.conversations.model import Change, Conversation
from smarthome.errors import SmartHomeError
from smarthome.gui.demo.playback_bar import PlaybackBar
from smarthome.gui.demo.player import Player, Slide
from smarthome.gui.demo.replay import slides_of
from smarthome.gui.demo.tour_script import Tour
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.notices import Notice, NoticeBoard
from smarthome.gui.session.session import Session
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.shell.appearance import Appearance
from smarthome.gui.shell.workspace import Workspace
from smarthome.gui.worker import ipc
from smarthome.house.model import House

_SUBJECT = "show"
_ABOUT_SOUND = ("microphone", "speaker", "talk", ipc.ModelKind.SPEECH, ipc.ModelKind.VOICE)


class ShowSwitcher(QStackedWidget):
    travelled = Signal()
    """The workspace on show has gone to another turn."""
    failed = Signal(str)

    def __init__(self, session: Session, live: Workspace, appearance: Appearance) -> None:
        super().__init__()
        self._session, self._live, self._appearance = session, live, appearance
        self.workspace = live
        self.player: Player | None = None
        self.bar: PlaybackBar | None = None
        self._tour: Tour | None = None
        self._toured: House | None = None
        self._replayed: Conversation | None = None
        self._unsent = False
        self._awaited = self._resume_at = 0
        self._add_workspace(live)
        appearance.changed.connect(self._present)
        session.link.reported.connect(self._on_report)
        session.models.changed.connect(self._request_tour)
        session.language.changed.connect(self._restart_in_new_language)

    @property
    def is_live(self) -> bool:
        return self.workspace is self._live

    @property
    def replaying(self) -> bool:
        return self._replayed is not None

    @property
    def can_go_back(self) -> bool:
        return self.workspace.time_travel.in_past or not self.is_live

    def conversation(self) -> Conversation:
        return self._replayed or self.workspace.view_state.log.conversation()

    def go_back(self) -> None:
        if self.workspace.time_travel.in_past:
            self.workspace.time_travel.return_to_now()
        else:
            self.leave()

    def tour(self) -> None:
        """In a simulated copy of the open house."""
        self._begin_tour(self._session.house)

    def tour_demo_house(self) -> None:
        self._begin_tour(None)

    def _begin_tour(self, house: House | None) -> None:
        session, self._toured = self._session, house
        try:
            tour = Tour.load(session.link.start.ontology, session.language.words.lang, house)
        except SmartHomeError as error:
            self._fail(str(error))
            return
        self._tour, self._replayed, self._unsent, self._resume_at = tour, None, True, 0
        self._open(ViewState(tour.house, session.language))
        self._request_tour()

    def replay(self, conversation: Conversation) -> None:
        view_state = ViewState(conversation.house, self._session.language)
        view_state.follow(ipc.Ready(conversation.start))
        for first in conversation.events[:1]:
            view_state.follow(ipc.Clock(first.at if isinstance(first, Change) else first.record.at))
        self._tour, self._replayed = None, conversation
        self._open(view_state).load(slides_of(conversation, view_state.unresponsive))

    def leave(self) -> None:
        self._tour = self._replayed = None
        if not self.is_live:
            self._swap(self._live, None, None)
            self._session.release(_SUBJECT)

    def _open(self, view_state: ViewState) -> Player:
        session = self._session
        session.hold(_SUBJECT)  # nothing said during a show may reach the user's house
        session.notices.withdraw(_SUBJECT)
        player = Player(view_state)
        bar = PlaybackBar(player, session.language, skippable=self.replaying)
        notices = NoticeBoard(session.notices, session.language.words, _ABOUT_SOUND)
        workspace = Workspace(view_state, (bar,), notices, self._live.panes, live=False)
        workspace.agenda.setHidden(self.replaying)  # A saved conversation holds no agenda.
        for part in (view_state, player):
            part.setParent(workspace)
        player.slide_started.connect(self._start_slide)
        bar.left.connect(self.leave)
        bar.repeated.connect(self._repeat)
        self._add_workspace(workspace)
        self._swap(workspace, player, bar)
        bar.setFocus()
        return player

    def _add_workspace(self, workspace: Workspace) -> None:
        self.addWidget(workspace)
        workspace.belief.presenter.setChecked(self._appearance.presenting)
        workspace.belief.presenter.toggled.connect(self._appearance.present)
        workspace.time_travel.moved.connect(self._follow_travel)

    def _swap(self, workspace: Workspace, player: Player | None, bar: PlaybackBar | None) -> None:
        if self.player:
            self.player.timer.stop()
            self._session.playback.stop()
        old, self.workspace, self.player, self.bar = self.workspace, workspace, player, bar
        self.setCurrentWidget(workspace)
        if old is not self._live:
            self.removeWidget(old)
            old.deleteLater()

    def _present(self) -> None:
        for workspace in (self._live, self.workspace):
            workspace.belief.presenter.setChecked(self._appearance.presenting)

    def _follow_travel(self) -> None:
        if self.player and self.workspace.time_travel.in_past:
            self.player.play(False)
        self.travelled.emit()

    def _start_slide(self, slide: Slide) -> None:
        workspace, playback = self.workspace, self._session.playback
        workspace.time_travel.return_to_now()
        workspace.plan.pin_strokes(slide.strokes)
        if slide.page:
            workspace.belief.show_page(slide.page)
        playback.stop()
        hurrying = self.player is not None and self.player.hurrying
        if slide.sound and not (hurrying or self._session.settings.current.muted):
            playback.expect()
            playback.add(slide.sound)
            playback.play_next()

    def _repeat(self) -> None:
        if self._replayed:
            self.replay(self._replayed)
        else:
            self._begin_tour(self._toured)

    def _restart_in_new_language(self) -> None:
        """The tour's inputs are in the language too, so it is run again as far as it had come."""
        if self._tour and (old := self.player):
            number, playing = old.number or self._resume_at, old.playing
            self._begin_tour(self._toured)
            self._resume_at = number
            if self.player:
                self.player.play(playing)

    def _request_tour(self) -> None:
        if self._tour and self._unsent and self._session.models.understands:
            self._unsent = False
            self._awaited += 1
            self._session.link.send(self._tour.request)

    def _on_report(self, report: ipc.Report) -> None:
        if isinstance(report, ipc.Died):
            self._unsent, self._awaited = self._unsent or self._awaited > 0, 0
        elif isinstance(report, ipc.ScriptResults):
            self._awaited -= 1
            if self._awaited or self._unsent or not (self._tour and self.player):
                return
            if report.cause:
                self._fail(report.cause)
            else:
                self.player.load(self._tour.slides(report.steps))
                self.player.hurry_to(self._resume_at)

    def _fail(self, cause: str) -> None:
        self.leave()
        self._session.notices.post(_SUBJECT, Notice(Phrase("tour_failed", {"cause": cause})))
        self.failed.emit(cause)
