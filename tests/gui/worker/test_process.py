import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import pytest
from pytestqt.qtbot import QtBot

from smarthome.gui.app import build_window
from smarthome.gui.launch import early_worker
from smarthome.gui.worker import framing, ipc
from smarthome.gui.worker.link import WorkerLink
from smarthome.gui.worker.outlook import Outlook
from smarthome.house.model import House
from smarthome.speech.capture.microphone import Recording
from smarthome.speech.listening.overheard import Circumstances, Verdict
from smarthome.speech.listening.states import Phase
from smarthome.speech.recogniser import Engine, RecogniserChoice
from smarthome.storage.paths import ONTOLOGY
from tests.gui.rigs.window import ENDLESS, SOUND, Rig, enter, show, visible_text

R = TypeVar("R")
ROOT = Path(__file__).parents[3]
STUB = (sys.executable, "-m", "tests.gui.rigs.stub_worker")
PATIENCE_MS = 120_000
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups and ps")


class Stubbed:
    def __init__(self, qtbot: QtBot, house: House, command: tuple[str, ...] = STUB) -> None:
        self._qtbot = qtbot
        self.reports: list[ipc.Report] = []
        self.link = WorkerLink(ipc.Start(house, ONTOLOGY, "en"), command)
        self.link.reported.connect(self._note)
        self.link.open()

    def _note(self, report: ipc.Report) -> None:
        if not isinstance(report, ipc.Clock | Outlook):
            self.reports.append(report)

    def next(self, kind: type[R]) -> R:
        """The next report of this kind. Those before it are dropped."""
        self._qtbot.waitUntil(lambda: kind in map(type, self.reports), timeout=PATIENCE_MS)
        while not isinstance(report := self.reports.pop(0), kind):
            pass
        return report

    def take(self, turn: ipc.TakeTurn) -> list[type]:
        """The kinds of report that come before the turn is finished."""
        self.link.send(turn)
        self._qtbot.waitUntil(lambda: ipc.Finished() in self.reports, timeout=PATIENCE_MS)
        kinds = [type(report) for report in self.reports[:-1]]
        self.reports.clear()
        return kinds

    def start_endless_download(self) -> int:
        """Returns the id of the process that the worker started for it."""
        self.link.send(ipc.Load(ipc.ModelKind.LANGUAGE))
        self.next(ipc.Loading)
        return int(self.next(ipc.Loading).title)


@pytest.fixture
def worker(qtbot: QtBot, house: House, monkeypatch: pytest.MonkeyPatch) -> Iterator[Stubbed]:
    monkeypatch.chdir(ROOT)
    stubbed = Stubbed(qtbot, house)
    yield stubbed
    stubbed.link.close()


def is_running(pid: int) -> bool:
    if Path("/proc/self").exists():
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False
    return subprocess.run(["ps", "-p", str(pid)], capture_output=True).returncode == 0


def python(code: str, *arguments: object) -> subprocess.CompletedProcess[str]:
    """Returns once the process and all its descendants have closed their standard error."""
    command = [sys.executable, "-c", code, *map(str, arguments)]
    timeout = PATIENCE_MS / 1000
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, timeout=timeout)


def test_messages_survive_being_split_anywhere() -> None:
    messages = [ipc.TakeTurn("hello"), ipc.StartOver(), ipc.Load(ipc.ModelKind.VOICE)]
    decoder, data = framing.Decoder(), b"".join(map(framing.encode, messages))
    assert [message for byte in data for message in decoder.feed(bytes([byte]))] == messages


def test_a_turn_is_answered_first_and_spoken_after(worker: Stubbed) -> None:
    worker.link.send(ipc.Load(ipc.ModelKind.VOICE))
    worker.next(ipc.Loaded)
    worker.link.send(ipc.MoveListener("study"))
    worker.link.send(ipc.TakeTurn("hello", aloud=True))
    assert worker.next(ipc.Answered).record.response.reply == "hello in study"
    worker.next(ipc.SpokenSentence)


