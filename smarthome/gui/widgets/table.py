"""A read-only list of sections, whose rows wrap, fold like a tree, and are always plain text."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from smarthome.conversations.explain.rows import Row, Section
from smarthome.gui.theme import THEME, on_theme_change
from smarthome.gui.widgets.table_rows import (
    Edge,
    FigureLine,
    Heading,
    RowLine,
    TableLine,
    WorkingLine,
)

_Index = QModelIndex | QPersistentModelIndex
_LEAST_HEIGHT = 60


class Table(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self._zoom = 1.0
        self._lines: list[TableLine] = []
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setExpandsOnDoubleClick(False)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the cursor in the text box
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Painter(self))
        self.itemClicked.connect(_toggle)
        self.expanded.connect(self.updateGeometry)
        self.collapsed.connect(self.updateGeometry)
        on_theme_change(self._rewrap)

    @property
    def scale(self) -> float:
        return self._zoom * THEME.text_scale

    def show_sections(
        self, sections: Sequence[Section], zoom: float = 1, *, keep_place: bool = False
    ) -> None:
        """Workings that were open stay so, for a row of the same words."""
        place, top = self.verticalScrollBar().value(), self.invisibleRootItem()
        items = filter(None, map(top.child, range(top.childCount())))
        lines = (self.line(self.indexFromItem(item)) for item in items if item.isExpanded())
        opened = {
            line.row.text for line in lines if isinstance(line, RowLine) and line.row.workings
        }
        self.clear()
        self._zoom, self._lines = zoom, []
        for section in sections:
            told = " · ".join(filter(None, (section.title, section.unit, section.hint)))
            self._add(top, Heading(section, first=not self._lines), told)
            for row in section.rows:
                item = self._add_row(top, row, Edge() if row.children else None)
                for working in row.workings:
                    self._add(item, WorkingLine(working), str(working))
                if row.workings:
                    item.setExpanded(row.text in opened)
        self._rewrap()
        self.verticalScrollBar().setValue(place if keep_place else 0)

    def line(self, index: _Index) -> TableLine:
        return self._lines[int(index.data(Qt.ItemDataRole.UserRole))]

    def sizeHint(self) -> QSize:
        height, index = 2, self.model().index(0, 0)
        while index.isValid():
            height, index = height + self.rowHeight(index), self.indexBelow(index)
        return QSize(self.minimumSizeHint().width(), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, _LEAST_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._rewrap()

    def _rewrap(self) -> None:
        self.doItemsLayout()
        self.updateGeometry()

    def _add(self, parent: QTreeWidgetItem, line: TableLine, told: str) -> QTreeWidgetItem:
        """`told` is what a screen reader says."""
        item = QTreeWidgetItem(parent, [told])
        item.setData(0, Qt.ItemDataRole.UserRole, len(self._lines))
        self._lines.append(line)
        return item

    def _add_row(self, parent: QTreeWidgetItem, row: Row, edge: Edge | None) -> QTreeWidgetItem:
        line = FigureLine(row.figure) if row.figure else RowLine(row, edge)
        item = self._add(parent, line, str(row))
        for index, child in enumerate(row.children):
            later = [sibling.bar for sibling in row.children[index + 1 :]]
            rails = (*(edge.rails if edge else ()), sum(later) if later else None)
            self._add_row(item, child, Edge(rails))
        item.setExpanded(not row.folded)
        return item


def _toggle(item: QTreeWidgetItem) -> None:
    item.setExpanded(not item.isExpanded())


class _Painter(QStyledItemDelegate):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        table = self._table
        height = table.line(index).height(table.viewport().width() / table.scale)
        return QSize(1, round(height * table.scale))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        table = self._table
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(THEME.accent)
            painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.translate(option.rect.topLeft())
        painter.scale(table.scale, table.scale)
        width = table.viewport().width() / table.scale
        table.line(index).paint(painter, width, unfolded=table.isExpanded(index))
        painter.restore()
