"""The theme, presenter mode, and the window's place on the screen."""

from PySide6.QtCore import QByteArray, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from smarthome.gui.session.session import Session
from smarthome.gui.settings import PaneSizes, ThemeChoice
from smarthome.gui.theme import dress, set_theme

_PRESENTER_SCALE = 1.25


class Appearance(QObject):
    changed = Signal()

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self.presenting = False
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()
        dress(window)

    @property
    def theme(self) -> ThemeChoice:
        return self._session.settings.current.theme

    def choose_theme(self, theme: ThemeChoice) -> None:
        self._session.remember(theme=theme)
        self._apply()

    def present(self, on: bool) -> None:
        if on != self.presenting:
            self.presenting = on
            self._apply()

    def toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def show_as_last_time(self) -> None:
        window, stored = self._window, self._session.settings.current.geometry
        if window.restoreGeometry(QByteArray.fromBase64(stored.encode())):
            window.show()
        else:
            window.resize(window.screen().availableSize() * 0.9)
            window.showMaximized()

    def remember_layout(self, panes: PaneSizes) -> None:
        if self._session.settings.fault:  # merely closing the window must not replace that file
            return
        geometry = bytes(self._window.saveGeometry().toBase64().data()).decode()
        self._session.remember(geometry=geometry, panes=panes)

    def _apply(self) -> None:
        name = str(self.theme)
        if self.theme is ThemeChoice.SYSTEM:
            name = "light" if system_is_light() else "dark"
        set_theme(name, text_scale=_PRESENTER_SCALE if self.presenting else 1)
        self.changed.emit()


def system_is_light() -> bool:
    return QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
