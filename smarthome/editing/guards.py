"""Guards a device that is given a name which calls for it, however it came by that name."""

from dataclasses import replace

from smarthome.editing.edits.devices import with_changed
from smarthome.editing.stock import Stock
from smarthome.house.model import Device, House
from smarthome.language.words import key_of


class Guards:
    """The names are the stock's guarded models', and those of guarded devices that were removed."""

    def __init__(self, stock: Stock) -> None:
        self._names = {
            key_of(noun)
            for words in stock.words.values()
            for model, nouns in words.models.items()
            if model in stock.file.models and stock.file.models[model].guarded
            for noun in nouns
        }

    def note_removals(self, before: House, after: House) -> None:
        for key, device in before.devices.items():
            if device.guarded and key not in after.devices:
                self._names.update(filter(None, map(key_of, device.all_names)))

    def applied(self, before: House, after: House, key: str) -> House:
        """Only when the name is new to it, so that a guard which the user took off stays off."""
        old, device = before.devices.get(key), after.devices[key]
        had = self._held_by(old) if old else set()
        if device.guarded or after.only_measures(key) or self._held_by(device) <= had:
            return after
        return with_changed(after, replace(device, guarded=True))

    def _held_by(self, device: Device) -> set[str]:
        return {name for name in self._names for own in device.all_names if name in key_of(own)}
