"""The conversation file: versioned JSON that holds all that is needed to open it elsewhere."""

import codecs
from dataclasses import dataclass
from pathlib import Path

from pydantic import ConfigDict, StrictInt, TypeAdapter, ValidationError, with_config
from pydantic_core import PydanticSerializationError

from smarthome.conversations.checks import check
from smarthome.conversations.model import Conversation
from smarthome.errors import FileError
from smarthome.storage.atomic import write_atomically
from smarthome.storage.yaml_file import describe

FORMAT = 2
MAX_BYTES = 100_000_000
SUFFIX = ".conversation.json"
_KIND = "smarthome conversation"
_TOO_LARGE = f"larger than the limit of {MAX_BYTES // 1_000_000} MB"


@dataclass(frozen=True)
class _Header:
    kind: str
    format: StrictInt


@with_config(
    ConfigDict(
        allow_inf_nan=False,
        ser_json_inf_nan="strings",  # a spoken number can overflow, and is then kept as a word
        ser_json_bytes="base64",
        val_json_bytes="base64",
    )
)
@dataclass(frozen=True)
class _File(_Header):
    conversation: Conversation


def save_conversation(conversation: Conversation, path: Path, *, audio: bool = False) -> None:
    """Raises FileError, and then whatever was at `path` is still there."""
    kept = conversation if audio else conversation.without_audio()
    try:
        content = TypeAdapter(_File).dump_json(_File(_KIND, FORMAT, kept))
        _read(content)  # so that no file is written that could not be opened
    except (PydanticSerializationError, ValueError) as error:
        raise FileError(f"{path}: cannot be saved: {error}") from None
    write_atomically(path, content)


def open_conversation(path: Path) -> Conversation:
    """Raises FileError."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(_TOO_LARGE)
        if not path.is_file():
            raise ValueError("not a file")
        return _read(path.read_bytes().removeprefix(codecs.BOM_UTF8))
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise FileError(f"{path}: {error}") from None


def _read(content: bytes) -> Conversation:
    if len(content) > MAX_BYTES:
        raise ValueError(_TOO_LARGE)
    _check_header(content)
    try:
        conversation = TypeAdapter(_File).validate_json(content).conversation
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"][1:] or first["loc"]))
        raise ValueError(f"{place:.200}: {describe(first):.200}") from None
    check(conversation)
    return conversation


def _check_header(content: bytes) -> None:
    try:
        header = TypeAdapter(_Header).validate_json(content)
    except ValidationError as error:
        first = error.errors()[0]
        detail = f", or a damaged one ({first['msg']})" if first["type"] == "json_invalid" else ""
        raise ValueError(f"not a saved conversation{detail}") from None
    if header.kind != _KIND or header.format < 1:
        raise ValueError("not a saved conversation")
    if header.format > FORMAT:
        raise ValueError(
            f"format {header.format} is newer than this release reads ({FORMAT}); upgrade smarthome"
        )
