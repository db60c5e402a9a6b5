"""The steps that docs/ontology.md gives, carried out."""

import re
import shutil

from smarthome import Assistant
from smarthome.storage.paths import ONTOLOGY
from tests.support.home import HOUSE_FILE, ON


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


def test_an_ontology_copied_before_newer_files_and_texts_still_works(tmp_path):
    folder = shutil.copytree(ONTOLOGY, tmp_path / "ontology")
    for pattern in ("examples.yaml", "topic*.yaml", "window_*.yaml"):
        for file in folder.rglob(pattern):
            file.unlink()
    for name, keys in [("en/replies.yaml", "why|select_room|offer"), ("en/words.yaml", "gap")]:
        text = (folder / name).read_text("utf-8")
        (folder / name).write_text(re.sub(rf"(?m)^ *({keys})\w*:.*\n", "", text), "utf-8")
    assistant = Assistant(HOUSE_FILE, ontology=folder, policy="examples")
    assert assistant.turn("turn off the task lamp").response.reply.startswith("Which task lamp")
