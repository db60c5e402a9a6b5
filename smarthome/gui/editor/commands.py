"""Every command of the editor, with its shortcut."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar, QPushButton

from smarthome.editing.workbench import Tool
from smarthome.gui.editor.beginning import Beginning
from smarthome.gui.editor.canvas.keys import ZOOM_STEP
from smarthome.gui.editor.canvas.view import Canvas
from smarthome.gui.editor.dictation import DictationBar
from smarthome.gui.editor.keeping import Keeping
from smarthome.gui.editor.palette import Palette
from smarthome.gui.editor.panel.side_panel import SidePanel
from smarthome.gui.i18n.words import Words
from smarthome.gui.widgets.command import Command
from smarthome.gui.widgets.plain_text import button

_ALWAYS = ("new_house", "leave_editor", "quit")
"""The others need a draft on show."""


@dataclass(frozen=True)
class CommandTargets:
    canvas: Canvas
    palette: Palette
    panel: SidePanel
    dictation: DictationBar
    keeping: Keeping
    beginning: Beginning
    shows_sheet: Callable[[], bool]
    commit: Callable[[], object]
    show_start: Callable[[], object]
    leave: Callable[[], object]
    quit: Callable[[], object]


class EditorMenus(QMenuBar):
    def __init__(self, targets: CommandTargets) -> None:
        super().__init__()
        self.setNativeMenuBar(False)
        self._targets = targets
        self.by_text: dict[str, QAction] = {}
        self.buttons: dict[str, QPushButton] = {}
        self._commands: list[Command] = []
        for name, commands in {
            "house": _house,
            "edit": _edit,
            "picture": _picture,
            "view": _view,
        }.items():
            menu = self.addMenu("")
            self.by_text[f"menu_{name}"] = menu.menuAction()
            for command in commands(targets):
                if command is None:
                    menu.addSeparator()
                else:
                    self._bind(menu.addAction(""), command)
        targets.canvas.language.follow(self._reword)

    def button(self, key: str, sign: str = "", style: str = "") -> QPushButton:
        """It shows the `sign`, or else the command's name."""
        action, result = self.by_text[key], button(style=style)

        def follow() -> None:
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            result.setText(sign or action.text())
            result.setAccessibleName(action.text())
            result.setToolTip(f"{action.text()} ({keys})" if keys else action.text())
            result.setEnabled(action.isEnabled())
            result.setChecked(action.isChecked())

        result.setCheckable(action.isCheckable())
        action.changed.connect(follow)
        result.clicked.connect(action.trigger)
        result.clicked.connect(follow)  # a click on the tool in use must not uncheck it
        follow()
        self.buttons[key] = result
        return result

    def refresh(self) -> None:
        shows_sheet = self._targets.shows_sheet()
        for command in self._commands:
            action = self.by_text[command.text]
            action.setEnabled((shows_sheet or command.text in _ALWAYS) and command.enabled())
            action.setChecked(bool(command.checked and command.checked()))

    def _bind(self, action: QAction, command: Command) -> None:
        def run() -> None:
            self._targets.commit()
            command.run()

        action.setShortcut(QKeySequence(command.keys))
        action.setAutoRepeat(command.repeats)
        action.setCheckable(command.checked is not None)
        action.triggered.connect(run)
        self.by_text[command.text] = action
        self._commands.append(command)

    def _reword(self, words: Words) -> None:
        self.setAccessibleName(words.say("menus"))
        for key, action in self.by_text.items():
            action.setText(words.say(key))


def _house(targets: CommandTargets) -> list[Command | None]:
    bench, keeping = targets.canvas.bench, targets.keeping
    return [
        Command("new_house", targets.show_start, "Ctrl+Shift+N"),
        None,
        Command("save_house", keeping.save, "Ctrl+S", repeats=False),
        Command("save_house_as", keeping.save_as, "Ctrl+Shift+S", lambda: not bench.draft.is_real),
        Command("discard_changes", targets.beginning.afresh, "", lambda: bench.draft.is_unsaved),
        None,
        Command("try_it", keeping.try_it, "F4", repeats=False),
        Command("leave_editor", targets.leave, "Ctrl+W"),
        Command("quit", targets.quit, "Ctrl+Q"),
    ]


def _edit(targets: CommandTargets) -> list[Command | None]:
    bench = targets.canvas.bench

    def selects(*kinds: str) -> Callable[[], bool]:
        return lambda: bench.selected is not None and bench.selected.kind in kinds

    return [
        Command("undo", bench.undo, "Ctrl+Z", lambda: bench.draft.can_undo),
        Command("redo", bench.redo, "Ctrl+Shift+Z", lambda: bench.draft.can_redo),
        None,
        _tool(targets, Tool.DRAW, "Ctrl+1"),
        _tool(targets, Tool.MOVE, "Ctrl+2"),
        None,
        Command("rename", targets.panel.edit_name, "F2", selects("room", "device")),
        Command("turn", bench.turn, "Ctrl+R", selects("furniture")),
        Command("remove", bench.remove, "", selects("room", "device", "furniture", "corner")),
        None,
        Command("add_floor", bench.add_floor, "", lambda: not bench.draft.is_real),
    ]


def _picture(targets: CommandTargets) -> list[Command | None]:
    canvas = targets.canvas

    def has_picture() -> bool:
        return canvas.bench.draft.now.backdrop is not None

    return [
        Command("choose_picture", targets.beginning.add_picture, "Ctrl+I"),
        _tool(targets, Tool.SCALE, "Ctrl+3", has_picture),
        _tool(targets, Tool.SLIDE_PICTURE, "Ctrl+4", has_picture),
        Command("remove_picture", canvas.bench.remove_picture, "", has_picture),
    ]


def _view(targets: CommandTargets) -> list[Command | None]:
    canvas = targets.canvas
    return [
        Command("go_to_box", targets.dictation.box.setFocus, "Ctrl+L"),
        Command("go_to_plan", canvas.setFocus, "Ctrl+P"),
        Command("go_to_palette", targets.palette.shelf.setFocus, "Ctrl+K"),
        Command("go_to_panel", targets.panel.tabs.setFocus, "Ctrl+J"),
        None,
        Command("zoom_in", partial(canvas.zoom, ZOOM_STEP), "Ctrl++"),
        Command("zoom_out", partial(canvas.zoom, 1 / ZOOM_STEP), "Ctrl+-"),
        Command("fit", canvas.show_all, "Ctrl+0"),
    ]


def _tool(
    targets: CommandTargets, tool: Tool, keys: str, enabled: Callable[[], bool] = lambda: True
) -> Command:
    bench = targets.canvas.bench
    return Command(
        f"tool_{tool}", partial(bench.use, tool), keys, enabled, lambda: bench.tool is tool
    )
