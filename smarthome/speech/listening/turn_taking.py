"""Who has the floor."""

from collections.abc import Callable
from enum import StrEnum

from transitions import Machine


class Phase(StrEnum):
    IDLE = "idle"
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"


class TurnTaking:
    """The user may take the floor at any time; the system speaks only after thinking.

    A move that the present phase forbids is ignored, so a reply that arrives late never talks
    over the user. `on_change` is called with the new phase after each real change.
    """

    def __init__(self, on_change: Callable[[Phase], None] = lambda _: None) -> None:
        self._machine = Machine(
            states=Phase,
            initial=Phase.IDLE,
            transitions=[
                ["listen", [Phase.IDLE, Phase.THINKING, Phase.SPEAKING], Phase.LISTENING],
                ["think", [Phase.IDLE, Phase.LISTENING, Phase.SPEAKING], Phase.THINKING],
                ["speak", Phase.THINKING, Phase.SPEAKING],
                ["rest", [Phase.LISTENING, Phase.THINKING, Phase.SPEAKING], Phase.IDLE],
            ],
            after_state_change=lambda: on_change(self.phase),
            auto_transitions=False,
            ignore_invalid_triggers=True,
        )

    @property
    def phase(self) -> Phase:
        return Phase(self._machine.get_model_state(self._machine).name.lower())

    def listen(self) -> None:
        """The user starts to talk, perhaps interrupting."""
        self._machine.dispatch("listen")

    def think(self) -> None:
        """A spoken, typed or drawn turn is handed in."""
        self._machine.dispatch("think")

    def speak(self) -> None:
        """The reply starts to play."""
        self._machine.dispatch("speak")

    def rest(self) -> None:
        """The turn is over, or given up."""
        self._machine.dispatch("rest")
