"""The live conversation: builds its parts, connects them, and opens and closes them."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal

from PySide6.QtCore import Signal

from smarthome.errors import FileError
from smarthome.gui.i18n.language import Language
from smarthome.gui.i18n.words import Phrase, Words
from smarthome.gui.notices import Notice, Notices
from smarthome.gui.session.announcer import Announcer
from smarthome.gui.session.hands_free import HandsFreeMode
from smarthome.gui.session.microphone_control import MicrophoneControl
from smarthome.gui.session.model_loader import ModelLoader
from smarthome.gui.session.pending_strokes import PendingStrokes
from smarthome.gui.session.playback import Playback
from smarthome.gui.session.turn_queue import TurnQueue
from smarthome.gui.session.user_input import UserInput
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.settings import SettingsFile
from smarthome.gui.worker import ipc
from smarthome.gui.worker.link import WorkerLink
from smarthome.gui.worker.outlook import Outlook
from smarthome.house.model import House
from smarthome.messages import Context, Settings
from smarthome.speech.capture.microphone import Microphone
from smarthome.speech.listening.states import Phase
from smarthome.speech.voices.speaker import Speaker


class Session(ViewState):
    phase_changed = Signal(object)

    def __init__(
        self,
        house: House,
        language: Language,
        link: WorkerLink,
        microphone: Microphone,
        speaker: Speaker,
        clock: Callable[[], float] = time.monotonic,
        settings: SettingsFile | None = None,
    ) -> None:
        super().__init__(house, language, link.start.origin)
        self.link, self.clock = link, clock
        self.settings = settings or SettingsFile()
        self.notices = Notices()
        self.dictation: Callable[[], Context] | None = None
        """While it is set, speech is only written down, and nothing is a turn for the house."""
        self.models = ModelLoader(link, self.notices)
        self.playback = Playback(speaker, self.notices)
        strokes = PendingStrokes()
        self.microphone = MicrophoneControl(
            microphone, self.playback, lambda: strokes.drawing, self.notices, clock
        )
        self.turn_taking = self.microphone.turn_taking
        self._queue = TurnQueue(self, link, self.turn_taking, self.playback, self._may_speak)
        self.input = UserInput(self, self.microphone, strokes, self.models, self._send)
        self.hands_free = HandsFreeMode(self, link, self.microphone, self.playback, self.models)
        self.announcer = Announcer(self, self._queue, self._is_quiet, self._may_announce)

        self.microphone.continued.connect(self._queue.send_piece)
        self.microphone.phase_changed.connect(self.phase_changed)
        self.models.changed.connect(self._enable_microphone)
        link.reported.connect(self._on_report)
        language.changed.connect(self._switch_language)

    @property
    def phase(self) -> Phase:
        return self.turn_taking.phase

    @property
    def can_reset(self) -> bool:
        """Not while an answer is on its way, which would land in the new conversation."""
        return self.phase in (Phase.IDLE, Phase.SPEAKING)

    def open(self, parts: Iterable[ipc.ModelKind] = ipc.ModelKind) -> None:
        self.models.start(parts)
        self.turn_taking.use_microphone(self.settings.current.microphone)
        self.playback.check()
        if cause := self.settings.fault:
            self.notices.post("settings", Notice(Phrase("settings_unread", {"cause": cause})))

    def close(self) -> None:
        self.announcer.stop()
        self.turn_taking.silence()
        self.turn_taking.enable(False)
        self.turn_taking.drop_input()
        self.link.close()

    def reset(self) -> None:
        """A new conversation. The house, its agenda and what it was taught stay."""
        self._start_over(ipc.StartOver())

    def reset_house(self) -> None:
        self._start_over(ipc.StartOver(forget=True))

    def press(self, button: Literal["undo", "redo"] | int | ipc.Pick, words: str) -> None:
        """A turn by a button, as in `ipc.TakeTurn.pressed`. `words` stand for it."""
        if self.phase is not Phase.LISTENING and self.models.require():
            self.said.emit(words)
            self._send(ipc.TakeTurn(pressed=button))

    def undo(self) -> None:
        self.press("undo", self.language.words.say("undo"))

    def redo(self) -> None:
        self.press("redo", self.language.words.say("redo"))

    def hush(self) -> None:
        self.link.send(ipc.Hush())
        self.turn_taking.interrupt()

    def _start_over(self, request: ipc.StartOver) -> None:
        if self.models.require():
            self.turn_taking.silence()
            self.turn_taking.drop_input()
            self.link.send(request)
            self.clear()

    def hold(self, reason: str) -> None:
        """Take no input until every reason has been released."""
        self.models.hold(reason, True)
        self.turn_taking.drop_input()
        self.turn_taking.silence()

    def release(self, reason: str) -> None:
        self.models.hold(reason, False)

    def remember(self, **settings: object) -> None:
        """Change fields of `Preferences`, and say so if they cannot be stored."""
        try:
            self.settings.change(**settings)
        except FileError as error:
            self.notices.post("settings", Notice(Phrase("settings_unsaved", {"cause": str(error)})))
        else:
            self.notices.withdraw("settings")

    def move_listener(self, room: str) -> None:
        self.link.send(ipc.MoveListener(room))
        self.place_listener(room)

    def set_by_hand(self, settings: Settings) -> None:
        if self.models.require():
            self.link.send(ipc.SetByHand(settings))

    def mute(self, muted: bool) -> None:
        self.remember(muted=muted)
        if muted:
            self.turn_taking.silence()

    def _may_speak(self) -> bool:
        return not (self.settings.current.muted or self.models.held)

    def _may_announce(self) -> bool:
        return self._may_speak() and ipc.ModelKind.VOICE in self.models.loaded

    def _is_quiet(self) -> bool:
        busy = self.turn_taking.user_speaks or self.playback.playing
        return self.phase is Phase.IDLE and not busy

    def _enable_microphone(self) -> None:
        self.turn_taking.enable(ipc.ModelKind.SPEECH in self.models.loaded and not self.models.held)

    def _switch_language(self, words: Words) -> None:
        self.turn_taking.silence()
        self.notices.withdraw("switch")
        self.link.send(ipc.SwitchLanguage(words.lang))
        self.models.load(ipc.ModelKind.SPEECH, ipc.ModelKind.VOICE)

    def _send(self, turn: ipc.TakeTurn) -> None:
        self.notices.withdraw("talk")
        if self.dictation:
            if turn.audio:
                self._queue.send(ipc.TakeTurn(audio=turn.audio, dictation=self.dictation()))
            return
        self._queue.send(replace(turn, aloud=not self.settings.current.muted))

    def _on_report(self, report: ipc.Report) -> None:
        match report:
            case ipc.Ready():
                self.link.send(ipc.MoveListener(self.listener))
            case ipc.Died():
                self.follow(Outlook())  # Nothing can be cancelled or hushed until a retry.
            case ipc.CannotSwitch(lang, cause):
                self.language.switch(lang)
                self.notices.post("switch", Notice(Phrase("cannot_switch", {"cause": cause})))
        self._queue.follow(report)
