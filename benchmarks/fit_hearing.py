"""Fits the weights that rank and calibrate Whisper's candidates, on the project's own sentences.

python benchmarks/fit_hearing.py [--lang ko] [--clips N] [--candidates FILE]
                                 [--heard FILE] [--write]

The figures and --heard are cross-validated: no clip is scored by weights that saw its sentence.
"""

import argparse
import json
import pickle
import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
import yaml
from synthetic.scripts import SCRIPTS
from synthetic.speech import Clip, clips
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from smarthome.messages import Transcript
from smarthome.speech.hints import normalised
from smarthome.speech.whisper import ranking
from smarthome.speech.whisper.ranking import TranscriptCandidate, Weights
from smarthome.speech.whisper.recogniser import WhisperRecogniser

FOLDS = 5
RIDGE = 0.5
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 0.95, 1)
IMMATERIAL = {"the", "a", "please", "%", "percent", "turn", "switch", "put", "could", "can", "you"}
IMMATERIAL |= {"좀"}
POLITE_ENDING = re.compile("(주세요|줄래|줘요|줘)$")


@dataclass(frozen=True)
class Trial:
    clip: Clip
    candidates: list[TranscriptCandidate]

    @property
    def right(self) -> list[bool]:
        return [self.is_right(candidate.transcript) for candidate in self.candidates]

    @property
    def fold(self) -> int:
        return zlib.crc32(self.clip.text.encode()) % FOLDS

    def is_right(self, transcript: Transcript) -> bool:
        return gist(transcript.text) == gist(self.clip.text)


def gist(text: str) -> str:
    """A text without the words, plurals and spaces that leave its meaning as it is."""
    words = normalised(text).split()
    material = "".join(word.removesuffix("s") for word in words if word not in IMMATERIAL)
    return POLITE_ENDING.sub("", material)


def decoded(count: int, lang: str, cache: Path | None) -> list[Trial]:
    material = list(clips(count, lang))
    lists = pickle.loads(cache.read_bytes()) if cache and cache.exists() else []
    recogniser = WhisperRecogniser.load(lang)
    lists += [recogniser.candidates(clip.audio, clip.context) for clip in material[len(lists) :]]
    if cache:
        cache.write_bytes(pickle.dumps(lists))
    return [Trial(*pair) for pair in zip(material, lists, strict=False)]


def minimised(loss: Callable[[Tensor], Tensor], names: Sequence[str]) -> dict[str, float]:
    weights = torch.zeros(len(names), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def penalised() -> Tensor:
        total = loss(weights) + RIDGE * weights.square().sum() / 2
        (weights.grad,) = torch.autograd.grad(total, weights)
        return total.detach()

    optimiser.step(penalised)  # type: ignore[no-untyped-call]
    return {name: round(weight, 3) for name, weight in zip(names, weights.tolist(), strict=True)}


def fit_rank(trials: Sequence[Trial]) -> dict[str, float]:
    rows = [[ranking.rank_features(candidate) for candidate in t.candidates] for t in trials]
    tables = [torch.tensor([list(features.values()) for features in row]) for row in rows]
    features = pad_sequence(tables, batch_first=True)
    listed = pad_sequence([torch.ones(len(row)) for row in rows], batch_first=True).log()
    right = pad_sequence([torch.tensor(trial.right) for trial in trials], batch_first=True).log()

    def loss(weights: Tensor) -> Tensor:
        scores = features @ weights
        return ((scores + listed).logsumexp(1) - (scores + right).logsumexp(1)).sum()

    return minimised(loss, list(rows[0][0]))


def fit(trials: Sequence[Trial]) -> Weights:
    trials = [trial for trial in trials if trial.candidates]
    rank = fit_rank([trial for trial in trials if any(trial.right)])
    rows = [
        ranking.trust_features(t.candidates, ranking.shares(t.candidates, rank)) for t in trials
    ]
    features = torch.tensor([list(row.values()) for row in rows])
    signs = torch.tensor([1 if any(trial.right) else -1 for trial in trials])
    trust = minimised(lambda w: -(signs * (features @ w)).sigmoid().log().sum(), list(rows[0]))
    return Weights(rank=rank, trust=trust)


def report(results: Sequence[tuple[Trial, tuple[Transcript, ...]]]) -> None:
    print("SNR | clips | right first | in the list | mean p of the truth | of none of these")
    for snr in sorted({trial.clip.snr for trial, _ in results}, reverse=True):
        rows = [
            (
                any(map(trial.is_right, heard[:1])),
                any(map(trial.is_right, heard)),
                sum(transcript.p for transcript in heard if trial.is_right(transcript)),
                1 - sum(transcript.p for transcript in heard),
            )
            for trial, heard in results
            if trial.clip.snr == snr
        ]
        print(snr, len(rows), *np.mean(rows, 0).round(2), sep=" | ")
    print("p of the first transcript | clips | mean p | right")
    firsts = np.array([(heard[0].p, trial.is_right(heard[0])) for trial, heard in results if heard])
    for low, high in pairwise(BANDS):
        if len(band := firsts[(low < firsts[:, 0]) & (firsts[:, 0] <= high)]):
            print(f"{low} to {high}", len(band), *band.mean(0).round(2), sep=" | ")


def as_json(clip: Clip, heard: Sequence[Transcript]) -> str:
    return json.dumps(
        {
            "truth": clip.text,
            "snr": clip.snr,
            "expected": clip.context.expected,
            "heard": [
                {"text": transcript.text, "p": round(transcript.p, 4)} for transcript in heard
            ],
            "house": clip.house,
            "kind": clip.kind,
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=SCRIPTS, default="en")
    parser.add_argument("--clips", type=int, default=700)
    parser.add_argument("--candidates", type=Path, help="keeps the decoding for the next fit")
    parser.add_argument("--heard", type=Path, help="receives each clip's list, as JSON lines")
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    arguments = parser.parse_args()
    trials = decoded(arguments.clips, arguments.lang, arguments.candidates)
    folds = [fit([trial for trial in trials if trial.fold != fold]) for fold in range(FOLDS)]
    results = [(trial, ranking.ranked(trial.candidates, folds[trial.fold])) for trial in trials]
    report(results)
    if arguments.heard:
        arguments.heard.write_text("".join(f"{as_json(t.clip, h)}\n" for t, h in results))
    if arguments.write:
        content = yaml.safe_dump({"format": 1} | fit(trials).model_dump(), sort_keys=False)
        ranking.weights_file(arguments.lang).write_text(
            f"# Written by benchmarks/fit_hearing.py.\n{content}"
        )


if __name__ == "__main__":
    main()
