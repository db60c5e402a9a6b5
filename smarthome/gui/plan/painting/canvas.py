"""Shorthand for vector drawing, in whatever unit the painter has."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from smarthome.house.model import Point

Paint = str | QColor | None


def pen(color: Paint, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    if color is None:
        return QPen(Qt.PenStyle.NoPen)
    return QPen(QColor(color), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def polygon(corners: Iterable[Sequence[float]]) -> QPolygonF:
    return QPolygonF([QPointF(corner[0], corner[1]) for corner in corners])


def area(*rings: Iterable[Sequence[float]]) -> QPainterPath:
    """A ring inside another is a hole."""
    path = QPainterPath()
    for ring in rings:
        path.addPolygon(polygon(ring))
        path.closeSubpath()
    return path


def around(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def placed(painter: QPainter, at: Point, angle: float = 0, scale: float = 1) -> Iterator["Canvas"]:
    with saved(painter):
        painter.translate(*at)
        painter.rotate(angle)
        painter.scale(scale, scale)
        yield Canvas(painter)


def xy(point: QPointF) -> Point:
    return point.x(), point.y()


class Canvas:
    """Shapes are placed by their centre, and outlined with the painter's pen."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter

    def box(self, at: Point, size: Point, fill: Paint = None, radius: float = 0.03) -> None:
        self._fill(fill)
        corner = QPointF(at[0] - size[0] / 2, at[1] - size[1] / 2)
        self.painter.drawRoundedRect(QRectF(corner, corner + QPointF(*size)), radius, radius)

    def oval(self, at: Point, size: Point, fill: Paint = None) -> None:
        self._fill(fill)
        self.painter.drawEllipse(QPointF(*at), size[0] / 2, size[1] / 2)

    def line(self, *points: Point) -> None:
        self.painter.drawPolyline(polygon(points))

    def shape(self, *corners: Point, fill: Paint = None) -> None:
        self._fill(fill)
        self.painter.drawPolygon(polygon(corners))

    def path(self, path: QPainterPath, at: Point, scale: float, fill: Paint = None) -> None:
        """The outline keeps its width at any `scale`."""
        self._fill(fill)
        self.painter.drawPath(QTransform(scale, 0, 0, scale, *at).map(path))

    def arc(self, at: Point, radius: float, start: float, sweep: float) -> None:
        """In degrees, anticlockwise from three o'clock."""
        self.painter.drawArc(around(QPointF(*at), radius), round(16 * start), round(16 * sweep))

    def turns(self, count: int) -> Iterator[int]:
        """Repeat a drawing around the origin."""
        for index in range(count):
            yield index
            self.painter.rotate(360 / count)

    def _fill(self, fill: Paint) -> None:
        self.painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
