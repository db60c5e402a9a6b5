"""Starts the worker and its models, and keeps a notice up for whatever is not ready."""

from functools import partial

from PySide6.QtCore import QObject

from smarthome.gui import wire
from smarthome.gui.link import Link
from smarthome.gui.notices import Notice, Notices
from smarthome.gui.text import tr

_WORKER = "worker"
_MEGABYTE = 1e6


class Readiness(QObject):
    def __init__(self, link: Link, notices: Notices) -> None:
        super().__init__()
        self._link, self._notices = link, notices
        self.running = False
        self.loaded: set[wire.Part] = set()
        link.reported.connect(self._hear)

    def start(self) -> None:
        self.running = True
        self._notices.post(_WORKER, Notice(tr("Starting. You can already type."), busy=True))
        self._link.open()
        for part in wire.Part:
            self._load(part)

    def require(self, part: wire.Part | None = None) -> bool:
        """Whether the worker, and this part, can be used. If not, the reason is shown again."""
        if self.running and (part is None or part in self.loaded):
            return True
        subject = part if self.running and part else _WORKER
        notice = self._notices.current.get(subject)
        if notice and not notice.busy:
            self._notices.post(subject, notice)
        else:
            self._notices.post("talk", Notice(tr("Speech is not ready yet. Typing works.")))
        return False

    def _load(self, part: wire.Part) -> None:
        self._notices.withdraw(part)
        self._link.send(wire.Load(part))

    def _hear(self, report: wire.Report) -> None:
        match report:
            case wire.Ready():
                self._notices.withdraw(_WORKER)
            case wire.Loading(part):
                self._notices.post(part, _loading(report))
            case wire.Loaded(part):
                self.loaded.add(part)
                self._notices.withdraw(part, *(["talk"] if part is wire.Part.SPEECH else []))
            case wire.LoadFailed(part, cause):
                notice = Notice(
                    f"{cause.rstrip('.')}. {_consequence(part)}", partial(self._load, part)
                )
                self._notices.post(part, notice)
            case wire.Died(cause):
                self.running = False
                self.loaded.clear()
                self._notices.withdraw(*wire.Part)
                text = tr("The assistant has stopped: {}. A retry starts the house afresh.")
                self._notices.post(_WORKER, Notice(text.format(cause), self.start))


def _loading(report: wire.Loading) -> Notice:
    if report.total:
        sizes = (report.done / _MEGABYTE, report.total / _MEGABYTE)
        text = tr("Downloading {}: {:.0f} of {:.0f} MB").format(report.title, *sizes)
        return Notice(text, busy=True, progress=report.done / report.total)
    texts = {
        wire.Part.SPEECH: tr("Loading speech recognition. You can already type."),
        wire.Part.LANGUAGE: tr("Loading the full language model."),
        wire.Part.VOICE: tr("Loading the voice."),
    }
    return Notice(texts[report.part], busy=True)


def _consequence(part: wire.Part) -> str:
    return {
        wire.Part.SPEECH: tr("Typing works."),
        wire.Part.LANGUAGE: tr("A smaller model is standing in."),
        wire.Part.VOICE: tr("Replies are only written."),
    }[part]
