"""The Python names that the README and the docs of release 0.2.0 show stay where they are."""

from importlib import import_module

import pytest

DOCUMENTED = [
    "smarthome.Assistant",
    "smarthome.conversations.file.open_conversation",
    "smarthome.conversations.file.save_conversation",
    "smarthome.conversations.model.Conversation",
    "smarthome.conversations.model.Turn",
    "smarthome.conversations.report.export_report",
    "smarthome.errors.SmartHomeError",
    "smarthome.gui.plan.view.PlanView",
    "smarthome.gui.theme.set_theme",
    "smarthome.home_assistant.link.connect",
    "smarthome.messages.Transcript",
]


@pytest.mark.parametrize("path", DOCUMENTED)
def test_a_documented_name_can_be_imported(path):
    module, _, name = path.rpartition(".")
    assert callable(getattr(import_module(module), name))
