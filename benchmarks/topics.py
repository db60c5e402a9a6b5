"""The topic identifier: table 3 of Oh, Ju and Lee, on our conversations or on STAR.

A STAR file is gzip JSONL with `domain`, `task`, `turns` and `split`. A file of overheard talk is
JSONL with `lang` and `turns` (`text`).
"""

import argparse
import gzip
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from statistics import median, quantiles

import torch
from pydantic import BaseModel
from rapidfuzz import fuzz, process
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModel

from smarthome.assistant import Assistant
from smarthome.language.models.encoders import MULTILINGUAL
from smarthome.messages import Parse
from smarthome.storage import downloads
from smarthome.storage.paths import ONTOLOGY
from smarthome.storage.yaml_file import read_text
from smarthome.topics.definitions import Deed, Topics, deeds_of, load_topics
from smarthome.topics.network import MOST_PIECES, Architecture, Classifier, plain
from smarthome.topics.tracker import TopicModel, TopicTracker
from smarthome.training.corpus.templates import Template
from smarthome.training.topics.embeddings import cut_pieces
from smarthome.training.topics.trainer import (
    BATCH,
    STEPS,
    Lesson,
    Material,
    TopicCorpus,
    fit,
    macro_scores,
    pieces_for,
    train,
)

DATA = Path(__file__).with_name("data")
NONE = "none"
BETWEEN_TURNS = timedelta(seconds=15)
TOO_SIMILAR = 80
DRAWS_A_FAMILY = 60
FLAT_EXAMPLES = 1500
STAR_EPOCHS = 6


@dataclass(frozen=True)
class TopicDialog:
    lang: str
    topic: str
    start: datetime
    listener: str | None
    turns: tuple[str, ...]


@dataclass(frozen=True)
class Played:
    dialog: TopicDialog
    turns: tuple[tuple[tuple[Parse, ...], tuple[Deed, ...]], ...]


@dataclass(frozen=True)
class TopicOutcome:
    topic: str
    """The one with a probability above a half, after the last turn."""
    offered: bool
    """Whether any topic reached the probability for an offer, at any turn."""
    seconds: Sequence[float] = ()


class StarRow(BaseModel, frozen=True):
    domain: str
    task: str
    turns: tuple[str, ...]
    split: str


class Overheard(BaseModel, frozen=True):
    lang: str
    turns: tuple[dict[str, str], ...]


def line(*cells: object) -> str:
    shown = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    return f"| {' | '.join(shown)} |"


def header(*titles: str) -> str:
    return f"\n{line(*titles)}\n{line(*['---'] * len(titles))}"


def read_dialogs(name: str) -> list[TopicDialog]:
    dialogs = []
    for text in read_text(DATA / name).splitlines()[1:]:
        if not text.startswith("#"):
            head, *turns = text.split(" | ")
            lang, topic, hour, room = head.split()
            dialogs.append(
                TopicDialog(lang, topic, datetime(2027, 3, 1, int(hour)), room, (*turns,))
            )
    return dialogs


def read_overheard(path: Path) -> list[TopicDialog]:
    rows = map(Overheard.model_validate_json, read_text(path).splitlines())
    evening = datetime(2027, 3, 1, 20)
    return [
        TopicDialog(r.lang, NONE, evening, None, tuple(t["text"] for t in r.turns)) for r in rows
    ]


def play(assistant: Assistant, dialog: TopicDialog) -> Played:
    """Through the whole engine, so that the tracker meets the spotter's real mistakes."""
    assistant.reset(lang=dialog.lang, listener=dialog.listener)
    turns = []
    for text in dialog.turns:
        before = assistant.state
        record = assistant.turn(text)
        turns.append((record.parses, deeds_of(assistant.house, record.response.changes, before)))
    return Played(dialog, tuple(turns))


def follow(tracker: TopicTracker, played: Played, offer_at: float) -> TopicOutcome:
    peaks, seconds, topic = [], [], NONE
    for number, (parses, done) in enumerate(played.turns):
        now, began = played.dialog.start + number * BETWEEN_TURNS, time.process_time()
        ranked = tracker.observe(parses, done, now, played.dialog.lang)
        seconds.append(time.process_time() - began)
        peaks += [scored.p for scored in ranked]
        topic = next((scored.item for scored in ranked if scored.p > 0.5), NONE)
    return TopicOutcome(topic, max(peaks, default=0) >= offer_at, seconds)


