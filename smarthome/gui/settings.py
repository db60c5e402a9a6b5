"""What the window remembers between runs. To add a setting, give `Preferences` a field."""

import os
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import Annotated

import yaml
from platformdirs import user_config_path
from pydantic import Field

from smarthome.dialog.policy.strategy import DEFAULT_POLICY, PolicyName
from smarthome.errors import FileError
from smarthome.speech.recogniser import Engine, RecogniserChoice
from smarthome.storage.atomic import write_atomically
from smarthome.storage.yaml_file import FORMAT, DataFile, Schema


class ThemeChoice(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


_Pixels = Annotated[int, Field(ge=0, le=100_000)]


class PaneSizes(Schema):
    """In pixels; 0 for one that has not been dragged."""

    belief_width: _Pixels = 0
    conversation_width: _Pixels = 0
    conversation_height: _Pixels = 0


class Preferences(Schema):
    """Every field needs a default, so that an older file still loads."""

    microphone: str | None = None
    muted: bool = False
    wake: tuple[str, ...] | None = None
    """None for the usual wake words, and empty if hands-free speech needs none."""
    asr: Engine = Engine.WHISPER
    asr_model: Path | None = None
    lang: str | None = None
    theme: ThemeChoice = ThemeChoice.SYSTEM
    policy: PolicyName = DEFAULT_POLICY
    offers: bool = True
    home_assistant: str | None = None
    house: Path | None = None
    """The last simulated house, unless it was the demo house."""
    recent_houses: tuple[Path, ...] = ()
    folder: Path | None = None
    geometry: str = ""
    panes: PaneSizes = PaneSizes()

    @property
    def recogniser(self) -> RecogniserChoice:
        return RecogniserChoice(self.asr, self.asr_model)


def settings_path() -> Path:
    usual = user_config_path("smarthome", appauthor=False) / "settings.yaml"
    return Path(os.environ.get("SMARTHOME_SETTINGS") or usual)


class SettingsFile:
    def __init__(self, path: Path | None = None) -> None:
        """Never fails: a faulty file gives the defaults. With no path, nothing is stored."""
        self.path = path
        self.fault = ""
        """Why the file cannot be read, if it cannot."""
        self.current = self._read() or Preferences()

    def change(self, **changes: object) -> None:
        """Raises FileError if it cannot be stored; the change then holds for this run only."""
        self.current = Preferences.model_validate(dict(self.current) | changes)
        if self.path is None:
            return
        stored = self._read() or self.current  # another window may have changed other settings
        try:
            self._write(self.path, Preferences.model_validate(dict(stored) | changes))
        except OSError as error:
            raise FileError(f"{self.path}: {error.strerror}") from None
        self.fault = ""

    def _read(self) -> Preferences | None:
        self.fault = ""
        # Path.exists would raise for a folder that may not be entered.
        if self.path and os.path.exists(self.path):  # noqa: PTH110
            try:
                return DataFile(self.path).load(Preferences)
            except FileError as error:
                self.fault = str(error)
        return None

    def _write(self, path: Path, preferences: Preferences) -> None:
        """A file that could not be read is kept as a backup."""
        content = {"format": FORMAT, **preferences.model_dump(mode="json", exclude_defaults=True)}
        text = yaml.safe_dump(content, sort_keys=False)
        target, backup = path.resolve(), None
        target.parent.mkdir(parents=True, exist_ok=True)
        if self.fault and target.is_file():
            names = (target.with_name(f"{target.name}.{number}.bak") for number in count(1))
            backup = target.rename(next(name for name in names if not name.exists()))
        try:
            write_atomically(path, text.encode())
        except FileError:
            if backup:
                backup.rename(target)
            raise
