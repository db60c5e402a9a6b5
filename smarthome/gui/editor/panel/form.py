"""Shows rows of fields. While the rows stay the same, their widgets do, and so does the focus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from smarthome.editing.quantities import number_in
from smarthome.editing.remarks import RefusalError, Remark
from smarthome.gui.widgets.plain_text import button, label
from smarthome.gui.widgets.text_box import TextBox

_LONGEST_TEXT = 2000


@dataclass(frozen=True)
class Field:
    kind: Literal[
        "title", "heading", "label", "note", "text", "number", "choice", "check", "button"
    ]
    key: str
    label: str
    value: Any = None
    change: Callable[[Any], object] = lambda _: None
    options: Sequence[tuple[object, str]] = ()
    limits: tuple[float, float, float] = (0, 100, 1)
    """The least value, the greatest and the step."""
    enabled: bool = True


Row: TypeAlias = tuple[Field, ...]
_STYLES = {"title": "subtitle", "heading": "heading", "label": "muted", "note": "aside"}


def labelled(field: Field) -> Row:
    return Field("label", f"{field.key} label", field.label), field


class Form(QScrollArea):
    def __init__(self, refuse: Callable[[Remark], object]) -> None:
        super().__init__()
        self._refuse = refuse
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.widgets: dict[str, QWidget] = {}
        self._fields: dict[str, Field] = {}
        self._shape: object = None

    def show_rows(self, rows: Sequence[Row]) -> None:
        self._fields = {field.key: field for row in rows for field in row}
        if (shape := [[(field.kind, field.key) for field in row] for row in rows]) != self._shape:
            self._shape = shape
            self._build(rows)
        for key, field in self._fields.items():
            with QSignalBlocker(self.widgets[key]):
                _show(self.widgets[key], field)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Scrolling the form must not change the values that pass under the pointer."""
        if isinstance(watched, QComboBox) and event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return super().eventFilter(watched, event)

    def _build(self, rows: Sequence[Row]) -> None:
        focus = QApplication.focusWidget()
        focused = next((key for key, widget in self.widgets.items() if widget is focus), None)
        self.widgets = {field.key: self._make(field) for row in rows for field in row}
        sheet = QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 2, 4, 2)
        grid.setVerticalSpacing(5)
        for index, row in enumerate(rows):
            # A label takes one of the three columns, and a check box beside a value two.
            split = 3 if len(row) == 1 else 1 if row[0].kind == "label" else 2
            for field, start, end in zip(row, (0, split), (split, 3), strict=False):
                grid.addWidget(self.widgets[field.key], index, start, 1, end - start)
            _yield_width(self.widgets[row[-1].key])
        grid.setRowStretch(len(rows), 1)
        grid.setColumnStretch(2, 1)
        scrolled = self.verticalScrollBar().value()
        if old := self.takeWidget():  # one of its widgets may be in the middle of a signal
            old.setParent(self)
            old.hide()
            old.deleteLater()
        self.setWidget(sheet)
        if focused in self.widgets:
            self.verticalScrollBar().setValue(scrolled)
            self.widgets[focused].setFocus()

    def _make(self, field: Field) -> QWidget:
        def changed(value: object) -> None:
            if self.widgets.get(field.key) is widget:
                self._change(self._fields[field.key], value)

        widget = _widget_for(field, changed)
        if isinstance(widget, QComboBox):
            widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            widget.installEventFilter(self)
        return widget

    def _change(self, field: Field, value: object) -> None:
        if field.kind == "number":
            low, high, step = field.limits
            try:
                value = round(number_in(str(value), low, high), 0 if step >= 1 else 2)
            except RefusalError as error:
                self._refuse(error.remark)
                return
        field.change(value)


def _yield_width(widget: QWidget) -> None:
    """A long name is cut off, and does not widen the panel."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)


def _widget_for(field: Field, changed: Callable[[object], None]) -> QWidget:
    match field.kind:
        case "text" | "number":
            box = TextBox()
            box.setMaxLength(_LONGEST_TEXT)
            box.editingFinished.connect(lambda: changed(box.text()) if box.isModified() else None)
            return box
        case "choice":
            choice = QComboBox()
            choice.activated.connect(lambda: changed(choice.currentData()))
            return choice
        case "check":
            check = QCheckBox()
            check.clicked.connect(lambda: changed(check.isChecked()))
            return check
        case "button":
            push = button()
            push.clicked.connect(lambda: changed(None))
            return push
    return label(style=_STYLES[field.kind], wrap=field.kind != "label")


def _show(widget: QWidget, field: Field) -> None:
    widget.setEnabled(field.enabled)
    widget.setAccessibleName(field.label)
    if isinstance(widget, QLabel):
        widget.setText(field.label)
    elif isinstance(widget, QCheckBox | QPushButton):
        widget.setText(field.label.replace("&", "&&"))
        widget.setChecked(bool(field.value))
    elif isinstance(widget, TextBox):
        text = f"{field.value:g}" if field.kind == "number" else field.value
        widget.setText(text)
        widget.setCursorPosition(len(text) if widget.hasFocus() else 0)
    elif isinstance(widget, QComboBox):
        widget.clear()
        for value, text in field.options:
            widget.addItem(text, value)
        widget.setCurrentIndex(widget.findData(field.value))
