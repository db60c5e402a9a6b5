"""The editor's texts, which are read only once it is opened."""

from pathlib import Path

from smarthome.editing.remarks import TEXTS, Remark
from smarthome.gui.i18n.language import Language
from smarthome.gui.i18n.words import Words, with_texts


def editor_language(window: Language, ontology: Path) -> Language:
    """It follows the window's language. Raises FileError."""
    choices = {lang: with_texts(words, ontology, TEXTS) for lang, words in window.choices.items()}
    language = Language(choices, window.words.lang)
    window.changed.connect(lambda words: language.switch(words.lang))
    return language


def worded(words: Words, remark: Remark) -> str:
    return remark.worded(words.say)
