"""A Wyoming `handle` service. Home Assistant opens a connection for each sentence."""

import asyncio
import logging
import warnings
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from typing import Annotated, cast

from pydantic import BaseModel, Field, ValidationError
from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.handle import Handled, NotHandled
from wyoming.intent import Entity, Intent
from wyoming.ping import Ping, Pong

from smarthome.errors import InputError, SmartHomeError
from smarthome.serve.agent import Agent, AgentAnswer, AgentRequest
from smarthome.storage.yaml_file import describe

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # It imports audioop.
    from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info

MAX_EVENT_BYTES = 65_536
MAX_CONNECTIONS = 64
_QUIET_SECONDS = 60

_Id = Annotated[str | None, Field(max_length=255)]


class _Context(BaseModel):
    conversation_id: _Id = None
    satellite_id: _Id = None
    device_id: _Id = None


class _Sentence(BaseModel):
    text: str
    language: _Id = None
    context: _Context | None = None


class _BoundedReader:
    """Wyoming's reader would take any length on trust, and read bad input as the end."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader
        self._ended = False

    async def read_event(self) -> Event | None:
        try:
            async with asyncio.timeout(_QUIET_SECONDS):
                event = await async_read_event(cast(asyncio.StreamReader, self))
        except (AttributeError, LookupError, TypeError, RecursionError):
            event = None
        if event is None and not self._ended:
            raise InputError("That is not a Wyoming event.")
        return event

    async def readline(self) -> bytes:
        line = await self._reader.readline()
        self._ended = not line
        return line

    async def readexactly(self, count: int) -> bytes:
        if count > MAX_EVENT_BYTES:
            raise InputError(f"The event is larger than {MAX_EVENT_BYTES:,} bytes.")
        return await self._reader.readexactly(count)


class _Service:
    def __init__(self, agent: Agent, threads: ThreadPoolExecutor) -> None:
        self._agent = agent
        self._threads = threads
        self._info = _info(agent.languages).event()
        self._connections: dict[asyncio.StreamWriter, asyncio.Event] = {}
        """Each with an event that is set when it ends."""

    async def attend(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._connections[writer] = asyncio.Event()
        try:
            with suppress(OSError, EOFError):  # The client disconnected or timed out.
                await self._converse(_BoundedReader(reader), writer)
        finally:
            self._connections.pop(writer).set()
            writer.close()

    async def hang_up(self) -> None:
        """A turn that has begun is finished first."""
        for writer in self._connections:
            writer.transport.abort()
        await asyncio.gather(*(ended.wait() for ended in self._connections.values()))

    async def _converse(self, reader: _BoundedReader, writer: asyncio.StreamWriter) -> None:
        try:
            if len(self._connections) > MAX_CONNECTIONS:
                raise InputError(f"There are more than {MAX_CONNECTIONS} connections at once.")
            while event := await reader.read_event():
                if reply := await self._reply(event):
                    async with asyncio.timeout(_QUIET_SECONDS):
                        await async_write_event(reply, writer)
        except InputError as error:
            await async_write_event(Error(str(error), "bad-request").event(), writer)

    async def _reply(self, event: Event) -> Event | None:
        """The protocol has a service ignore the events that it does not know."""
        if Describe.is_type(event.type):
            return self._info
        if Ping.is_type(event.type):
            return Pong().event()
        if not Transcript.is_type(event.type):
            return None
        loop = asyncio.get_running_loop()
        answer = await loop.run_in_executor(self._threads, self._answer, _request(event))
        if errand := answer.errand:
            slots = [Entity(name, value) for name, value in errand.slots.items()]
            return Intent(errand.intent, slots, answer.text).event()
        if not answer.handled:
            return NotHandled(answer.text).event()
        return Handled(answer.text, continue_conversation=answer.listens).event()

    def _answer(self, request: AgentRequest) -> AgentAnswer:
        try:
            return self._agent.answer(request)
        except Exception:  # A bug should cost one conversation, not the service.
            logging.getLogger(__name__).exception("A turn failed")
            return self._agent.apology(request)


def _request(event: Event) -> AgentRequest:
    try:
        sentence = _Sentence.model_validate(event.data)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, ("transcript", *fault["loc"])))
        raise InputError(f"{place}: {describe(fault)}") from None
    return AgentRequest(sentence.text, sentence.language, **dict(sentence.context or _Context()))


def _info(languages: list[str]) -> Info:
    name, release = "smarthome", version("smarthome")
    about = name, Attribution(name, ""), True, "Asks when unsure, and takes corrections", release
    program = HandleProgram(*about, [HandleModel(*about, languages)], supports_home_control=True)
    return Info(handle=[program])


@asynccontextmanager
async def listening(agent: Agent, host: str, port: int) -> AsyncIterator[int]:
    """Serves until the block ends. Gives the port, which matters if 0 was asked for."""
    with ThreadPoolExecutor(MAX_CONNECTIONS, "conversation") as threads:
        service = _Service(agent, threads)
        try:
            server = await asyncio.start_server(service.attend, host, port, limit=MAX_EVENT_BYTES)
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", error)
            raise SmartHomeError(f"Cannot listen on {host}, port {port}: {cause}") from None
        try:
            yield server.sockets[0].getsockname()[1]
        finally:
            server.close()
            await service.hang_up()
