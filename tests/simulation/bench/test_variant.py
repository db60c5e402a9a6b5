import shutil
from pathlib import Path
from random import Random

import pytest

from smarthome.dialog.parameters import load_parameters
from smarthome.dialog.prior import load_prior
from smarthome.errors import FileError
from smarthome.house.file import load_house
from smarthome.simulation.bench.knobs import moved, read_knobs
from smarthome.simulation.bench.variant import place_in, save_variant
from smarthome.storage.paths import DEMO_HOUSE, ONTOLOGY

RELEASED = sorted(Path(__file__).parents[2].glob("released/*/ontology"))


def knobs_of(ontology):
    house = load_house(DEMO_HOUSE, ontology)
    load_prior(ontology, house)
    return read_knobs(ontology, house, load_parameters(ontology, house.catalog))


def test_siblings_make_room_in_proportion_and_come_back():
    knobs = knobs_of(ONTOLOGY)
    numbers = moved(knobs, {}, "user.base_rates.inform", 0.8)
    assert list(numbers.values()) == [0.8, 0.1, 0.1]
    assert moved(knobs, numbers, "user.base_rates.inform", 0.6) == {}


@pytest.mark.parametrize("ontology", [ONTOLOGY, *RELEASED], ids=lambda path: path.parent.name)
def test_whatever_the_sliders_do_the_saved_ontology_opens_with_their_numbers(ontology, tmp_path):
    knobs, numbers, random = knobs_of(ontology), {}, Random(0)
    for knob in (*knobs, *random.choices(knobs, k=300)):
        value = random.choice([knob.low, knob.high, random.uniform(knob.low, knob.high)])
        numbers = moved(knobs, numbers, knob.key, value)
    save_variant(ontology, numbers, tmp_path / "mine")
    saved = {knob.key: knob.value for knob in knobs_of(tmp_path / "mine")}
    assert saved == pytest.approx({knob.key: knob.value for knob in knobs} | numbers, abs=1e-6)


def test_only_the_number_changes_in_the_saved_file(tmp_path):
    save_variant(ONTOLOGY, {"rewards.success": 12.5}, tmp_path)
    shipped = (ONTOLOGY / "dialog.yaml").read_text("utf-8")
    assert (tmp_path / "dialog.yaml").read_text("utf-8") == shipped.replace(
        "success: 10", "success: 12.5"
    )


def test_nothing_is_overwritten_unasked_and_the_shipped_ontology_never(tmp_path):
    mine, numbers = shutil.copytree(ONTOLOGY, tmp_path / "ontology"), {"rewards.success": 12}
    assert (place_in(tmp_path), place_in(mine)) == (mine, mine)
    with pytest.raises(FileError, match="exists already"):
        save_variant(ONTOLOGY, numbers, mine)
    with pytest.raises(FileError, match="inside the ontology"):
        save_variant(mine, numbers, mine / "copy")
    with pytest.raises(FileError, match="never changed"):
        save_variant(mine, {}, ONTOLOGY / "copy", replace=True)
    with pytest.raises(FileError, match="No such file"):
        save_variant(ONTOLOGY, numbers, tmp_path / "no" / "such")
    assert knobs_of(mine) == knobs_of(ONTOLOGY)
