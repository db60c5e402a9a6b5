"""Opens the window."""

import gc
import os
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QProcess, Qt, QTimer

from smarthome.errors import FileError, SmartHomeError
from smarthome.gui.launch import application, has_display, require_display
from smarthome.gui.settings import SettingsFile, ThemeChoice
from smarthome.gui.worker import ipc
from smarthome.gui.worker.link import WorkerLink

if TYPE_CHECKING:
    from smarthome.gui.shell.window import Window


def build_window(
    start: ipc.Start, settings: SettingsFile | None = None, link: WorkerLink | None = None
) -> "Window":
    """The real thing, not yet shown, and with its session not yet open.

    Without `settings`, nothing is stored. The imports wait, so that a worker can start before them.
    """
    from smarthome.gui.i18n.language import Language
    from smarthome.gui.i18n.words import load_words
    from smarthome.gui.session.session import Session
    from smarthome.gui.shell.window import Window
    from smarthome.speech.capture.microphone import Microphone
    from smarthome.speech.voices.speaker import Speaker

    language = Language(load_words(start.ontology, start.house.catalog), start.lang)
    link = link or WorkerLink(start)
    return Window(Session(start.house, language, link, Microphone(), Speaker(), settings=settings))


def run(
    start: ipc.Start,
    settings: SettingsFile | None = None,
    *,
    tour: bool = False,
    unopened: ipc.CannotOpen | None = None,
    worker: QProcess | None = None,
) -> int:
    """Show the window until it is closed. Raises SmartHomeError if it cannot start.

    `unopened` is the last house, if another had to take its place. `worker` was started early.
    """
    require_display()
    app = application()
    link = WorkerLink(start, process=worker)
    link.open()
    try:
        window = build_window(start, settings, link)
    except BaseException:
        link.close()
        raise
    if unopened:
        window.house_opener.fail(unopened.origin, unopened.cause)
    faults: list[str] = []

    def close_on_fault(report: ipc.Report) -> None:
        if isinstance(report, ipc.CannotStart):
            faults.append(report.cause)
            window.close()

    window.session.link.reported.connect(close_on_fault)
    window.appearance.show_as_last_time()
    parts = sorted(ipc.ModelKind, key=lambda part: tour and part is not ipc.ModelKind.LANGUAGE)
    QTimer.singleShot(0, window, lambda: window.session.open(parts))  # the tour needs no speech
    if tour:
        window.switcher.tour()
    gc.freeze()  # a full collection over all that was imported stalls the window for 0.1 s
    with _interruptible(), closing(window.session):
        status = app.exec()
    if faults:
        raise SmartHomeError(faults[0])
    return status


def photograph(
    start: ipc.Start, folder: Path, size: tuple[int, int], theme: ThemeChoice
) -> list[Path]:
    """Save a picture of each step of the tour, with or without a display. Raises SmartHomeError."""
    from smarthome.gui.screenshots import photograph_tour

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"{folder}: {error.strerror}") from None
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    settings = SettingsFile()
    settings.change(theme=theme)
    window = build_window(start, settings)
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    if layout := window.layout():  # a long caption must not change the size of a picture
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
    window.resize(*size)
    window.show()
    with _interruptible(), closing(window):
        window.session.models.start([ipc.ModelKind.LANGUAGE])
        return photograph_tour(window, folder)


@contextmanager
def _interruptible() -> Iterator[None]:
    """Qt's loop would swallow KeyboardInterrupt. The worker ends when this process does."""
    previous = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
