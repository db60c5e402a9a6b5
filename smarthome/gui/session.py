"""The conversation as the views see it: makes turns of key, pen and text, and plays the replies."""

import time
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from smarthome.errors import AudioDeviceError
from smarthome.gui import wire
from smarthome.gui.language import Language
from smarthome.gui.link import Link
from smarthome.gui.notices import Notice, Notices
from smarthome.gui.readiness import Readiness
from smarthome.gui.words import Phrase, Words
from smarthome.house.model import House
from smarthome.limits import MAX_STROKES
from smarthome.messages import Audio, Stroke
from smarthome.speech.microphone import Microphone, Recording
from smarthome.speech.speaker import Speaker
from smarthome.speech.turn_taking import Phase, TurnTaking

_PEN_PAUSE_MS = 700  # time for a second stroke, or to reach the talk key
_TAIL_MS = 350  # people let go during their last syllable, and point just after it
_POLL_MS = 40
_SHORTEST_HOLD_SECONDS = 0.2


class Session(QObject):
    began = Signal(object)
    """The state of the house at the start of a conversation."""
    said = Signal(str)
    """The user's words: at once if typed, and as best heard if spoken."""
    answered = Signal(object)
    """A `TurnRecord`."""
    refused = Signal(str)
    phase_changed = Signal(object)
    level_changed = Signal(float)
    listener_changed = Signal(str)

    def __init__(
        self,
        house: House,
        language: Language,
        link: Link,
        microphone: Microphone,
        speaker: Speaker,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.house, self.language, self.link, self.clock = house, language, link, clock
        self.listener = house.listener
        self.notices = Notices()
        self.readiness = Readiness(link, self.notices)
        self._microphone, self._speaker = microphone, speaker
        self._turns = TurnTaking(self.phase_changed.emit)
        self._muted = self._drawing = self._drafting = False
        self._strokes: list[Stroke] = []
        self._pressed_at: float | None = None
        self._recording: Recording | None = None  # waits here for the pen to lift
        self._unfinished: deque[wire.Turn] = deque()
        self._reply: Audio | None = None

        self.pen_pause = QTimer(self, interval=_PEN_PAUSE_MS, singleShot=True)
        self.pen_pause.timeout.connect(self._send_strokes)
        self.tail = QTimer(self, interval=_TAIL_MS, singleShot=True)
        self.tail.timeout.connect(self._stop_recording)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._watch_audio)
        link.reported.connect(self._hear)
        language.changed.connect(self._switch_language)

    @property
    def phase(self) -> Phase:
        return self._turns.phase

    @property
    def has_voice(self) -> bool:
        return self.language.words.lang == wire.VOICE_LANG

    @property
    def _aloud(self) -> bool:
        return self.has_voice and not self._muted

    def open(self) -> None:
        self.readiness.start()
        self._try("microphone", self._microphone.check)
        self._try("speaker", self._speaker.check)

    def close(self) -> None:
        self._drop_input()
        self._poll.stop()
        self._speaker.stop()
        self.link.close()

    def reset(self) -> None:
        if self.readiness.require():
            self._drop_input()
            self._fall_silent()
            self._settle()
            self.link.send(wire.Reset())

    def move_listener(self, room: str) -> None:
        self.listener = room
        self.link.send(wire.MoveListener(room))
        self.listener_changed.emit(room)

    def mute(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self._fall_silent()

    def draft(self, text: str) -> None:
        """While there are words in the text box, strokes wait for them."""
        self._drafting = bool(text.strip())
        self._await_more_strokes()

    def say(self, text: str) -> bool:
        """Hand in typed words, and tell whether they could be taken."""
        if not text.strip() or self.phase is Phase.LISTENING or not self.readiness.require():
            return False
        self.said.emit(text.strip())
        self._send(text=text.strip())
        return True

    def pen_down(self) -> None:
        self._drawing = True
        self.pen_pause.stop()

    def pen_up(self, stroke: Stroke | None) -> None:
        self._drawing = False
        if stroke:
            self._strokes = [*self._strokes, stroke][-MAX_STROKES:]
        self._send_recording()
        self._await_more_strokes()

    def start_talking(self) -> None:
        if self.phase is Phase.LISTENING:
            self.tail.stop()  # a finger that slipped off the key goes on with the same sentence
            return
        self._fall_silent()
        ready = self.readiness.require(wire.Part.SPEECH)
        if ready and self._try("microphone", self._microphone.start):
            self.notices.withdraw("talk")
            self.pen_pause.stop()
            self._pressed_at = self.clock()
            self._turns.listen()
            self._poll.start()

    def stop_talking(self) -> None:
        if self._pressed_at is None or self.tail.isActive():
            return
        if self.clock() - self._pressed_at < _SHORTEST_HOLD_SECONDS:
            self._give_up_talking(Phrase("too_short"))
        else:
            self.tail.start()

    def _switch_language(self, words: Words) -> None:
        self._fall_silent()
        self.notices.withdraw("switch")
        self.link.send(wire.SwitchLanguage(words.lang))

    def _stop_recording(self) -> None:
        self.tail.stop()
        self._pressed_at = None
        try:
            self._recording = self._microphone.stop()
        except AudioDeviceError as error:
            self._complain("microphone", error)
        if self._recording and self._recording.cut_off:
            self._give_up_talking(Phrase("too_long"))
        elif self._recording:
            self._send_recording()
        else:
            self._give_up_talking()

    def _give_up_talking(self, why: Phrase | None = None) -> None:
        self._drop_recording()
        if why:
            self.notices.post("talk", Notice(why))
        self._settle()
        self._await_more_strokes()

    def _send_recording(self) -> None:
        if self._recording and not self._drawing:
            recording, self._recording = self._recording, None
            self._send(recording=recording)

    def _await_more_strokes(self) -> None:
        busy = self._drawing or self._drafting or self.phase is Phase.LISTENING
        if self._strokes and not busy:
            self.pen_pause.start()
        else:
            self.pen_pause.stop()

    def _send_strokes(self) -> None:
        if self.readiness.require():
            self._send()
        self._strokes = []

    def _send(self, text: str | None = None, recording: Recording | None = None) -> None:
        strokes, self._strokes = self._strokes, []
        first_point = strokes[0][0][2] if strokes else 0.0
        zero = recording.started_at if recording else first_point
        timed = tuple(tuple((x, y, t - zero) for x, y, t in stroke) for stroke in strokes)
        audio = recording.audio if recording else None
        self.pen_pause.stop()
        self.notices.withdraw("talk")
        self._speaker.stop()
        self._unfinished.append(wire.Turn(text, audio, timed, aloud=self._aloud))
        self._turns.think()
        self.link.send(self._unfinished[-1])

    def _hear(self, report: wire.Report) -> None:
        match report:
            case wire.Ready(state):
                self.link.send(wire.MoveListener(self.listener))
                self.began.emit(state)
            case wire.CannotSwitch(lang, cause):
                self.language.switch(lang)
                self.notices.post("switch", Notice(Phrase("cannot_switch", {"cause": cause})))
            case wire.Answered(record):
                if self._unfinished[0].audio and record.heard:
                    self.said.emit(record.heard[0].text)
                self.answered.emit(record)
            case wire.Refused(cause):
                self.refused.emit(cause)
            case wire.Finished(speech):
                self._unfinished.popleft()
                if self.phase is Phase.THINKING:
                    self._reply = speech or self._reply
                    self._settle()
            case wire.Died():
                self._unfinished.clear()
                self._drop_input()
                self._fall_silent()
                self._settle()

    def _settle(self) -> None:
        """The user does not have the floor: wait for the worker, say its last reply, or rest."""
        if self._unfinished:
            self._turns.think()
            return
        reply, self._reply = self._reply, None
        if reply and self._aloud and self._try("speaker", lambda: self._speaker.play(reply)):
            self._turns.speak()
            self._poll.start()
        else:
            self._turns.rest()

    def _watch_audio(self) -> None:
        self.level_changed.emit(self._microphone.level)
        if self._pressed_at is not None and self._microphone.full:
            self._stop_recording()
        elif self.phase is Phase.SPEAKING and not self._speaker.playing:
            self._fall_silent()
        elif self.phase in (Phase.IDLE, Phase.THINKING):
            self._poll.stop()

    def _fall_silent(self) -> None:
        self._reply = None
        self._speaker.stop()
        if self.phase is Phase.SPEAKING:
            self._turns.rest()

    def _drop_recording(self) -> None:
        self.tail.stop()
        if self._pressed_at is not None:
            self._try("microphone", self._microphone.stop)
        self._pressed_at = self._recording = None

    def _drop_input(self) -> None:
        self._drop_recording()
        self.pen_pause.stop()
        self._strokes = []

    def _try(self, device: str, use: Callable[[], object]) -> bool:
        try:
            use()
        except AudioDeviceError as error:
            self._complain(device, error)
            return False
        self.notices.withdraw(device)
        return True

    def _complain(self, device: str, error: AudioDeviceError) -> None:
        notice = Notice(Phrase(f"{device}_failed", {"cause": str(error)}))
        # Once is enough for the speaker; the microphone fails only when the user asks for it.
        if device == "microphone" or self.notices.current.get(device) != notice:
            self.notices.post(device, notice)
