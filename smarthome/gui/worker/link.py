"""The window's end of the worker process. It neither waits nor needs a thread."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QProcess, Signal

from smarthome.gui.launch import WORKER, worker_process
from smarthome.gui.worker import framing, ipc
from smarthome.gui.worker.process import kill_group


class WorkerLink(QObject):
    reported = Signal(object)
    """A `ipc.Report`."""

    def __init__(
        self, start: ipc.Start, command: Sequence[str] = WORKER, process: QProcess | None = None
    ) -> None:
        super().__init__()
        self.start = start
        """How the next worker starts: it follows every switch."""
        self._command = command
        self._decoder = framing.Decoder()
        self.pid = 0
        """The worker's, while it is meant to be running."""
        self._process = process or worker_process()
        self._process.setParent(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._ended)
        self._process.errorOccurred.connect(self._failed)

    def open(self) -> None:
        """Starts a worker, unless one is running."""
        if self.pid:
            return
        self._decoder = framing.Decoder()
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._process.start(self._command[0], list(self._command[1:]))
        self.pid = self._process.processId()
        self.send(self.start)

    def send(self, request: ipc.Request) -> None:
        match request:
            case ipc.SwitchLanguage(lang):
                self.start = replace(self.start, lang=lang)
            case ipc.SwitchRecogniser(asr):
                self.start = replace(self.start, asr=asr)
            case ipc.HandsFree():
                self.start = replace(self.start, hands_free=request)
            case ipc.Tuning():
                self.start = replace(self.start, tuning=request)
        if self.pid:
            self._process.write(framing.encode(request))

    def close(self) -> None:
        """The memory is always on disk, and a download resumes, so it is simply killed."""
        pid, self.pid = self.pid, 0
        if pid:
            kill_group(pid)
            self._process.kill()
            self._process.waitForFinished()

    def _read(self) -> None:
        for report in self._decoder.feed(self._process.readAllStandardOutput().data()):
            if self.pid:
                self._pass_on(report)

    def _pass_on(self, report: ipc.Report) -> None:
        if isinstance(report, ipc.HouseLoaded):
            self.start = replace(self.start, house=report.house, origin=report.origin)
        self.reported.emit(report)

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self.pid = 0
            self.reported.emit(ipc.Died(self._process.errorString()))

    def _ended(self, code: int, status: QProcess.ExitStatus) -> None:
        pid, self.pid = self.pid, 0
        if pid:
            kill_group(pid)
            crashed = status == QProcess.ExitStatus.CrashExit
            cause = "it crashed or was killed" if crashed else f"exit code {code}"
            self.reported.emit(ipc.Died(cause))
