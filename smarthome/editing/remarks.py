"""What the editor has to tell, as keys of `ontology/LANG/window_editor.yaml`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from smarthome.errors import SmartHomeError
from smarthome.storage.paths import ONTOLOGY
from smarthome.storage.yaml_file import DataFile

TEXTS = "window_editor.yaml"


@dataclass(frozen=True)
class Remark:
    key: str
    blanks: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        """In English, for the command line."""
        texts = DataFile(ONTOLOGY / "en" / TEXTS).content()["texts"]
        return str(texts[self.key]).format(**self.blanks)


class RefusalError(SmartHomeError):
    """Something was not done, and nothing has changed."""

    def __init__(self, key: str, /, **blanks: object) -> None:
        self.remark = Remark(key, blanks)
        super().__init__(self.remark)
