import pytest
import torch

from smarthome.errors import FileError
from smarthome.language.models.domain_detector import DomainDetector
from smarthome.language.models.encoders import StarterEncoder
from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import ConceptSpotter
from smarthome.language.models.spotter_network import SpotterNetwork
from smarthome.storage.paths import ONTOLOGY
from smarthome.training.corpus.sampler import Corpus
from smarthome.training.spotter import trainer
from smarthome.training.spotter.calibration import measure


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "_CHECKPOINT_STEPS", 4)
    monkeypatch.setattr(trainer, "_BATCHES_SORTED_TOGETHER", 2)

    def train(on_step):
        corpus = Corpus(ONTOLOGY, "en", seed=0)
        torch.manual_seed(0)
        card = trainer.make_card(corpus.moves, [])
        recipe = trainer.Recipe(steps=8, learning_rate=1e-2)
        return trainer.train(StarterEncoder(), card, corpus.draw, recipe, tmp_path / "run", on_step)

    return train


def test_an_interrupted_run_resumes_and_ends_in_the_same_weights(train, tmp_path):
    def interrupt(step, _):
        if step == 6:
            raise KeyboardInterrupt

    whole = train(lambda *_: None).state_dict()
    (tmp_path / "run").unlink()
    with pytest.raises(KeyboardInterrupt):
        train(interrupt)
    steps = []
    resumed = train(lambda step, _: steps.append(step)).state_dict()
    assert steps == [5, 6, 7, 8]
    torch.testing.assert_close(resumed, whole)


def test_weights_of_a_newer_format_are_refused(train, tmp_path):
    network = train(lambda *_: None)
    network.save(tmp_path / "weights")
    assert SpotterNetwork.load(tmp_path / "weights", StarterEncoder()).card == network.card
    network.card = network.card.model_copy(update={"format": 2})
    network.save(tmp_path / "weights")
    with pytest.raises(FileError, match="unusable weights"):
        SpotterNetwork.load(tmp_path / "weights", StarterEncoder())


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_shipped_spotter_is_accurate_and_calibrated_on_unseen_phrasing(home, lang):
    models = LanguageModels(ConceptSpotter.full(), DomainDetector.load(), home.catalog)
    corpus = Corpus(ONTOLOGY, lang, seed=1, split="test")
    report = measure(models, [corpus.draw() for _ in range(800)])
    assert report.accuracy > 0.75
    assert report.calibration_error < 0.1
