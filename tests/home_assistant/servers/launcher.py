"""Runs under Home Assistant's own Python, and starts it with nothing that reaches for a network.

Plain `hass` always loads analytics and the frontend, and falls back to listening everywhere.
"""

import json
import socket
import sys
from pathlib import Path

assert [name for _, name in socket.if_nameindex()] == ["lo"], "only loopback may exist here"

from homeassistant import bootstrap, core  # noqa: E402
from homeassistant.__main__ import main  # noqa: E402

bootstrap.DEFAULT_INTEGRATIONS.clear()
bootstrap.DEFAULT_INTEGRATIONS_RECOVERY_MODE.clear()
bootstrap.CRITICAL_INTEGRATIONS.clear()

from homeassistant.components.http import config as http  # noqa: E402
from homeassistant.components.network import util as network  # noqa: E402

network.async_get_source_ip = lambda target: "127.0.0.1"  # It would probe a public address.

folder, port = Path(sys.argv[1]), int(sys.argv[2])
stable = {**http._DEFAULT_CONFIG, "server_host": ["127.0.0.1"], "server_port": port}
stored = {
    "version": http.STORAGE_VERSION,
    "minor_version": http.STORAGE_MINOR_VERSION,
    "key": "http",
    "data": {"stable": stable, "pending": None, "yaml_migration_done": True},
}
(folder / ".storage").mkdir(exist_ok=True)
(folder / ".storage/http").write_text(json.dumps(stored))

start = core.HomeAssistant.async_start


async def start_and_say_so(hass):
    await start(hass)
    print("running", flush=True)


core.HomeAssistant.async_start = start_and_say_so
sys.argv = ["hass", "-c", str(folder), "--skip-pip"]
sys.exit(main())
