"""Reads the picture that is to be traced."""

import time
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from smarthome.editing.files.svg import self_contained
from smarthome.editing.remarks import RefusalError
from smarthome.errors import FileError

MAX_BYTES = 40_000_000
MAX_PIXELS = 50_000_000
SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_SIGNATURES = {b"\x89PNG": b"png", b"\xff\xd8\xff": b"jpeg"}
_KEPT = QSize(3000, 3000)
_SVG_SIDES = (300, 600, 1200, 2400)
_SLOW_SECONDS = 0.5
_KEEP_ASPECT = Qt.AspectRatioMode.KeepAspectRatio


def read_picture(path: Path) -> QImage:
    """On white, and at most 3,000 pixels a side. Raises RefusalError or FileError.

    Its first bytes decide what it is, so that an SVG under another name is cleaned too.
    """
    data = _read(path)
    kind = next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), None)
    if kind:
        return _pixels(data, kind, path.name)
    if not data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        raise RefusalError("not_a_picture", file=path.name)
    drawing = QSvgRenderer(QByteArray(self_contained(data, path.name)))
    if not drawing.isValid() or drawing.defaultSize().isEmpty():
        raise RefusalError("not_a_picture", file=path.name)
    return _rendered(drawing)


def _rendered(drawing: QSvgRenderer) -> QImage:
    """Painting cannot be interrupted, so it goes on to a finer size only while it is quick."""
    for side in _SVG_SIDES:
        began, paper = (
            time.monotonic(),
            _paper(drawing.defaultSize().scaled(side, side, _KEEP_ASPECT)),
        )
        with QPainter(paper) as painter:
            drawing.render(painter)
        if time.monotonic() - began > _SLOW_SECONDS:
            break
    return paper


def _read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise FileError(f"{path}: not an ordinary file")
        if path.stat().st_size > MAX_BYTES:
            raise RefusalError("file_too_large", file=path.name, megabytes=MAX_BYTES // 10**6)
        return path.read_bytes()
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None


def _pixels(data: bytes, kind: bytes, name: str) -> QImage:
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, kind)
    reader.setAutoTransform(True)  # a phone stores a photograph on its side
    size = reader.size()
    if size.width() * size.height() > MAX_PIXELS:
        blanks = {"width": size.width(), "height": size.height(), "most": MAX_PIXELS // 10**6}
        raise RefusalError("picture_too_large", file=name, **blanks)
    if size.boundedTo(_KEPT) != size:
        reader.setScaledSize(size.scaled(_KEPT, _KEEP_ASPECT).expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        raise RefusalError("file_damaged", file=name, cause=reader.errorString())
    paper = _paper(image.size())
    with QPainter(paper) as painter:
        painter.drawImage(paper.rect(), image)
    return paper


def _paper(size: QSize) -> QImage:
    paper = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    paper.fill(Qt.GlobalColor.white)
    return paper
