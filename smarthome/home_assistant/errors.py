"""The ways in which Home Assistant fails. No message ever holds the token."""

from typing import Literal, TypeAlias

from smarthome.errors import SmartHomeError

Withheld: TypeAlias = Literal["mode_unknown", "may_open", "not_moving", "area_unmapped"]
"""The key of the explanation in `real_house.yaml`."""


class HomeAssistantError(SmartHomeError):
    """It cannot be reached, or it refused a request."""


class TokenError(HomeAssistantError):
    """There is no token, or it was rejected. Trying again would only get this machine banned."""


class UnreachableError(HomeAssistantError):
    """It is down or starting, so waiting may help."""


class WithheldError(Exception):
    """A command is not sent, since it might do harm."""

    def __init__(self, reason: Withheld) -> None:
        super().__init__(reason)
        self.reason = reason
