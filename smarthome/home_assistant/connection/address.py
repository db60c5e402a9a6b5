"""Where a Home Assistant is, and whether a token may travel there."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from smarthome.home_assistant.errors import HomeAssistantError

_PORTS = {"http": 80, "https": 443}
_USUAL_PORTS = ((False, 8123), (False, 80), (True, 443), (True, 8123))
"""With TLS or not. Home Assistant OS serves on 80, and other installations on 8123."""
_EXAMPLE = "It should look like homeassistant.local or http://homeassistant.local:8123"
# This machine, a home network, or a private overlay such as Tailscale.
_LOCAL = """
    127.0.0.0/8 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 169.254.0.0/16 100.64.0.0/10
    ::1/128 fc00::/7 fe80::/10
"""
_LOCAL_NETWORKS = tuple(map(ip_network, _LOCAL.split()))


@dataclass(frozen=True)
class Address:
    secure: bool
    host: str
    port: int
    bare: bool = False
    """Only the host was given, so the port is the first of several to try."""

    @classmethod
    def parse(cls, url: str) -> "Address":
        """Any page's URL will do. No error repeats it, since it may be a token pasted amiss."""
        url = url.strip()
        try:
            parts = urlsplit(url if "://" in url else f"http://{url}")
            host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise HomeAssistantError(f"That is not a web address. {_EXAMPLE}") from None
        scheme = parts.scheme.replace("ws", "http")
        if scheme not in _PORTS or not host or " " in host:
            raise HomeAssistantError(f"That is not an http or https address. {_EXAMPLE}")
        if parts.username is not None:
            raise HomeAssistantError(f"The address must hold no name or password. {_EXAMPLE}")
        if port or "://" in url:
            return cls(scheme == "https", host, port or _PORTS[scheme])
        secure, port = _USUAL_PORTS[0]
        return cls(secure, host, port, bare=True)

    @property
    def candidates(self) -> list["Address"]:
        """The full addresses that it may stand for, in the order to try them."""
        if not self.bare:
            return [self]
        return [Address(secure, self.host, port) for secure, port in _USUAL_PORTS]

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.bare else f"{'https' if self.secure else 'http'}://{host}:{self.port}"

    @property
    def websocket(self) -> str:
        return f"ws{str(self.candidates[0]).removeprefix('http')}/api/websocket"

    def permitted(self, resolved: Sequence[str]) -> list[str]:
        """Those of the host's IP addresses that may get the token: without TLS, the local ones."""
        permitted = [
            ip
            for ip in resolved
            if self.secure or any(ip_address(ip) in network for network in _LOCAL_NETWORKS)
        ]
        if not permitted:
            raise HomeAssistantError(
                f"{self} is outside the local network, where plain http would show the token to "
                "anyone on the way. Use its https address."
            )
        return permitted
