"""What must hold for any commands, in any order, in any house."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from smarthome.dialog.goals import Goal
from smarthome.dialog.prior import load_prior
from smarthome.his.acts import Prompt, Utterance
from smarthome.his.constraints import ValueSet
from smarthome.his.update import update
from smarthome.messages import Transcript
from smarthome.storage.paths import ONTOLOGY

quickly = settings(
    max_examples=25, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)

TARGETS = [frozenset(ids) for ids in (["globe"], ["sconce"], ["globe", "sconce"], ["tv"], ["fan"])]
ACTIONS = ["turn_on", "turn_off", "toggle"]
SLOTS = st.fixed_dictionaries(
    {},
    optional={
        "target": st.sets(st.sampled_from(TARGETS), min_size=1).map(lambda s: ValueSet.of(*s)),
        "action": st.sets(st.sampled_from(ACTIONS), min_size=1).map(lambda s: ValueSet.of(*s)),
    },
)


@quickly
@given(
    st.lists(st.lists(SLOTS, min_size=1, max_size=4), min_size=1, max_size=4), st.integers(2, 30)
)
def test_partitions_are_disjoint_and_cover_all_goals(assistant, home, turns, cap):
    belief = prior = load_prior(ONTOLOGY, home)
    for slots in turns:
        heard = {Utterance("inform", Goal().constraint(**stated)): 0.2 for stated in slots}
        belief = update(belief, Prompt(), heard, assistant.parameters.user.model(), cap)
    leaves = list(belief.leaves())
    assert len(leaves) <= cap
    assert sum(leaf.prior for leaf in leaves) == pytest.approx(1)
    assert sum(leaf.belief for leaf in leaves) == pytest.approx(1)
    for target, action in product([*TARGETS, frozenset({"toaster"})], ACTIONS):
        goal = Goal.command(home, target, action, None).constraint()
        [mass] = filter(None, (leaf.prior_within(goal) for leaf in leaves))
        assert mass == pytest.approx(prior.prior_within(goal))


ROOMS = ["parlour", "galley", "loft", "studio"]
FLOORS = {"ground floor": ["parlour", "galley"], "top floor": ["loft", "studio"], "house": ROOMS}


@pytest.mark.parametrize(
    ("place", "spared"), [(p, r) for p, rooms in FLOORS.items() for r in rooms]
)
def test_selectors_are_set_arithmetic(assistant, say, home, place, spared):
    lights = home.of_type("light")
    assistant.reset(state={light: {"power": True} for light in lights})
    where = "in the house" if place == "house" else f"on the {place}"
    response = say(f"turn off all the lights {where} except the {spared}")
    assert response.changes.keys() == lights & home.in_rooms(FLOORS[place]) - home.in_rooms(
        [spared]
    )


COMMANDS = st.sampled_from(
    [
        "turn off all the lights", "turn everything on", "set spotlight 1 to 90 percent",
        "make the sconce red", "dim the lights by 70", "set the globe lamp to 0", "mute the TV",
        "put channel 8 on the loft TV", "turn the volume up a lot", "open the shutters halfway",
        "turn on the thermostat at 25 degrees", "toggle the tower fan", "and the galley too",
        "turn on the toaster and the freezer", "turn off the TV and shut the shutters", "more",
        "no, I meant the hob light", "make the sconce like the globe lamp",
    ]
)  # fmt: skip


@quickly
@given(st.lists(COMMANDS, min_size=1, max_size=5))
def test_undo_inverts_any_commands_one_by_one(assistant, texts):
    assistant.reset()
    states = [assistant.state]
    for text in texts:
        if (state := assistant.turn(text).state) != states[-1]:
            states.append(state)
    for state in reversed(states[:-1]):
        assert assistant.turn("undo that").state == state


def without_ids(record, renamed):
    response = record.response
    changes = {renamed.get(device, device): values for device, values in response.changes.items()}
    belief = sorted(
        round(leaf.p, 6)
        for deliberation in record.deliberations
        for leaf in deliberation.tree.leaves()
    )
    return response.act, changes, belief


@settings(quickly, max_examples=8)
@given(st.data(), st.lists(st.tuples(COMMANDS, COMMANDS, st.sampled_from([1, 0.6])), max_size=4))
def test_new_ids_and_a_new_order_for_the_devices_change_nothing(assistant, home, data, turns):
    order = data.draw(st.permutations(list(home.devices)))
    old_ids = {f"device_{number}": old for number, old in enumerate(order)}
    devices = {new: replace(home.devices[old], id=new) for new, old in old_ids.items()}
    first, second = assistant.another(), assistant.another(replace(home, devices=devices))
    for best, rival, p in [("turn off the task lamp", "", 1), ("the loft", "", 1), *turns]:
        heard = [Transcript(best, p), Transcript(rival, 1 - p)]
        assert without_ids(first.turn(nbest=heard), {}) == without_ids(
            second.turn(nbest=heard), old_ids
        )


@pytest.mark.parametrize("name", ["zorbo", "old faithful", "night owl"])
def test_a_device_is_as_well_served_under_any_name(assistant, home, name):
    renamed = replace(home.devices["sconce"], names={"en": (name,)})
    other = assistant.another(replace(home, devices={**home.devices, "sconce": renamed}))
    for text in ("dim the {} to 10 percent", "turn off all the lights except the {}"):
        expected = assistant.turn(text.format("sconce")).response.changes
        assert other.turn(text.format(name)).response.changes == expected != {}
