"""Every command of the window, with its shortcut."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import cast

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from smarthome.dialog.policy.strategy import PolicyName
from smarthome.gui.i18n.words import Words
from smarthome.gui.session.session import Session
from smarthome.gui.settings import ThemeChoice
from smarthome.gui.shell.appearance import Appearance
from smarthome.gui.shell.conversation_files import ConversationFiles
from smarthome.gui.shell.editor_switch import EditorSwitch
from smarthome.gui.shell.experiment_controls import ExperimentControls
from smarthome.gui.shell.opening.house_opener import HouseOpener
from smarthome.gui.shell.show_switcher import ShowSwitcher
from smarthome.gui.widgets.command import Command
from smarthome.storage.paths import DEMO_HOUSE


@dataclass(frozen=True)
class MenuTargets:
    """The parts of the window that the commands work on."""

    session: Session
    switcher: ShowSwitcher
    appearance: Appearance
    experiments: ExperimentControls
    house_opener: HouseOpener
    editor: EditorSwitch
    conversation_files: ConversationFiles
    resume_typing: Callable[[], object]
    close: Callable[[], object]


@dataclass(frozen=True)
class Submenu:
    text: str
    options: tuple[Command, ...]


Entries = list[Command | Submenu | None]
"""None is a separator."""


class Menus(QMenuBar):
    def __init__(self, targets: MenuTargets) -> None:
        super().__init__()
        self.setNativeMenuBar(False)
        self.by_text: dict[str, QAction] = {}
        self._commands: list[Command] = []
        menus = {"house": _house, "conversation": _conversation, "view": _view, "demo": _demo}
        for name, entries in menus.items():
            menu = self.addMenu("")
            self.by_text[f"menu_{name}"] = menu.menuAction()
            for entry in entries(targets):
                self._add(menu, entry)
        self._add_recent_houses(targets.house_opener.recent)
        session, switcher = targets.session, targets.switcher
        for signal in (
            *(
                session.house_changed,
                session.phase_changed,
                switcher.currentChanged,
                switcher.travelled,
            ),
            *(targets.experiments.changed, targets.appearance.changed),
        ):
            signal.connect(self._refresh)
        session.language.follow(self._reword)
        self._refresh()

    def _add_recent_houses(self, recent: QMenu) -> None:
        before = self.by_text["open_demo_house"]
        self.by_text["recent_houses"] = cast(QMenu, before.parent()).insertMenu(before, recent)

    def _add(self, menu: QMenu, entry: Command | Submenu | None) -> None:
        if entry is None:
            menu.addSeparator()
        elif isinstance(entry, Submenu):
            inner = menu.addMenu("")
            self.by_text[entry.text], group = inner.menuAction(), QActionGroup(inner)
            for option in entry.options:
                self._add(inner, option)
                group.addAction(self.by_text[option.text])
        else:
            action = self.by_text[entry.text] = menu.addAction("")
            action.setShortcut(QKeySequence(entry.keys))
            action.setAutoRepeat(entry.repeats)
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
        self.by_text["recent_houses"].setEnabled(self.by_text["open_house"].isEnabled())


def _house(targets: MenuTargets) -> Entries:
    house_opener, session = targets.house_opener, targets.session

    def live() -> bool:
        return targets.switcher.is_live

    return [
        Command("new_house", targets.editor.new_house, "Ctrl+Shift+N", live),
        Command("edit_house", targets.editor.edit_house, "F4", live, repeats=False),
        None,
        Command("open_house", house_opener.choose_file, "Ctrl+O", live),
        Command("open_demo_house", partial(house_opener.open, DEMO_HOUSE), "", live),
        Command("connect_to", house_opener.ask_for_address, "", live),
        None,
        Command(
            "reset_house",
            house_opener.ask_to_reset,
            enabled=lambda: live() and session.can_reset and not session.is_real,
        ),
        None,
        Command("quit", targets.close, "Ctrl+Q"),
    ]


def _conversation(targets: MenuTargets) -> Entries:
    session, switcher, conversation_files, experiments = (
        targets.session,
        targets.switcher,
        targets.conversation_files,
        targets.experiments,
    )

    def live() -> bool:
        return switcher.is_live

    def policy(name: PolicyName) -> Command:
        choose = partial(experiments.set, policy=name)
        return Command(
            f"policy_{name}", choose, "", live, lambda: experiments.tuning.policy is name
        )

    def switch_offers() -> None:
        experiments.set(offers=not experiments.tuning.offers)

    def can_undo() -> bool:
        return live() and not experiments.tuning.compare

    return [
        Command("undo", session.undo, "Ctrl+Z", can_undo, repeats=False),
        Command("redo", session.redo, "Ctrl+Shift+Z", can_undo, repeats=False),
        None,
        Command("start_over", session.reset, "Ctrl+N", lambda: live() and session.can_reset),
        None,
        Command("save", conversation_files.save, "Ctrl+S"),
        Command("save_with_audio", partial(conversation_files.save, audio=True)),
        Command("replay", conversation_files.replay, "Ctrl+R"),
        Command("export", conversation_files.export, "Ctrl+E"),
        None,
        Command("offers", switch_offers, "", live, lambda: experiments.tuning.offers),
        Submenu("policy", tuple(map(policy, PolicyName))),
    ]


def _view(targets: MenuTargets) -> Entries:
    appearance, switcher = targets.appearance, targets.switcher

    def theme(choice: ThemeChoice) -> Command:
        choose = partial(appearance.choose_theme, choice)
        return Command(f"theme_{choice}", choose, checked=lambda: appearance.theme is choice)

    def present() -> None:
        appearance.present(not appearance.presenting)

    return [
        Command("earlier_turn", lambda: switcher.workspace.belief.earlier.click(), "Ctrl+["),
        Command("later_turn", lambda: switcher.workspace.belief.later.click(), "Ctrl+]"),
        # Escape is taken only when there is somewhere to go back to; the plan needs it too.
        Command("go_back", switcher.go_back, "Esc", lambda: switcher.can_go_back),
        None,
        Command("go_to_box", targets.resume_typing, "Ctrl+L", lambda: switcher.is_live),
        Command("go_to_plan", lambda: switcher.workspace.plan.setFocus(), "Ctrl+P"),
        None,
        Submenu("theme", tuple(map(theme, ThemeChoice))),
        Command("presenter", present, "F5", checked=lambda: appearance.presenting),
        Command("full_screen", appearance.toggle_full_screen, "F11"),
    ]


def _demo(targets: MenuTargets) -> Entries:
    experiments = targets.experiments

    def simulated() -> bool:
        return targets.switcher.is_live and not targets.session.is_real

    def bench(page: str) -> Command:
        def show() -> None:
            targets.switcher.workspace.belief.show_page(page)

        return Command(f"bench.menu_{page}", show, enabled=lambda: targets.switcher.is_live)

    def comparing() -> bool:
        return experiments.tuning.compare

    return [
        Command("tour", targets.switcher.tour, "Ctrl+T"),
        Command("tour_of_demo", targets.switcher.tour_demo_house),
        None,
        Command(
            "noise",
            lambda: experiments.show_noise_bar(not experiments.noise_bar_shown),
            "Ctrl+D",
            simulated,
            lambda: experiments.noise_bar_shown,
        ),
        Command(
            "side_by_side",
            lambda: experiments.compare(not comparing()),
            "Ctrl+B",
            simulated,
            comparing,
        ),
        None,
        *map(bench, ("what_if", "trial")),
    ]
