"""Times typed turns and 5-best lists over the JSON protocol, beside a peer in the same run.

python benchmarks/turn_time.py SENTENCES.jsonl HOUSE.yaml [--peer "COMMAND"]

Each line of SENTENCES has `lang`, and `turns` whose first has a `text`. The peer is any command
that speaks the protocol and takes `--house`.
"""

import argparse
import json
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

OURS = [sys.executable, "-m", "smarthome", "chat", "--json"]
CONFIDENCES = (0.5, 0.2, 0.1, 0.06, 0.04)
WARM_UP = 5


class System:
    def __init__(self, command: list[str], house: Path) -> None:
        self._process = subprocess.Popen(
            [*command, "--house", str(house)], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def milliseconds(self, lang: str, turn: Mapping[str, object]) -> float:
        self._send({"reset": {"lang": lang}})
        started = time.perf_counter()
        self._send(turn)
        return 1000 * (time.perf_counter() - started)

    def close(self) -> None:
        self._process.communicate()

    def _send(self, request: Mapping[str, object]) -> None:
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(json.dumps(request).encode() + b"\n")
        self._process.stdin.flush()
        if error := json.loads(self._process.stdout.readline()).get("error"):
            sys.exit(error)


def five_best(texts: list[str], index: int) -> dict[str, object]:
    """Five different sentences, which is more work than a recogniser's five near-twins."""
    guesses = [texts[(index + rank) % len(texts)] for rank in range(len(CONFIDENCES))]
    return {"nbest": [{"text": text, "p": p} for text, p in zip(guesses, CONFIDENCES, strict=True)]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("house", type=Path)
    parser.add_argument("--peer", type=shlex.split)
    arguments = parser.parse_args()
    cases = [json.loads(line) for line in arguments.sentences.read_text("utf-8").splitlines()]
    texts = [case["turns"][0]["text"] for case in cases]
    ours = System(OURS, arguments.house)
    peer = arguments.peer and System(arguments.peer, arguments.house)
    times: dict[str, list[float]] = {
        "smarthome, typed": [],
        "smarthome, 5-best": [],
        "peer, typed": [],
    }
    for index, case in enumerate(cases):
        times["smarthome, typed"].append(ours.milliseconds(case["lang"], {"text": texts[index]}))
        times["smarthome, 5-best"].append(ours.milliseconds(case["lang"], five_best(texts, index)))
        if peer:
            times["peer, typed"].append(peer.milliseconds(case["lang"], {"text": texts[index]}))
    for system in filter(None, (ours, peer)):
        system.close()
    for name, durations in times.items():
        if warm := durations[WARM_UP:]:
            p95 = statistics.quantiles(warm, n=20)[-1]
            print(f"{name}: median {statistics.median(warm):.1f} ms, 95th percentile {p95:.1f} ms")


if __name__ == "__main__":
    main()
