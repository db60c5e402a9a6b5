"""The stages that understand and decide name no type of device and no attribute."""

import ast
from pathlib import Path

import pytest

import smarthome
from smarthome.house.capabilities import load_catalog
from smarthome.storage.paths import ONTOLOGY

SOURCE = Path(smarthome.__file__).parent
HOMONYMS = {
    "language/lexicon.py: kelvin",  # the unit
    "dialog/interpret/interpreter.py: kelvin",
    "dialog/goals.py: scene",  # the task and the intent, which are about a house's scenes
    "dialog/execute/errands.py: scene",
    "dialog/interpret/errands.py: scene",
    "dialog/execute/commands.py: moving",  # the key of a sentence in replies.yaml
    "dialog/execute/inquiries.py: moving",
}


@pytest.fixture(scope="module")
def names():
    catalog = load_catalog(ONTOLOGY)
    return {*catalog.types, *catalog.attributes}


def literals(source, names):
    constants = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    return {node.value for node in constants if node.value in names}


@pytest.mark.parametrize("package", ["language", "fusion", "dialog"])
def test_no_type_or_attribute_is_a_string_in_the_code(names, package):
    found = {
        f"{path.relative_to(SOURCE).as_posix()}: {literal}"
        for path in (SOURCE / package).rglob("*.py")
        for literal in literals(path.read_text("utf-8"), names)
    }
    assert sorted(found - HOMONYMS) == []


def test_a_planted_name_is_found(names):
    planted = "if device.type in ('fan', 'oven'): state['brightness'] = 1"
    assert literals(planted, names) == {"fan", "brightness"}
