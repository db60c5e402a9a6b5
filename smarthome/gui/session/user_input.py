"""Makes turns of what the user says, types and draws."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from smarthome.gui.session.microphone_control import MicrophoneControl
from smarthome.gui.session.model_loader import ModelLoader
from smarthome.gui.session.pending_strokes import PendingStrokes
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.worker import ipc
from smarthome.messages import Stroke
from smarthome.speech.capture.microphone import Recording
from smarthome.speech.listening.overheard import Verdict
from smarthome.speech.listening.states import Phase


class UserInput(QObject):
    def __init__(
        self,
        view_state: ViewState,
        microphone: MicrophoneControl,
        strokes: PendingStrokes,
        models: ModelLoader,
        send: Callable[[ipc.TakeTurn], None],
    ) -> None:
        super().__init__()
        self._view_state, self._strokes, self._models, self._send = (
            view_state,
            strokes,
            models,
            send,
        )
        self._turn_taking = microphone.turn_taking
        self._drafting = False
        self.pen_pause = QTimer(self, singleShot=True)
        self.pen_pause.timeout.connect(self._send_strokes)
        microphone.ended.connect(self._send_speech)
        microphone.lost.connect(self._drop_strokes)
        microphone.changed.connect(self._time_strokes)

    def draft(self, text: str) -> None:
        """While there are words in the text box, strokes wait for them."""
        self._drafting = bool(text.strip())
        self._time_strokes()

    def say(self, text: str) -> bool:
        """Send typed words, and tell whether they could be taken."""
        turn_taking = self._turn_taking
        holds_key = turn_taking.phase is Phase.LISTENING and not turn_taking.open_hands_free
        if not text.strip() or holds_key or not self._models.require():
            return False
        self._view_state.said.emit(text.strip())
        self._send(ipc.TakeTurn(text.strip(), strokes=self._strokes.take()))
        return True

    def pen_down(self) -> None:
        self._strokes.put_down()
        self.pen_pause.stop()
        self._turn_taking.interrupt()

    def pen_up(self, stroke: Stroke | None) -> None:
        self._strokes.lift(stroke)
        self.pen_pause.stop()
        self._turn_taking.lift_pen()

    def start_talking(self) -> None:
        self._models.require(ipc.ModelKind.SPEECH)
        self._turn_taking.press_key()

    def stop_talking(self) -> None:
        self._turn_taking.release_key()

    def _send_speech(self, recording: Recording, verdict: Verdict | None) -> None:
        only_woke = verdict is not None and not verdict.heard
        strokes = () if only_woke else self._strokes.take(recording.started_at)
        self._send(ipc.TakeTurn(audio=recording.audio, strokes=strokes, overheard=verdict))

    def _send_strokes(self) -> None:
        strokes = self._strokes.take()
        if self._models.require():
            self._send(ipc.TakeTurn(strokes=strokes))

    def _drop_strokes(self) -> None:
        """Without the words that went with them, the strokes could mean something else."""
        self._strokes.abandon()
        self.pen_pause.stop()
        self._view_state.captioned.emit("")

    def _time_strokes(self) -> None:
        """Strokes become a turn by themselves after a pause in all input."""
        busy = self._strokes.drawing or self._drafting or self._turn_taking.user_speaks
        if busy or not self._strokes:
            self.pen_pause.stop()
        elif not self.pen_pause.isActive():
            self.pen_pause.start(self._strokes.patience_ms)
