"""Trains the topic identifier's two classifiers."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

import torch
from torch import Tensor, nn
from torch.nn import functional

from smarthome.house.capabilities import load_catalog
from smarthome.language.models.encoders import MULTILINGUAL
from smarthome.storage import downloads
from smarthome.storage.paths import languages
from smarthome.topics.definitions import load_topics
from smarthome.topics.network import (
    SUMMARY_WIDTH,
    TOPIC_WEIGHTS,
    WINDOW,
    Architecture,
    Classifier,
    Pieces,
    Row,
    TopicCard,
    TopicNetwork,
    age_tag,
    by_length,
    hour_tag,
)
from smarthome.training.topics.conversations import Conversations, TopicDialog
from smarthome.training.topics.embeddings import cut_pieces
from smarthome.training.topics.scripts import Scripts
from smarthome.training.topics.sentences import (
    Background,
    Choose,
    Sentences,
    TopicSentence,
    held_out,
    trained_on,
)

SHIPPED = Architecture.BILSTM
STEPS = 6000
BATCH = 48
_LEARNING_RATE = 1.2e-2
_UTTERANCES_A_STEP, _CONVERSATIONS_A_STEP = 24, 10
_PIECE_DROPOUT = 0.04
_SURELY_A_TOPIC = 0.9
_PARTS_WEIGHT = 0.4


@dataclass(frozen=True)
class Material:
    utterances: Sequence[TopicSentence]
    conversations: Sequence[TopicDialog]


@dataclass(frozen=True)
class Lesson:
    rows: Sequence[Row]
    targets: Tensor
    """A distribution over the classes for each row."""
    doubtful: Tensor | None = None
    """The rows that count only while the classifier finds their label credible."""
    parts: Tensor | None = None
    """Facts to learn on the side. A topic takes two steps, which are learnt faster one by one."""


@dataclass(frozen=True)
class TopicScores:
    precision: float
    recall: float
    f1: float


class TopicCorpus:
    def __init__(self, ontology: Path, seed: int, steps: int = STEPS) -> None:
        self._ontology = ontology
        self._random = Random(seed)
        self.topics = tuple(load_topics(ontology, load_catalog(ontology)).by_id)
        self._scripts = Scripts(ontology, self.topics)
        share = min(steps / STEPS, 1)
        self._backgrounds = {
            lang: Background(ontology, lang, seed, share) for lang in languages(ontology)
        }

    def draw(self, steps: int, choose: Choose = trained_on) -> Material:
        """Enough for so many steps of training, in equal shares of the languages."""
        utterances, conversations = [], []
        ontology, random, each = self._ontology, self._random, steps // len(self._backgrounds) + 1
        for lang, background in self._backgrounds.items():
            sentences = Sentences(ontology, lang, self.topics, background, random, choose)
            runs = Conversations(ontology, lang, self._scripts, random)
            utterances += [sentences.draw() for _ in range(each * _UTTERANCES_A_STEP)]
            conversations += [runs.draw() for _ in range(each * _CONVERSATIONS_A_STEP)]
        return Material(utterances, conversations)


def pieces_for(material: Material) -> Pieces:
    texts = {utterance.text for utterance in material.utterances}
    texts |= {
        cue.text
        for conversation in material.conversations
        for t in conversation.turns
        for cue in t.cues
    }
    return cut_pieces(downloads.fetch(MULTILINGUAL, None), texts)


def fit(
    material: Material,
    topics: Sequence[str],
    pieces: Pieces,
    architecture: Architecture,
    seed: int,
    steps: int,
) -> TopicNetwork:
    utterances, conversations = material.utterances, material.conversations
    cues = {
        cue for conversation in conversations for turn in conversation.turns for cue in turn.cues
    }
    tags = {cue.role for cue in cues} | {cue.intent for cue in cues}
    tags |= {*map(hour_tag, range(24)), *map(age_tag, range(WINDOW))}
    torch.manual_seed(seed)
    network = TopicNetwork(
        TopicCard(
            architecture=architecture,
            topics=tuple(topics),
            tags=tuple(sorted(tags)),
            pieces=pieces.vocabulary,
        )
    )
    network.pieces.vectors.copy_(pieces.vectors)
    classes = [*topics, None]
    certain = torch.eye(len(classes))

    rows = [pieces.row(utterance.text) for utterance in utterances]
    targets = certain[[classes.index(utterance.topic) for utterance in utterances]]
    doubtful = torch.tensor([utterance.doubtful for utterance in utterances])
    train(network.announcement, pieces, Lesson(rows, targets, doubtful), seed, steps)

    rows = [network.row(conversation.turns, conversation.hour) for conversation in conversations]
    ps = torch.tensor([[float(conversation.p)] for conversation in conversations])
    targets = ps * certain[[classes.index(conversation.topic) for conversation in conversations]]
    targets += (1 - ps) * certain[-1]
    parts = torch.tensor([conversation.parts for conversation in conversations], dtype=torch.float)
    train(network.conversation, pieces, Lesson(rows, targets, parts=parts), seed, steps * 2 // 3)
    return network.eval()


def train(classifier: Classifier, pieces: Pieces, lesson: Lesson, seed: int, steps: int) -> None:
    """AdamW at a falling rate."""
    side = nn.Linear(SUMMARY_WIDTH, 1 if lesson.parts is None else lesson.parts.shape[1])
    parameters = [*classifier.train().parameters(), *side.parameters()]
    optimiser = torch.optim.AdamW(parameters, weight_decay=0.05, fused=True)
    for step, (indices, batch) in enumerate(islice(_batches(lesson.rows, Random(seed)), steps)):
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * (1 - step / steps)
        ids = batch[..., : classifier.span]
        ids *= torch.rand(ids.shape) > _PIECE_DROPOUT
        summary = classifier.summary(pieces, batch)
        logits = classifier.output(summary)
        losses = functional.cross_entropy(logits, lesson.targets[indices], reduction="none")
        if lesson.doubtful is not None:
            refuted = (-losses).exp() < 1 - _SURELY_A_TOPIC
            losses = losses * ~(lesson.doubtful[indices] & refuted)
        loss = losses.sum()
        if lesson.parts is not None:
            loss = loss + _PARTS_WEIGHT * functional.binary_cross_entropy_with_logits(
                side(summary), lesson.parts[indices], reduction="sum"
            )
        optimiser.zero_grad()
        (loss / BATCH).backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
        optimiser.step()
    classifier.eval()


def _batches(rows: Sequence[Row], random: Random) -> Iterator[tuple[Tensor, Tensor]]:
    groups = [
        (torch.tensor(group), torch.tensor([rows[index] for index in group]))
        for group in by_length(rows)
    ]
    while True:
        batches = [
            (indices[part], inputs[part])
            for indices, inputs in groups
            for part in torch.split(torch.randperm(len(indices)), BATCH)
        ]
        yield from random.sample(batches, len(batches))


def macro_scores(
    answers: Sequence[Hashable], truths: Sequence[Hashable], classes: Sequence[Hashable]
) -> TopicScores:
    """Each figure is the mean of the classes' own."""
    hits = [truth for answer, truth in zip(answers, truths, strict=True) if answer == truth]
    counts = [(hits.count(label), answers.count(label), truths.count(label)) for label in classes]
    return TopicScores(
        fmean(right / max(said, 1) for right, said, _ in counts),
        fmean(right / max(true, 1) for right, _, true in counts),
        fmean(2 * right / max(said + true, 1) for right, said, true in counts),
    )


