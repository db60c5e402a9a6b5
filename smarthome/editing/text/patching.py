"""Splices new content into the text of a YAML file, and leaves every other character alone.

A library that loads and dumps, even one that keeps comments, respaces and rewraps what it dumps.
"""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from smarthome.editing.text.nodes import MERGE, Entry, Node, compose, inherited
from smarthome.editing.text.spelling import INDENT, inline, is_json, lines_of, takes_lines
from smarthome.storage.yaml_file import Place

_BOM = "\ufeff"
_BREAK = re.compile(r"\r\n|\r|\n")
_SEPARATOR = re.compile(r"(?:\s|#[^\r\n]*+)*+(,)(?:[ \t]*(?=[^\s#]))?")
_DASH = re.compile(r"(?:^|(?<=[\r\n])) *-(?=\s)")


def patched(text: str, content: dict[str, Any]) -> str:
    """An alias whose anchor has changed is spelt out, so that it keeps its value."""
    mark, text = (_BOM, text[1:]) if text.startswith(_BOM) else ("", text)
    newline = found[0] if (found := _BREAK.search(text)) else "\n"
    missing = "" if text.endswith(("\n", "\r")) else newline
    text += missing
    root, stale = compose(text), set[str]()
    while True:
        patch = _Patch(text, newline, stale)
        patch.update(Entry(None, root), content, ())
        if patch.changed_anchors <= stale:
            return mark + patch.result().removesuffix(missing)
        stale = stale | patch.changed_anchors


