import math
import unicodedata
from dataclasses import astuple

import pytest
import torch
from safetensors.torch import load_file, save_file

from smarthome.errors import FileError
from smarthome.language.models import morphemes
from smarthome.language.models.domain_detector import (
    DOMAIN_WEIGHTS,
    DomainCard,
    DomainDetector,
    DomainNetwork,
    Inputs,
)
from smarthome.language.models.morphemes import lexicon_tokens
from smarthome.language.words import Sentence, split_words
from smarthome.storage.paths import ONTOLOGY
from smarthome.training.corpus.sampler import Corpus
from smarthome.training.domains.trainer import (
    DomainRecipe,
    Labelled,
    Loss,
    Method,
    calibrate,
    calibration_error,
    clusters_of,
    cost,
    fit,
    folded,
    predict,
    rebuild_detector,
    score,
)

LIGHT, TV, FAN = (frozenset({name}) for name in ("light", "tv", "fan"))


def sentence(text, **names):
    words = split_words(text)
    return Sentence(words, [frozenset(names.get(word.text, ())) for word in words])


def clause(domains, text, **names):
    return Labelled(Inputs.of(sentence(text, **names)), domains)


TOY = [
    clause(LIGHT, "switch on bob", bob=["B-light"]),
    clause(TV, "switch on bob", bob=["B-tv"]),
    clause(LIGHT | TV, "turn it down"),
]


@pytest.fixture
def network():
    torch.manual_seed(0)
    card = DomainCard(
        classes=(("light",), ("light", "tv"), ("tv",)),
        tokens=("turn", "on", "the"),
        features=("B-light", "B-tv"),
        filters=8,
    )
    return DomainNetwork(card).eval()


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_korean_syllables_carry_their_part_of_speech_and_other_words_do_not(form):
    tokens = lexicon_tokens(sentence(unicodedata.normalize(form, "거실  TV를 꺼줘")))
    assert tokens == ("거/NNG", "실/NNG", "tv", "를/JKO", "꺼/VV", "줘/VX")


def test_kiwi_is_loaded_for_hangul_alone(network, monkeypatch):
    analysed = []
    monkeypatch.setattr(morphemes, "_analyser", lambda: lambda text: analysed.append(text) or [])
    detector = DomainDetector(network)
    detector.warm_up("hello")
    detector.detect([sentence("turn on the lamp")])
    assert not analysed
    detector.warm_up("안녕")
    assert analysed == ["안녕"]


def test_a_batch_gives_what_the_papers_network_gives_for_each_clause_alone(network):
    def naive(inputs):
        card = network.card
        ids = [card.tokens.index(t) + 2 if t in card.tokens else 1 for t in inputs.tokens]
        hot = torch.tensor([[float(f in bag) for f in card.features] for bag in inputs.features])
        words = torch.cat([network.tokens.weight[ids], hot @ network.features.weight], 1).T
        peaks = [window(words)[:, : len(ids)].relu().amax(1) for window in network.windows]
        return network.output(torch.cat(peaks))

    texts = "on", "turn on the lamp by the other lamp", "lamp", "turn the telly on"
    batch = [Inputs.of(sentence(text, lamp=["B-light", "B-tv", "B-new"])) for text in texts]
    torch.testing.assert_close(network(batch), torch.stack([naive(inputs) for inputs in batch]))


@pytest.mark.parametrize("text", ["turn on the lamp", "zzz", "", "불 켜"])
def test_any_clause_gets_a_distribution_with_the_likeliest_first(network, text):
    [clusters] = DomainDetector(network).detect([sentence(text)])
    ps = [cluster.p for cluster in clusters]
    assert {cluster.item for cluster in clusters} == {LIGHT, TV, LIGHT | TV}
    assert ps == sorted(ps, reverse=True)
    assert sum(ps) == pytest.approx(1)


def test_no_sentences_give_no_answers(network):
    assert DomainDetector(network).detect([]) == []


@pytest.mark.parametrize(
    ("method", "loss"),
    [(m, loss) for m in Method for loss in Loss if (m, loss) != (Method.MULTI_LABEL, Loss.SOFTMAX)],
)
def test_every_method_and_loss_learns_from_words_and_from_the_gazetteer(method, loss):
    network = fit(TOY * 10, DomainRecipe(80, method, loss, filters=16), seed=0)
    assert predict(network, method, TOY) == [LIGHT, TV, LIGHT | TV]


