"""A button for each answer to a question. Options are numbered as they are on the plan."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QPushButton, QSizePolicy, QWidget

from smarthome.gui.i18n.words import Words
from smarthome.gui.widgets.plain_text import label
from smarthome.messages import Response, SystemAct


class AnswerButtons(QWidget):
    picked = Signal(int, str)
    """The answer's index, and its words."""

    def __init__(self, asked: Response, words: Words, *, live: bool) -> None:
        """Unless they are `live`, they are only to be looked at."""
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not live)
        numbered, directions = asked.act is SystemAct.SELECT, QBoxLayout.Direction
        layout = QBoxLayout(directions.TopToBottom if numbered else directions.LeftToRight, self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        if not numbered and len(asked.answers) == 1:  # It asks for consent.
            layout.addWidget(label(words.say("answer_in_words"), "aside", wrap=True), stretch=2)
        for index, answer in enumerate(asked.answers):
            text = answer[:1].upper() + answer[1:]
            button = _AnswerButton(text, str(index + 1) if numbered else "")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if live else Qt.FocusPolicy.NoFocus)
            button.clicked.connect(lambda _=False, i=index, text=text: self.picked.emit(i, text))
            layout.addWidget(button, stretch=0 if numbered else 1)


class _AnswerButton(QPushButton):
    """Its words wrap, since options may differ only at their ends."""

    def __init__(self, text: str, number: str) -> None:
        super().__init__()
        self.setObjectName("answer")
        self.setAccessibleName(f"{number} {text}".strip())
        self.setAutoDefault(True)  # Enter presses it, since Space is the talk key
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._row, words = QHBoxLayout(self), label(text, wrap=True)
        self._row.setContentsMargins(8, 5, 8, 5)
        words.setMinimumWidth(1)
        if number:
            self._row.addWidget(label(number, "number"), alignment=Qt.AlignmentFlag.AlignVCenter)
        else:
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._row.addWidget(words, stretch=1)

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._row.minimumSize()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click was on the question before, whose button this one has replaced."""
