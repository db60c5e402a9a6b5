"""A YAML document as a tree whose nodes know where in the text they stand."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from smarthome.storage.yaml_file import NULLS

MERGE = "<<"


@dataclass
class Node:
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    value: Any = None
    """As `DataFile` reads it: every scalar is text, and aliases and merges are resolved."""
    in_lines: bool = False
    """A collection in block style."""
    anchor: str | None = None
    entries: list["Entry"] = field(default_factory=list)
    anchors: set[str] = field(default_factory=set)
    """Those that it defines, at any depth."""
    aliases: set[str] = field(default_factory=set)
    """Those that it uses, at any depth."""


@dataclass(frozen=True)
class Entry:
    """A mapping's key and value, or a list's item."""

    key: Node | None
    node: Node

    @property
    def name(self) -> str:
        return str(self.key.value) if self.key else ""

    @property
    def start(self) -> int:
        return (self.key or self.node).start

    @property
    def end(self) -> int:
        return self.node.end


def compose(text: str) -> Node:
    """The text must be one that `DataFile` has read."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    events = iter(yaml.parse(text, yaml.CBaseLoader))
    composer = _Composer(text, events)
    return composer.node(next(e for e in events if isinstance(e, yaml.MappingStartEvent)))


def inherited(merge: Node) -> dict[str, Any]:
    """What a merge key brings into its mapping."""
    bases = merge.value if isinstance(merge.value, list) else [merge.value]
    return {key: value for base in reversed(bases) for key, value in base.items()}


class _Composer:
    def __init__(self, text: str, events: Iterator[Any]) -> None:
        self._text, self._events = text, events
        self._anchored: dict[str, Any] = {}

    def node(self, event: Any) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            name = str(event.anchor)
            return Node("alias", start, end, self._anchored[name], aliases={name})
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in NULLS else event.value
            # A block scalar's span takes in the line breaks after it.
            node = Node("scalar", start, start + len(self._text[start:end].rstrip()), value)
        else:
            node = self._collection(event)
        if event.anchor:
            node.anchor, self._anchored[event.anchor] = event.anchor, node.value
            node.anchors.add(event.anchor)
        return node

    def _collection(self, first: Any) -> Node:
        is_list = isinstance(first, yaml.SequenceStartEvent)
        entries = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            key = None if is_list else self.node(event)
            if key:
                key.value = event.value
            entries.append(Entry(key, self.node(next(self._events) if key else event)))
        last: Any = event
        end = last.end_mark.index if first.flow_style else entries[-1].end
        node = Node("list" if is_list else "mapping", first.start_mark.index, end, entries=entries)
        node.in_lines = not first.flow_style
        for entry in entries:
            node.anchors |= entry.node.anchors
            node.aliases |= entry.node.aliases
        node.value = [entry.node.value for entry in entries] if is_list else _mapping(entries)
        return node


def _mapping(entries: list[Entry]) -> dict[str, Any]:
    own = {entry.name: entry.node for entry in entries}
    merged = inherited(own.pop(MERGE)) if MERGE in own else {}
    return merged | {name: node.value for name, node in own.items()}
