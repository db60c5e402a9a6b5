"""The live conversation: makes turns of voice, pen and text, and gives the floor."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import QTimer, Signal

from smarthome.errors import FileError
from smarthome.gui.i18n.language import Language
from smarthome.gui.i18n.words import Phrase, Words
from smarthome.gui.session.microphone_control import Hearing
from smarthome.gui.session.model_loading import Readiness
from smarthome.gui.session.pending_strokes import PendingStrokes
from smarthome.gui.session.playback import Playback
from smarthome.gui.session.view_state import Story
from smarthome.gui.shell.notices import Notice, Notices
from smarthome.gui.shell.settings import SettingsFile
from smarthome.gui.worker import ipc
from smarthome.gui.worker.link import Link
from smarthome.house.model import House
from smarthome.messages import Audio, Settings, Stroke, TurnRecord
from smarthome.speech.capture.microphone import Microphone, Recording
from smarthome.speech.listening.turn_taking import Phase, TurnTaking
from smarthome.speech.voices.speaker import Speaker


class Session(Story):
    phase_changed = Signal(object)

    def __init__(
        self,
        house: House,
        language: Language,
        link: Link,
        microphone: Microphone,
        speaker: Speaker,
        clock: Callable[[], float] = time.monotonic,
        settings: SettingsFile | None = None,
    ) -> None:
        super().__init__(house, language, link.start.origin)
        self.link, self.clock = link, clock
        self.settings = settings or SettingsFile()
        self.notices = Notices()
        self.readiness = Readiness(link, self.notices)
        self.hearing = Hearing(microphone, self.notices, clock)
        self.playback = Playback(speaker, self.notices)
        self._turns = TurnTaking(self.phase_changed.emit)
        self._pen = PendingStrokes()
        self._drafting = False
        self._spoken: tuple[Recording, bool] | None = None  # waits here for the pen to lift
        self._unfinished: deque[ipc.Turn] = deque()
        self._answering = False  # the first of those has been answered, and its speech is coming

        self.pen_pause = QTimer(self, singleShot=True)
        self.pen_pause.timeout.connect(self._send_strokes)
        self.hearing.continued.connect(self._pass_on)
        self.hearing.ended.connect(self._take_recording)
        self.hearing.lost.connect(self._forget_speech)
        self.hearing.changed.connect(self._settle)
        self.playback.paused.connect(self._settle)
        self.readiness.changed.connect(self._enable_hearing)
        link.reported.connect(self._hear)
        language.changed.connect(self._switch_language)

    @property
    def phase(self) -> Phase:
        return self._turns.phase

    @property
    def can_reset(self) -> bool:
        """Not while an answer is on its way, which would land in the new conversation."""
        return self.phase in (Phase.IDLE, Phase.SPEAKING)

    def open(self, parts: Iterable[ipc.Part] = ipc.Part) -> None:
        self.readiness.start(parts)
        self.hearing.use(self.settings.current.microphone)
        self.playback.check()
        if cause := self.settings.fault:
            self.notices.post("settings", Notice(Phrase("settings_unread", {"cause": cause})))

    def close(self) -> None:
        self.playback.stop()
        self.hearing.enable(False)
        self._drop_input()
        self.link.close()

    def reset(self) -> None:
        if self.readiness.require():
            self.playback.stop()
            self._drop_input()
            self.link.send(ipc.Reset())
            self.clear()

    def hold(self, reason: str) -> None:
        """Take no input until every reason has been released."""
        self.readiness.hold(reason, True)
        self._drop_input()
        self._fall_silent()

    def release(self, reason: str) -> None:
        self.readiness.hold(reason, False)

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
        if self.readiness.require():
            self.link.send(ipc.SetByHand(settings))

    def mute(self, muted: bool) -> None:
        self.remember(muted=muted)
        if muted:
            self._fall_silent()

    def set_hands_free(self, on: bool) -> None:
        if on:
            self.readiness.require(ipc.Part.SPEECH)
        self.hearing.set_hands_free(on)

    def draft(self, text: str) -> None:
        """While there are words in the text box, strokes wait for them."""
        self._drafting = bool(text.strip())
        self._settle()

    def say(self, text: str) -> bool:
        """Hand in typed words, and tell whether they could be taken."""
        holds_key = self.phase is Phase.LISTENING and not self.hearing.attentive
        if not text.strip() or holds_key or not self.readiness.require():
            return False
        self.said.emit(text.strip())
        self._send(ipc.Turn(text.strip(), strokes=self._pen.take(), aloud=self._aloud))
        return True

    def pen_down(self) -> None:
        self._pen.put_down()
        self.pen_pause.stop()
        self.interrupt()

    def pen_up(self, stroke: Stroke | None) -> None:
        self._pen.lift(stroke)
        self.pen_pause.stop()
        self._send_recording()
        self._settle()

    def start_talking(self) -> None:
        self._fall_silent()
        self.readiness.require(ipc.Part.SPEECH)
        self.hearing.press()

    def stop_talking(self) -> None:
        self.hearing.release()

    def interrupt(self) -> None:
        if self.phase is Phase.SPEAKING:
            self._fall_silent()

    @property
    def _aloud(self) -> bool:
        return not self.settings.current.muted

    def _enable_hearing(self) -> None:
        self.hearing.enable(ipc.Part.SPEECH in self.readiness.loaded and not self.readiness.held)

    def _switch_language(self, words: Words) -> None:
        self._fall_silent()
        self.notices.withdraw("switch")
        self.link.send(ipc.SwitchLanguage(words.lang))
        self.readiness.load(ipc.Part.SPEECH, ipc.Part.VOICE)

    def _pass_on(self, piece: Audio, first: bool) -> None:
        self.link.send(ipc.Hear(piece, first))

    def _take_recording(self, recording: Recording, hands_free: bool) -> None:
        if self._spoken:  # one stroke has outlasted two sentences
            self._send_spoken(*self._spoken)
        self._spoken = recording, hands_free
        self._send_recording()

    def _send_recording(self) -> None:
        if self._spoken and not self._pen.drawing:
            self._send_spoken(*self._spoken)

    def _send_spoken(self, recording: Recording, hands_free: bool) -> None:
        self._spoken, strokes = None, self._pen.take(recording.started_at)
        self._send(ipc.Turn(None, recording.audio, strokes, self._aloud, hands_free))

    def _forget_speech(self) -> None:
        """Without the words that went with them, the strokes could mean something else."""
        self._pen.abandon()
        self.captioned.emit("")

    def _send_strokes(self) -> None:
        strokes = self._pen.take()
        if self.readiness.require():
            self._send(ipc.Turn(strokes=strokes, aloud=self._aloud))

    def _send(self, turn: ipc.Turn) -> None:
        self.interrupt()
        self.notices.withdraw("talk")
        self._unfinished.append(turn)
        self._settle()
        self.link.send(turn)

    def _hear(self, report: ipc.Report) -> None:
        turn = self._unfinished[0] if self._unfinished else ipc.Turn()
        match report:
            case ipc.Ready():
                self.link.send(ipc.MoveListener(self.listener))
            case ipc.CannotSwitch(lang, cause):
                self.language.switch(lang)
                self.notices.post("switch", Notice(Phrase("cannot_switch", {"cause": cause})))
            case ipc.Caption(text) if self.phase is Phase.LISTENING or self._unfinished:
                self.captioned.emit(text)
            case ipc.Misheard(said):
                self._show_spoken(said)
            case ipc.Answered(record):
                self._expect_speech(record)
            case ipc.Sentence(speech):
                self.playback.add(speech)
                self._settle()
            case ipc.Finished():
                self._answering = False
                if self._unfinished.popleft().audio:
                    self.captioned.emit("")
                self._settle()
            case ipc.Died():
                self._answering = False
                self._unfinished.clear()
                self.playback.stop()
                self._drop_input()
        self.follow(report, turn.audio)

    def _expect_speech(self, record: TurnRecord) -> None:
        self._answering = True
        if record.heard:
            self._show_spoken(record.heard[0].text)
        if record.response.reply and self._aloud and not self.readiness.held:
            self.playback.expect()

    def _show_spoken(self, text: str) -> None:
        if (turn := self._unfinished[0]).audio and turn.text is None:
            self._unfinished[0] = replace(turn, text=text)
            self.captioned.emit("")
            self.said.emit(text)

    def _settle(self) -> None:
        """Give the floor to whoever should have it now. Any change may call this, at any time."""
        user_speaks = self.hearing.busy or self._spoken is not None
        unanswered = len(self._unfinished) > self._answering
        if not user_speaks and not unanswered:
            self.playback.play_next()
        more = self._unfinished or self.playback.waiting
        if self.hearing.in_turn or self._spoken:
            self._turns.listen()
        elif self.playback.playing:
            if self.phase is not Phase.SPEAKING:
                self._turns.think()
            self._turns.speak()
        elif more and (self.phase is not Phase.SPEAKING or unanswered):
            self._turns.think()
        elif not more:
            self._turns.rest()

        if not self._pen or self._pen.drawing or self._drafting or user_speaks:
            self.pen_pause.stop()
        elif not self.pen_pause.isActive():
            self.pen_pause.start(self._pen.patience_ms)
        self.hearing.deafen(self.phase is Phase.SPEAKING)

    def _fall_silent(self) -> None:
        self.playback.stop()
        if self.phase is Phase.SPEAKING:
            self._turns.rest()
        self._settle()

    def _drop_input(self) -> None:
        self._spoken = None
        self._forget_speech()
        self.hearing.restart()
