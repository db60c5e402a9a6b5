"""`smarthome login` and `smarthome logout`."""

import getpass
import sys
from typing import Annotated

import typer

from smarthome.home_assistant.connection.address import Address
from smarthome.home_assistant.connection.client import answering_address
from smarthome.home_assistant.connection.tokens import forget_token, store_token
from smarthome.home_assistant.errors import TokenError

UrlArgument = Annotated[str, typer.Argument(help="A host such as homeassistant.local, or a URL.")]


def login(url: UrlArgument) -> None:
    """Ask for a Home Assistant token, try it, and keep it in the system keyring."""
    address = Address.parse(url)
    prompt = f"Long-lived access token for {address} (it will not be shown): "
    typed = getpass.getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline()
    if not (token := typed.removeprefix("\N{BYTE ORDER MARK}").strip()):
        raise TokenError("No token was given.")
    store_token(answering_address(address, token), token)
    print(f"The token works and is in the keyring. Next: smarthome --home-assistant {address}")


def logout(url: UrlArgument) -> None:
    """Remove a Home Assistant token from the system keyring."""
    forget_token(Address.parse(url))
    print("The token is removed. It stays valid until you delete it in Home Assistant too.")
