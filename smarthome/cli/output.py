"""What the commands show on standard error."""

from typing import Any

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn


def printable(text: str) -> str:
    """With control characters spelt out, so that no id or name can control the terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


class _EscapingConsole(Console):
    def print(self, *objects: Any, **options: Any) -> None:
        escaped = (
            "\n".join(map(printable, item.split("\n"))) if isinstance(item, str) else item
            for item in objects
        )
        super().print(*escaped, **options)


errors = _EscapingConsole(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


class DownloadBar:
    """Shows a bar on standard error for as long as a download runs."""

    def __init__(self) -> None:
        self._bar: Progress | None = None

    def __call__(self, title: str, done: int, total: int) -> None:
        if done >= total:
            self.close()
            return
        if self._bar is None:
            errors.print(f"Downloading {title} ({total / 1e6:.0f} MB), once.")
            columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
            self._bar = Progress(*columns, console=errors, redirect_stdout=False, transient=True)
            self._bar.add_task(title, total=total)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = None