class Bench:
    def __init__(self) -> None:
        self.assistant = Assistant(DATA / "topic_house.yaml")
        self.dialogs = read_dialogs("topic_conversations.txt")
        self.topics: Topics = load_topics(ONTOLOGY, self.assistant.house.catalog)
        self.truths = [dialog.topic for dialog in self.dialogs]

    def outcomes(self, model: TopicModel, played: Sequence[Played]) -> list[TopicOutcome]:
        topics, catalog = self.topics, self.assistant.house.catalog
        return [follow(TopicTracker(model, topics, catalog), p, topics.offer_at) for p in played]

    def row(self, title: str, outcomes: Sequence[TopicOutcome]) -> str:
        answers = [outcome.topic for outcome in outcomes]
        by_range = (
            [name for name, topic in self.topics.by_id.items() if topic.range == hours]
            for hours in self.topics.ranges
        )
        overall = macro_scores(answers, self.truths, [*self.topics.by_id, NONE])
        pairs = list(zip(outcomes, self.truths, strict=True))
        free = [outcome.offered for outcome, truth in pairs if truth == NONE]
        themed = [outcome.offered for outcome, truth in pairs if truth != NONE]
        return line(
            title,
            *(f"{figure:.3f}" for figure in astuple(overall)),
            *(macro_scores(answers, self.truths, names).f1 for names in by_range),
            *(f"{sum(offers)} of {len(offers)}" for offers in (themed, free)),
        )

    def header(self) -> str:
        ranges = (f"F1, {name.replace('_', ' ')}" for name in self.topics.ranges)
        return header("Model", "Precision", "Recall", "F1", *ranges, "Offers", "False offers")


def shipped(overheard: Sequence[Path]) -> Iterator[str]:
    bench, model = Bench(), TopicModel.load()
    yield bench.header()
    for spotter in ("starter", "full"):
        if spotter == "full":
            bench.assistant.load_language()
        outcomes = bench.outcomes(
            model, [play(bench.assistant, dialog) for dialog in bench.dialogs]
        )
        yield bench.row(f"Shipped, {spotter} spotter", outcomes)
    blind = read_dialogs("topic_conversations_blind.txt")
    outcomes = bench.outcomes(model, [play(bench.assistant, dialog) for dialog in blind])
    bench.truths = [dialog.topic for dialog in blind]
    yield bench.row("Shipped, full spotter, blind conversations", outcomes)
    bench.truths = bench.truths[1::2]
    yield bench.row("Shipped, full spotter, their unread half", outcomes[1::2])
    times = [1000 * seconds for outcome in outcomes for seconds in outcome.seconds]
    slow = quantiles(times, n=20)[-1]
    yield f"\nCPU time a turn: median {median(times):.1f} ms, 95th percentile {slow:.1f} ms"
    for path in overheard:
        found = bench.outcomes(model, [play(bench.assistant, d) for d in read_overheard(path)])
        named, offered = (
            sum(outcome.topic != NONE for outcome in found),
            sum(outcome.offered for outcome in found),
        )
        yield f"{path.name}: of {len(found)}, {named} get a topic and {offered} an offer"


def unlike(dialogs: Sequence[TopicDialog]) -> Callable[[int, Template, Callable[[], str]], bool]:
    """Refuses every family that can come close to a turn of the dialogs, or to a part of one."""
    turns = {turn for dialog in dialogs for turn in dialog.turns}
    tested = sorted({plain(part) for turn in turns for part in (turn, *turn.split(","))})

    def choose(_rank: int, _template: Template, draw: Callable[[], str]) -> bool:
        texts = {plain(draw()) for _ in range(DRAWS_A_FAMILY)}
        return not process.cdist(
            [*texts], tested, scorer=fuzz.ratio, score_cutoff=TOO_SIMILAR
        ).any()

    return choose


def table_three(seed: int, architectures: Sequence[Architecture]) -> Iterator[str]:
    bench = Bench()
    bench.assistant.load_language()
    played = [play(bench.assistant, dialog) for dialog in bench.dialogs]
    corpus = TopicCorpus(ONTOLOGY, seed)
    material = corpus.draw(STEPS, unlike(bench.dialogs))
    pieces = pieces_for(material)
    yield bench.header()
    yield bench.row("Flat encoder", flat_outcomes(bench, material))
    for architecture in architectures:
        model = TopicModel(fit(material, corpus.topics, pieces, architecture, seed, STEPS))
        yield bench.row(f"Range, then {architecture}", bench.outcomes(model, played))


