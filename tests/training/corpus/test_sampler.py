import pytest

from smarthome.errors import FileError
from smarthome.house.capabilities import load_catalog
from smarthome.messages import Act
from smarthome.storage.paths import ONTOLOGY, languages
from smarthome.training.corpus.sampler import Corpus


@pytest.mark.parametrize("lang", languages(ONTOLOGY))
def test_the_corpus_is_seeded_and_covers_every_act_and_intent(lang):
    first, second = Corpus(ONTOLOGY, lang, seed=1), Corpus(ONTOLOGY, lang, seed=1)
    examples = [first.draw() for _ in range(300)]
    assert examples == [second.draw() for _ in range(300)]
    assert max(len(example.moves) for example in examples) > 2
    catalog = load_catalog(ONTOLOGY)
    intents = {intent for action in catalog.actions.values() for intent in action.intents}
    assert {move.intent for move in first.moves} >= intents | catalog.questions.keys()
    assert {move.act for move in first.moves} == set(Act)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("turn (on {light}", r"a \( is never closed"),
        ("turn on {lihgt}", "unknown macro 'lihgt'; did you mean 'light'"),
        ("turn on <thing:it>", "unknown role 'thing'"),
        ("[command levitate]", "unknown intent 'levitate'"),
    ],
)
def test_a_faulty_template_is_reported_with_its_line(edited_ontology, line, cause):
    ontology = edited_ontology(
        "en/corpus/switching.txt", "format 1\n", f"format 1\n[help]\n{line}\n"
    )
    with pytest.raises(FileError, match=rf"switching\.txt:3: {cause}"):
        Corpus(ontology, "en", seed=0)
