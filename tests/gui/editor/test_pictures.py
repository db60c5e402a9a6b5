import base64
import struct
import zlib

import pytest
from PySide6.QtGui import QColor, QImage

from smarthome.errors import SmartHomeError
from smarthome.gui.editor.pictures import MAX_BYTES, read_picture

pytestmark = pytest.mark.usefixtures("qapp")


def svg(body):
    spaces = "xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'"
    return f"<svg {spaces} viewBox='0 0 20 10'>{body}</svg>".encode()


def red(path, size=(20, 10)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    assert image.save(str(path))
    return path


def png_header(width, height):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT")


def middle_is_red(image):
    return image.pixelColor(image.rect().center()).green() < 9


@pytest.mark.parametrize("name", ["plan.png", "plan.jpg"])
def test_a_large_picture_is_read_at_a_smaller_size(tmp_path, name):
    image = read_picture(red(tmp_path / name, (6000, 60)))
    assert (image.width(), image.height(), middle_is_red(image)) == (3000, 30, True)


@pytest.mark.parametrize("name", ["plan.svg", "plan.png"])
@pytest.mark.parametrize("attribute", ["href", "xlink:href"])
def test_an_svg_shows_what_it_embeds_and_loads_nothing_from_outside(tmp_path, name, attribute):
    other = red(tmp_path / "other.png")
    embedded = "data:image/png;base64," + base64.b64encode(other.read_bytes()).decode()
    for link in (embedded, other, other.name, other.as_uri()):
        (path := tmp_path / name).write_bytes(
            svg(f"<image width='20' height='10' {attribute}='{link}'/>")
        )
        assert middle_is_red(read_picture(path)) is (link is embedded)


DOUBLING = "".join(f"<g id='g{n}'>" + 9 * f"<use href='#g{n + 1}'/>" + "</g>" for n in range(12))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a PNG, JPEG or SVG"),
        (b"<html/>", "not a PNG, JPEG or SVG"),
        (png_header(30_000, 30_000), "30000 by 30000 pixels"),
        (png_header(30, 30), "is damaged"),
        (svg("<g>"), "is damaged"),
        (svg(DOUBLING), "too many parts"),
        (svg("<g id='a'><use href='#a'/></g>"), "nested too deeply"),
        (b"<!DOCTYPE svg [<!ENTITY a SYSTEM 'other.txt'>]>" + svg("&a;"), "entities"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_picture_is_refused_with_its_cause(tmp_path, data, cause):
    (path := tmp_path / "plan.svg").write_bytes(data)
    with pytest.raises(SmartHomeError, match=cause):
        read_picture(path)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (path := tmp_path / "plan.png").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(SmartHomeError, match="limit of 40 MB"):
        read_picture(path)
