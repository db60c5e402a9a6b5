"""Made-up beliefs, and eyes to read the pane."""

from xml.etree import ElementTree

from PySide6.QtCore import QBuffer
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QTreeWidgetItemIterator

from smarthome.messages import CandidateView, Deliberation, HypothesisView, PartitionView, SystemAct


def deliberation(label, p=0.9999, why=""):
    leaves = (
        PartitionView("other", "something else", "", 0.75, 1 - p),
        PartitionView(label, f"turn off {label}", f"target -> {label}", 0.25, p),
    )
    return Deliberation(
        PartitionView("goal", "anything", "", 1, 1, leaves),
        (HypothesisView(f"turn off {label}", "command", "stated", 0.875),),
        (CandidateView(SystemAct.EXECUTE, label, 4.5), CandidateView(SystemAct.REPEAT, "", -1)),
        {},
        why,
    )


def rows(table):
    """What a screen reader is told."""
    items = (place.value() for place in QTreeWidgetItemIterator(table))
    return [[item.text(column) for column in range(table.columnCount())] for item in items]


def painted(widget):
    """Each run of text that the widget really paints, in order."""
    QApplication.processEvents()
    buffer, canvas = QBuffer(), QSvgGenerator()
    canvas.setOutputDevice(buffer)
    canvas.setResolution(widget.logicalDpiX())
    widget.render(canvas)
    svg = ElementTree.fromstring(bytes(buffer.data()))
    return [text.text.strip() for text in svg.findall(".//{*}text") if text.text]
