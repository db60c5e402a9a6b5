"""The steps that docs/ontology.md gives, carried out."""

import shutil

from smarthome import Assistant
from smarthome.resources import ONTOLOGY
from tests.home import HOUSE_FILE, ON


def test_a_new_device_type_is_data_alone(edited_ontology, tmp_path):
    edited_ontology("devices.yaml", "  lock: {att", "  kettle: {attributes: [power]}\n  lock: {att")
    rule = "0.01\n  - type -> kettle(kettle.target, plug.action) 0.01"
    edited_ontology("rules.yaml", "door.action) 0.02", f"door.action) {rule}")
    edited_ontology("dialog.yaml", "door: -20", "door: -20, kettle: -20")
    edited_ontology("en/words.yaml", "types:\n", "types:\n  kettle: {one: [kettle]}\n")
    ontology = edited_ontology(
        "en/replies.yaml", "\ntypes:", "\ntypes:\n  kettle: [kettle, kettles]"
    )
    house = tmp_path / "house.yaml"
    house.write_text(
        HOUSE_FILE.read_text("utf-8").replace("type: plug", "type: kettle", 1), "utf-8"
    )
    assistant = Assistant(house, ontology=ontology)
    assistant.load_language()
    assert assistant.turn("turn on the kettle").response.changes == {"toaster": ON}


def test_a_new_language_folder_is_found(tmp_path):
    ontology = shutil.copytree(ONTOLOGY, tmp_path / "ontology")
    shutil.copytree(ontology / "en", ontology / "de")
    replies = ontology / "de" / "replies.yaml"
    replies.write_text(replies.read_text("utf-8").replace("turned on", "an:"), "utf-8")
    assistant = Assistant(HOUSE_FILE, ontology=ontology, lang="de")
    assert assistant.turn("turn on the toaster").response.reply == "An: the toaster."
