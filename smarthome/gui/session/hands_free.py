"""Hands-free mode in the window: its switch, its wake words, and its talk with the worker."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from smarthome.gui.session.chimes import wake_chime
from smarthome.gui.session.microphone_control import MicrophoneControl
from smarthome.gui.session.model_loader import ModelLoader
from smarthome.gui.session.playback import Playback
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.worker import ipc
from smarthome.gui.worker.link import WorkerLink
from smarthome.hands_free.words import load_listening_words
from smarthome.messages import Audio
from smarthome.speech.capture.microphone import Recording
from smarthome.speech.listening.overheard import Circumstances, Verdict
from smarthome.speech.listening.states import State


class HandsFreeMode(QObject):
    changed = Signal()

    def __init__(
        self,
        view_state: ViewState,
        link: WorkerLink,
        microphone: MicrophoneControl,
        playback: Playback,
        models: ModelLoader,
    ) -> None:
        super().__init__()
        self._view_state, self._link, self._models = view_state, link, models
        self._turn_taking, self._playback = microphone.turn_taking, playback
        self._settings = link.start.hands_free
        self._captioned = False
        microphone.overheard.connect(self._have_weighed)
        microphone.ended.connect(self._chime)
        link.reported.connect(self._on_report)

    @property
    def on(self) -> bool:
        return self._settings.on

    @property
    def wake_words(self) -> tuple[str, ...]:
        """None at all, if speech needs none."""
        return self.usual_wake_words if self._settings.wake is None else self._settings.wake

    @property
    def usual_wake_words(self) -> tuple[str, ...]:
        lang = self._view_state.language.words.lang
        return load_listening_words(self._link.start.ontology, lang).wake

    def switch(self, on: bool) -> None:
        if on:
            self._models.require(ipc.ModelKind.SPEECH)
        self._change(replace(self._settings, on=on))

    def wake_at(self, words: tuple[str, ...] | None) -> None:
        self._change(replace(self._settings, wake=words))

    def _change(self, settings: ipc.HandsFree) -> None:
        self._settings = settings
        self._link.send(settings)
        self._turn_taking.attention.shorten(0)
        self._turn_taking.set_hands_free(settings.on)
        self.changed.emit()

    def _have_weighed(self, audio: Audio, circumstances: Circumstances) -> None:
        self._link.send(ipc.Weigh(audio, circumstances))

    def _chime(self, _: Recording, verdict: Verdict | None) -> None:
        """Only now, since it would be recorded over the words."""
        if verdict and verdict.woke:
            self._playback.cue(wake_chime())

    def _on_report(self, report: ipc.Report) -> None:
        attention = self._turn_taking.attention
        match report:
            case Verdict():
                self._turn_taking.settle(report)
                self._caption(report)
            case ipc.Attending(seconds, anew):
                (attention.begin_after_the_reply if anew else attention.shorten)(seconds)
            case ipc.StoppedListening():
                self.switch(False)
            case ipc.DefaultMicrophoneChanged():
                self._turn_taking.follow_default_microphone()

    def _caption(self, verdict: Verdict) -> None:
        """The words so far, while more is waited for. They are shown only if they count."""
        waiting = self._turn_taking.state is State.HANDS_FREE_TURN
        words = verdict.heard[0].text.rstrip(".") if verdict.heard and waiting else ""
        if words or self._captioned:
            self._view_state.captioned.emit(words)
        self._captioned = bool(words)
