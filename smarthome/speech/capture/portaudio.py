"""PortAudio, loaded on first use, with its failures put in plain words."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Literal, Protocol
from weakref import WeakSet

from smarthome.errors import AudioDeviceError

Direction = Literal["input", "output"]
_NOUNS = {"input": "microphone", "output": "speaker"}
_CARD_NUMBER = re.compile(r" \(hw:\d+,\d+\)$")  # it changes with the order of plugging in
# ALSA lists its aliases and converters among the devices.
_NOT_DEVICES = {"default", "sysdefault", "lavrate", "samplerate", "speexrate", "speex", "upmix"}
_NOT_DEVICES |= {"vdownmix", "spdif", "iec958"}


class Stream(Protocol):
    """The part of a sounddevice stream that outlives its opening."""

    @property
    def active(self) -> bool: ...
    @property
    def closed(self) -> bool: ...
    def start(self) -> None: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class AudioDevice:
    index: int
    name: str
    rate: int
    channels: int


_streams: WeakSet[Stream] = WeakSet()


def microphones() -> list[str]:
    """The names of those that are plugged in now."""
    _look_again("input")
    return list(_named("input"))


def changes_of_default(wait: Callable[[], None]) -> Iterator[None]:
    """Yields whenever another microphone has become the system's default.

    It ends at ALSA's "default", behind which a sound server moves an open stream by itself.
    """
    wait()
    known = _default_microphone()
    while known != "default":
        wait()
        if (name := _default_microphone()) != known:
            yield
        known = name


def _default_microphone() -> str | None:
    try:
        _look_again("input")
        return find_device("input").name
    except AudioDeviceError:
        return None


def find_device(direction: Direction, name: str | None = None) -> AudioDevice:
    """The device of that name, or else the system's default."""
    if name is not None:
        if device := _named(direction).get(name):
            return device
        raise AudioDeviceError(
            f"The {_NOUNS[direction]} “{name}” is not connected. Plug it in, or choose another."
        )
    with _portaudio(direction) as sounddevice:
        if sounddevice.default.device[direction] < 0:
            raise AudioDeviceError(f"No {_NOUNS[direction]} was found.")
        return _device(sounddevice.query_devices(kind=direction), direction)


def open_stream(
    direction: Direction, name: str | None, build: Callable[[ModuleType, AudioDevice], Stream]
) -> Stream:
    """Start the stream that `build` makes of the `sounddevice` module and the device."""

    def attempt() -> Stream:
        device = find_device(direction, name)
        with _portaudio(direction) as sounddevice:
            stream = build(sounddevice, device)
            try:
                stream.start()
            except BaseException:
                stream.close()
                raise
        _streams.add(stream)
        return stream

    try:
        return attempt()
    except AudioDeviceError:
        _look_again(direction)
        return attempt()


def _look_again(direction: Direction) -> None:
    """PortAudio lists devices only as it starts, and a restart would break any open stream."""
    if all(stream.closed for stream in _streams):
        with _portaudio(direction) as sounddevice:
            if sounddevice._initialized:
                sounddevice._terminate()
            sounddevice._initialize()


def _named(direction: Direction) -> dict[str, AudioDevice]:
    with _portaudio(direction) as sounddevice:
        # Windows offers each device through four interfaces.
        usual = [
            d for d in sounddevice.query_devices() if d["hostapi"] == sounddevice.default.hostapi
        ]
    devices = (_device(entry, direction) for entry in usual)
    return {d.name: d for d in devices if d.channels and d.name not in _NOT_DEVICES}


def _device(entry: dict[str, Any], direction: Direction) -> AudioDevice:
    channels = min(2, entry[f"max_{direction}_channels"])  # sound servers claim dozens
    name = _CARD_NUMBER.sub("", entry["name"])
    return AudioDevice(entry["index"], name, int(entry["default_samplerate"]), channels)


@contextmanager
def _portaudio(direction: Direction) -> Iterator[ModuleType]:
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
