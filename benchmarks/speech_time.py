"""Times spoken commands from the end of the audio to the changed house, beside a peer.

python benchmarks/speech_time.py [--peer "COMMAND"] [--snr DB] [--count N]

The peer is any command that speaks the JSON protocol and takes `--house`. The two take turns.
"""

import argparse
import resource
import shlex
import statistics
import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile
from synthetic.speech import SNRS, clips
from turn_time import OURS, System

from smarthome.house.file import load_house
from smarthome.storage.paths import DEMO_HOUSE

WARM_UP = 2
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=shlex.split)
    parser.add_argument("--snr", type=int, choices=SNRS, default=10)
    parser.add_argument("--count", type=int, default=30)
    arguments = parser.parse_args()
    wanted = load_house(DEMO_HOUSE).name, "command", arguments.snr
    commands = (clip for clip in clips(sys.maxsize) if (clip.house, clip.kind, clip.snr) == wanted)
    systems = {"smarthome": System(OURS, DEMO_HOUSE)}
    if arguments.peer:
        systems["peer"] = System(arguments.peer, DEMO_HOUSE)
    times: dict[str, list[float]] = {name: [] for name in systems}
    with TemporaryDirectory() as folder:
        path = Path(folder) / "command.wav"
        for clip in list(islice(commands, WARM_UP + arguments.count)):
            soundfile.write(path, clip.audio.samples, clip.audio.rate)
            for name, system in systems.items():
                times[name].append(system.milliseconds("en", {"audio": str(path)}))
    systems.pop("smarthome").close()
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * MAXRSS_BYTES
    medians = {name: statistics.median(samples[WARM_UP:]) for name, samples in times.items()}
    for name, samples in times.items():
        print(f"{name}: median {medians[name]:.0f} ms, slowest {max(samples[WARM_UP:]):.0f} ms")
    print(f"smarthome's peak memory: {peak / 1e6:.0f} MB")
    if systems:
        systems["peer"].close()
        print(f"Ratio of the medians: {medians['smarthome'] / medians['peer']:.2f}")


if __name__ == "__main__":
    main()
