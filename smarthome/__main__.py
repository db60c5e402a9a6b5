"""Where the `smarthome` command begins, before anything slow has been imported."""

import os
import sys
from importlib.util import find_spec


def main() -> None:
    # Torch's idle threads spin for long by default, which makes it crawl beside any other work.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    worker = None
    if not sys.argv[1:] and find_spec("PySide6"):  # It is sure to be the window.
        from smarthome.gui.launch import early_worker

        worker = early_worker()
    from smarthome import cli

    cli.main(worker)


if __name__ == "__main__":
    main()
