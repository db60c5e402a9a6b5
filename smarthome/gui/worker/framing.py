"""Frames the messages of `ipc.py` on a pipe."""

import pickle
import struct
from collections.abc import Iterator
from typing import Any

from smarthome.gui.worker.ipc import Report, Request

_LENGTH = struct.Struct("!Q")


def encode(message: Request | Report) -> bytes:
    body = pickle.dumps(message)
    return _LENGTH.pack(len(body)) + body


class Decoder:
    """Turns bytes, however they are split, back into messages. Only for our own process's pipe."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes | bytearray | memoryview) -> Iterator[Any]:
        self._buffer += data
        while len(self._buffer) >= _LENGTH.size:
            end = _LENGTH.size + _LENGTH.unpack_from(self._buffer)[0]
            if len(self._buffer) < end:
                return
            body = self._buffer[_LENGTH.size : end]
            del self._buffer[:end]
            yield pickle.loads(body)
