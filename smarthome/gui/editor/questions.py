"""The editor's dialogs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from smarthome.editing.remarks import RefusalError, Remark
from smarthome.editing.workbench import Workbench
from smarthome.errors import SmartHomeError
from smarthome.gui.i18n.language import Language
from smarthome.gui.session.session import Session


@dataclass(frozen=True)
class Questions:
    parent: QWidget
    session: Session
    language: Language

    def ask(self, question: Remark, answers: Mapping[str, Callable[[], object]]) -> None:
        """Returns at once. Enter and Escape cancel."""
        words, box = self.language.words, QMessageBox(self.parent)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setWindowTitle(self.parent.window().windowTitle())
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(words.say(question.key, **question.blanks))
        by_button = {
            box.addButton(words.say(key), QMessageBox.ButtonRole.ActionRole): run
            for key, run in answers.items()
        }
        cancel = box.addButton(words.say("plan_cancel"), QMessageBox.ButtonRole.RejectRole)
        box.setDefaultButton(cancel)
        for button, run in by_button.items():
            button.clicked.connect(lambda _=False, run=run: run())
        box.open()

    def file_to_read(self, title: str, suffixes: tuple[str, ...]) -> Path | None:
        words = self.language.words
        patterns = " ".join(f"*{suffix}" for suffix in suffixes)
        kinds = f"{words.say(title)} ({patterns});;{words.say('all_files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self.parent, words.say(title), self._folder, kinds)
        return self._chosen(name)

    def file_to_write(self, suggested: str) -> Path | None:
        """The dialog itself asks before it gives a file that exists."""
        words, start = self.language.words, str(Path(self._folder, suggested))
        kinds = f"{words.say('house_files')} (*.yaml *.yml)"
        name, _ = QFileDialog.getSaveFileName(self.parent, words.say("save_house_as"), start, kinds)
        return self._chosen(name)

    @property
    def _folder(self) -> str:
        return str(self.session.settings.current.folder or Path.home())

    def _chosen(self, name: str) -> Path | None:
        if not name:
            return None
        self.session.remember(folder=Path(name).parent)
        return Path(name).absolute()


@contextmanager
def faults_told(bench: Workbench) -> Iterator[None]:
    try:
        yield
    except RefusalError as error:
        bench.tell(error.remark, refused=True)
    except SmartHomeError as error:
        bench.tell(Remark("failed", {"cause": str(error)}), refused=True)