def test_each_sentence_is_sent_as_it_is_made_in_the_voice_of_its_language(worker: Stubbed) -> None:
    for lang, text, sentences in (("en", "One. Two", 2), ("en", "거실", 0), ("ko", "네. 거실", 2)):
        worker.link.send(ipc.SwitchLanguage(lang))
        worker.link.send(ipc.Load(ipc.ModelKind.VOICE))
        worker.next(ipc.Loaded)
        reports = worker.take(ipc.TakeTurn(text, aloud=True))
        assert reports == [ipc.Answered, *sentences * [ipc.SpokenSentence]]
    assert worker.take(ipc.TakeTurn("hoarse", aloud=True)) == [ipc.Answered, ipc.LoadFailed]


def test_it_ticks_unasked_and_speaks_what_it_is_given(worker: Stubbed) -> None:
    worker.link.send(ipc.Load(ipc.ModelKind.VOICE))
    worker.next(ipc.Loaded)
    worker.link.send(ipc.TakeTurn("later"))
    announced = worker.next(ipc.Announced)
    assert worker.take(ipc.Speak(announced.reply)) == [ipc.SpokenSentence]


def test_a_sound_that_cannot_be_weighed_gets_a_verdict_all_the_same(worker: Stubbed) -> None:
    worker.next(ipc.Ready)
    worker.link.send(ipc.HandsFree(on=True))
    worker.link.send(ipc.Weigh(SOUND, Circumstances(0)))
    assert worker.next(ipc.Trouble).cause == "No network."
    assert worker.next(Verdict).dismisses


def test_a_streaming_recogniser_captions_each_turn_even_in_a_new_worker(worker: Stubbed) -> None:
    worker.link.send(ipc.SwitchRecogniser(RecogniserChoice(Engine.VOSK)))
    for _ in range(2):
        for first in (True, False, True):
            worker.link.send(ipc.CaptionAudio(SOUND, first))
        assert [worker.next(ipc.PartialTranscript).text for _ in range(3)] == ["la", "lala", "la"]
        worker.link.open()


def test_a_new_worker_starts_in_the_language_last_chosen(worker: Stubbed) -> None:
    worker.link.close()
    worker.link.send(ipc.SwitchLanguage("ko"))
    worker.link.open()
    worker.link.send(ipc.TakeTurn("lang"))
    assert worker.next(ipc.Answered).record.response.reply == "ko"


def test_failures_cost_one_turn_or_one_model(worker: Stubbed) -> None:
    worker.link.send(ipc.Load(ipc.ModelKind.SPEECH))
    assert worker.next(ipc.LoadFailed) == ipc.LoadFailed(ipc.ModelKind.SPEECH, "No network.")
    for text in ("refuse", "bug", "hello"):
        worker.link.send(ipc.TakeTurn(text))
    assert worker.next(ipc.TurnRefused).cause == "Too long."
    assert "KeyError" in worker.next(ipc.TurnRefused).cause
    worker.next(ipc.Answered)


def test_a_worker_that_dies_is_reported_and_can_be_replaced(worker: Stubbed) -> None:
    worker.link.send(ipc.TakeTurn("die"))
    assert worker.next(ipc.Died).cause == "exit code 3"
    worker.link.open()
    worker.next(ipc.Ready)


def test_a_worker_that_cannot_start_is_reported(qtbot: QtBot, house: House, tmp_path: Path) -> None:
    assert Stubbed(qtbot, house, (str(tmp_path / "missing"),)).next(ipc.Died).cause


@posix
def test_closing_in_mid_download_and_mid_turn_leaves_no_process(worker, qtbot: QtBot) -> None:
    pids = (worker.link.pid, worker.start_endless_download())
    worker.link.send(ipc.TakeTurn("hello"))
    worker.link.send(ipc.TakeTurn("hang"))
    worker.next(ipc.Finished)
    assert all(map(is_running, pids))
    worker.link.close()
    qtbot.waitUntil(lambda: not any(map(is_running, pids)))
    assert worker.reports == []