def test_a_softmax_is_refused_for_the_multi_label_method():
    with pytest.raises(ValueError, match="softmax"):
        DomainRecipe(1, Method.MULTI_LABEL, Loss.SOFTMAX)


@pytest.mark.parametrize(
    ("loss", "expected"),
    [(Loss.SIGMOID, 3 * math.log(2)), (Loss.SOFTMAX, math.log(3 * 1.5 * 1.5)), (Loss.MSE, 0.75)],
)
def test_the_losses_are_the_papers(loss, expected):
    assert float(cost(loss, torch.zeros(1, 3), torch.eye(3)[:1])) == pytest.approx(expected)


def test_tokens_seen_fewer_than_ten_times_are_unknown():
    clauses = [clause(LIGHT, "lamp")] * 10 + [clause(TV, "telly")] * 9
    assert fit(clauses, DomainRecipe(1, filters=1), seed=0).card.tokens == ("lamp",)


def test_a_rare_set_joins_the_smallest_cluster_that_holds_it_and_a_rare_domain_stays():
    everything = LIGHT | TV | FAN | {"blind"}
    clusters = clusters_of([LIGHT, LIGHT | TV | FAN, everything] * 1000 + [LIGHT | TV, FAN])
    assert set(clusters) == {LIGHT, FAN, LIGHT | TV | FAN, everything}
    assert folded(LIGHT | TV, clusters) == LIGHT | TV | FAN


def test_scores_take_clusters_apart_and_average_over_domains():
    scores = score([LIGHT, LIGHT | TV, TV], [LIGHT, LIGHT, TV])
    assert astuple(scores) == pytest.approx((2 / 3, 1 / 6, 3 / 4, 1, 5 / 6))


def test_calibration_tempers_a_detector_that_is_too_sure():
    network = fit(TOY * 10, DomainRecipe(80, filters=16), seed=0)
    sometimes_wrong = TOY * 3 + [Labelled(TOY[0].inputs, TV)]
    error = calibration_error(network, sometimes_wrong)
    [before] = DomainDetector(network).detect([sentence("turn it down")])
    calibrate(network, sometimes_wrong)
    [after] = DomainDetector(network).detect([sentence("turn it down")])
    assert after[0].p < before[0].p
    assert calibration_error(network, sometimes_wrong) < error


def test_a_rebuild_reports_progress_and_the_same_seed_gives_the_same_file(tmp_path):
    corpus = Corpus(ONTOLOGY, "en", 0)
    examples = [corpus.draw() for _ in range(150)]
    steps = []
    for name in "ab":
        draw = iter(examples).__next__
        line = rebuild_detector(draw, draw, draw, tmp_path / name, 0, 2, lambda *s: steps.append(s))
    assert steps == [(1, 2), (2, 2)] * 2
    assert "macro F1" in line
    assert len({path.read_bytes() for path in tmp_path.glob(f"*/{DOMAIN_WEIGHTS}")}) == 1
    assert DomainDetector.load(tmp_path / "a").detect([sentence("lights on")])


def test_a_saved_network_answers_as_before(network, tmp_path):
    network.save(tmp_path / DOMAIN_WEIGHTS)
    loaded = DomainNetwork.load(tmp_path / DOMAIN_WEIGHTS)
    batch = [example.inputs for example in TOY]
    assert loaded.card == network.card
    torch.testing.assert_close(loaded(batch), network(batch), atol=2e-3, rtol=0)


@pytest.mark.parametrize("damage", ["missing", "cut short", "no card", "newer", "other shape"])
def test_unusable_weights_are_a_file_error_that_says_what_to_do(network, tmp_path, damage):
    whole, path = tmp_path / "whole.safetensors", tmp_path / DOMAIN_WEIGHTS
    network.save(whole)
    if damage == "cut short":
        path.write_bytes(whole.read_bytes()[:-9])
    elif damage == "no card":
        save_file(load_file(whole), path)
    elif damage != "missing":
        change = {"format": 2} if damage == "newer" else {"filters": 9}
        card = network.card.model_copy(update=change).model_dump_json(warnings=False)
        save_file(load_file(whole), path, {"card": card})
    with pytest.raises(FileError, match="smarthome train"):
        DomainDetector.load(tmp_path)
