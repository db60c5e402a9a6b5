"""What the editor has to tell, as keys of `ontology/LANG/window_editor.yaml`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from smarthome.errors import SmartHomeError
from smarthome.storage.paths import ONTOLOGY
from smarthome.storage.yaml_file import DataFile

TEXTS = "window_editor.yaml"
_MOST_LISTED = 3


@dataclass(frozen=True)
class Remark:
    key: str
    blanks: Mapping[str, object] = field(default_factory=dict)
    """A tuple is a list of names."""

    def worded(self, say: Callable[..., str]) -> str:
        """`say` takes a key and its blanks."""
        blanks = {k: _listed(v, say) if isinstance(v, tuple) else v for k, v in self.blanks.items()}
        return say(self.key, **blanks)

    def __str__(self) -> str:
        """In English, for the command line."""
        texts = DataFile(ONTOLOGY / "en" / TEXTS).content()["texts"]
        return self.worded(lambda key, /, **blanks: str(texts[key]).format(**blanks))


def _listed(names: tuple[str, ...], say: Callable[..., str]) -> str:
    *some, last = quoted = [f"“{name}”" for name in names[:_MOST_LISTED]]
    if more := len(names) - len(quoted):
        return say("list_more", some=", ".join(quoted), count=more)
    return say("list_last", some=", ".join(some), last=last) if some else last


class RefusalError(SmartHomeError):
    """Something was not done, and nothing has changed."""

    def __init__(self, key: str, /, **blanks: object) -> None:
        self.remark = Remark(key, blanks)
        super().__init__(self.remark)
