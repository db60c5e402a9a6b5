"""The driver of robot vacuums."""

from collections.abc import Iterator

from smarthome.home_assistant.drivers.base import Abilities, Driver, Readings
from smarthome.home_assistant.drivers.mapped import Call
from smarthome.home_assistant.errors import WithheldError
from smarthome.house.backend import Values, known
from smarthome.house.catalog import EVERY_ROOM, State

_ACTIVITIES = ("docked", "cleaning", "paused", "returning")
_UNDER_WAY = ("cleaning", "paused")


class Vacuum(Driver):
    """Home Assistant never tells which area is being cleaned, so only our own order is known."""

    _PAUSE, _STOP, _RETURN_HOME, _START, _CLEAN_AREA = 4, 8, 16, 8192, 16384
    _zone: State | None = None
    """Where it was sent for the present run, or the last."""

    def _abilities(self) -> Abilities:
        features = (self._RETURN_HOME, self._START, self._PAUSE, self._RETURN_HOME)
        possible = tuple(
            a for a, bit in zip(_ACTIVITIES, features, strict=True) if self._supports(bit)
        )
        abilities: Abilities = {"activity": possible} if possible else {}
        if "cleaning" in possible and self._supports(self._CLEAN_AREA) and self.role.areas:
            abilities["zone"] = (EVERY_ROOM, *self.role.areas)
        return abilities

    def _readings(self) -> Readings:
        state = self.entity.state
        if state == "cleaning" and "zone" in self._asked:
            self._zone = self._asked.pop("zone")
        elif state == "cleaning" and known(self.values).get("activity") not in _UNDER_WAY:
            self._zone = None  # Someone else has started it.
        # At rest the zone is unknown, so that an order to clean always comes with its own.
        return {
            "activity": state if state in _ACTIVITIES else None,
            "zone": self._zone if state == "cleaning" else None,
        }

    def _guess(self, name: str) -> State:
        """One that is idle or stuck can be started or sent home, as a paused one can."""
        return {"activity": "paused", "zone": EVERY_ROOM}.get(name) or super()._guess(name)

    def _calls(self, wanted: Values) -> Iterator[Call]:
        activity = wanted.get("activity", self.entity.state)
        if activity == "cleaning":
            yield from self._cleaning(wanted.get("zone"))
        elif "activity" in wanted:
            yield Call("pause" if activity == "paused" else "return_to_base")

    def _cleaning(self, zone: State | None) -> Iterator[Call]:
        """`start` resumes a paused run, but from anywhere else it cleans the whole house."""
        under_way = self.entity.state in _UNDER_WAY
        if zone is None and self._zone and not under_way:
            zone = self._asked["zone"] = self._zone
        if zone not in (None, EVERY_ROOM):
            if zone not in self.abilities.get("zone", ()):
                raise WithheldError("area_unmapped")
            yield Call("clean_area", {"cleaning_area_id": [zone]})
            return
        widens = zone == EVERY_ROOM and self._zone not in (None, EVERY_ROOM)
        if widens and under_way and self._supports(self._STOP):
            yield Call("stop")
        yield Call("start")
