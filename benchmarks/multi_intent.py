"""Several intents from single-intent training: the paper's method against ours, on MixSNIPS.

Both networks train on SNIPS alone. Each file is gzip JSONL with `tokens`, `tags` and `intents`.
"""

import argparse
import gzip
import sys
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch
from pydantic import BaseModel

from smarthome.language.models.encoders import (
    MULTILINGUAL,
    Encoder,
    MultilingualEncoder,
    StarterEncoder,
)
from smarthome.language.models.spotter import Clause, ConceptSpotter
from smarthome.language.models.spotter_network import Card, SpotterNetwork
from smarthome.language.models.two_intents import Affinity, SentenceLabels, read_whole
from smarthome.language.words import Sentence, split_words
from smarthome.messages import Act, Move
from smarthome.storage import downloads
from smarthome.training.corpus.examples import Example, Token
from smarthome.training.spotter.trainer import BATCH, Recipe, train

CONJUNCTIONS = ("and", "then", "also", "plus", "but", "after that", "next", "oh and", ",", ".")
BARE_JOINS = 0.3
MOST_CLAUSES = 3
THRESHOLDS = (0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0)
RUN_ON_ROWS = 600

Answers = list[set[Move]]


class Row(BaseModel, frozen=True):
    tokens: tuple[str, ...]
    tags: tuple[str, ...]
    intents: tuple[str, ...]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(Move(Act.COMMAND, intent) for intent in self.intents)


def load(path: Path) -> list[Row]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [Row.model_validate_json(line) for line in lines]


def example_of(*rows: Row) -> Example:
    """The rows as one sentence with a clause for each, split into the project's own words."""
    parts = [
        (text, tag, clause)
        for clause, row in enumerate(rows)
        for text, tag in zip(row.tokens, row.tags, strict=True)
    ]
    starts = [0, *accumulate(len(text) + 1 for text, _, _ in parts)]
    words = split_words(" ".join(text for text, _, _ in parts))
    tokens = []
    for word in words:
        index = bisect_right(starts, word.start) - 1
        _, tag, clause = parts[index]
        begins = tag.startswith("B-") and word.start == starts[index]
        tokens.append(Token(word, tag[2:] or None, begins, clause))
    moves = tuple(move for row in rows for move in row.moves)
    return Example(tuple(tokens), Sentence(words, [frozenset()] * len(words)), moves)


def draw_single(rows: Sequence[Row], random: Random) -> Example:
    return example_of(random.choice(rows))


def draw_joined(rows: Sequence[Row], random: Random, bare: float = BARE_JOINS) -> Example:
    """One to three sentences of any intents. A conjunction belongs to the clause after it."""
    first, *others = random.choices(rows, k=random.randint(1, MOST_CLAUSES))
    clauses = [first]
    for row in others:
        link = () if random.random() < bare else tuple(random.choice(CONJUNCTIONS).split())
        tags = ("O",) * len(link) + row.tags
        clauses.append(Row(tokens=link + row.tokens, tags=tags, intents=row.intents))
    return example_of(*clauses)


def trained(
    name: str, card: Card, draw: Callable[[], Example], options: argparse.Namespace
) -> SpotterNetwork:
    """Always read back from its file, so that a kept network scores as a fresh one does."""

    def encoder() -> Encoder:
        return (
            StarterEncoder()
            if options.starter
            else MultilingualEncoder(downloads.fetch(MULTILINGUAL))
        )

    def show(step: int, loss: float) -> None:
        if step % 25 == 0:
            print(f"{name}: step {step} of {options.steps}, loss {loss:.2f}", file=sys.stderr)

    kind = "starter" if options.starter else "multilingual"
    with TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{name}-{kind}-{options.steps}-{options.seed}.safetensors"
        if not path.exists():
            torch.manual_seed(options.seed)
            recipe = Recipe(options.steps, learning_rate=1.5e-3, half_precision=not options.starter)
            train(encoder(), card, draw, recipe, Path(scratch) / "checkpoint", show).save(path)
        return SpotterNetwork.load(path, encoder())


def batches(examples: Sequence[Example]) -> Iterator[list[Sentence]]:
    for start in range(0, len(examples), BATCH):
        yield [example.sentence for example in examples[start : start + BATCH]]


def readings(network: SpotterNetwork, examples: Sequence[Example]) -> list[SentenceLabels]:
    return [reading for batch in batches(examples) for reading in read_whole(network, batch)]


def true_tags(example: Example) -> tuple[str | None, ...]:
    return tuple(token.role for token in example.tokens)


def spotted(network: SpotterNetwork, examples: Sequence[Example]) -> list[list[Clause]]:
    spotter = ConceptSpotter(network)
    return [clauses for batch in batches(examples) for clauses in spotter.spot(batch)]


