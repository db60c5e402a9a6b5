"""Reads a versioned YAML file into a pydantic model; every fault names file, line and cause."""

import io
import os
import re
import select
import sys
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails
from rapidfuzz import process

from smarthome.errors import FileError

FORMAT = 1
MAX_BYTES = 8_000_000
MAX_DEPTH = 20
MAX_VALUES = 1_000_000

Place: TypeAlias = tuple[str | int, ...]
NULLS = ("", "~", "null", "Null", "NULL")
_PIPE_WAIT_SECONDS = 2


class Schema(BaseModel):
    """Base of the file schemas. A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


S = TypeVar("S", bound=Schema)


def read_bytes(path: Path) -> bytes:
    """Reads a file or a pipe. The read itself is bounded, because a pipe has no size."""
    try:
        if path.is_char_device() or path.is_block_device():
            raise FileError(f"{path}: a device, not a file")
        with _open_pipe(path) if path.is_fifo() else path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise FileError(f"{path}: larger than the limit of {MAX_BYTES // 1_000_000} MB")
        if not content and path.is_fifo():
            raise FileError(f"{path}: nothing was written to this pipe")
        return content
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), path)


def decoded(content: bytes, path: Path) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None


def _open_pipe(path: Path) -> io.BufferedReader:
    """A plain `open` would wait for ever on a named pipe that has no writer."""
    if sys.platform == "win32":
        return path.open("rb")
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    select.select([descriptor], [], [], _PIPE_WAIT_SECONDS)
    os.set_blocking(descriptor, True)
    return os.fdopen(descriptor, "rb")


def format_fault(version: object, newest: int = FORMAT) -> str | None:
    """Why a file with this format version cannot be read, if it cannot."""
    if version in [str(known) for known in range(FORMAT, newest + 1)]:
        return None
    if isinstance(version, str) and version.isdecimal() and float(version) > newest:
        return f"format {version} is newer than this release reads ({newest}); upgrade smarthome"
    return f"the format version must be given, as {newest}"


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The cause of a fault, with the choices if they are few, or else the closest of them."""
    choices = list(known)
    if len(choices) <= 12:
        return f"unknown {what} {name!r}; known: {', '.join(choices) or 'none'}"
    closest = process.extractOne(name, choices, score_cutoff=75)
    return f"unknown {what} {name!r}" + (f"; did you mean {closest[0]!r}?" if closest else "")


def describe(error: ErrorDetails) -> str:
    """One of pydantic's findings, in words for the person who wrote the data."""
    if error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return "unknown key"
    if error["type"] == "missing":
        return "this is required"
    if error["type"] in ("model_type", "dict_type"):
        return "should be a mapping of keys to values"
    cause = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    given = error["input"]
    return f"{cause} (got {given!r:.60})" if isinstance(given, str | int | float) else cause


def first_fault(error: ValidationError) -> tuple[Place, str]:
    """A misspelt key is also reported as missing; the misspelling is the better clue."""
    first = min(error.errors(), key=lambda found: found["type"] == "missing")
    return first["loc"], describe(first)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


@dataclass
class DataFile:
    """A YAML file whose scalars all stay text until a schema types them.

    YAML's own guesses would turn a room called `no` into False and the time 20:00 into 1200.
    """

    path: Path
    newest: int = FORMAT
    upgrade: Callable[[dict[str, Any], int], None] | None = None
    """Brings the content of a file in the given format up to the newest, in place."""
    text: str | None = None
    """What to read in place of the file on disk."""
    _lines: dict[Place, int] = field(default_factory=dict)
    _anchors: dict[str, tuple[Any, int]] = field(default_factory=dict)
    _values: int = 0

    def load(self, schema: type[S]) -> S:
        try:
            return schema.model_validate(self.content())
        except ValidationError as error:
            raise self.fault(*first_fault(error)) from None

    def content(self) -> dict[str, Any]:
        """In the newest format, without the `format` key."""
        content = self.parse()
        if not isinstance(content, dict):
            raise self.fault((), f"expected keys and values, starting with `format: {self.newest}`")
        version = content.pop("format", None)
        if cause := format_fault(version, self.newest):
            raise self.fault(("format",), cause)
        if self.upgrade:
            self.upgrade(content, int(version))
        return content

    def depth_of(self, place: Place) -> int:
        """How many of the place's leading keys the file has."""
        return sum(place[:length] in self._lines for length in range(1, len(place) + 1))

    def fault(self, place: Place, cause: str) -> FileError:
        return FileError(self.describe(place, cause, str(self.path)))

    def describe(self, place: Place, cause: str, name: str) -> str:
        ancestors = (place[:length] for length in range(len(place), 0, -1))
        line = next((self._lines[known] for known in ancestors if known in self._lines), 1)
        keys = ".".join(map(str, place))
        return f"{name}:{line}: " + (f"{keys}: {cause}" if keys else cause)

    def require(self, place: Place, given: Container[str], needed: Iterable[str]) -> None:
        if missing := [key for key in needed if key not in given]:
            raise self.fault(place, f"has no entry for {', '.join(missing)}")

    def parse(self) -> Any:
        text = read_text(self.path) if self.text is None else self.text
        text = text.replace("\N{NO-BREAK SPACE}", " ")  # from copying a web page
        try:
            events = iter(yaml.parse(text, yaml.CBaseLoader))
            roots = [
                self._node(next(events), events, ())
                for event in events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            cause = ", ".join(filter(None, (error.context, error.problem)))
            if re.match(" *\t", "".join(text.split("\n")[line - 1 : line])):
                cause = "the line is indented with a tab; use spaces"
            raise FileError(f"{self.path}:{line}: not valid YAML: {cause}") from None
        except yaml.reader.ReaderError as error:
            raise FileError(f"{self.path}: not UTF-8 text: {error.reason}") from None
        documents = [root for root in roots if root is not None]
        if len(documents) > 1:
            raise self.fault((), "holds more than one YAML document")
        return documents[0] if documents else None

    def _node(self, event: Any, events: Iterator[Any], place: Place) -> Any:
        self._lines.setdefault(place, _line(event))
        values_before = self._values
        self._values += 1
        if len(place) > MAX_DEPTH:
            raise self.fault(place, f"nested deeper than the limit of {MAX_DEPTH}")
        if self._values > MAX_VALUES:
            raise self.fault(place, f"more than the limit of {MAX_VALUES:,} values")
        node: Any
        match event:
            case yaml.AliasEvent():
                return self._alias(str(event.anchor), place)
            case yaml.ScalarEvent():
                node = None if not event.style and event.value in NULLS else event.value
            case yaml.SequenceStartEvent():
                node = []
                while not isinstance(item := next(events), yaml.SequenceEndEvent):
                    node.append(self._node(item, events, (*place, len(node))))
            case _:
                node = self._mapping(events, place)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before
        return node

    def _alias(self, anchor: str, place: Place) -> Any:
        if anchor not in self._anchors:
            raise self.fault(place, unknown("anchor", anchor, self._anchors))
        node, size = self._anchors[anchor]
        self._values += size
        return node

    def _mapping(self, events: Iterator[Any], place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.fault(place, "a key must be plain text")
            here = (*place, key.value)
            first_line = self._lines.get(here)
            self._lines[here] = _line(key)
            if key.value in mapping:
                raise self.fault(here, f"duplicate key, first given on line {first_line}")
            mapping[key.value] = self._node(next(events), events, here)
        merged = mapping.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise self.fault((*place, "<<"), "only mappings can be merged")
            mapping = base | mapping
        return mapping
