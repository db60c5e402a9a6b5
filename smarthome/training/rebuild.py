"""`smarthome train`: rebuilds every shipped model from the project's corpus."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import Progress, TaskID

from smarthome import hub
from smarthome.language.encoders import MULTILINGUAL, Encoder, MultilingualEncoder, StarterEncoder
from smarthome.language.spotter import FULL_WEIGHTS, STARTER_WEIGHTS
from smarthome.training.corpus import Corpus
from smarthome.training.trainer import Recipe, Report, calibrate, make_card, train

RECIPES = {
    STARTER_WEIGHTS: Recipe(steps=6000, learning_rate=4e-3),
    FULL_WEIGHTS: Recipe(steps=4500, learning_rate=1.5e-3, half_precision=True),
}


def rebuild(
    ontology: Path,
    out: Path,
    seed: int,
    steps: int | None,
    console: Console,
    download: hub.Progress,
) -> Iterator[tuple[str, Report]]:
    """Train and save each model in turn, and yield its file name with its held-out scores."""
    corpus = partial(Corpus, ontology, "en", seed)
    card = make_card([corpus(), corpus(held_out=True)])
    encoders: dict[str, Callable[[], Encoder]] = {
        STARTER_WEIGHTS: StarterEncoder,
        FULL_WEIGHTS: partial(MultilingualEncoder, hub.fetch(MULTILINGUAL, download)),
    }
    out.mkdir(parents=True, exist_ok=True)
    for name, make_encoder in encoders.items():
        recipe = replace(RECIPES[name], steps=steps or RECIPES[name].steps)
        checkpoint = _checkpoint(ontology, f"{name} {recipe} {seed}")
        torch.manual_seed(seed)
        with Progress(console=console) as bars:
            show = partial(_show_step, bars, bars.add_task(name, total=recipe.steps), name)
            network = train(make_encoder(), card, corpus(), recipe, checkpoint, show)
        report = calibrate(network, corpus(held_out=True))
        network.save(out / name)
        checkpoint.unlink(missing_ok=True)
        yield name, report


def _show_step(bars: Progress, task: TaskID, name: str, step: int, loss: float) -> None:
    bars.update(task, completed=step, description=f"{name}, loss {loss:.2f}")


def _checkpoint(ontology: Path, run: str) -> Path:
    """Named for the run and its corpus, so that only the very same run is ever resumed."""
    digest = hashlib.sha256(run.encode())
    for path in sorted(ontology.glob("*/corpus/*.txt")):
        digest.update(path.read_bytes())
    return (
        user_cache_path("smarthome", ensure_exists=True) / f"{digest.hexdigest()[:16]}.checkpoint"
    )
