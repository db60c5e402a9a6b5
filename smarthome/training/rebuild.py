"""`smarthome train`: rebuilds every shipped model from the project's corpus."""

import hashlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path

import torch
from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import Progress, TaskID

from smarthome.dialog.policy.strategy import PolicyName
from smarthome.house.capabilities import load_catalog
from smarthome.language.models.domain_detector import DOMAIN_WEIGHTS, DomainDetector
from smarthome.language.models.encoders import (
    MULTILINGUAL,
    Encoder,
    MultilingualEncoder,
    StarterEncoder,
)
from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import FULL_WEIGHTS, STARTER_WEIGHTS, ConceptSpotter
from smarthome.simulation.dialogs import RememberingAssistant, Simulation
from smarthome.storage import downloads
from smarthome.storage.paths import languages
from smarthome.training.corpus.examples import Example
from smarthome.training.corpus.sampler import Corpus, Split
from smarthome.training.domains.trainer import rebuild_detector
from smarthome.training.phrasing.trainer import rebuild_phrasing
from smarthome.training.policy.trainer import DIALOGS, rebuild_policy
from smarthome.training.spotter.calibration import calibrate, measure
from smarthome.training.spotter.trainer import Recipe, make_card, train
from smarthome.training.strokes.trainer import rebuild_strokes
from smarthome.training.topics.trainer import rebuild_topics

RECIPES = {
    STARTER_WEIGHTS: Recipe(steps=6000, learning_rate=5e-3),
    FULL_WEIGHTS: Recipe(steps=9000, learning_rate=1.5e-3, half_precision=True),
}
_VOCABULARY_EXAMPLES = 80_000
_HELD_OUT_EXAMPLES = 1_500


def drawer(ontology: Path, seed: int, split: Split = "train") -> Callable[[], Example]:
    """Draws from each language in turn."""
    corpora = cycle([Corpus(ontology, lang, seed, split) for lang in languages(ontology)])
    return lambda: next(corpora).draw()


def calibration_examples(ontology: Path, seed: int, count: int) -> list[Example]:
    """Most of what people say is phrased as the corpus has it, so only a quarter is held out."""
    familiar, unseen = drawer(ontology, seed + 1), drawer(ontology, seed, "tune")
    return [
        *(familiar() for _ in range(count - count // 4)),
        *(unseen() for _ in range(count // 4)),
    ]


def rebuild(
    parts: Collection[str],
    ontology: Path,
    out: Path,
    seed: int,
    steps: int | None,
    console: Console,
    download: downloads.Progress,
) -> Iterator[str]:
    """Train and save each model in turn, and yield a line about how well it does."""
    out.mkdir(parents=True, exist_ok=True)
    if "language" in parts:
        yield from _rebuild_language(ontology, out, seed, steps, console, download)
    if "phrasing" in parts:
        yield from (rebuild_phrasing(ontology, x, out, seed, steps) for x in languages(ontology))
    if "strokes" in parts:
        yield rebuild_strokes(out, seed, steps)
    if "topics" in parts:
        yield rebuild_topics(ontology, out, seed, steps)
    if "policy" in parts:  # Last, so that its dialogs meet the new language models.
        assistant = RememberingAssistant(ontology=ontology, policy=PolicyName.HEURISTIC)
        assistant.load_language(download)
        yield rebuild_policy(Simulation(assistant), out, seed, steps or DIALOGS)


def _rebuild_language(
    ontology: Path,
    out: Path,
    seed: int,
    steps: int | None,
    console: Console,
    download: downloads.Progress,
) -> Iterator[str]:
    tests = {lang: Corpus(ontology, lang, seed, "test") for lang in languages(ontology)}
    draw, tune = drawer(ontology, seed), drawer(ontology, seed, "tune")
    held_out = min(_HELD_OUT_EXAMPLES, steps or _HELD_OUT_EXAMPLES)
    card = make_card(
        (move for corpus in tests.values() for move in corpus.moves),
        (draw() for _ in range(_VOCABULARY_EXAMPLES * held_out // _HELD_OUT_EXAMPLES)),
        (word for corpus in tests.values() for word in corpus.connectives),
    )
    encoders: dict[str, Callable[[], Encoder]] = {
        STARTER_WEIGHTS: StarterEncoder,
        FULL_WEIGHTS: partial(MultilingualEncoder, downloads.fetch(MULTILINGUAL, download)),
    }
    with Progress(console=console) as bars:
        advance = partial(_show_share, bars, bars.add_task(DOMAIN_WEIGHTS))
        line = rebuild_detector(
            draw, tune, drawer(ontology, seed, "test"), out, seed, steps, advance
        )
    yield line
    for name, make_encoder in encoders.items():
        recipe = replace(RECIPES[name], steps=steps or RECIPES[name].steps)
        checkpoint = _checkpoint(ontology, f"{name} {recipe} {seed}")
        torch.manual_seed(seed)
        with Progress(console=console) as bars:
            show = partial(_show_step, bars, bars.add_task(name, total=recipe.steps), name)
            network = train(make_encoder(), card, drawer(ontology, seed), recipe, checkpoint, show)
        calibrate(network, calibration_examples(ontology, seed, held_out * len(tests)))
        network.save(out / name)
        checkpoint.unlink(missing_ok=True)
        models = LanguageModels(
            ConceptSpotter(network), DomainDetector.load(out), load_catalog(ontology)
        )
        for lang, corpus in tests.items():
            report = measure(models, [corpus.draw() for _ in range(held_out)])
            yield (
                f"{name}, {lang}: {report.accuracy:.1%} of {report.frames} frames in unseen "
                f"phrasing are wholly right; calibration error {report.calibration_error:.3f}"
            )


def _show_share(bars: Progress, task: TaskID, done: int, total: int) -> None:
    bars.update(task, completed=done, total=total)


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
