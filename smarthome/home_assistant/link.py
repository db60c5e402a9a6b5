"""Keeps a connection to Home Assistant up on a thread of its own, and the house up to date."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine, Mapping
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from smarthome.errors import SmartHomeError
from smarthome.home_assistant.backend import RealHouse
from smarthome.home_assistant.commands import Commander
from smarthome.home_assistant.connection.address import Address
from smarthome.home_assistant.connection.client import Client, DisconnectedError, logged_in
from smarthome.home_assistant.connection.survey import exposed_among, read_config, take_survey
from smarthome.home_assistant.connection.tokens import find_tokens
from smarthome.home_assistant.errors import HomeAssistantError, TokenError, UnreachableError
from smarthome.home_assistant.events import Event, Lost, Recovered
from smarthome.home_assistant.handover import Errand, find_errand
from smarthome.home_assistant.house_mapping import Mapper
from smarthome.home_assistant.mirror import Mirror, View
from smarthome.home_assistant.saved_plan import SavedPlan, load_plan, plan_file, save_plan
from smarthome.home_assistant.words import load_signs, load_words
from smarthome.house.capabilities import load_catalog
from smarthome.house.model import House
from smarthome.messages import Settings
from smarthome.storage.paths import ONTOLOGY

T = TypeVar("T")

RETRY_SECONDS = (0.5, 1, 2, 4, 8)
"""The last is repeated."""
_POLL_SECONDS = 30
_CALM_SECONDS = 0.3
"""Registry events come in bursts."""
_REARRANGING = (
    "entity_registry_updated",
    "device_registry_updated",
    "area_registry_updated",
    "floor_registry_updated",
    "label_registry_updated",
    "core_config_updated",
)


def connect(
    url: str,
    token: str | None = None,
    *,
    ontology: Path = ONTOLOGY,
    plan: Path | None = None,
    waiting: Callable[[str], None] | None = None,
) -> "Link":
    """Returns once the house is read; close it, or use it in `with`. Raises SmartHomeError.

    Without `token`, the environment and the keyring are asked. `plan` is where positions are kept.
    With `waiting`, a Home Assistant that is down or starting is waited for, and `waiting` is told
    each new cause.
    """
    address = Address.parse(url)
    if token is None:
        tokens = find_tokens(address)
    else:
        tokens = dict.fromkeys(address.candidates, token.strip())
    return Link(tokens, ontology, plan or plan_file(address), waiting)


class Link:
    def __init__(
        self,
        tokens: Mapping[Address, str],
        ontology: Path,
        plan: Path,
        waiting: Callable[[str], None] | None,
    ) -> None:
        self.address = next(iter(tokens))
        """Once connected, the one that answered."""
        self._tokens = tokens
        self._waiting = waiting
        self._waited_for: str | None = None
        self._plan_file = plan
        mapper = Mapper(load_catalog(ontology), load_words(ontology), load_signs(ontology))
        self._mirror = Mirror(mapper, load_plan(plan), self._publish)
        self._subscribers: tuple[Callable[[Event], None], ...] = ()
        self._commander: Commander | None = None
        self._backend: RealHouse | None = None
        self._trouble: Lost | None = None
        self._failures = 0
        self._first: Future[None] = Future()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = threading.Thread(target=self._run, name="home-assistant", daemon=True)
        self._thread.start()
        try:
            self._first.result()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join()

    @property
    def view(self) -> View:
        return self._mirror.view

    @property
    def connected(self) -> bool:
        return self._commander is not None

    @property
    def backend(self) -> RealHouse:
        """For the house as it is arranged now, which is `backend.house`."""
        house = self.view.house
        if self._backend is None or self._backend.house is not house:
            self._backend = RealHouse(self, house)
        return self._backend

    def subscribe(self, callback: Callable[[Event], None]) -> None:
        """It runs on the link's thread, so it must not wait, send a command or move a thing."""
        self._subscribers += (callback,)

    def send(self, settings: Settings, responds: Callable[[str], bool]) -> Settings:
        """Returns what each device that was reached then showed.

        Without a connection, nothing is sent, ever. `responds` is asked at the last moment, when
        the house is up to date.
        """
        if commander := self._commander:
            with suppress(CancelledError):
                return self._call(commander.carry_out(settings, responds))
        return {}

    def errand(self, text: str, lang: str, device_id: str | None = None) -> Errand | None:
        """What Home Assistant makes of the sentence, if that may be left to it."""
        if commander := self._commander:
            with suppress(CancelledError):
                return self._call(
                    find_errand(commander.client, self._mirror, text, lang, device_id)
                )
        return None

    def arrange(self, moved: House) -> None:
        """Keep the rooms and devices where `moved` has them. `Rearranged` follows.

        Only positions are taken from it, so it may be a little out of date. Raises FileError.
        """
        self._call(self._edit(lambda plan: plan.with_positions_of(moved)))

    def move_listener(self, room: str) -> None:
        """Remember the user's room for the next start. Raises FileError."""
        self._call(self._edit(lambda plan: plan.with_listener(room)))

    async def _edit(self, change: Callable[[SavedPlan], SavedPlan]) -> None:
        plan = change(load_plan(self._plan_file))
        save_plan(plan, self._plan_file)
        self._mirror.plan = plan
        self._mirror.rebuild(self.view.survey)

    def _call(self, work: Coroutine[Any, Any, T]) -> T:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # After Ctrl+C, the rest of a command is not sent.

    def _publish(self, event: Event) -> None:
        for callback in self._subscribers:
            try:
                callback(event)
            except Exception:
                logging.getLogger(__name__).exception("A subscriber failed")

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(asyncio.wait([self._task]))

    async def _stay_connected(self) -> None:
        while True:
            try:
                async with logged_in(self._tokens) as client:
                    self.address = client.address
                    await self._follow(client)
            except Exception as error:
                if self._task.cancelling():  # A failure while closing must not start it again.
                    return
                self._report(error)
                never_connected = self._first.done() and self._first.exception()
                if isinstance(error, TokenError) or never_connected:
                    await asyncio.Event().wait()  # The plan can still be arranged.
            await asyncio.sleep(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS)) - 1])

    def _report(self, error: Exception) -> None:
        self._failures += 1
        if not isinstance(error, SmartHomeError):
            cause, kind = error, type(error).__name__
            error = HomeAssistantError(
                f"{self.address} gave an answer that was not expected: {kind}"
            )
            error.__cause__ = cause
        trouble = Lost(str(error), retrying=not isinstance(error, TokenError))
        if not self._first.done():
            if not (self._waiting and isinstance(error, UnreachableError)):
                self._first.set_exception(error)
            elif trouble.cause != self._waited_for:
                self._waited_for = trouble.cause
                self._waiting(trouble.cause)
        elif self._trouble is None or not trouble.retrying:
            self._trouble = trouble
            self._publish(trouble)

    async def _follow(self, client: Client) -> None:
        """Runs until the connection fails."""
        if (await read_config(client)).state != "RUNNING":  # It answers before its entities exist.
            raise UnreachableError(f"{self.address} is starting or stopping.")
        outdated = asyncio.Event()
        commander = Commander(client, self._mirror, self._publish, outdated)
        client.listening.add_done_callback(lambda _: outdated.set())
        await self._catch_up(client, commander, outdated)
        self._commander, self._failures = commander, 0
        self._tokens = {self.address: self._tokens[self.address]}  # Reconnect only here.
        try:
            if self._trouble:
                self._trouble = None
                self._publish(Recovered())
            elif not self._first.done():
                self._first.set_result(None)
            while True:
                await self._until_outdated(client, outdated)
                await commander.refresh()
        finally:
            self._commander = None

    async def _catch_up(
        self, client: Client, commander: Commander, outdated: asyncio.Event
    ) -> None:
        """Subscribes first, so that no change falls between the snapshot and the events."""
        early: dict[str, Any] | None = {}

        def take(change: Any) -> None:
            key, state = change["entity_id"], change["new_state"]
            if early is not None:
                early[key] = state
            elif self._mirror.update(key, state):
                outdated.set()
            commander.wake(key)

        await client.subscribe("state_changed", take)
        for event_type in _REARRANGING:
            await client.subscribe(event_type, lambda _: outdated.set())
        states = {state["entity_id"]: state for state in await client.request("get_states")}
        entities = self._mirror.followed(states)
        survey = await take_survey(client, entities, states.keys() - entities)
        assert early is not None
        if early.keys() - states.keys():
            outdated.set()
        self._mirror.load(states | early, survey)
        early = None

    async def _until_outdated(self, client: Client, outdated: asyncio.Event) -> None:
        """Exposing an unregistered entity sends no event, so the list is also polled."""
        while not (outdated.is_set() or client.listening.done()):
            try:
                async with asyncio.timeout(_POLL_SECONDS):
                    await outdated.wait()
            except TimeoutError:
                survey = self.view.survey
                entities = [*self._mirror.entities, *self._mirror.others]
                if await exposed_among(client, entities, survey.admin) != survey.exposed:
                    outdated.set()
        await asyncio.wait([client.listening], timeout=_CALM_SECONDS)
        if client.listening.done():
            raise client.listening.exception() or DisconnectedError()
