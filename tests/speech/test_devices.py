"""The microphone and the speaker, through real PortAudio and a private sound server."""

import subprocess
import sys
import time
from collections.abc import Iterator

import numpy as np
import pytest

from smarthome.errors import AudioDeviceError
from smarthome.messages import Audio
from smarthome.speech import microphone as microphone_module
from smarthome.speech.microphone import Microphone
from smarthome.speech.speaker import Speaker
from tests.virtual_audio import VirtualAudio, list_devices_again, virtual_audio


@pytest.fixture
def room() -> Iterator[VirtualAudio]:
    with virtual_audio() as room, room.attached():
        yield room


def tone(hertz: float, seconds: float, rate: int = 22_050) -> Audio:
    wave = 0.5 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * rate)) / rate)
    return Audio(wave.astype(np.float32), rate)


def pitch(audio: Audio) -> float:
    return float(np.abs(np.fft.rfft(audio.samples)).argmax() * audio.rate / len(audio.samples))


def sounding_seconds(audio: Audio) -> float:
    return float(np.sum(audio.samples**2) / (0.5**2 / 2) / audio.rate)


def test_the_microphone_records_all_that_is_played_into_it(room: VirtualAudio) -> None:
    microphone = Microphone()
    microphone.check()
    before = time.monotonic()
    microphone.start()
    room.play(tone(440, 0.5))
    recording = microphone.stop()
    assert pitch(recording.audio) == pytest.approx(440, abs=2)
    assert sounding_seconds(recording.audio) == pytest.approx(0.5, rel=0.05)
    assert before <= recording.started_at < time.monotonic()
    assert not recording.cut_off


def test_a_second_recording_holds_nothing_of_the_first(room: VirtualAudio) -> None:
    microphone = Microphone()
    for hertz, seconds in [(440, 0.6), (880, 0.2)]:
        microphone.start()
        room.play(tone(hertz, seconds))
        assert pitch(microphone.stop().audio) == pytest.approx(hertz, abs=2)


def test_the_level_follows_the_sound_and_falls_to_zero_on_stop(room: VirtualAudio) -> None:
    levels = []

    class Watched(Microphone):
        def __setattr__(self, name: str, value: object) -> None:
            super().__setattr__(name, value)
            levels.append(self.level)

    microphone = Watched()
    microphone.start()
    room.play(tone(440, 0.3))
    microphone.stop()
    assert max(levels) == pytest.approx(1 - 9 / 60, abs=0.02)
    assert microphone.level == 0


def test_a_recording_at_the_limit_is_marked_as_cut_off(
    room: VirtualAudio, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(microphone_module, "MAX_SECONDS", 2)
    microphone = Microphone()
    microphone.start()
    room.play(tone(440, 2.5))
    assert microphone.full
    recording = microphone.stop()
    assert recording.cut_off
    assert len(recording.audio.samples) == 2 * recording.audio.rate


def test_pure_silence_is_reported_as_a_muted_microphone(room: VirtualAudio) -> None:
    microphone = Microphone()
    microphone.start()
    room.play(tone(0, 1))
    with pytest.raises(AudioDeviceError, match="muted"):
        microphone.stop()


def test_a_microphone_lost_midway_is_reported(room: VirtualAudio) -> None:
    microphone = Microphone()
    microphone.start()
    room.play(tone(440, 0.2))
    assert not microphone.lost
    room.unplug()
    while not microphone.lost:  # PortAudio notices on a thread of its own
        pass
    with pytest.raises(AudioDeviceError, match="stopped working"):
        microphone.stop()
    with pytest.raises(AudioDeviceError, match="microphone"):
        microphone.start()


def test_stopping_a_microphone_that_was_not_started_is_an_error() -> None:
    with pytest.raises(AudioDeviceError, match="not recording"):
        Microphone().stop()


def test_the_speaker_plays_a_sound_to_its_end(room: VirtualAudio) -> None:
    speaker = Speaker()
    speaker.check()
    with room.overhear() as overheard:
        speaker.play(tone(440, 0.5))
        while speaker.playing:
            room.play(tone(880, 0.1))
    speaker.stop()
    assert pitch(overheard.audio) == pytest.approx(440, abs=2)
    assert sounding_seconds(overheard.audio) == pytest.approx(0.5, rel=0.05)


def test_the_speaker_returns_at_once_and_can_be_interrupted(room: VirtualAudio) -> None:
    speaker = Speaker()
    speaker.play(tone(440, 30))
    assert speaker.playing
    speaker.stop()
    assert not speaker.playing


def test_missing_devices_are_named(room: VirtualAudio) -> None:
    room.unplug()
    list_devices_again()
    with pytest.raises(AudioDeviceError, match="No microphone"):
        Microphone().check()
    with pytest.raises(AudioDeviceError, match="No speaker"):
        Speaker().play(tone(440, 0.1))


@pytest.mark.parametrize("device", [Microphone(), Speaker()], ids=["microphone", "speaker"])
def test_missing_portaudio_is_named(
    device: Microphone | Speaker, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr("ctypes.util.find_library", lambda _: None)
    monkeypatch.setattr("platform.system", lambda: "Linux")
    with pytest.raises(AudioDeviceError, match="PortAudio library"):
        device.check()


def test_importing_the_devices_loads_neither_portaudio_nor_a_model_library() -> None:
    code = "import sys, smarthome.speech.microphone, smarthome.speech.speaker; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sounddevice", "torch", "ctranslate2", "huggingface_hub"} & set(modules)
