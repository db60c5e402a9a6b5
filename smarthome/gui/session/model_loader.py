"""Starts the worker and its models, and keeps a notice up for whatever is not ready."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from smarthome.gui.i18n.words import Phrase
from smarthome.gui.notices import Notice, Notices
from smarthome.gui.worker import ipc
from smarthome.gui.worker.link import WorkerLink

_WORKER = "worker"
_MEGABYTE = 1e6


class ModelLoader(QObject):
    changed = Signal()
    """`loaded`, `held` or `understands` may have another value."""

    def __init__(self, link: WorkerLink, notices: Notices) -> None:
        super().__init__()
        self._link, self._notices = link, notices
        self.running = False
        self.loaded: set[ipc.ModelKind] = set()
        self._asked: Counter[ipc.ModelKind] = Counter()
        self._holds: set[str] = set()
        self._downloading = False
        link.reported.connect(self._on_report)

    @property
    def held(self) -> bool:
        return bool(self._holds)

    @property
    def understands(self) -> bool:
        """The language model is not worth waiting for: loaded, failed, or behind a download."""
        return self.running and (self._downloading or not self._asked[ipc.ModelKind.LANGUAGE])

    def hold(self, reason: str, held: bool) -> None:
        self._holds = self._holds | {reason} if held else self._holds - {reason}
        self.changed.emit()

    def start(self, parts: Iterable[ipc.ModelKind] = ipc.ModelKind) -> None:
        self.running = True
        self._notices.post(_WORKER, Notice(Phrase("starting"), busy=True))
        self._link.open()
        self.load(*parts)

    def load(self, *parts: ipc.ModelKind) -> None:
        """Also used after a failure or a switch. Only the last load of a part counts."""
        for part in parts if self.running else ():
            self.loaded.discard(part)
            self._asked[part] += 1
            self._notices.withdraw(part)
            self._link.send(ipc.Load(part))
        self.changed.emit()

    def require(self, part: ipc.ModelKind | None = None) -> bool:
        """Whether the worker, and this part, can be used. If not, the reason is shown again."""
        if self.held:
            return False
        if self.running and (part is None or part in self.loaded):
            return True
        subject = part if self.running and part else _WORKER
        notice = self._notices.current.get(subject)
        if notice and not notice.busy:
            self._notices.post(subject, notice)
        else:
            self._notices.post("talk", Notice(Phrase("speech_not_ready")))
        return False

    def _on_report(self, report: ipc.Report) -> None:
        match report:
            case ipc.Ready():
                self._notices.withdraw(_WORKER)
            case ipc.Loading(part):
                self._notices.post(part, _loading(report))
                self._downloading = report.total > 0
                self.changed.emit()
            case ipc.Loaded(part) | ipc.LoadFailed(part) if self._asked[part] > 1:
                self._asked[part] -= 1
            case ipc.Loaded(part):
                self._asked[part] = 0
                self.loaded.add(part)
                self._notices.withdraw(part, *(["talk"] if part is ipc.ModelKind.SPEECH else []))
                self.changed.emit()
            case ipc.LoadFailed(part, cause):
                self._asked[part] = 0
                text = Phrase(f"{part}_failed", {"cause": cause.rstrip(".")})
                self._notices.post(part, Notice(text, partial(self.load, part)))
                self.changed.emit()
            case ipc.Died(cause):
                self.running = False
                self.loaded.clear()
                self._asked.clear()
                self._notices.withdraw(*ipc.ModelKind)
                self._notices.post(_WORKER, Notice(Phrase("stopped", {"cause": cause}), self.start))
                self.changed.emit()


def _loading(report: ipc.Loading) -> Notice:
    if not report.total:
        return Notice(Phrase(f"{report.part}_loading"), busy=True)
    sizes = {"done": round(report.done / _MEGABYTE), "total": round(report.total / _MEGABYTE)}
    text = Phrase(f"{report.part}_downloading", sizes)
    return Notice(text, busy=True, progress=report.done / report.total)
