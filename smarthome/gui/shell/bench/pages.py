"""Gives the live belief pane its bench, and has the ontology reloaded when it is saved."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from smarthome.gui.session.session import Session
from smarthome.gui.shell.bench.what_if import WhatIf
from smarthome.gui.shell.experiment_controls import ExperimentControls, ManagerChoice
from smarthome.gui.shell.file_watcher import FolderWatcher
from smarthome.gui.shell.workspace import Workspace
from smarthome.gui.worker import ipc

if TYPE_CHECKING:
    from smarthome.gui.shell.bench.trial_page import TrialPage
    from smarthome.gui.shell.bench.what_if_page import WhatIfPage


class BenchPages(QObject):
    """Each page is built when it is first shown, so that launch does not wait for it."""

    def __init__(self, session: Session, live: Workspace, experiments: ExperimentControls) -> None:
        super().__init__(pane := live.belief)
        self._session, self._pane, self._experiments = session, pane, experiments
        self.what_if = WhatIf(session, pane)
        pane.add_page("what_if", lambda: self.what_if_page)
        pane.add_page("trial", lambda: self.trial_page)
        for side, board in enumerate(live.side_by_side.boards):
            board.let_choose(ManagerChoice(experiments, session.language, side))
        self.watcher = FolderWatcher(self)
        self.watcher.saved.connect(self._reload)
        self.watcher.watch(session.link.start.ontology)

    @cached_property
    def what_if_page(self) -> "WhatIfPage":
        from smarthome.gui.shell.bench.what_if_page import WhatIfPage

        return WhatIfPage(self._session, self._pane, self.what_if)

    @cached_property
    def trial_page(self) -> "TrialPage":
        from smarthome.gui.shell.bench.trial_page import TrialPage

        return TrialPage(self._session, self._pane, self._experiments, self.what_if)

    def _reload(self) -> None:
        self._session.link.send(ipc.ReloadOntology())
