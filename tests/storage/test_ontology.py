"""The steps that docs/ontology.md gives, carried out."""

import re
import shutil

from smarthome import Assistant
from smarthome.storage.paths import ONTOLOGY
from tests.support.home import HOUSE_FILE, ON


def test_a_new_device_type_is_one_entry_of_data(edited_ontology, tmp_path):
    kettle = "{capabilities: [power], words: {en: {name: [kettle, kettles], one: [kettle]}}}"
    ontology = edited_ontology("types.yaml", "\ntypes:\n", f"\ntypes:\n  kettle: {kettle}\n")
    house = tmp_path / "house.yaml"
    house.write_text(
        HOUSE_FILE.read_text("utf-8").replace("type: plug", "type: kettle", 1), "utf-8"
    )
    assistant = Assistant(house, ontology=ontology)
    assert assistant.turn("turn on the kettle").response.changes == {"toaster": ON}


def test_a_new_language_folder_is_found(edited_ontology):
    german = 'de: {says: ["{what} an", "an: {what}"]}\n      en: {says: ["turn on {what}"'
    ontology = edited_ontology("capabilities/power.yaml", 'en: {says: ["turn on {what}"', german)
    shutil.copytree(ontology / "en", ontology / "de")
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
