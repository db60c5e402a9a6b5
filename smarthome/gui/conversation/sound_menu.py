"""The choice of microphone, of recogniser and of wake word."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget, QWidgetAction

from smarthome.gui.conversation.wake_dialog import WakeDialog
from smarthome.gui.session.session import Session
from smarthome.gui.widgets.plain_text import label
from smarthome.gui.worker import ipc
from smarthome.speech.recogniser import Engine, RecogniserChoice


class SoundMenu(QMenu):
    """Filled each time it opens, since microphones come and go."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._microphones, self._recognisers = QActionGroup(self), QActionGroup(self)
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        self._list_microphones()
        self.addSeparator()
        self._list_recognisers()
        self.addSeparator()
        wake = self.addAction(self._session.language.words.say("wake_choose"))
        wake.triggered.connect(lambda: WakeDialog(self._session, self.parentWidget()).open())

    def _list_microphones(self) -> None:
        session, words = self._session, self._session.language.words
        chosen = session.settings.current.microphone
        names: dict[str | None, str] = {None: words.say("default_microphone")}
        names |= {name: name for name in session.turn_taking.list_microphones()}
        names.setdefault(chosen, words.say("absent_microphone", name=chosen))
        self._heading(words.say("microphone"))
        for name, text in names.items():
            self._option(
                self._microphones, text, name == chosen, partial(self._use_microphone, name)
            )

    def _list_recognisers(self) -> None:
        session, words = self._session, self._session.language.words
        chosen = session.link.start.asr
        choices = {RecogniserChoice(engine): words.say(f"asr_{engine}") for engine in Engine}
        if chosen.folder:
            engine = chosen.engine.title()
            choices[chosen] = words.say("asr_in_folder", engine=engine, folder=chosen.folder.name)
        self._heading(words.say("recogniser"))
        for choice, text in choices.items():
            self._option(
                self._recognisers,
                text,
                choice == chosen,
                partial(self._use_recogniser, choice),
            )
        self.addAction(words.say("asr_choose_folder")).triggered.connect(self._choose_folder)

    def _heading(self, text: str) -> None:
        title = label(text.upper(), "heading")
        title.setContentsMargins(8, 8, 8, 4)
        action = QWidgetAction(self)
        action.setDefaultWidget(title)
        action.setEnabled(False)
        self.addAction(action)

    def _option(
        self, group: QActionGroup, text: str, chosen: bool, choose: Callable[[], None]
    ) -> None:
        action = self.addAction(text.replace("&", "&&"))
        action.setActionGroup(group)
        action.setCheckable(True)
        action.setChecked(chosen)
        action.triggered.connect(lambda: choose())

    def _use_microphone(self, name: str | None) -> None:
        self._session.remember(microphone=name)
        self._session.turn_taking.use_microphone(name)

    def _use_recogniser(self, choice: RecogniserChoice) -> None:
        session = self._session
        session.remember(asr=choice.engine, asr_model=choice.folder)
        if choice != session.link.start.asr:
            session.link.send(ipc.SwitchRecogniser(choice))
            session.models.load(ipc.ModelKind.SPEECH)

    def _choose_folder(self) -> None:
        title = self._session.language.words.say("asr_folder_title")
        if folder := QFileDialog.getExistingDirectory(self.parentWidget(), title):
            self._use_recogniser(RecogniserChoice(Engine.VOSK, Path(folder)))
