"""A private PulseAudio server whose microphone and speaker a test can feed and overhear.

PortAudio lists the devices once in each process. Run the code under test in a process of its
own with `.env`, or in this one inside `.attached()`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from smarthome.messages import Audio

RATE = 48_000
_RAW = ("--raw", "--format=float32le", "--channels=1", "--latency-msec=50")
_SINK = f"rate={RATE} channels=1 format=float32le norewinds=1"
_TIMEOUT = 120


@dataclass
class Overheard:
    audio: Audio
    """What the speaker played, once the `overhear` block has ended."""


@dataclass(frozen=True)
class VirtualAudio:
    env: Mapping[str, str]
    """The whole environment for a process that should use this server."""
    _server: subprocess.Popen[bytes]

    def play(self, audio: Audio) -> None:
        """Play into the microphone, and return when all of it can have been captured."""
        self._play("mic", audio)

    @contextmanager
    def overhear(self) -> Iterator[Overheard]:
        """Record the speaker for the length of the block."""
        overheard = Overheard(Audio(np.zeros(0, np.float32), RATE))
        command = ["parec", "--verbose", "--device=speaker.monitor", f"--rate={RATE}", *_RAW]
        with tempfile.TemporaryFile() as sound:
            with _running(command, self.env, ready=b"Connected to device", stdout=sound.fileno()):
                yield overheard
                self._play("speaker", overheard.audio)
            sound.seek(0)
            overheard.audio = Audio(np.fromfile(sound, np.float32), RATE)

    @contextmanager
    def attached(self) -> Iterator[None]:
        """Let this very process use the server for the length of the block."""
        try:
            with mock.patch.dict(os.environ, self.env):
                list_devices_again()
                yield
        finally:
            list_devices_again()

    def unplug(self) -> None:
        """Take both devices away for good."""
        self._server.kill()
        self._server.wait()

    def _play(self, sink: str, audio: Audio) -> None:
        # The silence pushes the end of the sound through every buffer on the way.
        samples = np.pad(audio.samples, (0, audio.rate // 2)).astype("<f4")
        command = ["pacat", f"--device={sink}", f"--rate={audio.rate}", *_RAW]
        subprocess.run(command, input=samples.tobytes(), env=self.env, check=True, timeout=_TIMEOUT)


@contextmanager
def virtual_audio() -> Iterator[VirtualAudio]:
    if not all(map(shutil.which, ["pulseaudio", "pacat", "parec"])):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PulseAudio is not installed")
    # Not pytest's tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder:
        alsa = Path(folder, "asound.conf")
        alsa.write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        env = {
            **os.environ,
            "ALSA_CONFIG_PATH": str(alsa),
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_SOURCE": "mic.monitor",
            "PULSE_SINK": "speaker",
        }
        command = [
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("--disable-shm=yes", "--log-target=stderr", "--log-level=info"),
            f"--load=module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
            f"--load=module-null-sink sink_name=mic {_SINK}",
            f"--load=module-null-sink sink_name=speaker {_SINK}",
        ]
        private = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
        with _running(command, env | private, ready=b"Daemon startup complete") as server:
            yield VirtualAudio(env, server)


def list_devices_again() -> None:
    """Make PortAudio and ALSA read the environment anew, if this process has loaded them."""
    if sounddevice := sys.modules.get("sounddevice"):
        sounddevice._terminate()
        sounddevice._initialize()


@contextmanager
def _running(
    command: list[str], env: Mapping[str, str], ready: bytes, stdout: int = subprocess.DEVNULL
) -> Iterator[subprocess.Popen[bytes]]:
    """Run a program for the length of the block, which starts once it has logged `ready`."""
    env = {**env, "LC_ALL": "C"}
    with subprocess.Popen(command, env=env, stdout=stdout, stderr=subprocess.PIPE) as process:
        assert process.stderr is not None
        drain = threading.Thread(target=process.stderr.read)  # a full pipe would stall it
        try:
            assert any(ready in line for line in process.stderr), f"{command[0]} did not start"
            drain.start()
            yield process
        finally:
            process.terminate()
            if drain.ident:
                drain.join()
