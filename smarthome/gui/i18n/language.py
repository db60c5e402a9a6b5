"""The language that the window is in."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, Signal

from smarthome.errors import InputError
from smarthome.gui.i18n.words import Words
from smarthome.storage.yaml_file import unknown


class Language(QObject):
    changed = Signal(object)
    """The new `Words`."""

    def __init__(self, choices: Mapping[str, Words], lang: str) -> None:
        super().__init__()
        if lang not in choices:
            raise InputError(f"lang: {unknown('language', lang, choices)}")
        self.choices, self.words = choices, choices[lang]

    def switch(self, lang: str) -> None:
        if lang != self.words.lang:
            self.words = self.choices[lang]
            self.changed.emit(self.words)

    def follow(self, reword: Callable[[Words], None]) -> None:
        """Call `reword` now, and after every switch."""
        self.changed.connect(reword)
        reword(self.words)
