import pytest

from smarthome import Assistant
from smarthome.dialog.goals import Goal
from smarthome.dialog.parameters import load_parameters
from smarthome.dialog.prior import load_prior
from smarthome.his.acts import Prompt, Utterance
from smarthome.his.update import update
from smarthome.house.file import load_house
from smarthome.messages import Transcript
from smarthome.storage.paths import ONTOLOGY
from tests.support.home import HOUSE_FILE


@pytest.mark.parametrize("size", [1, 10, 1000])
def test_a_command_heard_at_90_percent_is_believed_at_90_percent_in_any_house(tmp_path, size):
    lamps = (f"  l{n}: {{type: light, room: r, state: {{power: on}}}}" for n in range(size))
    path = tmp_path / "house.yaml"
    path.write_text("format: 1\nrooms: {r: {}}\ndevices:\n" + "\n".join(lamps))
    house = load_house(path)
    content = Goal.command(house, frozenset({"l0"}), "turn_off", None).constraint()
    user = load_parameters(ONTOLOGY, house.catalog).user.model()
    belief = update(
        load_prior(ONTOLOGY, house), Prompt(), {Utterance("inform", content): 0.9}, user
    )
    assert belief.belief_within(content) == pytest.approx(0.9, abs=0.025)


def test_the_tree_in_the_record_splits_by_the_rules_and_keeps_its_remainder(assistant):
    [deliberation] = assistant.turn("turn off the task lamp").deliberations
    control, *_, remainder = deliberation.tree.children
    assert (control.rule, control.prior) == ("task -> control", pytest.approx(0.53))
    assert (remainder.label, remainder.rule) == ("any other task", "")
    assert sum(leaf.p for leaf in deliberation.tree.leaves()) == pytest.approx(1)
    assert deliberation.device_belief["loft_task"] == pytest.approx(0.5, abs=0.03)
    assert deliberation.candidates[0].act == "select"


def test_the_price_of_a_mistake_decides_between_acting_and_asking(edited_ontology):
    heard = [Transcript("turn off the globe lamp", 0.92)]
    assert Assistant(HOUSE_FILE).turn(nbest=heard).response.act == "execute"
    dear = edited_ontology("dialog.yaml", "wrong_change: {}", "wrong_change: {light: -70}")
    assert Assistant(HOUSE_FILE, ontology=dear).turn(nbest=heard).response.act == "confirm"
