"""Connects to a real house, and turns its events into reports for the window."""

from collections.abc import Callable
from pathlib import Path

from smarthome.gui.worker import ipc
from smarthome.home_assistant import events
from smarthome.home_assistant.connection.address import Address
from smarthome.home_assistant.connection.client import answering_address
from smarthome.home_assistant.connection.tokens import store_token
from smarthome.home_assistant.errors import HomeAssistantError
from smarthome.home_assistant.link import Link, connect


def connected(
    request: ipc.Open,
    ontology: Path,
    report: Callable[[ipc.Report], None],
    wake: Callable[[], None],
) -> Link:
    """`report` and `wake` are also called on the connection's thread. Raises SmartHomeError."""
    link = connect(str(request.origin), request.token, ontology=ontology)

    def tell(event: events.Event) -> None:
        match event:
            case events.Lost(cause, retrying):
                report(ipc.Trouble("connection", "lost" if retrying else "lost_for_good", cause))
            case events.Recovered():
                report(ipc.Trouble("connection", "recovered"))
            case events.Refused(device, cause):
                report(ipc.Trouble("device", "device_refused", f"{device}: {cause}"))
        wake()

    link.subscribe(tell)
    return link


def keep_token(address: Address, token: str) -> ipc.Trouble:
    try:
        store_token(answering_address(address, token) if address.bare else address, token)
    except HomeAssistantError as error:
        return ipc.Trouble("token", "token_unsaved", str(error))
    return ipc.Trouble("token")
