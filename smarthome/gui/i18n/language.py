"""The language that the window is in, and the switch that changes it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QObject, QTranslator, Signal
from PySide6.QtWidgets import QComboBox

from smarthome.errors import InputError
from smarthome.gui.i18n.words import Words
from smarthome.gui.shell.notices import Notice, Notices
from smarthome.gui.widgets.plain_text import can_show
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


class LanguageSwitch(QComboBox):
    def __init__(self, language: Language, notices: Notices) -> None:
        super().__init__()
        self._language, self._notices = language, notices
        self._qt_texts = QTranslator(self)  # the menus for copying and pasting are Qt's own
        for lang, words in language.choices.items():
            self.addItem(words.file.name if can_show(words.file.name) else lang, lang)
        self.activated.connect(self._choose)
        language.follow(self._reword)

    def _choose(self) -> None:
        self._language.switch(self.currentData())

    def _reword(self, words: Words) -> None:
        self.setCurrentIndex(self.findData(words.lang))
        self.setAccessibleName(words.say("language"))
        self.setToolTip(words.say("language"))
        QCoreApplication.removeTranslator(self._qt_texts)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_texts.load(f"qtbase_{words.lang}", folder):
            QCoreApplication.installTranslator(self._qt_texts)
        if can_show(words.file.name):
            self._notices.withdraw("font")
        else:
            self._notices.post("font", Notice(words.file.no_font))
