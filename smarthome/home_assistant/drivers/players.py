"""The driver of media players, be they TVs or speakers."""

import math
from collections.abc import Iterator

from smarthome.home_assistant.drivers.base import Abilities, Driver, Readings
from smarthome.home_assistant.drivers.mapped import Call
from smarthome.house.backend import Values
from smarthome.house.catalog import State

_PLAYBACK = {
    "playing": "playing", "buffering": "playing", "paused": "paused", "idle": "stopped",
    "off": "stopped", "standby": "stopped",
}  # fmt: skip
_NOMINAL = {"volume": 50, "track": 1000}
"""Stands for a level that cannot be read. Only the distance of a request from it matters."""
_POINTS_A_PRESS, _MOST_PRESSES = 3, 10


class Player(Driver):
    _VOLUME_SET, _VOLUME_MUTE, _TURN_ON, _TURN_OFF, _SELECT_SOURCE = 4, 8, 128, 256, 2048
    _VOLUME_STEP = 1024
    _PAUSE, _PREVIOUS, _NEXT, _STOP, _PLAY = 1, 16, 32, 4096, 16384
    _seen_features = 0
    """Many offer their transport keys only while they play, which must not rearrange the house."""

    @property
    def steps_only(self) -> frozenset[str]:
        by_keys = self._supports(self._VOLUME_STEP) and not self._supports(self._VOLUME_SET)
        return frozenset(["track", "volume"] if by_keys else ["track"]).intersection(self.abilities)

    def is_woken_by(self, wanted: Values) -> bool:
        return bool(wanted.get("power")) and not self._power

    def _guess(self, name: str) -> State:
        if name == "playback":  # So that "pause" is sent to one that says only that it is on.
            return "playing"
        return _NOMINAL[name] if name in self.steps_only else super()._guess(name)

    def _abilities(self) -> Abilities:
        abilities = self._switch("power", off=self._TURN_OFF, on=self._TURN_ON)
        if self._supports(self._VOLUME_SET | self._VOLUME_STEP):
            abilities["volume"] = ()
        if self._supports(self._VOLUME_MUTE):
            abilities["muted"] = ()
        # Many list their sources only while they are on.
        sources = tuple(filter(None, self._attributes.source_list)) or self.abilities.get("channel")
        if sources and self._supports(self._SELECT_SOURCE):
            abilities["channel"] = sources
        return abilities | self._transport()

    def _transport(self) -> Abilities:
        seen = self._seen_features = self._seen_features | self._attributes.supported_features
        keys = {"playing": self._PLAY, "paused": self._PAUSE, "stopped": self._STOP | self._PAUSE}
        back, on = (_MOST_PRESSES * bool(seen & key) for key in (self._PREVIOUS, self._NEXT))
        skips = (skip for skip in range(-back, on + 1) if skip)
        transport: Abilities = {
            "playback": tuple(state for state in keys if seen & keys[state]),
            "track": tuple(_NOMINAL["track"] + skip for skip in skips),
        }
        return {name: values for name, values in transport.items() if values}

    def _readings(self) -> Readings:
        level = None if "volume" in self.steps_only else self._attributes.volume_level
        source = self._attributes.source
        return {
            "power": self._power,
            "volume": None if level is None else min(100, max(0, round(100 * level))),
            "muted": self._attributes.is_volume_muted,
            "channel": source if source in self.abilities.get("channel", ()) else None,
            "playback": self._playback(),
            "track": None,
        }

    def _playback(self) -> State | None:
        """Some pause when they are told to stop, and a radio stream stops when it is paused."""
        shown = _PLAYBACK.get(self.entity.state)
        if shown == "playing" and self.values.get("playback") != "playing":
            self._asked.pop("playback", None)
        asked, silent = self._asked.get("playback"), ("paused", "stopped")
        return asked if self._power and shown in silent and asked in silent else shown

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if wanted.get("power"):
            yield Call("turn_on")
        if "channel" in wanted and not self._stays_off(wanted):
            yield Call("select_source", {"source": wanted["channel"]})
        if "volume" in wanted:
            yield from self._volume_calls(float(wanted["volume"]))
        if "muted" in wanted:
            yield Call("volume_mute", {"is_volume_muted": wanted["muted"]})
        if "playback" in wanted and not self._stays_off(wanted):
            stop = "media_stop" if self._supports(self._STOP) else "media_pause"
            services = {"playing": "media_play", "paused": "media_pause", "stopped": stop}
            yield Call(services[str(wanted["playback"])])
        if "track" in wanted:
            skips = int(wanted["track"]) - _NOMINAL["track"]
            yield from _presses(skips, "media_next_track", "media_previous_track")
        if wanted.get("power") is False:
            yield Call("turn_off")

    def _volume_calls(self, volume: float) -> list[Call]:
        if "volume" not in self.steps_only:
            return [Call("volume_set", {"volume_level": volume / 100})]
        return _presses((volume - _NOMINAL["volume"]) / _POINTS_A_PRESS, "volume_up", "volume_down")


def _presses(count: float, up: str, down: str) -> list[Call]:
    return [Call(up if count > 0 else down)] * min(_MOST_PRESSES, math.ceil(abs(count)))
