"""The drivers of covers and valves."""

from collections.abc import Iterator

from smarthome.home_assistant.drivers.base import Abilities, Driver, Readings
from smarthome.home_assistant.drivers.mapped import Call
from smarthome.home_assistant.errors import WithheldError
from smarthome.house.backend import Observed, Values
from smarthome.house.catalog import State


class _Motor(Driver):
    slow = True
    _under_way = ("opening", "closing")
    _OPEN, _CLOSE, _SET_POSITION, _STOP = 1, 2, 4, 8

    def outcome(self, wanted: Values) -> Observed:
        """That it moves is a result only of "stop", or undo would halt it on its way back."""
        shown = super().outcome(wanted)
        if "moving" not in shown:
            return shown
        met = "moving" in wanted and (len(wanted) > 1 or not shown.moving)
        guessed = shown.guessed - {"moving"} if met else shown.guessed | {"moving"}
        return Observed(shown | {"moving": False}, guessed, shown.moving)

    @property
    def _open(self) -> bool | None:
        sides = {"open": True, "opening": True, "closed": False, "closing": False}
        return sides.get(self.entity.state)

    @property
    def _moving(self) -> bool | None:
        """Many never say that they move, so rest is only a guess, and "stop" is always sent."""
        return self.entity.state in self._under_way or None

    def _halting(self) -> Abilities:
        return {"moving": (False,)} if self._supports(self._STOP) else {}

    def _travel(self, position: State) -> Call:
        domain = self.entity.domain
        if position == 100 and self._supports(self._OPEN):
            return Call(f"open_{domain}")
        if position == 0 and self._supports(self._CLOSE):
            return Call(f"close_{domain}")
        return Call(f"set_{domain}_position", {"position": position})


class Door(_Motor):
    """Many openers have one button for everything, and then "stop" opens a door that is shut."""

    def _abilities(self) -> Abilities:
        anywhere = self._SET_POSITION
        ways = self._switch("open", off=self._CLOSE | anywhere, on=self._OPEN | anywhere)
        return ways | self._halting() if ways and not self._attributes.members else ways

    def _readings(self) -> Readings:
        shut = self.entity.state == "closed"
        return {"open": self._open, "moving": False if shut else self._moving}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if "open" in wanted:
            yield self._travel(100 if wanted["open"] else 0)
        elif wanted.get("moving") is False:
            if not (self._moving or (self._open and not self.assumed)):
                raise WithheldError("not_moving")
            yield Call("stop_cover")


class Blind(_Motor):
    """Or a valve, which has the same features and services."""

    _bound_for: int | None = None

    def _abilities(self) -> Abilities:
        if self._supports(self._SET_POSITION):
            return {"position": (), **self._halting()}
        ends = ((0, self._CLOSE), (100, self._OPEN))
        reachable = tuple(end for end, feature in ends if self._supports(feature))
        return {"position": reachable, **self._halting()} if reachable else {}

    def _readings(self) -> Readings:
        return {"position": self._position(), "moving": self._moving}

    def _position(self) -> int | None:
        now = self._attributes.current_position
        end = None if self._open is None else 100 * self._open
        if self.entity.state not in self._under_way:
            if self.values.moving:
                self._bound_for = None  # Someone else may start its next movement.
            return end if now is None else min(100, max(0, round(now)))
        if self._bound_for is None or now is None:
            return end
        ahead = (self._bound_for - now) * (1 if self._open else -1)
        return self._bound_for if ahead > 0 else end

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if "position" in wanted:
            self._bound_for = int(wanted["position"])
            yield self._travel(wanted["position"])
        elif wanted.get("moving") is False:
            yield Call(f"stop_{self.entity.domain}")
