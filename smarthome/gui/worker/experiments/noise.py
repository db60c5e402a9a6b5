"""Puts the simulated recogniser between the user and the assistant."""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from smarthome.gui.worker import ipc
from smarthome.messages import Context, Stroke, Transcript
from smarthome.simulation.channel import ErrorChannel

if TYPE_CHECKING:
    from smarthome.assistant import Assistant

_NOTHING = (Transcript(""),)


@dataclass(frozen=True)
class NoisyInput:
    clean: tuple[Transcript, ...]
    heard: tuple[Transcript, ...]
    """Both are empty if the user only drew."""
    strokes: tuple[Stroke, ...]

    @property
    def said(self) -> str:
        return self.clean[0].text if self.clean else ""


class SimulatedNoise:
    def __init__(self) -> None:
        self._random = Random()
        self._channels: dict[tuple[str, ...], ErrorChannel] = {}

    def applied_to(self, turn: ipc.TakeTurn, rate: float, assistant: "Assistant") -> NoisyInput:
        """Speech is recognised first, and its best transcript stands for what was said."""
        clean: tuple[Transcript, ...] = () if turn.text is None else (Transcript(turn.text),)
        names = assistant.names
        if turn.overheard:
            clean = turn.overheard.heard
        elif turn.audio:
            context = Context(assistant.lang, assistant.listener, names)
            clean = assistant.load_speech().recognise(turn.audio, context) or _NOTHING
        if not (rate and clean and clean[0].text):
            return NoisyInput(clean, turn.misheard or clean, turn.strokes)
        if names not in self._channels:
            self._channels = {names: ErrorChannel.load(names)}
        channel, said = self._channels[names], clean[0].text
        heard = channel.hear(said, channel.noise(rate, self._random), self._random)
        return NoisyInput((Transcript(said),), heard or _NOTHING, turn.strokes)
