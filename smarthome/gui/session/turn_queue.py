"""Sends turns to the worker, and matches its reports to the turns that are still open."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from smarthome.gui.session.playback import Playback
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.worker import ipc
from smarthome.gui.worker.link import WorkerLink
from smarthome.messages import Audio, TurnRecord
from smarthome.speech.listening.states import Phase
from smarthome.speech.listening.turn_taking import TurnTaking


class TurnQueue:
    def __init__(
        self,
        view_state: ViewState,
        link: WorkerLink,
        turn_taking: TurnTaking,
        playback: Playback,
        may_speak: Callable[[], bool],
    ) -> None:
        self._view_state, self._link, self._turn_taking = view_state, link, turn_taking
        self._playback, self._may_speak = playback, may_speak
        self._unfinished: deque[ipc.TakeTurn] = deque()

    def send(self, turn: ipc.TakeTurn) -> None:
        self._unfinished.append(turn)
        self._turn_taking.turn_sent()
        self._link.send(turn)

    def speak(self, text: str) -> None:
        """What the house says unprompted. Only while no turn is open."""
        self._unfinished.append(ipc.TakeTurn())
        self._turn_taking.turn_sent()
        self._turn_taking.turn_answered()
        self._playback.expect()
        self._link.send(ipc.Speak(text))

    def sound(self, audio: Audio) -> None:
        """As a reply, so that an open microphone ignores it. Only while no turn is open."""
        self._turn_taking.turn_sent()
        self._playback.expect()
        self._playback.add(audio)
        self._turn_taking.turn_finished()

    def send_piece(self, audio: Audio, first: bool) -> None:
        self._link.send(ipc.CaptionAudio(audio, first))

    def follow(self, report: ipc.Report) -> None:
        audio = self._unfinished[0].audio if self._unfinished else None
        listening = self._turn_taking.phase is Phase.LISTENING
        match report:
            case ipc.PartialTranscript(text) if listening or self._unfinished:
                self._view_state.captioned.emit(text)
            case ipc.Misheard(said):
                self._show_spoken(said)
            case ipc.Answered(record):
                self._expect_speech(record)
            case ipc.SpokenSentence(speech):
                self._playback.add(speech)
                self._turn_taking.continue_reply()
            case ipc.Finished():
                if self._unfinished.popleft().audio:
                    self._view_state.captioned.emit("")
                self._turn_taking.turn_finished()
            case ipc.Died():
                self._unfinished.clear()
                self._turn_taking.abandon_turns()
                self._turn_taking.drop_input()
        self._view_state.follow(report, audio)

    def _expect_speech(self, record: TurnRecord) -> None:
        self._turn_taking.turn_answered()
        if record.heard:
            self._show_spoken(record.heard[0].text)
        if record.response.reply and self._may_speak():
            self._playback.expect()

    def _show_spoken(self, text: str) -> None:
        if (turn := self._unfinished[0]).audio and turn.text is None:
            self._unfinished[0] = replace(turn, text=text)
            self._view_state.captioned.emit("")
            self._view_state.said.emit(text)
