"""Reading and resampling sound."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from smarthome.errors import InputError
from smarthome.messages import Audio

MAX_SECONDS = 30
_PEAK = 0.5
_MAX_RATE = 192_000
_MAX_CHANNELS = 8
_MAX_MEGABYTES = 100
_UNKNOWN_LENGTH = 2**63 - 1  # libsndfile's SF_COUNT_MAX


class _SoundFile(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile seeks after each read, which fails at the end of a FLAC of unknown length."""
        return self.frames != _UNKNOWN_LENGTH and bool(super().seekable())


def read_audio(path: Path) -> Audio:
    """Read a sound file as mono, at its own rate."""
    try:
        return _decode(path)
    except soundfile.LibsndfileError as error:
        cause = f"it cannot be decoded ({error.error_string.rstrip('.')})"
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
    except ValueError as error:
        cause = str(error)
    raise InputError(f"Cannot use the sound file {path}: {cause}.")


def resample(audio: Audio, rate: int) -> Audio:
    if audio.rate == rate:
        return audio
    return Audio(soxr.resample(audio.samples, audio.rate, rate).clip(-1, 1), rate)


def levelled(audio: Audio, rate: int) -> NDArray[np.float32]:
    """A turn's samples as a recogniser wants them: at `rate`, and at a standard peak level."""
    if len(audio.samples) > MAX_SECONDS * audio.rate:
        raise InputError(f"The audio is longer than {MAX_SECONDS} seconds.")
    samples = resample(audio, rate).samples
    return samples * np.float32(_PEAK / np.abs(samples).max(initial=1e-3))


def _decode(path: Path) -> Audio:
    size = path.stat().st_size
    if not path.is_file():  # opening a pipe would block for ever
        raise ValueError("it is not a regular file")
    if size > _MAX_MEGABYTES * 1_000_000:
        raise ValueError(f"it is larger than {_MAX_MEGABYTES} MB")
    if size == 0:
        raise ValueError("it is empty")
    # By descriptor, so that the content decides the format and the file's name does not.
    with path.open("rb") as raw, _SoundFile(raw.fileno(), closefd=False) as file:
        rate = file.samplerate
        if rate > _MAX_RATE:
            raise ValueError(f"its sample rate is above {_MAX_RATE} Hz")
        if file.channels > _MAX_CHANNELS:
            raise ValueError(f"it has more than {_MAX_CHANNELS} channels")
        # A streaming encoder leaves the length out of the header, so the frames are counted.
        channels = file.read(MAX_SECONDS * rate + 1, dtype="float32", always_2d=True)
    if len(channels) > MAX_SECONDS * rate:
        raise ValueError(f"it is longer than {MAX_SECONDS} seconds")
    if not channels.size:
        raise ValueError("it is empty")
    if not np.isfinite(channels).all():
        raise ValueError("it holds samples that are not finite numbers")
    return Audio(channels.clip(-1, 1).mean(axis=1), rate)
