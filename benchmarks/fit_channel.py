"""Fits the simulation's error channel to the recogniser's real output, and saves it.

python benchmarks/fit_channel.py HEARD.jsonl

Each line has the `truth`, its `kind`, the `snr` in dB and the list that was `heard`. Only commands
and answers are used.
"""

import argparse
import json
from pathlib import Path

from smarthome.house.capabilities import load_catalog
from smarthome.language.lexicon import load_lexicon
from smarthome.messages import Transcript
from smarthome.simulation.channel import CHANNEL_FILE
from smarthome.simulation.channel_fit import HeardSentence, fit_channel
from smarthome.storage.paths import ONTOLOGY


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("heard", type=Path)
    rows = map(json.loads, parser.parse_args().heard.read_text("utf-8").splitlines())
    hearings = [
        HeardSentence(
            row["truth"],
            row["snr"],
            [Transcript(t["text"], t["p"]) for t in row["heard"]],
            row["kind"] == "answer",
        )
        for row in rows
        if row["kind"] in ("command", "answer")
    ]
    fit = fit_channel(hearings, load_lexicon(ONTOLOGY, "en", load_catalog(ONTOLOGY)))
    CHANNEL_FILE.write_text(fit.model_dump_json() + "\n", "utf-8")
    for level in fit.levels:
        lists = f"{len(level.commands)} commands and {len(level.answers)} short answers"
        print(f"{level.snr:g} dB: {lists}; {level.error_rate:.0%} of top transcripts are wrong")


if __name__ == "__main__":
    main()