def flat_outcomes(bench: Bench, material: Material) -> list[TopicOutcome]:
    """It reads all the words, and the hour where commands show the topic, but no tags or deeds."""
    utterances = [utterance for utterance in material.utterances if not utterance.doubtful]
    runs = [run for run in material.conversations if run.p == 1 and not run.turns[0].announced]
    labelled = [
        *(
            (u.text, n % 24, u.topic)
            for n, u in enumerate(utterances[:: len(utterances) // FLAT_EXAMPLES])
        ),
        *((run.text, run.hour, run.topic) for run in runs[:: len(runs) // FLAT_EXAMPLES]),
        *((". ".join(dialog.turns), dialog.start.hour, dialog.topic) for dialog in bench.dialogs),
    ]
    texts, hours, labels = zip(*labelled, strict=True)
    inputs = torch.cat([encode(texts), torch.eye(24)[list(hours)]], 1)
    tested, classes = len(bench.dialogs), [*bench.topics.by_id, NONE]
    head = fit_head(inputs[:-tested], [classes.index(label or NONE) for label in labels[:-tested]])
    ps, bests = head(inputs[-tested:]).softmax(-1)[:, :-1].max(-1)
    return [
        TopicOutcome(classes[best] if p > 0.5 else NONE, p >= bench.topics.offer_at)
        for p, best in zip(ps.tolist(), bests.tolist(), strict=True)
    ]


@cache
def _encoder() -> Callable[[Sequence[str]], Tensor]:
    folder = downloads.fetch(MULTILINGUAL, None)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.enable_truncation(MOST_PIECES + 2)
    model = AutoModel.from_pretrained(folder).eval()

    def mean_vectors(texts: Sequence[str]) -> Tensor:
        encodings = tokenizer.encode_batch(list(texts))
        mask = torch.tensor([encoding.attention_mask for encoding in encodings])
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
            words: Tensor = model(torch.tensor([encoding.ids for encoding in encodings]), mask)[0]
        return (words.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)

    return mean_vectors


def encode(texts: Sequence[str]) -> Tensor:
    """With the whole pretrained encoder, frozen, where the paper fine-tunes BERT."""
    order = torch.tensor([len(text.encode()) for text in texts]).argsort()
    batches = ([texts[index] for index in part.tolist()] for part in torch.split(order, BATCH))
    return torch.cat([_encoder()(batch) for batch in batches])[order.argsort()]


def fit_head(inputs: Tensor, labels: Sequence[int]) -> nn.Module:
    targets = torch.tensor(labels)
    head = nn.Sequential(
        nn.Dropout(0.1), nn.Linear(inputs.shape[1], 128), nn.GELU(), nn.Linear(128, max(labels) + 1)
    )
    optimiser = torch.optim.AdamW(head.parameters(), 3e-3)
    for _ in range(20):
        for part in torch.split(torch.randperm(len(inputs)), BATCH):
            optimiser.zero_grad()
            nn.functional.cross_entropy(head(inputs[part]), targets[part]).backward()  # type: ignore[no-untyped-call]
            optimiser.step()
    return head.eval()


def star(path: Path, seed: int, architectures: Sequence[Architecture]) -> Iterator[str]:
    """A head on the encoder picks the range, and all words count, up to the first 64 pieces."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [StarRow.model_validate_json(text) for text in lines]
    training, test = ([row for row in rows if row.split == split] for split in ("train", "test"))
    domain_of: Mapping[str, str] = {row.task: row.domain for row in rows}
    tasks, domains = sorted(domain_of), sorted({*domain_of.values()})
    seen, unseen = ([" ".join(row.turns) for row in part] for part in (training, test))
    labels = [tasks.index(row.task) for row in training]

    def scored(title: str, logits: Tensor) -> str:
        answers = [tasks[best] for best in logits.argmax(-1).tolist()]
        scores = macro_scores(answers, [row.task for row in test], tasks)
        return line(title, *(f"{figure:.3f}" for figure in astuple(scores)))

    known, new = encode(seen), encode(unseen)
    yield header("Model", "Precision", "Recall", "F1")
    yield scored("Flat encoder", fit_head(known, labels)(new))
    ranges = fit_head(known, [domains.index(row.domain) for row in training])(new).argmax(-1)
    outside = ranges[:, None] != torch.tensor([domains.index(domain_of[task]) for task in tasks])
    pieces = cut_pieces(downloads.fetch(MULTILINGUAL, None), seen)
    lesson = Lesson([pieces.row(text) for text in seen], torch.eye(len(tasks))[labels])
    for architecture in architectures:
        classifier = Classifier(architecture, len(tasks))
        train(classifier, pieces, lesson, seed, STAR_EPOCHS * len(seen) // BATCH)
        logits = classifier.logits(pieces, [pieces.row(text) for text in unseen])
        yield scored(f"Range, then {architecture}", logits.masked_fill(outside, -torch.inf))
        yield scored(f"{architecture} alone", logits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("shipped", "table", "star"))
    parser.add_argument("files", type=Path, nargs="*", help="STAR, or overheard talk for `shipped`")
    parser.add_argument("--only", type=Architecture, choices=tuple(Architecture))
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.part == "star" and len(options.files) != 1:
        parser.error("star needs one file")
    torch.manual_seed(options.seed)
    run = options.seed, [options.only] if options.only else list(Architecture)
    if options.part == "shipped":
        lines = shipped(options.files)
    else:
        lines = table_three(*run) if options.part == "table" else star(options.files[0], *run)
    for text in lines:
        print(text, flush=True)


if __name__ == "__main__":
    main()
