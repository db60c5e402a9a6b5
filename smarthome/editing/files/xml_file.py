"""Reads XML that came from anywhere, within limits."""

import io
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from smarthome.editing.remarks import RefusalError

MAX_XML_BYTES = 10_000_000
MAX_ELEMENTS = 100_000
MAX_DEPTH = 50


def read_xml(data: bytes, file: str) -> Element:
    """Entities are refused, so nothing is expanded or fetched. Raises RefusalError."""
    if len(data) > MAX_XML_BYTES:
        raise RefusalError("xml_too_large", file=file, megabytes=MAX_XML_BYTES // 10**6)
    elements: list[Element] = []
    depth = 0
    try:
        for event, element in iterparse(io.BytesIO(data), ("start", "end")):
            depth += 1 if event == "start" else -1
            if event == "start":
                elements.append(element)
            if depth > MAX_DEPTH or len(elements) > MAX_ELEMENTS:
                raise RefusalError("too_complex", file=file)
    except DefusedXmlException:
        raise RefusalError("xml_entities", file=file) from None
    except (ParseError, LookupError, ValueError) as error:  # the last two for an odd encoding
        raise RefusalError("file_damaged", file=file, cause=error) from None
    return elements[0]
