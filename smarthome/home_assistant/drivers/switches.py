"""The drivers of what only switches: plugs, openers, locks, water heaters and scenes."""

from collections.abc import Iterator

from smarthome.home_assistant.drivers.base import Abilities, Driver, Readings
from smarthome.home_assistant.drivers.mapped import Call
from smarthome.home_assistant.errors import WithheldError
from smarthome.house.backend import Values


class Plug(Driver):
    def _abilities(self) -> Abilities:
        return {"power": ()}

    def _readings(self) -> Readings:
        return {"power": self._power}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        return self._power_calls(wanted)


class Opener(Plug):
    """A relay that may work a door. It is a plug in any domain, so "the lights" never means it."""

    def _calls(self, wanted: Values) -> Iterator[Call]:
        # "Off" is never confirmed, so it may only release a relay that is seen to be on.
        if wanted.get("power") or self._power:
            return self._power_calls(wanted)
        if self._power is None:
            raise WithheldError("may_open")
        return iter(())


class OneWayOpener(Opener):
    """Switching it off may open the door too, so that is never done."""

    def _abilities(self) -> Abilities:
        return {"power": (True,)}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if not wanted.get("power"):
            raise WithheldError("may_open")
        return self._power_calls(wanted)


class WaterHeater(Plug):
    """Its set point is left out, so that it can never be taken for a room's heating."""

    _ON_OFF = 8

    def _abilities(self) -> Abilities:
        return {"power": ()} if self._supports(self._ON_OFF) else {}


class Lock(Driver):
    slow = True
    _under_way = ("locking", "unlocking", "opening")

    def _abilities(self) -> Abilities:
        return {"locked": ()}

    def _readings(self) -> Readings:
        state = self.entity.state
        unsure = state in ("jammed", "unknown", "unavailable")
        return {"locked": None if unsure else state in ("locked", "locking")}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        yield Call("lock" if wanted["locked"] else "unlock")


class Scene(Driver):
    """Or a script. Neither shows whether it has had its effect."""

    @property
    def assumed(self) -> bool:
        return True

    def _abilities(self) -> Abilities:
        return {"running": (True,)}

    def _readings(self) -> Readings:
        return {"running": False}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if wanted.get("running"):
            yield Call("turn_on")
