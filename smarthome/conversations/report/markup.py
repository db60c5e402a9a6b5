"""Rows and drawings as HTML. The page is built as a tree, so no text can turn into markup."""

import unicodedata
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement

from smarthome.conversations.explain.drawing import Box, Drawing, Polygon, Text
from smarthome.conversations.explain.rows import Row, Section

COLUMN_WIDTH = 440


def add(parent: Element, tag: str, text: str = "", style: str = "", **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes | ({"class": style} if style else {}))
    element.text = text
    return element


def measure(text: str, size: float) -> float:
    """A generous guess, since the reader's font is not known."""
    return size * sum(1 if unicodedata.east_asian_width(c) in "WF" else 0.62 for c in text)


def add_sections(parent: Element, sections: Iterable[Section]) -> None:
    columns = add(parent, "div", style="columns")
    for section in sections:
        box = add(columns, "section")
        add(add(box, "h4", section.title), "small", section.unit)
        if section.hint:
            add(box, "p", section.hint, "quiet")
        _add_rows(box, section.rows)


def _add_rows(parent: Element, rows: Iterable[Row]) -> None:
    listing = add(parent, "ul")
    for row in rows:
        item = add(listing, "li")
        if row.figure:
            add_drawing(item, row.figure(COLUMN_WIDTH, measure), COLUMN_WIDTH, row.text)
        elif row.children or row.workings:
            branch = add(item, "details")
            if row.children and not row.folded:
                branch.set("open", "")
            _add_row(add(branch, "summary"), row)
            _add_rows(branch, row.children or row.workings)
        else:
            _add_row(item, row)


def _add_row(parent: Element, row: Row) -> None:
    styles = ("row", "strong" * row.strong, "remainder" * row.remainder)
    line = add(parent, "span", style=" ".join(filter(None, styles)))
    line.set("style", f"--bar: {row.bar:.1%}; --color: var(--{row.color})")
    for style in ("badge", "text", "tag", "number", "note"):
        if text := getattr(row, style):
            add(line, "span", text, style)


def add_drawing(parent: Element, drawing: Drawing, width: float, description: str) -> None:
    svg = add(parent, "svg", viewBox=f"0 0 {width} {drawing.height:.1f}", role="img")
    svg.set("aria-label", description)
    for shape in drawing.shapes:
        paint = f"var(--{shape.color})"
        match shape:
            case Box(x, y, wide, high, _, opacity, hollow):
                element = add(svg, "rect", stroke=paint if hollow else "none")
                _place(element, x=x, y=y, width=wide, height=high, rx=3, opacity=opacity)
                paint = "none" if hollow else paint
            case Polygon(corners, _, opacity):
                points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
                element = add(svg, "polygon", points=points)
                _place(element, opacity=opacity)
            case Text(x, y, text, size, _, bold, from_left):
                element = add(svg, "text", text, "strong" * bold)
                _place(element, x=x, y=y, **{"font-size": size})
                if from_left:
                    element.set("style", "text-anchor: start")
        element.set("fill", paint)


def _place(element: Element, **numbers: float) -> None:
    element.attrib |= {name: f"{number:.2f}" for name, number in numbers.items()}
