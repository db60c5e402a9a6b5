"""Times spoken commands from the end of the audio to the changed house, beside a peer.

python benchmarks/speech_time.py [--peer "COMMAND"] [--snr DB] [--count N]
python benchmarks/speech_time.py --lang ko [--transcriber "COMMAND"]

The peer is any command that speaks the JSON protocol and takes `--house`. A transcriber reads a
sound file's path a line, and prints a transcript a line. It takes turns with smarthome.
"""

import argparse
import shlex
import statistics
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile
from synthetic.scripts import SCRIPTS
from synthetic.speech import HOUSES, SNRS, clips
from turn_time import OURS, System

from smarthome.house.file import load_house

WARM_UP = 2


class Transcriber:
    def __init__(self, command: list[str]) -> None:
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def milliseconds(self, _: str, turn: dict[str, str]) -> float:
        assert self._process.stdin
        assert self._process.stdout
        started = time.perf_counter()
        self._process.stdin.write(f"{turn['audio']}\n".encode())
        self._process.stdin.flush()
        self._process.stdout.readline()
        return 1000 * (time.perf_counter() - started)

    def close(self) -> None:
        self._process.communicate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=shlex.split)
    parser.add_argument("--transcriber", type=shlex.split)
    parser.add_argument("--lang", choices=SCRIPTS, default="en")
    parser.add_argument("--snr", type=int, choices=SNRS, default=10)
    parser.add_argument("--count", type=int, default=30)
    arguments = parser.parse_args()
    lang = arguments.lang
    house = HOUSES[lang == "en"]  # the demo house has types of device that a peer may lack
    wanted = load_house(house).name, "command", arguments.snr
    commands = (c for c in clips(sys.maxsize, lang) if (c.house, c.kind, c.snr) == wanted)
    systems: dict[str, System | Transcriber] = {"smarthome": System(OURS, house)}
    if arguments.peer:
        systems["peer"] = System(arguments.peer, house)
    elif arguments.transcriber:
        systems["peer"] = Transcriber(arguments.transcriber)
    times: dict[str, list[float]] = {name: [] for name in systems}
    with TemporaryDirectory() as folder:
        path = Path(folder) / "command.wav"
        for clip in list(islice(commands, WARM_UP + arguments.count)):
            soundfile.write(path, clip.audio.samples, clip.audio.rate)
            for name, system in systems.items():
                times[name].append(system.milliseconds(lang, {"audio": str(path)}))
    medians = {name: statistics.median(samples[WARM_UP:]) for name, samples in times.items()}
    for name, samples in times.items():
        systems[name].close()
        print(f"{name}: median {medians[name]:.0f} ms, slowest {max(samples[WARM_UP:]):.0f} ms")
    if "peer" in medians:
        print(f"Ratio of the medians: {medians['smarthome'] / medians['peer']:.2f}")


if __name__ == "__main__":
    main()
