"""A real window with a fake worker, microphone, speaker and clock, and ways to work it."""

import os
from dataclasses import replace
from datetime import datetime
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, QPoint, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMessageBox, QPushButton, QWidget
from pytestqt.qtbot import QtBot

from smarthome.errors import AudioDeviceError
from smarthome.gui.i18n.language import Language
from smarthome.gui.i18n.words import load_words
from smarthome.gui.session.session import Session
from smarthome.gui.settings import SettingsFile
from smarthome.gui.shell.window import Window
from smarthome.gui.worker import ipc
from smarthome.house.file import load_house
from smarthome.house.model import House, Point
from smarthome.messages import Audio, Response, Settings, SystemAct, TurnRecord
from smarthome.speech.capture.microphone import Recording
from smarthome.storage.paths import ONTOLOGY

os.environ["QT_QPA_PLATFORM"] = "offscreen"

SOUND = Audio(np.ones(16, np.float32), 16_000)
ENDLESS = Audio(np.ones(17, np.float32), 16_000)
"""The stub worker never finishes recognising this."""
SILENCE = Audio(np.zeros(0, np.float32), 16_000)
WORDS = load_words(ONTOLOGY, load_house().catalog)


def initial_state(house: House, **changes: dict[str, Any]) -> Settings:
    return {key: {**d.initial, **changes.get(key, {})} for key, d in house.devices.items()}


def record_of(house: House, reply: str = "", **fields: Any) -> TurnRecord:
    response = Response(SystemAct.INFORM, reply)
    empty = TurnRecord(datetime(2027, 3, 1), (), (), (), (), (), (), response, {}, {})
    return replace(empty, **{"state": initial_state(house), **fields})


def show(qtbot: QtBot, window: Window, size: tuple[int, int] = (1366, 700)) -> None:
    qtbot.addWidget(window)
    window.resize(*size)
    with qtbot.waitActive(window):
        window.show()


def pixel(window: Window, metres: Point) -> QPoint:
    on_plan = window.plan.picture.to_pixels.map(QPointF(*metres))
    return window.plan.mapTo(window, on_plan.toPoint())


def tap(window: Window, metres: Point) -> None:
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=pixel(window, metres))


def type_text(window: Window, text: str) -> None:
    for character in text:
        QTest.keyClick(window.windowHandle(), character)


def enter(window: Window, text: str) -> None:
    type_text(window, text)
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)


def hold_space(window: Window) -> None:
    QTest.keyPress(window.windowHandle(), Qt.Key.Key_Space)


def release_space(window: Window) -> None:
    QTest.keyRelease(window.windowHandle(), Qt.Key.Key_Space)


def expire(timer: QTimer) -> None:
    """Let a single-shot timer run out, if it is running."""
    if timer.isActive():
        timer.stop()
        timer.timeout.emit()


def visible_text(widget: QWidget) -> str:
    return " ".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def click(widget: QWidget, text: str) -> None:
    (button,) = (b for b in widget.findChildren(QPushButton) if b.isVisible() and b.text() == text)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def answer_dialog(window: Window, text: str) -> None:
    (box,) = (box for box in window.findChildren(QMessageBox) if box.isVisible())
    click(box, text)


class FakeLink(QObject):
    reported = Signal(object)

    def __init__(self, start: ipc.Start) -> None:
        super().__init__()
        self.start = start
        self.sent: list[ipc.Request] = []
        self.openings = 0

    def open(self) -> None:
        self.openings += 1

    def send(self, request: ipc.Request) -> None:
        self.sent.append(request)
        if isinstance(request, ipc.SwitchRecogniser):
            self.start = replace(self.start, asr=request.asr)

    def close(self) -> None:
        pass


def command(window: Window, key: str) -> None:
    """Choose an item of the menus."""
    action = window.menus.by_text[key]
    assert action.isEnabled()
    action.trigger()


def press(window: Window, keys: str) -> None:
    QTest.keySequence(window.windowHandle(), QKeySequence(keys))


class FakeDevice:
    """A microphone or a speaker."""

    def __init__(self, rig: "Rig") -> None:
        self._rig = rig
        self.fault = ""
        self.name: str | None = None
        self.plugged_in = ["Built-in"]
        self.unread = SILENCE
        self.recording = self.playing = self.full = False
        self.level = self._started_at = 0.0

    def check(self) -> None:
        if self.fault:
            raise AudioDeviceError(self.fault)

    def choices(self) -> list[str]:
        return self.plugged_in

    def read(self) -> Recording:
        self.check()
        audio, self.unread = self.unread, SILENCE
        return Recording(audio, self._rig.now - len(audio.samples) / audio.rate)

    def close(self) -> None:
        self.recording = False

    def start(self) -> None:
        self.check()
        self.recording, self._started_at = True, self._rig.now

    def play(self, audio: Audio) -> None:
        self.check()
        self.playing = True

    def stop(self) -> Recording:
        was_recording, self.recording, self.playing = self.recording, False, False
        if was_recording:
            self.check()
        return Recording(SOUND, self._started_at, self.full)


class Rig:
    def __init__(
        self,
        house: House,
        lang: str = "en",
        settings: SettingsFile | None = None,
        link: FakeLink | None = None,
    ) -> None:
        self.house, self.now = house, 100.0
        self.link = link or FakeLink(ipc.Start(house, ONTOLOGY, lang))
        self.microphone, self.speaker = FakeDevice(self), FakeDevice(self)
        self.session = Session(
            house,
            Language(WORDS, lang),
            self.link,
            self.microphone,
            self.speaker,
            lambda: self.now,
            settings,
        )
        self.window = Window(self.session)

    @property
    def turns(self) -> list[ipc.TakeTurn]:
        return [request for request in self.link.sent if isinstance(request, ipc.TakeTurn)]

    def boot(self, parts: tuple[ipc.ModelKind, ...] = tuple(ipc.ModelKind)) -> None:
        self.session.open()
        self.report(ipc.Ready(initial_state(self.house)), *map(ipc.Loaded, parts))

    def report(self, *reports: ipc.Report) -> None:
        for report in reports:
            self.link.reported.emit(report)

    def answer(self, reply: str = "", speech: Audio | None = None, **fields: Any) -> None:
        spoken = [ipc.SpokenSentence(speech)] if speech else []
        self.report(ipc.Answered(record_of(self.house, reply, **fields)), *spoken, ipc.Finished())

    def exchange(self, reply: str = "", speech: Audio | None = None, **fields: Any) -> None:
        enter(self.window, "hello")
        self.answer(reply, speech, **fields)

    def let_go(self) -> None:
        """A second later the talk key comes up, and the recording ends."""
        self.now += 1
        release_space(self.window)
        expire(self.session.microphone.tail)
