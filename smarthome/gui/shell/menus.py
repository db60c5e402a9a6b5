"""Every command of the window, with its shortcut."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from smarthome.dialog.policy.strategy import PolicyName
from smarthome.gui.i18n.words import Words
from smarthome.gui.shell.settings import ThemeChoice
from smarthome.storage.paths import DEMO_HOUSE

if TYPE_CHECKING:
    from smarthome.gui.shell.window import Window


@dataclass(frozen=True)
class Command:
    text: str
    run: Callable[[], object]
    keys: str = ""
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None


@dataclass(frozen=True)
class Choice:
    text: str
    options: tuple[Command, ...]


Entries = list[Command | Choice | None]
"""None is a separator."""


class Menus(QMenuBar):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self.setNativeMenuBar(False)
        self.by_text: dict[str, QAction] = {}
        self._commands: list[Command] = []
        menus = {"house": _house, "conversation": _conversation, "view": _view, "demo": _demo}
        for name, entries in menus.items():
            menu = self.addMenu("")
            self.by_text[f"menu_{name}"] = menu.menuAction()
            for entry in entries(window):
                self._add(menu, entry)
        session, theatre = window.session, window.theatre
        for signal in (
            *(session.housed, session.phase_changed, theatre.currentChanged, theatre.travelled),
            *(window.tuner.changed, window.appearance.changed),
        ):
            signal.connect(self._refresh)
        session.language.follow(self._reword)
        self._refresh()

    def _add(self, menu: QMenu, entry: Command | Choice | None) -> None:
        if entry is None:
            menu.addSeparator()
        elif isinstance(entry, Choice):
            inner = menu.addMenu("")
            self.by_text[entry.text], group = inner.menuAction(), QActionGroup(inner)
            for option in entry.options:
                self._add(inner, option)
                group.addAction(self.by_text[option.text])
        else:
            action = self.by_text[entry.text] = menu.addAction("")
            action.setShortcut(QKeySequence(entry.keys))
            action.setCheckable(entry.checked is not None)
            action.triggered.connect(lambda: entry.run())
            self._commands.append(entry)

    def _reword(self, words: Words) -> None:
        self.setAccessibleName(words.say("menus"))
        for key, action in self.by_text.items():
            action.setText(words.say(key))

    def _refresh(self) -> None:
        for command in self._commands:
            action = self.by_text[command.text]
            action.setEnabled(command.enabled())
            action.setChecked(bool(command.checked and command.checked()))


def _house(window: "Window") -> Entries:
    houses = window.houses

    def live() -> bool:
        return window.theatre.is_live

    return [
        Command("open_house", houses.choose_file, "Ctrl+O", live),
        Command("open_demo_house", partial(houses.open, DEMO_HOUSE), "", live),
        Command("connect_to", houses.ask_for_address, "", live),
        None,
        Command("quit", window.close, "Ctrl+Q"),
    ]


def _conversation(window: "Window") -> Entries:
    session, theatre, archive, tuner = window.session, window.theatre, window.archive, window.tuner

    def live() -> bool:
        return theatre.is_live

    def policy(name: PolicyName) -> Command:
        choose = partial(tuner.set, policy=name)
        return Command(f"policy_{name}", choose, "", live, lambda: tuner.tuning.policy is name)

    def switch_offers() -> None:
        tuner.set(offers=not tuner.tuning.offers)

    return [
        Command("start_over", session.reset, "Ctrl+N", lambda: live() and session.can_reset),
        None,
        Command("save", archive.save, "Ctrl+S"),
        Command("save_with_audio", partial(archive.save, audio=True)),
        Command("replay", archive.replay, "Ctrl+R"),
        Command("export", archive.export, "Ctrl+E"),
        None,
        Command("offers", switch_offers, "", live, lambda: tuner.tuning.offers),
        Choice("policy", tuple(map(policy, PolicyName))),
    ]


def _view(window: "Window") -> Entries:
    appearance, theatre = window.appearance, window.theatre

    def theme(choice: ThemeChoice) -> Command:
        choose = partial(appearance.choose_theme, choice)
        return Command(f"theme_{choice}", choose, checked=lambda: appearance.theme is choice)

    def present() -> None:
        appearance.present(not appearance.presenting)

    return [
        Command("earlier_turn", lambda: theatre.stage.belief.earlier.click(), "Ctrl+["),
        Command("later_turn", lambda: theatre.stage.belief.later.click(), "Ctrl+]"),
        # Escape is taken only when there is somewhere to go back to; the plan needs it too.
        Command("go_back", theatre.go_back, "Esc", lambda: theatre.can_go_back),
        None,
        Command("go_to_box", window.resume_typing, "Ctrl+L", lambda: theatre.is_live),
        Command("go_to_plan", lambda: theatre.stage.plan.setFocus(), "Ctrl+P"),
        None,
        Choice("theme", tuple(map(theme, ThemeChoice))),
        Command("presenter", present, "F5", checked=lambda: appearance.presenting),
        Command("full_screen", appearance.toggle_full_screen, "F11"),
    ]


def _demo(window: "Window") -> Entries:
    tuner = window.tuner

    def simulated() -> bool:
        return window.theatre.is_live and not window.session.is_real

    def comparing() -> bool:
        return tuner.tuning.compare

    return [
        Command("tour", window.theatre.tour, "Ctrl+T"),
        None,
        Command(
            "noise",
            lambda: tuner.test(not tuner.testing),
            "Ctrl+D",
            simulated,
            lambda: tuner.testing,
        ),
        Command(
            "side_by_side", lambda: tuner.compare(not comparing()), "Ctrl+B", simulated, comparing
        ),
    ]
