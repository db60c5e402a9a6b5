import numpy as np
import pytest

from smarthome import Assistant
from smarthome.dialog.policy.planned import load_model
from smarthome.dialog.policy.strategy import PolicyName, load_strategy
from smarthome.errors import FileError, InputError
from smarthome.his.planning import SummaryModel, Transition
from smarthome.messages import Transcript
from smarthome.storage.paths import ONTOLOGY
from tests.support.home import HOUSE_FILE, OFF


@pytest.fixture
def under(assistant, home):
    def under(name, ontology=ONTOLOGY):
        other = assistant.another()
        other.strategy = load_strategy(name, ontology, home, other.parameters)
        other.reset()
        return lambda *args, **kwargs: other.turn(*args, **kwargs).response

    return under


@pytest.mark.parametrize("name", PolicyName)
def test_every_policy_acts_when_sure_asks_when_not_and_guards_the_doors(under, name):
    say = under(name)
    assert say("turn off the sconce").changes == {"sconce": OFF}
    assert say("turn off the task lamp").changes == {}
    assert say("the task lamp in the loft").changes == {"loft_task": OFF}
    assert say(nbest=[Transcript("turn on the toaster", 0.55)]).act == "confirm"
    assert say("open the gate").act == "confirm"
    assert say("yes").changes == {"gate": {"open": True}}
    assert say("what a lovely day").act == "none"


def test_a_designer_changes_behaviour_by_adding_an_example(under, edited_ontology):
    example = "dialogs:\n  careful: [{user: heating off, type: thermostat, system: confirm}]\n"
    example += "  go on: [{user: heating off, type: lock, system: confirm},\n"
    example += "          {user: 'yes', type: thermostat, act: affirm, system: commit}]\n"
    say = under(PolicyName.EXAMPLES, edited_ontology("examples.yaml", "dialogs:\n", example))
    assert say("turn off the sconce").act == "execute"
    assert say("set the thermostat to 23").act == "confirm"
    assert say("yes").changes == {"heating": {"temperature": 23}}
    assert under(PolicyName.EXAMPLES)("set the thermostat to 23").act == "execute"


def test_a_faulty_example_is_refused_with_its_line(under, edited_ontology):
    ontology = edited_ontology("examples.yaml", "task: status", "type: toaster")
    with pytest.raises(FileError, match=r"examples.yaml:\d+: .*unknown type 'toaster'"):
        under(PolicyName.EXAMPLES, ontology)


def test_an_unknown_policy_is_refused():
    with pytest.raises(InputError, match="known: heuristic, planned, examples"):
        Assistant(HOUSE_FILE, policy="best")


def test_value_iteration_finds_the_value_of_asking_until_it_is_clear():
    """Each question costs 1 and settles it half the time, so asking is worth 10 - 2."""
    unsure, sure = (0.5,), (1.0,)
    samples = [Transition(unsure, 0, sure), Transition(unsure, 0, unsure)] * 5
    samples += [Transition(unsure, 1, unsure)] * 10
    plan = SummaryModel.sampled(samples, questions=2, spacing=0.1).solve(
        np.array([0, 10]), [-1, -3]
    )
    assert plan.value((0.55,), 0) == pytest.approx(8)
    assert plan.value((0.55,), 1) == pytest.approx(5)


def test_the_planned_policy_follows_new_costs_without_retraining(edited_ontology):
    heard = [Transcript("turn off the globe lamp", 0.85)]
    assert Assistant(HOUSE_FILE, policy="planned").turn(nbest=heard).response.act == "execute"
    dear = edited_ontology("dialog.yaml", "wrong_change: {}", "wrong_change: {light: -70}")
    careful = Assistant(HOUSE_FILE, ontology=dear, policy="planned")
    assert careful.turn(nbest=heard).response.act == "confirm"


def test_a_damaged_policy_file_is_named(tmp_path):
    (tmp_path / "policy").write_bytes(b"no tensors here")
    with pytest.raises(FileError, match="policy"):
        load_model(tmp_path / "policy")