def rebuild_topics(ontology: Path, out: Path, seed: int, steps: int | None) -> str:
    """Train and save the topic identifier in the folder `out`, and say how well it does."""
    steps = steps or STEPS
    corpus = TopicCorpus(ontology, seed, steps)
    material = corpus.draw(steps)
    out.mkdir(parents=True, exist_ok=True)
    path = out / TOPIC_WEIGHTS
    fit(material, corpus.topics, pieces_for(material), SHIPPED, seed, steps).save(path)

    saved, unseen = TopicNetwork.load(path), corpus.draw(steps // 20, held_out)
    utterances = [utterance for utterance in unseen.utterances if not utterance.doubtful]
    conversations = [conversation for conversation in unseen.conversations if conversation.p == 1]
    classes = [*corpus.topics, None]

    def f1(classifier: Classifier, rows: Sequence[Row], truths: Sequence[str | None]) -> float:
        best = classifier.logits(saved.pieces, rows).argmax(-1).tolist()
        return macro_scores([classes[n] for n in best], truths, classes).f1

    said = f1(
        saved.announcement,
        [saved.pieces.row(utterance.text) for utterance in utterances],
        [utterance.topic for utterance in utterances],
    )
    shown = f1(
        saved.conversation,
        [saved.row(conversation.turns, conversation.hour) for conversation in conversations],
        [conversation.topic for conversation in conversations],
    )
    return (
        f"{TOPIC_WEIGHTS}: macro F1 {said:.3f} on announcements in unseen phrasing, "
        f"{shown:.3f} on new runs of commands"
    )
