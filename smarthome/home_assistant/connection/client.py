"""One authenticated WebSocket connection. Nothing is queued, so nothing outlives it."""

import asyncio
import itertools
import json
import logging
import socket
import ssl
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from smarthome.home_assistant.connection.address import Address
from smarthome.home_assistant.errors import HomeAssistantError, TokenError, UnreachableError

MAX_MESSAGE_BYTES = 128_000_000
"""All states come in one message, at about 500 bytes each. The library's default is 1 MB."""
_CONNECT_SECONDS = 5
_LOGIN_SECONDS = 10
_ANSWER_SECONDS = 60

# At the debug level the library logs every frame, and the first holds the token.
_SILENT = logging.Logger("websockets", logging.CRITICAL)


class DisconnectedError(UnreachableError):
    def __init__(self) -> None:
        super().__init__("The connection to Home Assistant was lost.")


class Client:
    def __init__(self, connection: ClientConnection, address: Address) -> None:
        self.address = address
        self._connection = connection
        self._ids = itertools.count(1)
        self._answers: dict[int, asyncio.Future[Any]] = {}
        self._handlers: dict[int, Callable[[Any], None]] = {}
        self.listening = asyncio.create_task(self._listen())
        """Ends when the connection does."""

    async def request(self, kind: str, /, **fields: object) -> Any:
        return await self._request(next(self._ids), kind, fields)

    async def subscribe(self, event_type: str, handler: Callable[[Any], None]) -> None:
        number = next(self._ids)
        self._handlers[number] = handler
        await self._request(number, "subscribe_events", {"event_type": event_type})

    def abort(self) -> None:
        """Give up a connection that has gone quiet."""
        self._connection.transport.abort()

    async def _request(self, number: int, kind: str, fields: dict[str, object]) -> Any:
        if self.listening.done():
            raise DisconnectedError
        pending = self._answers[number] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await self._connection.send(json.dumps({"id": number, "type": kind, **fields}))
                answer = await pending
        except ConnectionClosed:
            answer = None
        except TimeoutError:
            raise UnreachableError(f"Home Assistant did not answer {kind}.") from None
        finally:
            del self._answers[number]
        if answer is None:
            raise DisconnectedError
        if not answer["success"]:
            raise HomeAssistantError(f"Home Assistant refused {kind}: {answer['error']['message']}")
        return answer["result"]

    async def _listen(self) -> None:
        try:
            with suppress(ConnectionClosed):
                async for text in self._connection:
                    self._receive(json.loads(text))
        finally:
            for pending in self._answers.values():
                if not pending.done():
                    pending.set_result(None)

    def _receive(self, message: Any) -> None:
        if message["type"] == "event":
            self._handlers[message["id"]](message["event"]["data"])
        elif (pending := self._answers.get(message["id"])) and not pending.done():
            pending.set_result(message)


@asynccontextmanager
async def logged_in(tokens: Mapping[Address, str]) -> AsyncIterator[Client]:
    """At the first of the addresses where a Home Assistant answers.

    Raises TokenError if it rejects the token, and HomeAssistantError for all else.
    """
    connection, address = await _first_to_answer(tokens)
    async with connection:
        client = Client(connection, address)
        try:
            yield client
        finally:
            client.listening.cancel()


def answering_address(address: Address, token: str) -> Address:
    """The full address at which the token works. Raises as `logged_in` does."""

    async def attempt() -> Address:
        async with logged_in(dict.fromkeys(address.candidates, token)) as client:
            return client.address

    return asyncio.run(attempt())


async def _first_to_answer(tokens: Mapping[Address, str]) -> tuple[ClientConnection, Address]:
    failures = []
    for address, token in tokens.items():
        try:
            async with AsyncExitStack() as unless_accepted:
                connection = await unless_accepted.enter_async_context(await _open(address))
                await _log_in(connection, address, token)
                unless_accepted.pop_all()
                return connection, address
        except TokenError:
            raise
        except HomeAssistantError as error:
            failures.append(error)
    may_come_up = any(isinstance(error, UnreachableError) for error in failures)
    raise (UnreachableError if may_come_up else HomeAssistantError)(" ".join(map(str, failures)))


async def _open(address: Address) -> ClientConnection:
    failure: type[HomeAssistantError] = UnreachableError
    try:
        # Given a socket, the library uses no proxy and follows no redirect: the token goes only
        # to the address that was checked.
        return await connect(
            address.websocket,
            sock=await _socket(address),
            max_size=MAX_MESSAGE_BYTES,
            open_timeout=_LOGIN_SECONDS,
            close_timeout=1,
            logger=_SILENT,
        )
    except ssl.SSLCertVerificationError as error:
        cause = f"its certificate is not trusted ({error.verify_message}). For an authority of "
        cause += "your own, name its certificate file in SSL_CERT_FILE"
        failure = HomeAssistantError
    except ssl.SSLError:
        cause, failure = "it does not speak TLS; try http", HomeAssistantError
    except OSError as error:
        cause = error.strerror or "it does not answer"
    except (WebSocketException, ValueError) as error:
        cause = f"no Home Assistant answers there ({error})"
    raise failure(f"Cannot connect to {address}: {cause}.")


async def _socket(address: Address) -> socket.socket:
    loop = asyncio.get_running_loop()
    found = await loop.getaddrinfo(address.host, address.port, type=socket.SOCK_STREAM)
    routes = {str(route[0]): (family, route) for family, _, _, _, route in found}
    failure = OSError()
    for ip in address.permitted(list(routes)):
        try:
            return await _connected(*routes[ip])
        except OSError as error:
            failure = error
    raise failure


async def _connected(family: socket.AddressFamily, route: tuple[Any, ...]) -> socket.socket:
    sock = socket.socket(family)
    try:
        sock.setblocking(False)
        async with asyncio.timeout(_CONNECT_SECONDS):
            await asyncio.get_running_loop().sock_connect(sock, route)
    except BaseException:
        sock.close()
        raise
    return sock


async def _log_in(connection: ClientConnection, address: Address, token: str) -> None:
    verdict = None
    with suppress(ConnectionClosed, TimeoutError, ValueError, LookupError, TypeError):
        async with asyncio.timeout(_LOGIN_SECONDS):
            if json.loads(await connection.recv())["type"] == "auth_required":
                await connection.send(json.dumps({"type": "auth", "access_token": token}))
                verdict = json.loads(await connection.recv())["type"]
    if verdict == "auth_invalid":
        raise TokenError(
            f"{address} rejected the token. Make a new one in your Home Assistant profile, and run "
            f"`smarthome login {address}`."
        )
    if verdict != "auth_ok":
        raise UnreachableError(f"Cannot connect to {address}: no Home Assistant answers there.")
