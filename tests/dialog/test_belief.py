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


def test_an_edited_rule_moves_the_belief_as_bayes_says(edited_ontology):
    edited_ontology("rules.yaml", "light.action -> turn_on 0.32", "light.action -> turn_on 0.08")
    edited = edited_ontology("rules.yaml", "-> turn_off 0.34", "-> turn_off 0.58")
    house = load_house(HOUSE_FILE)
    on, off = (
        Goal.command(house, frozenset({"loft_task"}), action, None).constraint()
        for action in ("turn_on", "turn_off")
    )
    heard = {Utterance("inform", on): 0.5, Utterance("inform", off): 0.5}
    user = load_parameters(ONTOLOGY, house.catalog).user.model()
    for ontology, odds in ((ONTOLOGY, 1), (edited, (0.08 / 0.32) / (0.58 / 0.34))):
        belief = update(load_prior(ontology, house), Prompt(), heard, user)
        assert belief.belief_within(on) / belief.belief_within(off) == pytest.approx(odds, rel=1e-4)


def test_doubt_about_the_wording_of_a_named_command_is_no_reason_to_ask(assistant):
    alike = [Transcript("turn off the globe lamp", 0.4), Transcript("globe lamp off", 0.1)]
    assert assistant.turn(nbest=alike).response.changes
    rivals = [Transcript("turn on the toaster", 0.3), Transcript("turn off the hob light", 0.2)]
    assert not assistant.turn(nbest=rivals).response.changes
