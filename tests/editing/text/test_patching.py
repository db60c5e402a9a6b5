import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from smarthome.editing.text.patching import patched
from smarthome.storage.yaml_file import DataFile

KEYS = st.sampled_from(["a", "b", "rooms", "furniture", "no", "가", "x y"])
TEXTS = st.text("ab 1:#,-'\"[{가~\n", max_size=5)
VALUES = st.recursive(
    TEXTS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=10,
)  # fmt: skip
CONTENTS = st.dictionaries(KEYS, VALUES, max_size=4).map(lambda some: {"format": "1", **some})


def parsed(text):
    return DataFile(Path("test"), text=text).parse()


@given(CONTENTS, CONTENTS, st.sampled_from([True, False, None]), st.booleans(), st.booleans())
@settings(max_examples=300, deadline=None, derandomize=True)
def test_any_text_can_be_patched_to_any_content(old, new, flow, aliased, crlf):
    if aliased:
        old, new = {**old, "same": old.get("a", [])}, {**new, "same": old.get("a", [])}
    text = yaml.safe_dump(old, default_flow_style=flow, allow_unicode=True, width=20)
    text = text.replace("\n", "\r\n") if crlf else text
    assert patched(text, parsed(text)) == text
    assert parsed(patched(text, new)) == new


@given(CONTENTS, CONTENTS, st.sampled_from([None, 2]))
@settings(max_examples=100, deadline=None, derandomize=True)
def test_json_stays_json(old, new, indent):
    text = patched(json.dumps(old, indent=indent, ensure_ascii=False), new)
    assert json.loads(text, parse_int=str) == parsed(text) == new


@pytest.mark.parametrize(
    ("text", "content", "expected"),
    [
        ("a:   1  # one\nb: 2", {"a": "3", "b": "2"}, "a:   3  # one\nb: 2"),
        ("a: 1\r\nb: 2", {"a": "1", "b": "2", "c": "3"}, "a: 1\r\nb: 2\r\nc: 3"),
        ("\ufeffa: 1\n# b\nb: 2\n", {"b": "2"}, "\ufeff# b\nb: 2\n"),
        ("a: [x,  # why\n  y]\n", {"a": ["x"]}, "a: [x  # why\n  ]\n"),
        ("a:\n- x\n# y\n- y\n", {"a": ["w", "x", "y"]}, "a:\n- w\n- x\n# y\n- y\n"),
        ("a: &k [1]\nb: *k\n", {"a": ["2"], "b": ["1"]}, "a: &k [2]\nb: [1]\n"),
        ("a: &k [1]\nb: *k\n", {"b": ["1"]}, "b: [1]\n"),
        ("a: &k {x: 1}\nb: {<<: *k}\n", {"a": {"x": "1"}, "b": {"x": "2"}},
         "a: &k {x: 1}\nb: {<<: *k, x: 2}\n"),
        ("a:  # none\n", {"a": "null"}, 'a: "null"  # none\n'),
    ],
)  # fmt: skip
def test_only_what_changed_is_rewritten(text, content, expected):
    assert patched(text, content) == expected
