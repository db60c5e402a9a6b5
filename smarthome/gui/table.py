"""A read-only tree or table of plain text, whose last column is a number over a bar."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from smarthome.gui.text import tooltip
from smarthome.gui.theme import THEME

BAR = Qt.ItemDataRole.UserRole
"""The length of a row's bar, from 0 to 1."""
_NUMBER_WIDTH = 62
_FEWEST_ROWS = 4
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Table(QTreeWidget):
    def __init__(self, *widths: int) -> None:
        """The first column stretches; `widths` are those of the ones between it and the last."""
        super().__init__()
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setIndentation(12)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # rivals differ in their last words
        self.setColumnCount(len(widths) + 2)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegateForColumn(len(widths) + 1, _Bar(self))
        self.headerItem().setTextAlignment(len(widths) + 1, _RIGHT)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, width in enumerate((*widths, _NUMBER_WIDTH), 1):
            self.setColumnWidth(column, width)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

    def name_columns(self, *headings: str) -> None:
        self.setHeaderLabels(headings)
        self.setAccessibleName(headings[0])

    def add(
        self, cells: Sequence[str], bar: float, parent: QTreeWidgetItem | None = None, tip: str = ""
    ) -> QTreeWidgetItem:
        row = QTreeWidgetItem(parent or self.invisibleRootItem(), list(cells))
        last = len(cells) - 1
        row.setData(last, BAR, float(bar))
        row.setTextAlignment(last, _RIGHT)
        for column in range(len(cells)):
            row.setToolTip(column, tooltip(tip or "\n".join(filter(None, cells[:last]))))
            if 0 < column < last:
                row.setForeground(column, QColor(THEME.muted))
        return row

    def annotate(self, row: QTreeWidgetItem, text: str) -> None:
        """Give a row a second line."""
        note = QTreeWidgetItem(row, [text])
        note.setFirstColumnSpanned(True)
        note.setForeground(0, QColor(THEME.muted))
        note.setToolTip(0, tooltip(text))
        row.setExpanded(True)

    def fit(self) -> None:
        """Grow no taller than the unfolded rows, and scroll if given less than that."""
        rows, row = 0, self.topLevelItem(0)
        while row is not None:
            rows, row = rows + 1, self.itemBelow(row)
        heading, line = self.header().sizeHint().height(), self.sizeHintForRow(0)
        self.setMinimumHeight(heading + min(rows, _FEWEST_ROWS) * line)
        self.setMaximumHeight(heading + rows * line)


class _Bar(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        bar = QRectF(option.rect).adjusted(2, 1, 0, -1)
        painter.fillRect(bar, QColor(THEME.background))
        bar.setWidth(bar.width() * index.data(BAR))
        painter.fillRect(bar, QColor(THEME.bar))
        super().paint(painter, option, index)
