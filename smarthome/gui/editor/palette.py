"""The devices and furniture that can be put on the plan: by a drag, a click and a tap, or Enter."""

from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QTabBar, QVBoxLayout

from smarthome.editing.workbench import Supply, Tool
from smarthome.gui.editor.canvas.sheet import draw_icon
from smarthome.gui.editor.canvas.view import Canvas
from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.building.furniture import draw_furniture
from smarthome.gui.plan.painting.canvas import Canvas as Shapes
from smarthome.gui.plan.painting.canvas import pen
from smarthome.gui.theme import THEME, on_theme_change, scaled
from smarthome.house.model import Device

_ICON = 32
_SHARPNESS = 2
_CELL = 86, 62
_COLUMNS = 2


class Palette(QFrame):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._canvas, self._bench = canvas, canvas.bench
        self.tabs = QTabBar(drawBase=False, expanding=True, usesScrollButtons=False)
        for _ in ("devices", "furniture"):
            self.tabs.addTab("")
        self.shelf = Shelf(canvas)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 8, 4, 4)
        column.addWidget(self.tabs)
        column.addWidget(self.shelf)
        self.tabs.currentChanged.connect(self._restock)
        on_theme_change(self._restock)
        canvas.language.follow(self._reword)

    def _restock(self) -> None:
        self._reword(self._canvas.language.words)

    def _reword(self, words: Words) -> None:
        stock, shelf = self._bench.stock, self.shelf
        self.tabs.setTabText(0, words.say("palette_devices"))
        self.tabs.setTabText(1, words.say("palette_furniture"))
        shelf.setAccessibleName(words.say("palette"))
        shelf.setGridSize(QSize(*map(scaled, _CELL)))
        shelf.setStyleSheet(
            f"QListWidget {{ background: transparent; border: none; font-size: {scaled(11)}px; }}"
            f"QListWidget::item {{ border-radius: 8px; }}"
            f"QListWidget::item:hover {{ background: {THEME.raised}; }}"
            f"QListWidget::item:selected {{ background: {THEME.bar}; }}"
        )
        self.setFixedWidth(_COLUMNS * scaled(_CELL[0]) + 20)
        shelf.clear()
        devices = self.tabs.currentIndex() == 0
        shelf.supplies = [
            Supply(kind, devices) for kind in (stock.types if devices else stock.furniture)
        ]
        for supply in shelf.supplies:
            kind, lang = supply.kind, words.lang
            name = stock.type_names(kind)[lang][0] if devices else stock.furniture_name(kind, lang)
            item = QListWidgetItem(self._icon(supply, words), name, shelf)
            item.setSizeHint(shelf.gridSize() - QSize(2, 2))

    def _icon(self, supply: Supply, words: Words) -> QIcon:
        stock, house, kind = self._bench.stock, self._bench.house, supply.kind
        pixmap = QPixmap(_SHARPNESS * _ICON, _SHARPNESS * _ICON)
        pixmap.setDevicePixelRatio(_SHARPNESS)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(_ICON / 2, _ICON / 2)
            if supply.is_device:
                state, aliases = stock.first_state(house, kind), house.catalog.aliases_of(kind)
                device = Device(kind, {}, kind, "", (0, 0), state, aliases=aliases)
                draw_icon(painter, house, words, device, QPointF(), _ICON / 2 - 1)
            else:
                painter.setPen(pen(None, 0))
                Shapes(painter).box((0, 0), (_ICON, _ICON), QColor(THEME.woods[2]), 5)
                piece = stock.piece(kind, (0, -0.4 * (kind == "doorway")))
                painter.scale(*2 * [(_ICON - 6) / max(piece.size)])
                draw_furniture(painter, piece)
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # which Qt would otherwise tint
        return icon


class Shelf(QListWidget):
    """It follows the mouse itself, so that the plan can show what a drop would make."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas, self._bench = canvas, canvas.bench
        self.supplies: list[Supply] = []
        self._taken: Supply | None = None
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setIconSize(QSize(_ICON, _ICON))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._bench.listeners.append(self._follow)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.indexAt(event.position().toPoint()).row()
        if row >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self._canvas.pressed.emit()
            self._taken = self.supplies[row]
            self.setCurrentRow(row)
            self.item(row).setSelected(True)
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._taken:
            self._canvas.hover(self._taken, event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not (supply := self._taken):
            return
        self._taken, bench = None, self._bench
        self.viewport().unsetCursor()
        if at := self._canvas.hover(None, event.globalPosition().toPoint()):
            bench.put(supply, at)
        else:
            clicked = self.viewport().rect().contains(event.position().toPoint())
            tool = bench.tool if bench.tool in (Tool.DRAW, Tool.MOVE) else Tool.DRAW
            bench.use(tool, supply if clicked and supply != bench.held else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self._canvas.hover(None, QPoint())
            self._bench.put(self.supplies[self.currentRow()], self._canvas.keys.here)
            self._canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        if not (self._bench.held or self._taken):
            self.clearSelection()
