"""What is loading and what does not work, one line for each."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from smarthome.gui.i18n.words import Phrase, Words
from smarthome.gui.widgets.plain_text import button, label

_PROGRESS_STEPS = 1000
_GOOD_NEWS_MS = 8000


@dataclass(frozen=True)
class Notice:
    text: Phrase | str
    remedy: Callable[[], None] | None = None
    busy: bool = False
    progress: float | None = None
    """From 0 to 1, if it is busy and knows how far it has got."""
    good: bool = False
    remedy_text: str = "retry"


class Notices(QObject):
    """At most one notice for each subject, so that a newer one replaces an older."""

    changed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.current: dict[str, Notice] = {}

    def post(self, subject: str, notice: Notice) -> None:
        self.current[subject] = notice
        self.changed.emit(subject)

    def post_once(self, subject: str, notice: Notice) -> None:
        """For a fault that recurs by itself: once the user has hidden it, it stays hidden."""
        if self.current.get(subject) != notice:
            self.post(subject, notice)

    def tell(self, subject: str, text: Phrase) -> None:
        """Good news, which goes away by itself."""
        notice = Notice(text, good=True)

        def fade() -> None:
            if self.current.get(subject) is notice:
                self.withdraw(subject)

        self.post(subject, notice)
        QTimer.singleShot(_GOOD_NEWS_MS, self, fade)

    def withdraw(self, *subjects: str) -> None:
        for subject in subjects:
            if self.current.pop(subject, None):
                self.changed.emit(subject)


class NoticeBoard(QWidget):
    def __init__(self, notices: Notices, words: Words, ignored: Container[str] = ()) -> None:
        super().__init__()
        self._notices, self._words, self._ignored = notices, words, ignored
        self._rows: dict[str, _Row] = {}
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(4)
        notices.changed.connect(self._refresh)
        for subject in notices.current:
            self._refresh(subject)

    def reword(self, words: Words) -> None:
        """A notice that was hidden stays hidden."""
        self._words = words
        for row in self._rows.values():
            row.reword(words)

    def _refresh(self, subject: str) -> None:
        if subject in self._ignored:
            return
        if subject not in self._rows:
            self._rows[subject] = _Row(self._notices, subject)
            self._layout.addWidget(self._rows[subject])
        self._rows[subject].reword(self._words)
        self._rows[subject].refresh()


class _Row(QFrame):
    def __init__(self, notices: Notices, subject: str) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._notices, self._subject = notices, subject
        self._text = label(wrap=True)
        self._text.setMinimumWidth(1)  # a long path is clipped, and does not widen the window
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(120)
        self._retry, self._dismiss = button(), button()
        self._retry.clicked.connect(self._remedy)
        self._dismiss.clicked.connect(self.hide)
        self._sign = label(style="warning")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(10, 4, 6, 4)
        for widget in (self._sign, self._text, self._bar, self._retry, self._dismiss):
            layout.addWidget(widget, stretch=int(widget is self._text))

    def reword(self, words: Words) -> None:
        self._dismiss.setText(words.say("hide"))
        self._bar.setAccessibleName(words.say("show_progress"))
        notice = self._notices.current.get(self._subject)
        self._retry.setText(words.say(notice.remedy_text if notice else "retry"))
        self._text.setText(words.tell(notice.text) if notice else "")

    def refresh(self) -> None:
        notice = self._notices.current.get(self._subject)
        self.setVisible(notice is not None)
        if notice:
            self._sign.setText("✓" if notice.good else "!")
            self._sign.setVisible(not notice.busy)
            self._dismiss.setVisible(not notice.busy)
            self._retry.setVisible(notice.remedy is not None)
            self._bar.setVisible(notice.busy)
            self._bar.setMaximum(0 if notice.progress is None else _PROGRESS_STEPS)
            self._bar.setValue(round(_PROGRESS_STEPS * (notice.progress or 0)))

    def _remedy(self) -> None:
        notice = self._notices.current[self._subject]
        if notice.remedy:
            notice.remedy()
