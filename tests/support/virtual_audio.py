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
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from smarthome.messages import Audio

RATE = 48_000
_RAW = ("--raw", "--format=float32le", "--latency-msec=50")
_SINK = f"rate={RATE} format=float32le norewinds=1"
_TIMEOUT = 120
_ALSA = "pcm.!default { type pulse }\nctl.!default { type pulse }\n"


@dataclass
class Overheard:
    audio: Audio
    """What the speaker played, once the `overhear` block has ended."""


class VirtualAudio:
    def __init__(self, folder: str, cleanup: ExitStack) -> None:
        self._alsa = Path(folder, "asound.conf")
        self._configure(_ALSA)
        self.env = {
            **os.environ,
            "ALSA_CONFIG_PATH": str(self._alsa),
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_SOURCE": "mic.monitor",
            "PULSE_SINK": "speaker",
        }
        """The whole environment for a process that should use this server."""
        self._folder, self._cleanup = folder, cleanup
        self.plug_in()

    def play(self, audio: Audio, into: str = "mic", gains: tuple[float, float] = (1, 1)) -> None:
        """Play into a microphone's two channels, and return when all can have been captured."""
        # The silence pushes the end of the sound through every buffer on the way.
        samples = np.outer(np.pad(audio.samples, (0, audio.rate // 2)), gains).astype("<f4")
        command = ["pacat", f"--device={into}", f"--rate={audio.rate}", "--channels=2", *_RAW]
        subprocess.run(command, input=samples.tobytes(), env=self.env, check=True, timeout=_TIMEOUT)

    @contextmanager
    def overhear(self) -> Iterator[Overheard]:
        """Record the speaker for the length of the block."""
        overheard = Overheard(Audio(np.zeros(0, np.float32), RATE))
        command = ["parec", "--verbose", "--device=speaker.monitor", f"--rate={RATE}"]
        command += ["--channels=1", *_RAW]
        with tempfile.TemporaryFile() as sound:
            with _running(command, self.env, ready=b"Connected to device", stdout=sound.fileno()):
                yield overheard
                self.play(overheard.audio, "speaker")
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
        """Take all devices away."""
        self._server.kill()
        self._server.wait()

    def plug_in(self) -> None:
        """Bring the microphone and the speaker back."""
        folder = self._folder
        command = [
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("--disable-shm=yes", "--log-target=stderr", "--log-level=info"),
            f"--load=module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
            f"--load=module-null-sink sink_name=mic channels=2 {_SINK}",
            f"--load=module-null-sink sink_name=speaker channels=1 {_SINK}",
        ]
        private = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
        server = _running(command, self.env | private, ready=b"Daemon startup complete")
        self._server = self._cleanup.enter_context(server)

    @contextmanager
    def headset(self) -> Iterator[None]:
        """A second microphone, called `headset`, for the length of the block."""
        with self._module("module-null-sink", f"sink_name=headset channels=2 {_SINK}"):
            self._configure(_ALSA + "pcm.headset { type pulse device headset.monitor }")
            yield
            self._configure(_ALSA)

    def echo(self, delay_ms: int) -> AbstractContextManager[None]:
        """The microphone hears the speaker at full volume, for the length of the block."""
        route = f"source=speaker.monitor sink=mic latency_msec={delay_ms} adjust_time=0"
        return self._module("module-loopback", route)

    def _configure(self, text: str) -> None:
        """By a new file, since ALSA overlooks a change within the same second."""
        draft = self._alsa.with_suffix(".new")
        draft.write_text(text)
        draft.replace(self._alsa)

    @contextmanager
    def _module(self, name: str, arguments: str) -> Iterator[None]:
        number = subprocess.check_output(["pactl", "load-module", name, arguments], env=self.env)
        yield
        subprocess.check_call(["pactl", "unload-module", number.strip()], env=self.env)


@contextmanager
def virtual_audio() -> Iterator[VirtualAudio]:
    if not all(map(shutil.which, ["pulseaudio", "pacat", "parec", "pactl"])):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PulseAudio is not installed")
    # Not pytest's tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        yield VirtualAudio(folder, cleanup)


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
