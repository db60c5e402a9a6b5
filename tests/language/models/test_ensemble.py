from types import SimpleNamespace

import pytest

from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import Clause
from smarthome.language.words import Sentence
from smarthome.messages import Act, Move, Scored

DIMMER, QUIETER = Move(Act.COMMAND, "dimmer"), Move(Act.COMMAND, "quieter")


@pytest.fixture
def read(home):
    def read(moves, *cluster):
        clause = Clause(0, 0, tuple(Scored(*pair) for pair in moves.items()), ())
        spotter = SimpleNamespace(spot=lambda _: [[clause]])
        detector = SimpleNamespace(detect=lambda _: [(Scored(frozenset(cluster), 1.0),)])
        [[weighed]] = LanguageModels(spotter, detector, home.catalog).read([Sentence((), ())])
        return {move.item: move.p for move in weighed.moves}

    return read


def test_a_cluster_that_holds_the_moves_domain_changes_nothing(read):
    assert read({DIMMER: 0.9}, "light", "tv")[DIMMER] == pytest.approx(0.9)


def test_the_detector_decides_a_close_call(read):
    assert read({DIMMER: 0.5, QUIETER: 0.5}, "tv")[QUIETER] > 0.65


def test_out_of_scope_lowers_a_command(read):
    assert read({DIMMER: 0.9}, "out_of_scope")[DIMMER] < 0.85


def test_a_word_that_nothing_explains_has_a_command_confirmed(say):
    assert say("turn the zxqv toaster on blorp").changes == {}
