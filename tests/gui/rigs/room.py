"""A room around a live window: its microphone hears what is played, and its own speaker too."""

from datetime import timedelta

import numpy as np

from smarthome.messages import Audio
from smarthome.speech.audio import resample
from tests.gui.rigs.window import click
from tests.support.sounds import RATE, joined, silence, spoken

_BLOCK = RATE * 64 // 1000
_WORKER_BLOCKS = 2
"""The worker answers only this often, as if it took a moment."""
_HISS = 0.0005


class Room:
    """Time passes only with the sound, so an evening takes as long as it takes to compute."""

    def __init__(self, rig, echo=0.5, lag=0.2):
        self.rig, self.session = rig, rig.session
        self.records, self.played = [], []
        self._echo, self._lag = echo, round(lag * RATE)
        self._ahead = np.zeros(0, np.float32)
        self._playing_until = self._blocks = 0
        self._random = np.random.default_rng(0)
        rig.link.host.assistant.load_speech()
        worker = rig.link._worker
        del worker._speak
        worker._voices["en"] = self
        rig.speaker.play, rig.speaker.stop = self._play, self._stop
        self.session.answered.connect(self.records.append)
        click(rig.window, "Hands-free off")
        self.wait(1)

    @property
    def changes(self):
        return [record.response.changes for record in self.records if record.response.changes]

    @property
    def speaking(self):
        return self.rig.speaker.playing

    def synthesise(self, text):
        return spoken(text)

    def say(self, *parts, then=1.5):
        """A part is a text, a sound, or the seconds of a pause."""
        sounds = [
            spoken(p) if isinstance(p, str) else p if isinstance(p, Audio) else silence(p)
            for p in parts
        ]
        self.hear(joined(*sounds, silence(then)))

    def wait(self, seconds):
        self.hear(silence(seconds))

    def until_quiet(self):
        self.until(lambda: self.session.phase.value == "idle")

    def until(self, condition):
        for _ in range(1000):
            if condition():
                return
            self.wait(_BLOCK / RATE)
        raise AssertionError("It did not come about in a minute.")

    def hear(self, audio):
        for start in range(0, len(audio.samples), _BLOCK):
            self._step(audio.samples[start : start + _BLOCK])

    def _step(self, block):
        rig, seconds = self.rig, len(block) / RATE
        echo, self._ahead = self._ahead[: len(block)], self._ahead[len(block) :]
        hiss = _HISS * self._random.standard_normal(len(block), np.float32)
        rig.now += seconds
        rig.real_time.now += timedelta(seconds=seconds)
        if rig.microphone.recording:
            heard = block + np.pad(echo, (0, len(block) - len(echo))) + hiss
            rig.microphone.unread = Audio(heard.clip(-1, 1), RATE)
            self.session.microphone.poll.timeout.emit()
        if rig.speaker.playing and rig.now >= self._playing_until:
            rig.speaker.playing = False
            if self.session.playback.playing:
                self.session.playback.poll.timeout.emit()
        self._blocks += 1
        if self._blocks % _WORKER_BLOCKS == 0:
            rig.work()

    def _play(self, audio):
        """A small speaker distorts, and a room rings."""
        samples = resample(audio, RATE).samples
        ringing = self._random.standard_normal(RATE // 8) * np.exp(-np.arange(RATE // 8) / 350)
        response = np.concatenate([[1], 0.03 * ringing])
        echo = self._echo * np.convolve(np.tanh(1.2 * samples) / 1.2, response)
        self._stop()
        on_its_way = np.pad(self._ahead, (0, self._lag - len(self._ahead)))
        self._ahead = np.concatenate([on_its_way, echo], dtype=np.float32)
        self.played.append(audio)
        self.rig.speaker.playing = True
        self._playing_until = self.rig.now + len(samples) / RATE + 0.15

    def _stop(self):
        self._ahead, self.rig.speaker.playing = self._ahead[: self._lag], False