class _Patch:
    def __init__(self, text: str, newline: str, stale: set[str]) -> None:
        self._text, self._newline, self._stale = text, newline, stale
        self._is_json = is_json(text)
        self._splices: list[tuple[int, int, str]] = []
        self.changed_anchors: set[str] = set()

    def result(self) -> str:
        pieces, position = [], 0
        for start, end, new in sorted(self._splices, key=lambda splice: splice[:2]):
            pieces += [self._text[position:start], new]
            position = max(position, end)
        return "".join([*pieces, self._text[position:]])

    def update(self, entry: Entry, wanted: Any, place: Place, in_lines: bool = False) -> None:
        """`in_lines` if the entry is one of a collection in block style."""
        node = entry.node
        if node.value == wanted and self._stale.isdisjoint(node.aliases):
            return
        if node.anchor and node.value != wanted:
            self.changed_anchors.add(node.anchor)
        if node.kind == "mapping" and isinstance(wanted, dict) and wanted:
            done = self._update_mapping(node, wanted, place)
        elif node.kind == "list" and isinstance(wanted, list) and wanted:
            done = self._update_list(node, wanted, place)
        else:
            done = False
        if not done:
            self._replace(entry, wanted, place, in_lines)

    def _replace(self, entry: Entry, wanted: Any, place: Place, in_lines: bool) -> None:
        node, key = entry.node, entry.key
        self.changed_anchors |= node.anchors
        if key and in_lines and takes_lines(wanted, place):
            margin = " " * self._column(key.start) + INDENT
            self._splices.append((key.end, node.end, ":"))
            self._insert_lines(self._next_line(node.end), margin, lines_of(wanted, place))
        elif key and (node.in_lines or node.start == node.end):
            self._splices.append((key.end, node.end, f": {inline(wanted)}"))
        else:
            self._splices.append((node.start, node.end, inline(wanted, self._is_json)))

    def _update_mapping(self, node: Node, wanted: dict[str, Any], place: Place) -> bool:
        own = {entry.name: entry for entry in node.entries}
        merge = own.pop(MERGE, None)
        given = inherited(merge.node) if merge else {}
        gone = [entry for name, entry in own.items() if name not in wanted]
        if merge and (given.keys() - wanted.keys() or merge.node.aliases & self._stale):
            gone, given = [*gone, merge], {}
        new = {k: v for k, v in wanted.items() if k not in own and (k, v) not in given.items()}
        if not self._can_remove(node, gone):
            return False
        for name, entry in own.items():
            if name in wanted:
                self.update(entry, wanted[name], (*place, name), node.in_lines)
        self._remove(node, gone)
        self._add(node, gone, len(node.entries), new, place)
        return True

    def _update_list(self, node: Node, wanted: list[Any], place: Place) -> bool:
        pairs, gone, additions = [], [], []
        for start, end, first, last in _runs(node.value, wanted):
            shared = min(end - start, last - first)
            pairs += [(start + step, first + step) for step in range(shared)]
            gone += node.entries[start + shared : end]
            additions.append((end, wanted[first + shared : last]))
        shares_a_line = node.in_lines and not all(map(self._dash_of, node.entries))
        if shares_a_line or not self._can_remove(node, gone):
            return False
        for old, new in pairs:
            self.update(node.entries[old], wanted[new], (*place, new), node.in_lines)
        self._remove(node, gone)
        for index, items in additions:
            self._add(node, gone, index, items, place)
        return True

    def _can_remove(self, node: Node, gone: Sequence[Entry]) -> bool:
        if not node.in_lines:
            return len(gone) < len(node.entries)
        # The first key of a list's item shares its line with the dash.
        before = (self._text[self._line(e.start) : e.start] for e in gone if e.key)
        return not any(text.strip() for text in before)

    def _remove(self, node: Node, gone: Sequence[Entry]) -> None:
        if not gone:
            return
        starts = {entry.start for entry in gone}
        last_kept = max((e.start for e in node.entries if e.start not in starts), default=0)
        for index, entry in enumerate(node.entries):
            if entry.start not in starts:
                continue
            self.changed_anchors |= entry.node.anchors
            if node.in_lines:
                self._splices.append((self._first_line(entry), self._next_line(entry.end), ""))
            elif entry.start < last_kept:
                self._splices.append((entry.start, self._separator(entry).end(), ""))
            else:
                comma = self._separator(node.entries[index - 1])
                self._splices += [(comma.start(1), comma.end(), ""), (entry.start, entry.end, "")]

    def _add(self, node: Node, gone: Sequence[Entry], index: int, new: Any, place: Place) -> None:
        """Puts the entries of `new` before the one at `index`."""
        if not new:
            return
        entries = node.entries
        if node.in_lines:
            first = self._first_line(entries[0])
            dash = None if entries[0].key else self._dash_of(entries[0])
            margin = " " * (len(dash[0]) - 1 if dash else self._column(entries[0].start))
            at = self._next_line(entries[index - 1].end) if index else first
            self._insert_lines(at, margin, lines_of(new, place))
            return
        starts, text = {entry.start for entry in gone}, inline(new, self._is_json)[1:-1]
        if earlier := [entry for entry in entries[:index] if entry.start not in starts]:
            last = earlier[-1]
            margin = self._text[self._line(last.start) : last.start]
            gap = self._newline + margin if self._is_json and margin.isspace() else " "
            self._splices.append((last.end, last.end, f",{gap}{text}"))
        else:
            self._splices.append((entries[0].start, entries[0].start, f"{text}, "))

    def _insert_lines(self, at: int, margin: str, lines: Sequence[str]) -> None:
        self._splices.append((at, at, "".join(margin + line + self._newline for line in lines)))

    def _separator(self, entry: Entry) -> re.Match[str]:
        found = _SEPARATOR.match(self._text, entry.end)
        assert found, "a comma follows each entry but the last"
        return found

    def _dash_of(self, item: Entry) -> re.Match[str] | None:
        """It is on the item's first line, or else alone on the line above."""
        line = self._line(item.start)
        if self._text[line : item.start].strip() == "-":
            return _DASH.match(self._text, line)
        above = self._line(max(line - len(self._newline), 0))
        alone = self._text[above : item.start].partition("#")[0].strip() == "-"
        return _DASH.match(self._text, above) if alone else None

    def _first_line(self, entry: Entry) -> int:
        dash = None if entry.key else self._dash_of(entry)
        return dash.start() if dash else self._line(entry.start)

    def _line(self, index: int) -> int:
        return self._text.rfind(self._newline[-1], 0, index) + 1

    def _column(self, index: int) -> int:
        return index - self._line(index)

    def _next_line(self, index: int) -> int:
        found = _BREAK.search(self._text, index)
        return found.end() if found else len(self._text)


def _runs(old: list[Any], new: list[Any]) -> list[tuple[int, int, int, int]]:
    """Stretches of the old list, each with the stretch of the new one that it becomes."""
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    if len(old) == len(new):
        return [(0, len(old), 0, len(new))]
    return [opcode[1:] for opcode in matcher.get_opcodes()]
