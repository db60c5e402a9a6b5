"""The microphone and the speaker, through real PortAudio and a private sound server."""

import subprocess
import sys
import time
from collections.abc import Iterator

import numpy as np
import pytest

from smarthome.errors import AudioDeviceError
from smarthome.messages import Audio
from smarthome.speech.capture import microphone as microphone_module
from smarthome.speech.capture import portaudio
from smarthome.speech.capture.microphone import Microphone
from smarthome.speech.voices.speaker import Speaker
from tests.support.sounds import noisy, spoken
from tests.support.virtual_audio import VirtualAudio, list_devices_again, virtual_audio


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


def record(room: VirtualAudio, microphone: Microphone, audio: Audio, **how) -> Audio:
    microphone.start()
    room.play(audio, **how)
    return microphone.stop().audio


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
            if name == "level":
                levels.append(value)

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
    assert pitch(record(room, microphone, tone(440, 0.2))) == pytest.approx(440, abs=3)


@pytest.mark.parametrize(("rate", "channels"), [(44_100, 1), (48_000, 2)])
def test_a_microphone_with_one_format_is_opened_in_it(room, monkeypatch, rate, channels) -> None:
    """A sound server takes any format, so the refusal of real hardware is laid over it."""
    import sounddevice

    entry = sounddevice.query_devices(kind="input")
    entry |= {"default_samplerate": float(rate), "max_input_channels": channels}

    def strict(real=sounddevice.InputStream, **options):
        if (options["samplerate"], options["channels"]) != (rate, channels):
            raise sounddevice.PortAudioError("Invalid sample rate")
        return real(**options)

    monkeypatch.setattr(sounddevice, "query_devices", lambda kind: entry)
    monkeypatch.setattr(sounddevice, "InputStream", strict)
    heard = record(room, Microphone(), tone(440, 0.3))
    assert (heard.rate, pitch(heard)) == (rate, pytest.approx(440, abs=3))


@pytest.mark.parametrize("gains", [(1, 0), (0, 1), (1, -1)], ids=["left", "right", "opposed"])
def test_a_voice_is_heard_however_it_lies_in_two_channels(room: VirtualAudio, gains) -> None:
    heard = record(room, Microphone(), tone(440, 0.3), gains=gains)
    assert np.abs(heard.samples).max() > 0.2


@pytest.mark.parametrize("gain", [0.003, 8], ids=["quiet", "clipping"])
def test_a_quiet_or_clipping_microphone_still_switches_the_right_thing(room, assistant, gain):
    assistant.load_speech()
    words = noisy(spoken("Turn on the toaster."), 30)
    heard = record(room, Microphone(), Audio((gain * words.samples).clip(-1, 1), words.rate))
    assert np.abs(heard.samples).max() == pytest.approx(min(1, gain), rel=0.3)
    assert assistant.turn(audio=heard).response.changes == {"toaster": {"power": True}}


def test_a_headset_can_be_chosen_once_it_is_plugged_in(room: VirtualAudio) -> None:
    microphone = Microphone("headset")
    with pytest.raises(AudioDeviceError, match="“headset” is not connected"):
        microphone.start()
    with room.headset():
        heard = record(room, microphone, tone(440, 0.2), into="headset")
        assert microphone.choices() == ["headset"]
    assert pitch(heard) == pytest.approx(440, abs=3)
    assert microphone.choices() == []


def test_looking_for_microphones_does_not_cut_off_the_speaker(room: VirtualAudio) -> None:
    speaker = Speaker()
    speaker.play(tone(440, 30))
    Microphone().choices()
    assert speaker.playing
    speaker.stop()


def test_a_word_that_ends_in_zeros_is_taken_for_an_unplugging(room: VirtualAudio) -> None:
    """A sound server may move the stream to a silent device, and never end it."""
    words = spoken("Turn off all the lights except the kitchen.")
    loudest = np.abs(words.samples).argmax()
    half = noisy(Audio(np.pad(words.samples[:loudest], (words.rate // 2, 0)), words.rate), 40)
    with pytest.raises(AudioDeviceError, match="stopped working"):
        record(room, Microphone(), half)


def test_a_microphone_lost_midway_is_reported_and_works_when_it_is_back(room: VirtualAudio) -> None:
    microphone = Microphone()
    microphone.start()
    room.play(tone(440, 0.2))
    assert not microphone.lost
    room.unplug()
    while not microphone.lost:  # PortAudio notices on a thread of its own
        pass
    with pytest.raises(AudioDeviceError, match="stopped working"):
        microphone.stop()
    with pytest.raises(AudioDeviceError, match="No microphone"):
        microphone.start()
    room.plug_in()
    assert pitch(record(room, microphone, tone(440, 0.2))) == pytest.approx(440, abs=3)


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


def test_missing_devices_are_named_and_found_once_they_are_there(room: VirtualAudio) -> None:
    room.unplug()
    list_devices_again()
    with pytest.raises(AudioDeviceError, match="No microphone"):
        Microphone().check()
    with pytest.raises(AudioDeviceError, match="No speaker"):
        Speaker().play(tone(440, 0.1))
    room.plug_in()
    assert pitch(record(room, Microphone(), tone(440, 0.2))) == pytest.approx(440, abs=3)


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
    devices = "smarthome.speech.capture.microphone, smarthome.speech.voices.speaker"
    code = f"import sys, {devices}; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sounddevice", "torch", "huggingface_hub"} & set(modules)


def test_another_default_microphone_is_noticed_until_a_sound_server_has_it(monkeypatch) -> None:
    names = iter([None, None, "Built-in", "Built-in", "Headset", "default"])
    waits = []
    monkeypatch.setattr(portaudio, "_default_microphone", lambda: next(names))
    noticed = [len(waits) for _ in portaudio.changes_of_default(lambda: waits.append(1))]
    assert noticed == [3, 5, 6]
