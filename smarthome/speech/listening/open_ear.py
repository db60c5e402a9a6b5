"""The way of hands-free sound: from the microphone, past the echo, to the endpointer."""

from collections.abc import Iterator

import soxr

from smarthome.messages import Audio
from smarthome.speech.audio import resample
from smarthome.speech.capture.microphone import Recording
from smarthome.speech.capture.voice_activity import RATE
from smarthome.speech.listening.echo import EchoRemover
from smarthome.speech.listening.endpointing import Endpointer, Event, Query
from smarthome.speech.listening.overheard import Circumstances

_LONGEST_ECHO = 0.3
"""Seconds. Talk that goes on for longer after the house has fallen silent is somebody's."""


class OpenEar:
    def __init__(self) -> None:
        self.endpointer = Endpointer()
        self._echo = EchoRemover()
        self._resampler: soxr.ResampleStream | None = None
        self._now = 0.0

    def feed(self, heard: Recording) -> Iterator[Event]:
        audio = heard.audio
        if not len(audio.samples):
            return
        self._resampler = self._resampler or soxr.ResampleStream(audio.rate, RATE, 1, quality="LQ")
        self._now = heard.started_at + len(audio.samples) / audio.rate
        samples = self._echo.feed(self._resampler.resample_chunk(audio.samples))
        yield from self.endpointer.feed(samples, self._now - self._echo.held_back / RATE)

    def expect_echo(self, played: Audio) -> None:
        self._echo.expect(resample(played, RATE).samples)

    def cut_echo(self) -> None:
        self._echo.cut()

    def over_voice(self, moment: float) -> bool:
        return self._echo.sounded(round((self._now - moment) * RATE))

    def circumstances(self, query: Query, after_reply: float) -> Circumstances:
        """The end of "don't open the door" is another command, so it must not pass for one."""
        end = query.follows
        cuts_in = end is not None and not (
            self.over_voice(end) or self.over_voice(end - _LONGEST_ECHO)
        )
        over_voice = self.over_voice(query.onset)
        return Circumstances(
            query.onset, after_reply, query.whole, over_voice, cuts_in, query.resumed
        )
