"""Says what the window would open on. Runs as a process, since Qt aborts if it finds nothing."""

import sys

from PySide6.QtGui import QGuiApplication

from smarthome.errors import SmartHomeError
from smarthome.gui.launch import require_display
from smarthome.gui.widgets.plain_text import can_show


def main(sample: str, no_font: str) -> None:
    try:
        require_display()
    except SmartHomeError as error:
        sys.exit(str(error))
    app = QGuiApplication(["smarthome"])
    if not can_show(sample):
        sys.exit(no_font)
    size = app.primaryScreen().size()
    print(f"{app.platformName()}, {size.width()} by {size.height()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
