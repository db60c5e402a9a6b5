"""Cuts an SVG down to what can be drawn quickly and from the file alone."""

import re
from xml.etree.ElementTree import Element, tostring

from smarthome.editing.files.xml_file import MAX_DEPTH, MAX_ELEMENTS, read_xml
from smarthome.editing.remarks import RefusalError

_DRAWN = {
    "svg", "g", "a", "switch", "defs", "symbol", "use", "style", "image", "text", "tspan",
    "path", "rect", "circle", "ellipse", "line", "polyline", "polygon",
    "linearGradient", "radialGradient", "stop",
}  # fmt: skip
_EMBEDDED = re.compile(r"data:image/(png|jpe?g);base64,[\w+/=\s]*")
_LINK = "xlink:href"
_MOST_IMAGES = 20


def self_contained(data: bytes, file: str) -> bytes:
    """Without scripts, filters and references to other files. Raises RefusalError."""
    root = read_xml(data, file)
    if _local(root.tag) != "svg":
        raise RefusalError("not_a_picture", file=file)
    _clean(root)
    _Expansion(root, file).count(root, 0)
    root.set("xmlns", "http://www.w3.org/2000/svg")
    root.set("xmlns:xlink", "http://www.w3.org/1999/xlink")
    return bytes(tostring(root, "utf-8"))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _clean(element: Element) -> None:
    element.tag = _local(element.tag)
    link = next((value for name, value in element.items() if _local(name) == "href"), "").strip()
    element.attrib = {n: v for n, v in element.items() if n == _local(n) and n != "href"}
    if _EMBEDDED.fullmatch(link) if element.tag == "image" else link.startswith("#"):
        element.set(_LINK, link)
    element[:] = [child for child in element if _local(child.tag) in _DRAWN]
    for child in element:
        _clean(child)
        if child.tag == "svg":  # Qt draws no SVG within another
            child.tag = "g"
    element[:] = [child for child in element if child.tag != "image" or child.get(_LINK)]


class _Expansion:
    """Counts what is drawn once each `use` is followed, which a few lines can make endless."""

    def __init__(self, root: Element, file: str) -> None:
        self._file, self._drawn, self._images, self._letters = file, 0, 0, 0
        self._by_link: dict[str, list[Element]] = {}
        for element in root.iter():
            if name := element.get("id"):
                self._by_link.setdefault(f"#{name}", []).append(element)

    def count(self, element: Element, depth: int) -> None:
        self._drawn += 1
        self._images += element.tag == "image"
        self._letters += len(
            element.get("d", "") + element.get("points", "") + (element.text or "")
        )
        too_much = self._drawn > MAX_ELEMENTS or self._letters > 30 * MAX_ELEMENTS
        if too_much or depth > MAX_DEPTH or self._images > _MOST_IMAGES:
            raise RefusalError("too_complex", file=self._file)
        for child in (*element, *self._by_link.get(element.get(_LINK, ""), ())):
            self.count(child, depth + 1)
