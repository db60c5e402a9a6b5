"""The list in the header that changes the language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator
from PySide6.QtWidgets import QComboBox

from smarthome.gui.i18n.language import Language
from smarthome.gui.i18n.words import Words
from smarthome.gui.notices import Notice, Notices
from smarthome.gui.widgets.plain_text import can_show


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
