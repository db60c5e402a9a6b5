"""Runs the tour without waiting, and saves a picture of each step."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QEventLoop
from PySide6.QtWidgets import QApplication

from smarthome.errors import FileError, SmartHomeError
from smarthome.gui.shell.window import Window
from smarthome.gui.worker import ipc

_LAYOUT_PASSES = 4
"""A change of text reaches the outer layouts and the scroll bars one pass at a time."""


def photograph_tour(window: Window, folder: Path) -> list[Path]:
    """The window must be shown, with its worker started. Raises SmartHomeError."""
    switcher, faults = window.switcher, list[str]()

    def note(report: ipc.Report) -> None:
        if isinstance(report, ipc.Died | ipc.CannotStart):
            faults.append(report.cause)

    window.session.link.reported.connect(note)
    switcher.failed.connect(faults.append)
    switcher.tour()
    if player := switcher.player:
        player.play(False)
    while player and not (player.slides or faults):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    if faults or not player:
        raise SmartHomeError(f"The tour cannot run: {faults[0]}")
    paths = []
    while not player.finished:
        player.step()
        paths.append(folder / f"tour-{player.number:02}.png")
        photograph(window, paths[-1])
    return paths


def photograph(window: Window, path: Path) -> None:
    for _ in range(_LAYOUT_PASSES):
        QApplication.processEvents()
    window.switcher.workspace.settle()
    buffer = QBuffer()
    window.grab().save(buffer, "PNG")
    try:
        path.write_bytes(buffer.data().data())
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
