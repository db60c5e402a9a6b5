"""Times the few seconds after a reply, in which no wake word is needed."""

import math

_DURING_THE_REPLY = -0.001


class Attention:
    def __init__(self) -> None:
        self._seconds, self._since = 0.0, -math.inf
        self._reply_owed = False

    def begin_after_the_reply(self, seconds: float) -> None:
        self._seconds, self._reply_owed = seconds, True

    def shorten(self, seconds: float) -> None:
        self._seconds = seconds

    def reply_ended(self, now: float) -> None:
        """What the house says unprompted begins nothing."""
        if self._reply_owed:
            self._since, self._reply_owed = now, False

    def after_reply(self, moment: float) -> float:
        return _DURING_THE_REPLY if self._reply_owed else moment - self._since

    def covers(self, moment: float) -> bool:
        return bool(self._seconds) and self.after_reply(moment) <= self._seconds
