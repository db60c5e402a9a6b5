"""The CNN domain detector: table 3 of Choi et al. on our corpus, and scenario accuracy on MASSIVE.

A MASSIVE file is gzip JSONL with `partition`, `scenario`, `text` and `slots` (`name`, `value`).
"""

import argparse
import gzip
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, replace
from pathlib import Path

from pydantic import BaseModel

from smarthome.house.capabilities import load_catalog
from smarthome.language.lexicon import NumberWords, load_lexicon
from smarthome.language.models.domain_detector import Inputs
from smarthome.language.names.gazetteer import Gazetteer
from smarthome.language.words import split_words
from smarthome.storage.paths import ONTOLOGY, languages
from smarthome.training.corpus.sampler import Corpus
from smarthome.training.domains.trainer import (
    BATCH,
    DomainRecipe,
    Labelled,
    Loss,
    Method,
    draw_clauses,
    fit,
    predict,
    score,
)

PAPERS_TRAINING_SIZE, PAPERS_TEST_SIZE = 24_644, 3_219
FILTERS = (64, 128)
FOLDS = 5


class Slot(BaseModel, frozen=True):
    name: str
    value: str


class Row(BaseModel, frozen=True):
    partition: str
    scenario: str
    text: str
    slots: tuple[Slot, ...]


def header(*titles: str) -> str:
    return f"\n{line(*titles)}\n{line(*['---'] * len(titles))}"


def line(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def recipes(steps: int) -> Iterator[DomainRecipe]:
    for method in Method:
        for loss in Loss:
            if (method, loss) != (Method.MULTI_LABEL, Loss.SOFTMAX):
                yield from (DomainRecipe(steps, method, loss, filters) for filters in FILTERS)


def table_three(lang: str, epochs: int, seed: int) -> Iterator[str]:
    """The last column is a control: new draws from the families trained on, like a random split."""
    draw = Corpus(ONTOLOGY, lang, seed).draw
    training = draw_clauses(draw, PAPERS_TRAINING_SIZE)
    familiar = draw_clauses(draw, PAPERS_TEST_SIZE)
    unseen = draw_clauses(Corpus(ONTOLOGY, lang, seed, "test").draw, PAPERS_TEST_SIZE)
    several = sum(len(clause.domains) > 1 for clause in unseen) / len(unseen)
    yield f"\n{lang}: {several:.1%} of the test clauses have several domains"
    measures = "Exact match", "Hamming", "Precision", "Recall", "F1", "F1, seen families"
    yield header("Method", "Loss", "Filters", *measures)
    for recipe in recipes(epochs * len(training) // BATCH):
        network = fit(training, recipe, seed)
        held_out, control = (
            score(predict(network, recipe.method, test), [clause.domains for clause in test])
            for test in (unseen, familiar)
        )
        exact, *others = *astuple(held_out), control.f1
        figures = f"{exact:.1%}", *(f"{figure:.4f}" for figure in others)
        yield line(recipe.method, recipe.loss, recipe.filters, *figures)


def gazetteer_of(rows: Sequence[Row], numbers: NumberWords) -> Gazetteer:
    return Gazetteer({(slot.value, slot.name) for row in rows for slot in row.slots}, numbers)


def labelled(rows: Sequence[Row], gazetteer: Gazetteer) -> list[Labelled]:
    return [
        Labelled(Inputs.of(gazetteer.label(split_words(row.text))), frozenset({row.scenario}))
        for row in rows
    ]


def cross_labelled(rows: Sequence[Row], numbers: NumberWords) -> list[Labelled]:
    """Each fold by the others' values, so that training meets unlisted names as testing does."""
    clauses = []
    for fold in range(FOLDS):
        others = [row for index, row in enumerate(rows) if index % FOLDS != fold]
        clauses += labelled(rows[fold::FOLDS], gazetteer_of(others, numbers))
    return clauses


def without_features(inputs: Inputs) -> Inputs:
    return replace(inputs, features=[frozenset()] * len(inputs.tokens))


def without_features_or_tags(inputs: Inputs) -> Inputs:
    return replace(without_features(inputs), tokens=[t.split("/")[0] for t in inputs.tokens])


def changed(clauses: Sequence[Labelled], change: Callable[[Inputs], Inputs]) -> list[Labelled]:
    return [replace(clause, inputs=change(clause.inputs)) for clause in clauses]


def massive(path: Path, lang: str, epochs: int, seed: int) -> Iterator[str]:
    """The paper's best setting. The gazetteer holds the training partition's slot values alone."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [Row.model_validate_json(text) for text in lines]
    train, test = (
        [row for row in rows if row.partition == partition] for partition in ("train", "test")
    )
    numbers = load_lexicon(ONTOLOGY, lang, load_catalog(ONTOLOGY)).numbers
    gazetteer = gazetteer_of(train, numbers)
    training, testing = labelled(train, gazetteer), labelled(test, gazetteer)
    variants = {
        title: (changed(training, change), changed(testing, change))
        for title, change in (
            ("No parts of speech, no gazetteer", without_features_or_tags),
            ("No gazetteer", without_features),
        )
    }
    variants["Gazetteer"] = training, testing
    variants["Gazetteer, cross-fitted"] = cross_labelled(train, numbers), testing
    known = {row.text for row in train}
    new = [index for index, row in enumerate(test) if row.text not in known]
    yield header(path.name, f"Scenario accuracy ({len(test)})", f"Text not in train ({len(new)})")
    recipe = DomainRecipe(epochs * len(train) // BATCH)
    for title, (own_training, own_test) in variants.items():
        answers = predict(fit(own_training, recipe, seed), recipe.method, own_test)
        right = [answer == clause.domains for answer, clause in zip(answers, own_test, strict=True)]
        shares = sum(right) / len(right), sum(right[index] for index in new) / max(len(new), 1)
        yield line(title, *(f"{share:.1%}" for share in shares))


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("massive", type=Path, nargs="?", help="score this file, not our corpus")
    parser.add_argument("--lang", choices=languages(ONTOLOGY), default="ko")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    run = options.lang, options.epochs, options.seed
    for text in massive(options.massive, *run) if options.massive else table_three(*run):
        print(text, flush=True)


if __name__ == "__main__":
    main()
