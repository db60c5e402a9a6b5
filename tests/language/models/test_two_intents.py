import pytest
import torch

from smarthome.language.models.encoders import StarterEncoder
from smarthome.language.models.spotter_network import Card, SpotterNetwork
from smarthome.language.models.two_intents import Affinity, SentenceLabels, read_whole
from smarthome.language.words import Sentence, split_words
from smarthome.messages import Act, Move

PLAY, ADD, BOOK, RATE = (Move(Act.COMMAND, name) for name in ("play", "add", "book", "rate"))
AFFINITY = Affinity.estimate(
    [
        *[SentenceLabels(PLAY, (None, "artist"))] * 3,
        SentenceLabels(ADD, ("artist", "artist", None, "playlist")),
        SentenceLabels(BOOK, (None, "restaurant")),
        SentenceLabels(RATE, ("stars",)),
    ]
)


def moves(top, *tags, threshold=0.0):
    return AFFINITY.moves(SentenceLabels(top, tags), threshold)


def test_affinity_is_the_share_of_a_tags_sentences_that_have_the_intent():
    assert AFFINITY.shares["artist"] == {PLAY: 0.75, ADD: 0.25}


def test_a_tag_of_another_intent_adds_that_intent_second():
    assert moves(PLAY, "artist", None, "restaurant") == (PLAY, BOOK)


def test_a_tag_that_the_top_intent_also_uses_adds_nothing():
    assert moves(ADD, "artist", "artist", "playlist") == (ADD,)


def test_a_shared_tag_suggests_the_intent_that_uses_it_most():
    assert moves(BOOK, "restaurant", "artist") == (BOOK, PLAY)


def test_only_the_best_supported_of_two_further_intents_is_added():
    assert moves(PLAY, "stars", "restaurant", "restaurant") == (PLAY, BOOK)


def test_support_must_pass_the_threshold():
    assert moves(PLAY, "stars", threshold=1.0) == (PLAY,)
    assert moves(PLAY, "stars", "stars", threshold=1.0) == (PLAY, RATE)


@pytest.mark.parametrize("tags", [(), (None,), ("never seen",)])
def test_without_a_known_tag_the_top_intent_stands_alone(tags):
    assert moves(PLAY, *tags) == (PLAY,)


def test_a_rare_labelling_slip_neither_hides_an_intent_nor_repeats_the_top_one():
    slipped = Affinity.estimate(
        [*[SentenceLabels(RATE, ("stars",))] * 99, SentenceLabels(PLAY, ("stars",))]
    )
    assert slipped.moves(SentenceLabels(PLAY, ("stars",)), 0.0) == (PLAY, RATE)


def test_a_sentence_is_read_the_same_alone_as_beside_a_longer_one():
    torch.manual_seed(0)
    card = Card(moves=(PLAY, ADD, BOOK, RATE), roles=tuple(AFFINITY.shares))
    network = SpotterNetwork(StarterEncoder(), card).eval()
    short, long = (
        Sentence(words, [frozenset()] * len(words))
        for words in map(split_words, ["play jazz", "book a table and rate this novel"])
    )
    together = read_whole(network, [short, long])
    assert [len(reading.tags) for reading in together] == [2, 7]
    assert together == read_whole(network, [short]) + read_whole(network, [long])
