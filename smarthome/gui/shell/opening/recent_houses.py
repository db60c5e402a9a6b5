"""The menu of the house files that were last opened or saved."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from smarthome.gui.session.session import Session
from smarthome.storage.paths import DEMO_HOUSE

MOST_RECENT = 8


class RecentHouses(QMenu):
    def __init__(
        self, session: Session, open_house: Callable[[Path], None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._session, self._open_house = session, open_house
        self.aboutToShow.connect(self._fill)

    def note(self, path: Path) -> None:
        settings = self._session.settings
        earlier = settings.current.recent_houses
        recent = tuple(dict.fromkeys([path.absolute(), *earlier]))[:MOST_RECENT]
        if path != DEMO_HOUSE and recent != earlier and not settings.fault:
            self._session.remember(recent_houses=recent)

    def _fill(self) -> None:
        self.clear()
        for path in self._session.settings.current.recent_houses[:MOST_RECENT]:
            action = self.addAction(f"{path.name}  ({path.parent})".replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self._open_house(path))
        if self.isEmpty():
            self.addAction(self._session.language.words.say("no_recent_houses")).setEnabled(False)
