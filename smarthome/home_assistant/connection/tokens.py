"""Keeps the access token in the system keyring, one for each address."""

import os

import keyring
from keyring.errors import KeyringError

from smarthome.home_assistant.connection.address import Address
from smarthome.home_assistant.errors import TokenError

VARIABLE = "HOME_ASSISTANT_TOKEN"
_SERVICE = "smarthome"
_NO_KEYRING = f"The system keyring is locked or missing. Unlock it, or put the token in {VARIABLE}."


def find_tokens(address: Address) -> dict[Address, str]:
    """For each full address, from the environment or else the keyring. Raises TokenError.

    A token that was stored for https is never tried over plain http.
    """
    candidates = address.candidates
    if token := os.environ.get(VARIABLE, "").strip():
        return dict.fromkeys(candidates, token)
    stored = {candidate: _stored(candidate) for candidate in candidates}
    # A bare host has always had its token under the first address, wherever it answers now.
    tokens = {key: token for key in stored if (token := stored[key] or stored[candidates[0]])}
    if not tokens:
        raise TokenError(
            f"There is no token for {address}. Run `smarthome login {address}`, or set {VARIABLE}."
        )
    return tokens


def _stored(address: Address) -> str:
    try:
        return keyring.get_password(_SERVICE, str(address)) or ""
    except KeyringError:
        raise TokenError(_NO_KEYRING) from None


def store_token(address: Address, token: str) -> None:
    """Give it the full address that took the token."""
    try:
        keyring.set_password(_SERVICE, str(address.candidates[0]), token.strip())
    except KeyringError:
        raise TokenError(_NO_KEYRING) from None


def forget_token(address: Address) -> None:
    stored = list(filter(_stored, address.candidates))
    if not stored:
        raise TokenError(f"The keyring has no token for {address}.")
    try:
        for candidate in stored:
            keyring.delete_password(_SERVICE, str(candidate))
    except KeyringError:
        raise TokenError(_NO_KEYRING) from None