@posix
def test_closing_the_window_in_mid_recognition_ends_the_worker_and_says_nothing(
    qtbot: QtBot, house: House, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(ROOT)
    rig = Rig(
        house,
        link=WorkerLink(ipc.Start(house, ONTOLOGY, "en", RecogniserChoice(Engine.VOSK)), STUB),
    )
    show(qtbot, rig.window)
    rig.session.models.start([ipc.ModelKind.SPEECH])
    qtbot.waitUntil(lambda: bool(rig.session.models.loaded), timeout=PATIENCE_MS)
    with qtbot.waitSignal(rig.session.captioned, timeout=PATIENCE_MS):
        rig.session.microphone.ended.emit(Recording(ENDLESS, 0), None)
    pid = rig.link.pid
    assert (rig.session.phase, is_running(pid)) == (Phase.THINKING, True)
    rig.window.close()
    assert not is_running(pid)
    assert (rig.window.conversation.lines(), rig.session.notices.current) == ([], {})


@posix
def test_killing_the_window_leaves_no_process(qtbot: QtBot) -> None:
    result = python("""if True:
        import os, signal
        from PySide6.QtCore import QCoreApplication
        from smarthome.gui.worker import ipc
        from smarthome.gui.worker.link import WorkerLink
        from smarthome.house.file import load_house
        from tests.gui.worker.test_process import ONTOLOGY, STUB

        def hear(report):
            if isinstance(report, ipc.Loading) and report.title:
                print(link.pid, report.title, flush=True)
                os.kill(os.getpid(), signal.SIGKILL)

        app = QCoreApplication()
        link = WorkerLink(ipc.Start(load_house(), ONTOLOGY, "en"), STUB)
        link.reported.connect(hear)
        link.open()
        link.send(ipc.Load(ipc.ModelKind.LANGUAGE))
        link.send(ipc.TakeTurn("hang"))
        app.exec()
    """)
    worker, its_child = map(int, result.stdout.split())
    qtbot.waitUntil(lambda: not is_running(worker) and not is_running(its_child))


def test_a_worker_that_was_started_early_is_taken_over(qtbot: QtBot, house: House, request) -> None:
    process = early_worker()
    early = process.processId()
    link = WorkerLink(ipc.Start(house, ONTOLOGY, "en"), process=process)
    request.addfinalizer(link.close)
    link.open()
    link.send(ipc.TakeTurn("turn on the kettle"))
    answered = {"check_params_cb": lambda report: isinstance(report, ipc.Answered)}
    with qtbot.waitSignal(link.reported, timeout=PATIENCE_MS, **answered) as signal:
        pass
    assert signal.args[0].record.response.changes == {"kettle": {"power": True}}
    assert link.pid == early != 0


def test_with_no_models_the_real_worker_says_why_and_obeys_typing(
    qtbot: QtBot, house: House, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, request
) -> None:
    for variable in ("HF_HOME", "HF_HUB_CACHE", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, os.fspath(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    window = build_window(ipc.Start(house, ONTOLOGY, "en"))
    request.addfinalizer(window.close)
    show(qtbot, window)
    window.session.models.start()
    with qtbot.waitSignal(window.session.answered, timeout=PATIENCE_MS):
        enter(window, "turn on the kettle")
    assert window.plan.state["kettle"]["power"] is True
    qtbot.waitUntil(lambda: "HF_HUB_OFFLINE" in visible_text(window.notices), timeout=PATIENCE_MS)


def test_a_faulty_ontology_closes_the_window_which_never_imported_torch(tmp_path: Path) -> None:
    ontology = shutil.copytree(ONTOLOGY, tmp_path / "ontology")
    (ontology / "dialog.yaml").write_text("format: 99")
    code = """if True:
        import sys
        from pathlib import Path
        from smarthome.errors import SmartHomeError
        from smarthome.gui.session import session
        from smarthome.gui.worker import ipc
        from smarthome.gui import app
        from smarthome.house.file import load_house

        session.Microphone.check = session.Speaker.check = lambda _: None
        try:
            app.run(ipc.Start(load_house(), Path(sys.argv[1]), "en"))
        except SmartHomeError as error:
            print(error, {"torch", "onnxruntime"} & set(sys.modules))
    """
    result = python(code, ontology)
    assert str(ontology) in result.stdout
    assert result.stdout.endswith("set()\n")
    assert "Traceback" not in result.stderr
