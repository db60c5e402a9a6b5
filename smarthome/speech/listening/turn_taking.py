"""Decides when the microphone records and who may speak, by the state machine of `states.py`.

It has no thread and no timer. Its owner calls `poll` while `microphone_open`, `finish_recording`
a moment into `State.KEY_RELEASED`, and `resume` now and then while `should_reopen`.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Protocol

from transitions import Machine

from smarthome.errors import AudioDeviceError
from smarthome.messages import Audio
from smarthome.speech.capture.microphone import Microphone, Recording, check_sound
from smarthome.speech.listening import events
from smarthome.speech.listening.attention import Attention
from smarthome.speech.listening.endpointing import Ended, Event, Query
from smarthome.speech.listening.open_ear import OpenEar
from smarthome.speech.listening.overheard import Verdict
from smarthome.speech.listening.recorder import Recorder
from smarthome.speech.listening.states import KEY_DOWN, RECORDING, TRANSITIONS, Phase, State

_SHORTEST_HOLD_SECONDS = 0.2


class SpokenReply(Protocol):
    """The sentences that the system has to say."""

    @property
    def playing(self) -> bool: ...

    @property
    def waiting(self) -> bool: ...

    def play_next(self) -> Audio | None:
        """Returns the sentence, if one begins."""
        ...

    def stop(self) -> None: ...


class TurnTaking:
    state: State
    trigger: Callable[[str], bool]  # both are set by the machine

    def __init__(
        self,
        microphone: Microphone,
        reply: SpokenReply,
        is_drawing: Callable[[], bool],
        notify: Callable[[events.ListeningEvent], None],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._recorder, self._reply = Recorder(microphone, notify), reply
        self._is_drawing, self._notify, self._clock = is_drawing, notify, clock
        self._hands_free = self._enabled = False  # settings, which no transition changes
        self._pressed_at = 0.0
        self._pieces = 0
        self.attention = Attention()
        self._was_awake = False
        self._asking: deque[OpenEar] = deque()  # for each verdict to come, the ear that wants it
        self._held: events.SpeechReady | None = None
        self._unanswered = self._unfinished = 0  # turns; an answered one may have speech to come
        Machine(
            self,
            states=State,
            initial=State.IDLE,
            transitions=TRANSITIONS,
            after_state_change=lambda: notify(events.StatusChanged()),
            auto_transitions=False,
            ignore_invalid_triggers=True,
            queued=True,  # the owner may react to one event by causing another
        )

    @property
    def phase(self) -> Phase:
        if self.state in RECORDING or self._held:
            return Phase.LISTENING
        if self.state is State.KEY_UNHEARD:
            return Phase.THINKING if self._owes_reply else Phase.IDLE
        return Phase.LISTENING if self.state is State.AWAITING_PEN else Phase[self.state.name]

    @property
    def user_speaks(self) -> bool:
        """Or seems to, whether or not that will make a turn."""
        if self.state in (State.IDLE, State.THINKING):
            return self._recorder.hears_voice
        return self.state is not State.SPEAKING

    @property
    def open_hands_free(self) -> bool:
        return self._recorder.ear is not None

    @property
    def awake(self) -> bool:
        """Hands-free speech that begins now needs no wake word."""
        return self.open_hands_free and self.attention.covers(self._clock())

    @property
    def microphone_open(self) -> bool:
        return self.open_hands_free or self.state in RECORDING

    @property
    def should_reopen(self) -> bool:
        in_use = self.microphone_open or self.state in KEY_DOWN
        return self._hands_free and self._enabled and not in_use

    @property
    def level(self) -> float:
        heard = self.microphone_open and self.state is not State.SPEAKING
        return self._recorder.microphone.level if heard else 0.0

    # The microphone

    def enable(self, enabled: bool) -> None:
        """The microphone stays closed while there is no recogniser for what it hears."""
        if enabled != self._enabled:
            self._enabled = enabled
            self._close()
            self.resume()

    def set_hands_free(self, on: bool) -> None:
        self._hands_free = on
        self._close()
        self.resume()

    def list_microphones(self) -> list[str]:
        """Drops what is being said: devices can be listed only while none is open."""
        self._close()
        try:
            return self._recorder.microphone.choices()
        except AudioDeviceError:
            return []
        finally:
            self._recorder.check()
            self.resume()

    def follow_default_microphone(self) -> None:
        """The system has another one. A sentence that is being said is lost, with a notice."""
        if self._recorder.microphone.name is None:
            if self.state in RECORDING:
                self._notify(events.SpeechProblem.MISSED)
            self.list_microphones()

    def use_microphone(self, name: str | None) -> None:
        self._close()
        self._recorder.microphone.name = name
        self._recorder.check()
        self.resume()

    def resume(self) -> None:
        """Listen hands-free, if that is wanted and the talk key is not using the microphone."""
        if self.should_reopen:
            self._recorder.open(hands_free=True)
        self.continue_reply()

    def poll(self) -> None:
        before = self.user_speaks, self.state
        self._follow(self._recorder.read())
        was_awake, self._was_awake = self._was_awake, self.awake
        if (self.user_speaks, self.state, self._was_awake) != (*before, was_awake):
            self.continue_reply()

    def settle(self, verdict: Verdict) -> None:
        """Answers the oldest `SpeechOverheard`."""
        ear = self._asking.popleft()
        if ear is not self._recorder.ear:
            return
        if verdict.woke or verdict.hushes:
            self.interrupt()
        if verdict.woke and self.state is not State.HANDS_FREE_TURN:
            self._begin("voice_began")
        self._follow(ear.endpointer.settle(verdict))
        self.continue_reply()

    # The user

    def press_key(self) -> None:
        self.silence()
        if self.state in (State.KEY_HELD, State.KEY_RELEASED):
            self.trigger("key_pressed")  # a finger that slipped goes on with the same sentence
        elif self._enabled and self._recorder.open(hands_free=False):
            self._pressed_at = self._clock()
            self._begin("key_pressed")
        else:
            self.trigger("key_pressed_in_vain")

    def release_key(self) -> None:
        if self.state not in KEY_DOWN:
            return
        if self.state is State.KEY_UNHEARD:
            self._notify(events.SpeechLost())
        elif self._clock() - self._pressed_at < _SHORTEST_HOLD_SECONDS:
            self._recorder.close()
            self._notify(events.SpeechProblem.TOO_SHORT)
            self.trigger("key_tapped")
        self.trigger("key_released")
        self.resume()

    def finish_recording(self) -> None:
        try:
            self._end(self._recorder.microphone.stop())
        except AudioDeviceError as error:
            self._fail(error)
        self.continue_reply()

    def lift_pen(self) -> None:
        self._send_held()
        self.trigger("wait_for_pen_ended")
        self.continue_reply()

    def drop_input(self) -> None:
        self._held = None
        self._notify(events.SpeechLost())
        self.trigger("wait_for_pen_ended")
        self._close()
        self.resume()

    def interrupt(self) -> None:
        """Stop a reply that has begun. One that has not is still spoken."""
        if self.state is State.SPEAKING:
            self.silence()

    # The system

    def turn_sent(self) -> None:
        self._unanswered += 1
        self._unfinished += 1
        self.interrupt()
        self.trigger("turn_sent")
        self.continue_reply()

    def turn_answered(self) -> None:
        self._unanswered = max(self._unfinished - 1, 0)

    def turn_finished(self) -> None:
        """The oldest turn has had all its sentences, or gets no answer."""
        self._unanswered = self._unfinished = self._unfinished - 1
        self.continue_reply()

    def abandon_turns(self) -> None:
        """No answer will come for what has been sent."""
        self._unanswered = self._unfinished = 0
        self._asking.clear()
        self.silence()

    def silence(self) -> None:
        """Drop the reply, whether or not it has begun."""
        self._reply.stop()
        if ear := self._recorder.ear:
            ear.cut_echo()
        self.trigger("interrupted")
        self.continue_reply()

    def continue_reply(self) -> None:
        """Call when a sentence arrives or ends. It waits for the user, and for newer answers."""
        sentence = None if self.user_speaks or self._unanswered else self._reply.play_next()
        if sentence and (ear := self._recorder.ear):
            ear.expect_echo(sentence)
        if self._reply.playing:
            self.trigger("sentence_began")
        elif not self._owes_reply:
            self.attention.reply_ended(self._clock())
            self.trigger("reply_ended")
        self._notify(events.StatusChanged())

    @property
    def _owes_reply(self) -> bool:
        return bool(self._unfinished) or self._reply.waiting

    @property
    def _holds_recording(self) -> bool:
        return self._held is not None

    def _follow(self, happenings: Iterable[Event | Audio | Recording]) -> None:
        try:
            for happening in happenings:
                self._handle(happening)
        except AudioDeviceError as error:
            self._fail(error)
        if not (ear := self._recorder.ear):
            return
        onset = ear.endpointer.onset
        if self.state is State.HANDS_FREE_TURN and onset is None:
            self.trigger("recording_ended")
        elif self.state is State.IDLE and onset is not None and self._is_expected(ear, onset):
            self._begin("voice_began")

    def _is_expected(self, ear: OpenEar, onset: float) -> bool:
        return self.attention.covers(onset) and not ear.over_voice(onset)

    def _handle(self, happening: Event | Audio | Recording) -> None:
        ear = self._recorder.ear
        match happening:
            case Audio() if len(happening.samples):
                self._pieces += 1
                self._notify(events.SpeechPiece(happening, first=self._pieces == 1))
            case Recording():
                self._end(happening)
            case Query(recording, onset) if ear:
                self._asking.append(ear)
                circumstances = ear.circumstances(happening, self.attention.after_reply(onset))
                self._notify(events.SpeechOverheard(recording.audio, circumstances))
            case Ended(recording, verdict) if ear and self._is_a_turn(happening):
                if not ear.over_voice(recording.started_at):  # or the zeros are those of the echo
                    check_sound(recording.audio)
                self._end(recording, verdict)

    def _is_a_turn(self, ended: Ended) -> bool:
        began = self.state is State.HANDS_FREE_TURN
        return ended.verdict.counts or (ended.recording.cut_off and began)

    def _begin(self, event: str) -> None:
        self._pieces = 0
        self._notify(events.SpeechBegan())
        self.trigger(event)

    def _end(self, recording: Recording, verdict: Verdict | None = None) -> None:
        if recording.cut_off:
            self._notify(events.SpeechProblem.TOO_LONG)
            self._notify(events.SpeechLost())
        else:
            self._send_held()  # one stroke has outlasted two sentences
            self._held = events.SpeechReady(recording, verdict)
            if not self._is_drawing():
                self._send_held()
        self.trigger("recording_ended")
        if verdict is None:
            self._recorder.close()
            self.resume()

    def _send_held(self) -> None:
        held, self._held = self._held, None
        if held:
            self._notify(held)

    def _fail(self, error: AudioDeviceError) -> None:
        if self.state in RECORDING and self._hands_free:
            self._notify(events.SpeechProblem.MISSED)  # outlasts the fault, which a retry clears
        self._close()
        self._notify(events.MicrophoneFailed(str(error)))
        self._notify(events.StatusChanged())

    def _close(self) -> None:
        was_speaking = self._recorder.hears_voice
        self._recorder.close()
        if was_speaking or self.state in RECORDING:
            self._notify(events.SpeechLost())
            self.trigger("recording_ended")
