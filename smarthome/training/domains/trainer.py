"""Trains the domain detector, by either method of Choi et al. and with any of their losses."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from smarthome.language.models.domain_detector import (
    DOMAIN_WEIGHTS,
    DomainCard,
    DomainNetwork,
    Inputs,
)
from smarthome.training.corpus.examples import Example
from smarthome.training.reliability import best_temperature, expected_calibration_error

Domains = frozenset[str]

BATCH = 64
_LEARNING_RATE = 3e-3
_RARE_TOKEN_COUNT = 10
_MOST_TOKENS = 6_000  # Keeps the file under 2 MB, however the corpus grows.
_RARE_CLUSTER_SHARE = 0.0005
_PASSES = 4
_HELD_OUT_CLAUSES = 4_000
_MAX_TEMPERATURE = 5


class Method(StrEnum):
    MULTI_LABEL = "multi-label"
    CLUSTER = "cluster"


class Loss(StrEnum):
    SIGMOID = "sigmoid CE"
    SOFTMAX = "softmax CE"
    MSE = "MSE"


@dataclass(frozen=True)
class DomainRecipe:
    steps: int
    method: Method = Method.CLUSTER
    loss: Loss = Loss.SIGMOID
    filters: int = 128
    token_dropout: float = 0.0
    """The share of tokens hidden as unknown, which the paper does not do."""

    def __post_init__(self) -> None:
        if self.method is Method.MULTI_LABEL and self.loss is Loss.SOFTMAX:
            raise ValueError("a softmax cannot give several labels")


SHIPPED = DomainRecipe(steps=4000, token_dropout=0.1)


@dataclass(frozen=True)
class Labelled:
    inputs: Inputs
    domains: Domains


@dataclass(frozen=True)
class DomainScores:
    """As in the paper's section 5: over domains, with each cluster taken apart."""

    exact_match: float
    hamming: float
    precision: float
    recall: float
    f1: float
    """Like the two before it, a macro average: the mean of each domain's own."""


def draw_clauses(draw: Callable[[], Example], count: int) -> list[Labelled]:
    clauses: list[Labelled] = []
    while len(clauses) < count:
        example = draw()
        for bound, domains in zip(example.bounds(), example.domains, strict=True):
            clauses.append(Labelled(Inputs.of(example.sentence.part(*bound)), domains))
    return clauses[:count]


def clusters_of(labels: Sequence[Domains]) -> list[Domains]:
    """Every lone domain that occurs, and every set that is not rare. The paper lists its own."""
    often = _RARE_CLUSTER_SHARE * len(labels)
    counts = Counter(labels)
    return sorted(
        (cluster for cluster in counts if len(cluster) == 1 or counts[cluster] >= often), key=sorted
    )


def folded(domains: Domains, clusters: Sequence[Domains]) -> Domains:
    """The cluster that loses the fewest of the domains, and then adds the fewest."""
    return min(clusters, key=lambda cluster: (len(domains - cluster), len(cluster - domains)))


def cost(loss: Loss, logits: Tensor, targets: Tensor) -> Tensor:
    """Choi et al., figures 2 and 3, summed over classes. Their MSE's minus sign is dropped.

    Their softmax cross-entropy has a term for the wrong classes too, unlike the usual one.
    """
    if loss is Loss.SIGMOID:
        each = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    elif loss is Loss.SOFTMAX:
        log_rest = (1 - logits.softmax(-1)).clamp(min=1e-7).log()
        each = -logits.log_softmax(-1) * targets - log_rest * (1 - targets)
    else:
        each = (targets - logits.sigmoid()) ** 2
    return each.sum(-1).mean()


def fit(
    clauses: Sequence[Labelled],
    recipe: DomainRecipe,
    seed: int,
    on_step: Callable[[int, int], None] = lambda done, total: None,
) -> DomainNetwork:
    """Adam on batches of 64, as in the paper, but the rate falls linearly over a fixed run."""
    torch.manual_seed(seed)
    network = DomainNetwork(_card(clauses, recipe)).train()
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    targets = {
        domains: _target(domains, network.classes, recipe.method)
        for domains in {clause.domains for clause in clauses}
    }
    stream = _shuffled(clauses, Random(seed))
    for step in range(recipe.steps):
        batch = list(islice(stream, BATCH))
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * (1 - step / recipe.steps)
        logits = network([clause.inputs for clause in batch], recipe.token_dropout)
        loss = cost(recipe.loss, logits, torch.stack([targets[c.domains] for c in batch]))
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        on_step(step + 1, recipe.steps)
    return network.eval()


