"""Sends settings and watches for their effect, since `call_service` succeeds for anything."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from smarthome.home_assistant.connection.client import Client, DisconnectedError
from smarthome.home_assistant.connection.payloads import Entity
from smarthome.home_assistant.connection.survey import exposed_among, take_survey
from smarthome.home_assistant.drivers.base import Driver
from smarthome.home_assistant.drivers.mapped import Call
from smarthome.home_assistant.drivers.switches import Lock
from smarthome.home_assistant.errors import HomeAssistantError, WithheldError
from smarthome.home_assistant.events import Event, Refused
from smarthome.home_assistant.mirror import Mirror
from smarthome.house.backend import Values, differences
from smarthome.house.model import Device
from smarthome.messages import Ids, Settings

PATIENCE = 6.0
"""Seconds for a device to show that it has obeyed."""
MOTOR_PATIENCE = 20.0
"""A door with only a contact sensor shows nothing until it is shut."""
WAKING_PATIENCE = 30.0
"""A TV in deep standby must first join the network."""
_CHECK_SECONDS = 10
_COMMAND_SECONDS = 60
_CALLS_AT_ONCE = 50
"""Home Assistant drops a client for which 4,096 answers and events are waiting."""


class Commander:
    """Lives as long as its connection, so that no command can be sent on the next one."""

    def __init__(
        self,
        client: Client,
        mirror: Mirror,
        publish: Callable[[Event], None],
        outdated: asyncio.Event,
    ) -> None:
        self.client = client
        self._mirror = mirror
        self._publish = publish
        self._outdated = outdated
        self._surveying = asyncio.Lock()
        self._slots = asyncio.Semaphore(_CALLS_AT_ONCE)
        self._watchers: dict[str, set[asyncio.Event]] = defaultdict(set)
        client.listening.add_done_callback(lambda _: self.wake(*self._watchers))

    def wake(self, *devices: str) -> None:
        for device in devices:
            for watcher in self._watchers.get(device, ()):
                watcher.set()

    async def refresh(self) -> None:
        """Rebuilds the house if Home Assistant has told of a change to it."""
        async with self._surveying:
            if self._outdated.is_set():
                self._outdated.clear()
                mirror = self._mirror
                entities, others = list(mirror.entities), list(mirror.others)
                mirror.rebuild(await take_survey(self.client, entities, others))

    async def carry_out(self, settings: Settings, responds: Callable[[str], bool]) -> Settings:
        """Returns what each device within reach shows, once it has obeyed or timed out."""
        exposed = await self._still_exposed(settings)
        present = self._mirror.drivers
        drivers = {key: present[key] for key in present if key in exposed and responds(key)}
        devices = self._mirror.view.house.devices
        with suppress(TimeoutError):
            async with asyncio.timeout(_COMMAND_SECONDS), asyncio.TaskGroup() as tasks:
                commands = {
                    key: tasks.create_task(self._command(driver, devices[key], settings[key]))
                    for key, driver in drivers.items()
                    if not _is_overruled(devices[key], settings)
                }
        if self.client.listening.done():
            return {}
        failed = {key for key, task in commands.items() if task.cancelled() or not task.result()}
        for key in failed:
            drivers[key].give_up()
        # These have no readable state, so a failed command is reported by leaving them out.
        unsent = {key for key in failed if not _is_watched(devices[key], settings[key])}
        return {
            key: self._mirror.drivers.get(key, driver).outcome(
                {} if key in failed else settings[key]
            )
            for key, driver in drivers.items()
            if key not in unsent
        }

    async def _still_exposed(self, settings: Settings) -> Ids:
        """No event tells when an unregistered entity is hidden, so each command asks first.

        That also shows the connection to be alive: a dead one could deliver the command late.
        And every earlier event arrives before the answer, so a label given just now is heeded.
        """
        try:
            async with asyncio.timeout(_CHECK_SECONDS):
                exposed = await exposed_among(self.client, settings, self._mirror.view.survey.admin)
            await self.refresh()
        except (HomeAssistantError, TimeoutError):
            self.client.abort()
            return frozenset()
        if exposed != settings.keys():
            self._outdated.set()
        return exposed

    async def _command(self, driver: Driver, device: Device, wanted: Values) -> bool:
        """Says whether Home Assistant took the command, and showed the result if it can."""
        key, before = device.id, driver.entity
        wakes = device.shows_results and driver.is_woken_by(wanted)
        patience = WAKING_PATIENCE if wakes else MOTOR_PATIENCE if driver.slow else PATIENCE
        try:
            calls = driver.calls(wanted)
            async with asyncio.timeout(None) as limit:
                async with self._slots:
                    limit.reschedule(asyncio.get_running_loop().time() + patience)
                    for call in calls:
                        await self._send(driver, call)
                        if wakes:
                            await self._until(key, lambda: not driver.is_woken_by(wanted))
                if calls and self._mirror.drivers.get(key) is driver:
                    # From navy to blue is no change to a lamp, and sends no event.
                    self._mirror.observe(driver.entity)
                    if _is_watched(device, wanted):
                        await self._until(key, lambda: _is_over(driver, wanted, before))
        except (TimeoutError, DisconnectedError):
            return False
        except WithheldError as error:
            words = self._mirror.words.get("en") or next(iter(self._mirror.words.values()))
            self._publish(Refused(key, getattr(words, error.reason), error.reason))
            return False
        except HomeAssistantError as error:
            self._publish(Refused(key, str(error)))
            return False
        return True

    async def _send(self, driver: Driver, call: Call) -> None:
        await self.client.request(
            "call_service",
            domain=driver.entity.domain,
            service=call.service,
            service_data=dict(call.data),
            target={"entity_id": driver.entity.entity_id},
        )

    async def _until(self, device: str, condition: Callable[[], bool]) -> None:
        watcher = asyncio.Event()
        self._watchers[device].add(watcher)
        try:
            while not (condition() or self.client.listening.done()):
                await watcher.wait()
                watcher.clear()
        finally:
            self._watchers[device].discard(watcher)


def _is_overruled(group: Device, settings: Settings) -> bool:
    """A member that is given other values, as by undo, must not also get those of its group."""
    wanted = settings[group.id]
    return any(
        wanted[name] != value
        for member in group.members
        for name, value in settings.get(member, {}).items()
        if name in wanted
    )


def _is_watched(device: Device, wanted: Values) -> bool:
    return device.shows_results and not device.steps_only.issuperset(wanted)


def _is_over(driver: Driver, wanted: Values, before: Entity) -> bool:
    """A cover need only start moving. A lock is quick and may yet jam, so it is waited for."""
    entity = driver.entity
    if not entity.available or (entity.state == "jammed" and entity is not before):
        return True
    if isinstance(driver, Lock) and driver.values.moving:
        return False
    settable = (name for name in driver.values if not driver.role.attributes[name].read_only)
    visible = set(settable) - driver.steps_only
    possible = {name: wanted[name] for name in wanted if name in visible}
    return not differences({entity.entity_id: possible}, {entity.entity_id: driver.outcome(wanted)})
