"""What every speech recogniser offers."""

from typing import Protocol

from smarthome.messages import Audio, Context, Transcript


class Recogniser(Protocol):
    def recognise(self, audio: Audio, context: Context) -> tuple[Transcript, ...]:
        """List what may have been said, best first, or nothing if nobody spoke.

        Word times count from the start of `audio`. What the probabilities leave short of 1
        belongs to "none of these".
        """
        ...
