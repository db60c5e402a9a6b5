from pathlib import Path

import pytest

from smarthome.editing.draft import Draft
from smarthome.editing.stock import Stock
from smarthome.editing.workbench import Workbench
from smarthome.storage.paths import ONTOLOGY

HANDWRITTEN = Path(__file__).parents[1] / "support" / "handwritten_house.yaml"


@pytest.fixture(scope="session")
def stock():
    return Stock.load(ONTOLOGY)


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "house.yaml").write_bytes(HANDWRITTEN.read_bytes())
    return path


@pytest.fixture
def bench(file, stock):
    """On a copy of the handwritten house."""
    return Workbench(Draft.open(file, ONTOLOGY), stock, "en")


@pytest.fixture
def blank(stock):
    return Workbench(Draft.blank("Hut", ONTOLOGY), stock, "en")