def _card(clauses: Sequence[Labelled], recipe: DomainRecipe) -> DomainCard:
    labels = [clause.domains for clause in clauses]
    if recipe.method is Method.CLUSTER:
        classes = [tuple(sorted(cluster)) for cluster in clusters_of(labels)]
    else:
        classes = sorted({(domain,) for label in labels for domain in label})
    counts = Counter(token for clause in clauses for token in clause.inputs.tokens)
    features = {f for clause in clauses for bag in clause.inputs.features for f in bag}
    return DomainCard(
        classes=tuple(classes),
        tokens=tuple(t for t, n in counts.most_common(_MOST_TOKENS) if n >= _RARE_TOKEN_COUNT),
        features=tuple(sorted(features)),
        filters=recipe.filters,
    )


def _target(domains: Domains, classes: Sequence[Domains], method: Method) -> Tensor:
    if method is Method.CLUSTER:
        return torch.eye(len(classes))[classes.index(folded(domains, classes))]
    return torch.tensor([float(cluster <= domains) for cluster in classes])


def _shuffled(clauses: Sequence[Labelled], random: Random) -> Iterator[Labelled]:
    while clauses:
        yield from random.sample(clauses, len(clauses))


@torch.inference_mode()
def _logits(network: DomainNetwork, clauses: Sequence[Labelled]) -> Tensor:
    inputs = [clause.inputs for clause in clauses]
    return torch.cat([network(inputs[n : n + BATCH]) for n in range(0, len(inputs), BATCH)])


def predict(network: DomainNetwork, method: Method, clauses: Sequence[Labelled]) -> list[Domains]:
    """The likeliest cluster, or every domain whose sigmoid is above a half."""
    logits, classes = _logits(network, clauses), network.classes
    if method is Method.CLUSTER:
        return [classes[best] for best in logits.argmax(-1).tolist()]
    return [
        frozenset(
            d for cluster, logit in zip(classes, row, strict=True) if logit > 0 for d in cluster
        )
        for row in logits.tolist()
    ]


def score(answers: Sequence[Domains], truths: Sequence[Domains]) -> DomainScores:
    domains = sorted({domain for label in (*answers, *truths) for domain in label})
    said, true = (
        torch.tensor([[domain in label for domain in domains] for label in column])
        for column in (answers, truths)
    )
    hits = (said & true).sum(0)
    return DomainScores(
        exact_match=float((said == true).all(1).float().mean()),
        hamming=float((said != true).float().mean()),
        precision=float((hits / said.sum(0).clamp(min=1)).mean()),
        recall=float((hits / true.sum(0).clamp(min=1)).mean()),
        f1=float((2 * hits / (said.sum(0) + true.sum(0))).mean()),
    )


def calibrate(network: DomainNetwork, clauses: Sequence[Labelled]) -> None:
    """Fit the temperature of a softmax over the clusters, whatever the loss."""
    logits, classes = _logits(network, clauses), network.classes
    labels = torch.tensor([classes.index(folded(clause.domains, classes)) for clause in clauses])
    best = best_temperature(logits, labels, _MAX_TEMPERATURE)
    network.card = network.card.model_copy(update={"temperature": best})


def calibration_error(network: DomainNetwork, clauses: Sequence[Labelled]) -> float:
    """Expected calibration error of the likeliest cluster, over ten equal bins."""
    ps, bests = (_logits(network, clauses) / network.card.temperature).softmax(-1).max(-1)
    answers = zip(ps.tolist(), bests.tolist(), clauses, strict=True)
    return expected_calibration_error(
        [(p, network.classes[best] == clause.domains) for p, best, clause in answers]
    )


def rebuild_detector(
    draw: Callable[[], Example],
    tune: Callable[[], Example],
    test: Callable[[], Example],
    out: Path,
    seed: int,
    steps: int | None,
    on_step: Callable[[int, int], None],
) -> str:
    """Train, calibrate and save the detector in the folder `out`, and say how well it does."""
    recipe = replace(SHIPPED, steps=steps or SHIPPED.steps)
    count = recipe.steps * BATCH // _PASSES
    held_out = min(count, _HELD_OUT_CLAUSES)
    network = fit(draw_clauses(draw, count), recipe, seed, on_step)
    calibrate(network, draw_clauses(tune, held_out))
    out.mkdir(parents=True, exist_ok=True)
    network.save(out / DOMAIN_WEIGHTS)
    saved, unseen = DomainNetwork.load(out / DOMAIN_WEIGHTS), draw_clauses(test, held_out)
    scores = score(predict(saved, recipe.method, unseen), [clause.domains for clause in unseen])
    return (
        f"{DOMAIN_WEIGHTS}: {scores.exact_match:.1%} of {held_out} clauses in unseen phrasing have "
        f"the right domains; macro F1 {scores.f1:.3f}; "
        f"calibration error {calibration_error(saved, unseen):.3f}"
    )
