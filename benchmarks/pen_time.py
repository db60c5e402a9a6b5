"""Times the pen stage on each drawing in a file.

python benchmarks/pen_time.py DRAWINGS.jsonl HOUSE.yaml

Each line of DRAWINGS has `turns` whose first has `strokes`.
"""

import argparse
import json
import statistics
import time
from pathlib import Path

from smarthome.house.file import load_house
from smarthome.pen.recogniser import GestureRecogniser


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drawings", type=Path)
    parser.add_argument("house", type=Path)
    arguments = parser.parse_args()
    pen = GestureRecogniser(load_house(arguments.house))
    times = []
    for line in arguments.drawings.read_text("utf-8").splitlines():
        strokes = [tuple(map(tuple, stroke)) for stroke in json.loads(line)["turns"][0]["strokes"]]
        started = time.process_time()
        pen.recognise(strokes)
        times.append(1000 * (time.process_time() - started))
    print(
        f"{len(times)} drawings: median {statistics.median(times):.1f} ms of CPU time, "
        f"slowest {max(times):.1f} ms"
    )


if __name__ == "__main__":
    main()
