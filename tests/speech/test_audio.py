import os
from pathlib import Path

import numpy as np
import pytest
import soundfile

from smarthome.errors import InputError
from smarthome.messages import Audio
from smarthome.speech.audio import MAX_SECONDS, read_audio, resample


@pytest.mark.parametrize("name", ["a.wav", "a.flac", "a.ogg", "a.mp3"])
@pytest.mark.parametrize(("rate", "channels"), [(8_000, 1), (44_100, 2)])
def test_a_file_is_read_as_mono_at_its_own_rate(
    tmp_path: Path, name: str, rate: int, channels: int
) -> None:
    sound = np.zeros((rate, channels))
    sound[:, -1] = 0.5 * np.sin(np.arange(rate) / 10)
    soundfile.write(tmp_path / name, sound, rate)
    audio = read_audio(tmp_path / name)
    assert (audio.rate, audio.samples.shape) == (rate, (rate,))
    assert audio.samples.dtype == np.float32
    assert audio.samples.std() == pytest.approx(sound.mean(axis=1).std(), rel=0.1)


@pytest.mark.parametrize(
    ("sound", "rate", "cause"),
    [
        (np.zeros(0), 16_000, "empty"),
        (np.zeros(MAX_SECONDS * 100 + 1), 100, "longer than 30 seconds"),
        (np.zeros(10), 1_000_000, "sample rate"),
        (np.zeros((10, 9)), 16_000, "channels"),
        (np.array([0, np.nan]), 16_000, "not finite"),
        (np.array([0, np.inf]), 16_000, "not finite"),
    ],
)
def test_an_unusable_sound_is_refused_with_the_cause(
    tmp_path: Path, sound: np.ndarray, rate: int, cause: str
) -> None:
    soundfile.write(tmp_path / "a.wav", sound, rate, subtype="FLOAT")
    with pytest.raises(InputError, match=rf"a\.wav: .*{cause}"):
        read_audio(tmp_path / "a.wav")


def write_flac_without_length(path: Path, sound: np.ndarray, rate: int) -> None:
    soundfile.write(path, sound, rate)
    content = bytearray(path.read_bytes())
    content[21] &= 0xF0  # STREAMINFO's count of 36 bits and the MD5 after it: 0 is "unknown"
    content[22:42] = bytes(20)
    path.write_bytes(content)


@pytest.mark.parametrize("frames", [12_345, MAX_SECONDS * 8_000])
def test_a_flac_with_no_length_in_its_header_is_read_whole(tmp_path: Path, frames: int) -> None:
    sound = 0.5 * np.sin(np.arange(frames) / 10)
    write_flac_without_length(tmp_path / "a.flac", sound, 8_000)
    np.testing.assert_allclose(read_audio(tmp_path / "a.flac").samples, sound, atol=1e-4)


def test_a_long_flac_with_no_length_is_refused_without_being_read_whole(tmp_path: Path) -> None:
    path = tmp_path / "a.flac"
    write_flac_without_length(path, 0.5 * np.sin(np.arange(120 * 8_000) / 10), 8_000)
    content = path.read_bytes()
    path.write_bytes(content[: len(content) // 2] + bytes(1000))  # reading this far would fail
    with pytest.raises(InputError, match="longer than 30 seconds"):
        read_audio(path)


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("a.wav", 0, "it is empty"),
        ("a.wav", 100, "cannot be decoded"),
        ("a.raw", 100, "cannot be decoded"),
        ("a.wav", 100_000_001, "larger than 100 MB"),
    ],
)
def test_a_file_that_is_no_sound_is_refused(
    tmp_path: Path, name: str, size: int, cause: str
) -> None:
    with (tmp_path / name).open("wb") as file:
        file.truncate(size)
    with pytest.raises(InputError, match=cause):
        read_audio(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.wav", "no such file"), ("", "not a regular file"), ("\0", "null")]
)
def test_a_path_that_is_no_file_is_refused(tmp_path: Path, name: str, cause: str) -> None:
    with pytest.raises(InputError, match=cause):
        read_audio(tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_being_opened(tmp_path: Path) -> None:
    os.mkfifo(tmp_path / "a.wav")
    with pytest.raises(InputError, match="not a regular file"):
        read_audio(tmp_path / "a.wav")


def test_resampling_keeps_length_and_pitch() -> None:
    tone = np.sin(2 * np.pi * 440 * np.arange(44_100) / 44_100).astype(np.float32)
    audio = resample(Audio(tone, 44_100), 16_000)
    assert (audio.rate, len(audio.samples)) == (16_000, 16_000)
    assert np.abs(np.fft.rfft(audio.samples)).argmax() == 440
