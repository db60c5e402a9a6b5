"""Reads one line of the JSON protocol into a request."""

import json
from collections import Counter
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, JsonValue, ValidationError

from smarthome.errors import InputError
from smarthome.storage.yaml_file import Schema, describe

MAX_LINE_BYTES = 10_000_000
MAX_DEPTH = 8
MAX_WAIT_SECONDS = 31 * 24 * 3600


class _Request(Schema):
    model_config = ConfigDict(strict=True)


def usable_time(moment: datetime) -> datetime:
    if not 1900 <= moment.year <= 3000:
        raise ValueError("should lie between the years 1900 and 3000")
    return moment.replace(tzinfo=None)  # The guide runs on the wall clock.


def _plain(value: JsonValue) -> JsonValue:
    if not isinstance(value, bool | int | float | str):
        raise ValueError("should be true, false, a number or a name")
    return value


_Settings = dict[str, dict[str, Annotated[Any, AfterValidator(_plain)]]]


class StartingPoint(_Request):
    lang: str | None = None
    listener: str | None = None
    now: Annotated[datetime, AfterValidator(usable_time)] | None = None
    state: _Settings = Field(default={})


class ResetRequest(_Request):
    reset: StartingPoint


class InspectRequest(_Request):
    inspect: Literal[True]


class NbestEntry(_Request):
    text: str
    p: float


class TurnRequest(_Request):
    text: str | None = None
    nbest: Annotated[tuple[NbestEntry, ...], Field(min_length=1)] | None = None
    audio: str | None = None
    set: _Settings | None = None
    overheard: bool = False
    strokes: tuple[tuple[tuple[float, float, float], ...], ...] = ()
    wait: float = Field(0, ge=0, le=MAX_WAIT_SECONDS)


def read_request(line: bytes) -> ResetRequest | InspectRequest | TurnRequest:
    too_deep = InputError(f"The request is nested deeper than {MAX_DEPTH} levels.")
    try:
        text = line.decode("utf-8-sig")
        content = json.loads(text, object_pairs_hook=_without_duplicates)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise InputError(f"The request is not valid JSON in UTF-8: {error}.") from None
    if not isinstance(content, dict):
        raise InputError("The request must be a JSON object.")
    if _is_deeper(content, MAX_DEPTH):
        raise too_deep
    schema = (
        ResetRequest
        if "reset" in content
        else InspectRequest
        if "inspect" in content
        else TurnRequest
    )
    try:
        return schema.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "request"
        raise InputError(f"{place:.200}: {describe(first)}") from None


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise InputError(f"{key:.200}: duplicate key")
    return dict(pairs)


def _is_deeper(content: object, depth: int) -> bool:
    if not isinstance(content, dict | list):
        return False
    items = content.values() if isinstance(content, dict) else content
    return depth == 0 or any(_is_deeper(item, depth - 1) for item in items)
