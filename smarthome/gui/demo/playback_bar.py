"""The caption of a show, and the buttons that pause it, step it and leave it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeyEvent,
    QKeySequence,
    QShortcut,
)
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout

from smarthome.gui.demo.player import Player
from smarthome.gui.i18n.language import Language
from smarthome.gui.theme import on_theme_change, scaled
from smarthome.gui.widgets.plain_text import button, label

_TEXT_HEIGHT = 42
"""Two lines, even for a short caption, so that the plan holds still."""


class PlaybackBar(QFrame):
    left = Signal()
    repeated = Signal()

    def __init__(self, player: Player, language: Language, *, skippable: bool) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._player, self._language = player, language
        self.title, self._position = label(style="title"), label(style="muted")
        self.caption = label(style="subtitle", wrap=True)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.pause, self.next, self.skip, self.leave = button(), button(), button(), button()
        self._progress = QProgressBar(textVisible=False)
        self._lay_out()
        self.skip.setVisible(skippable)

        self.pause.clicked.connect(self._toggle)
        self.next.clicked.connect(player.step)
        self.skip.clicked.connect(self._skip)
        self.leave.clicked.connect(self.left)
        QShortcut(QKeySequence(Qt.Key.Key_Space), self).activated.connect(self._toggle)
        # Page Down is what a presenter's remote control sends.
        QShortcut(QKeySequence(Qt.Key.Key_PageDown), self).activated.connect(player.step)
        player.changed.connect(self._refresh)
        language.changed.connect(self._refresh)
        on_theme_change(self._refresh)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Right:
            self._player.step()
        else:
            event.ignore()

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        for text in (self.title, self.caption):
            text.setMinimumWidth(1)
        top.addWidget(self.title, stretch=1)
        for widget in (self._position, self.pause, self.next, self.skip, self.leave):
            top.addWidget(widget)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 8, 10, 8)
        layout.setSpacing(4)
        layout.addLayout(top)
        layout.addWidget(self.caption)
        layout.addWidget(self._progress)

    def _toggle(self) -> None:
        if self._player.slides and self._player.finished:
            self.repeated.emit()
        else:
            self._player.play(not self._player.playing)

    def _skip(self) -> None:
        self._player.hurry_to(len(self._player.slides))

    def _refresh(self) -> None:
        player, words = self._player, self._language.words
        slide, count = player.slide, len(player.slides)
        parts = (slide.caption, slide.outcome)[: 1 + player.answered] if slide else ()
        caption = " ".join(filter(None, map(words.tell, parts)))
        if caption != self.caption.text() and not player.hurrying:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, caption))
        self.caption.setText(caption)
        self.caption.setMinimumHeight(scaled(_TEXT_HEIGHT))
        self.title.setText(words.tell(slide.title) if slide else words.say("show_preparing"))
        self._position.setText(f"{player.number} / {count}" if slide else "")
        self._progress.setMaximum(count)
        self._progress.setValue(player.number)
        self._progress.setAccessibleName(words.say("show_progress"))
        self.setAccessibleName(words.say("show_caption"))
        state = "again" if slide and player.finished else "pause" if player.playing else "play"
        self.pause.setText(words.say(f"show_{state}"))
        self.pause.setToolTip(words.say("show_pause_tip"))
        for control, key in ((self.next, "next"), (self.skip, "skip"), (self.leave, "leave")):
            control.setText(words.say(f"show_{key}"))
            control.setToolTip(words.say(f"show_{key}_tip"))
        for control in (self.next, self.skip):
            control.setEnabled(not player.finished)
