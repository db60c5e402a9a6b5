"""What comes before the window: the display, Qt, and the worker's process. It imports little."""

import os
import sys

from PySide6.QtCore import QCoreApplication, QProcess
from PySide6.QtWidgets import QApplication

from smarthome.errors import SmartHomeError

# -P: a stray torch.py in the user's working directory must not be imported.
WORKER = (sys.executable, "-P", "-m", "smarthome.gui.worker.process")


def has_display() -> bool:
    ways = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, ways))


def require_display() -> None:
    """Without one, Qt aborts the process and blames a missing library."""
    if not has_display():
        raise SmartHomeError(
            "There is no display for the window. `smarthome chat` works in a terminal."
        )


def application() -> QCoreApplication:
    app = QApplication.instance() or QApplication(["smarthome"])
    QApplication.setStyle("Fusion")  # the one style that follows a palette on every system
    return app


def worker_process() -> QProcess:
    """Not yet started."""
    process = QProcess()
    process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
    return process


def early_worker() -> QProcess | None:
    """It imports torch while this process imports the rest, and then waits for its `Start`."""
    if not has_display():
        return None
    application()
    process = worker_process()
    process.start(WORKER[0], list(WORKER[1:]))
    return process
