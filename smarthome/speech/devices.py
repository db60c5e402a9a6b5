"""PortAudio, loaded on first use, with its failures put in plain words."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import ModuleType
from typing import Literal, Protocol

from smarthome.errors import AudioDeviceError

Direction = Literal["input", "output"]
_NOUNS = {"input": "microphone", "output": "speaker"}


class Stream(Protocol):
    """The part of a sounddevice stream that outlives its opening."""

    @property
    def active(self) -> bool: ...
    def start(self) -> None: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class Device:
    rate: int
    channels: int


def default_device(direction: Direction) -> Device:
    with portaudio(direction) as sounddevice:
        if sounddevice.default.device[direction] < 0:
            raise AudioDeviceError(f"No {_NOUNS[direction]} was found.")
        device = sounddevice.query_devices(kind=direction)
    # Sound servers claim dozens of channels.
    return Device(int(device["default_samplerate"]), min(2, device[f"max_{direction}_channels"]))


def started(stream: Stream) -> Stream:
    """Start a stream, giving the device back if that fails."""
    try:
        stream.start()
    except BaseException:
        stream.close()
        raise
    return stream


@contextmanager
def portaudio(direction: Direction) -> Iterator[ModuleType]:
    """Yield the `sounddevice` module, and turn what it raises into `AudioDeviceError`."""
    noun = _NOUNS[direction]
    try:
        import sounddevice
    except OSError as error:
        raise AudioDeviceError(
            f"The {noun} needs the PortAudio library (libportaudio2 on Debian and Ubuntu)."
        ) from error
    except Exception as error:  # PortAudioError, which has no name until the import succeeds
        raise AudioDeviceError(f"The {noun} cannot be used: {error}") from error
    try:
        yield sounddevice
    except sounddevice.PortAudioError as error:
        raise AudioDeviceError(f"The {noun} cannot be used: {error.args[0]}.") from error