def intents_of(clauses: Iterable[Clause]) -> set[Move]:
    return {clause.moves[0].item for clause in clauses}


def marked(answers: Answers, examples: Sequence[Example]) -> list[bool]:
    return [answer == set(e.moves) for answer, e in zip(answers, examples, strict=True)]


@dataclass(frozen=True)
class PapersMethod:
    network: SpotterNetwork
    affinity: Affinity
    threshold: float = 0.0

    def answers(self, read: Sequence[SentenceLabels]) -> Answers:
        return [set(self.affinity.moves(reading, self.threshold)) for reading in read]

    def tuned(self, dev: Sequence[Example]) -> "PapersMethod":
        read = readings(self.network, dev)
        candidates = (replace(self, threshold=threshold) for threshold in THRESHOLDS)
        return max(candidates, key=lambda method: sum(marked(method.answers(read), dev)))


def compare(
    paper: PapersMethod, paper_on_joins: PapersMethod, examples: Sequence[Example]
) -> dict[str, Answers]:
    read = readings(paper.network, examples)
    told = [SentenceLabels(r.move, true_tags(e)) for r, e in zip(read, examples, strict=True)]
    joins = paper_on_joins.network
    clauses = spotted(joins, examples)
    return {
        "Top intent alone": [{reading.move} for reading in read],
        "The paper's": paper.answers(read),
        "The paper's, given the true tags": replace(paper, threshold=0.0).answers(told),
        "The paper's, on our network": paper_on_joins.answers(readings(joins, examples)),
        "Ours": list(map(intents_of, clauses)),
    }


def table(results: dict[str, Answers], examples: Sequence[Example], seen: Sequence[Example]) -> str:
    """Exact match of the set of intents. The last column leaves out rows that hold a `seen` one."""
    known = {texts(example) for example in seen}
    columns = {"All": [True] * len(examples)}
    for count in range(1, MOST_CLAUSES + 1):
        columns[f"{count} intent{'s' * (count > 1)}"] = [len({*e.moves}) == count for e in examples]
    columns["No training sentence"] = [
        all(words[a:b] not in known for a, b in combinations(range(len(words) + 1), 2))
        for words in map(texts, examples)
    ]
    lines = [["Method", *(f"{title} ({sum(rows)})" for title, rows in columns.items())]]
    lines.append(["---"] * len(lines[0]))
    for method, answers in results.items():
        right = torch.tensor(marked(answers, examples), dtype=torch.float)
        lines.append([method, *(f"{right[rows].mean():.1%}" for rows in columns.values())])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def texts(example: Example) -> tuple[str, ...]:
    return tuple(token.word.text for token in example.tokens)


def by_length(examples: Iterable[Example]) -> list[Example]:
    return sorted(examples, key=lambda example: len(example.tokens))


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path, help="snips-train")
    parser.add_argument("dev", type=Path, help="mixsnips_clean-dev, for the paper's threshold")
    parser.add_argument("test", type=Path, help="mixsnips_clean-test")
    parser.add_argument("--run-on", type=Path, help="snips-test, to join with no conjunctions")
    parser.add_argument("--steps", type=int, default=300, help="for each of the two networks")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep and reuse networks")
    parser.add_argument("--starter", action="store_true", help="the small encoder, for a dry run")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    rows = load(options.train)
    singles = [example_of(row) for row in rows]
    dev = by_length(map(example_of, load(options.dev)))
    tests = {options.test.name: by_length(map(example_of, load(options.test)))}
    if options.run_on:
        run_on = partial(draw_joined, load(options.run_on), Random(options.seed), bare=1.0)
        title = f"{options.run_on.name}, joined with no conjunctions"
        tests[title] = by_length(run_on() for _ in range(RUN_ON_ROWS))

    affinity = Affinity.estimate(SentenceLabels(e.moves[0], true_tags(e)) for e in singles)
    moves = tuple(dict.fromkeys(example.moves[0] for example in singles))
    card = Card(moves=moves, roles=tuple(sorted(affinity.shares)), connectives=CONJUNCTIONS)
    methods = []
    for name, draw in (("singles", draw_single), ("joins", draw_joined)):
        network = trained(name, card, partial(draw, rows, Random(options.seed)), options)
        methods.append(PapersMethod(network, affinity).tuned(dev))
        print(f"The paper's threshold on the {name} network, from dev: {methods[-1].threshold}")
    for title, examples in tests.items():
        print(f"\n{title}\n\n{table(compare(methods[0], methods[1], examples), examples, singles)}")


if __name__ == "__main__":
    main()
