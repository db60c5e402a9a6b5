"""What may be said with no wake word, after what has just been said."""

import math
from collections import deque
from dataclasses import dataclass, field

from smarthome.dialog.reply.joining import is_question
from smarthome.messages import Response

FOLLOW_UP_SECONDS, ANSWER_SECONDS = 8.0, 20.0
_EARLIEST = -1.0
"""Speech that began before the reply ended still follows it. Before the turn was sent, not."""
_TALK_PHRASES, _TALK_SECONDS = 3, 30.0


@dataclass
class Expectation:
    """For so many seconds after the last reply."""

    requests: float = 0
    answers: float = 0
    called: bool = False
    """The wake word was said alone."""
    weighty: bool = False
    """A yes would open something, or take an offer that nobody asked for."""
    interrupted: bool = False
    """Somebody has talked since, so a bare yes or number may be an answer to them."""
    _talk: deque[float] = field(default_factory=lambda: deque(maxlen=_TALK_PHRASES))
    _now: float = -math.inf

    @property
    def seconds(self) -> float:
        return max(self.requests, self.answers)

    def takes_requests(self, after_reply: float) -> bool:
        return bool(self.requests) and _EARLIEST <= after_reply <= self.requests

    def takes_answers(self, after_reply: float) -> bool:
        earliest = 0 if self.weighty else _EARLIEST  # nobody agrees to what they have not heard
        return bool(self.answers) and earliest <= after_reply <= self.answers

    def after_a_call(self, asked: bool, weighty: bool) -> None:
        self.requests, self.answers = FOLLOW_UP_SECONDS, FOLLOW_UP_SECONDS if asked else 0
        self.called, self.weighty, self.interrupted = True, weighty, False

    def after_a_reply(self, response: Response, consent: bool) -> None:
        """Where others talk, or a television does, the next sentence is as likely to be theirs."""
        self.called = self.interrupted = False
        self.weighty = consent or bool(response.suggestion)
        self.requests = FOLLOW_UP_SECONDS if response.reply and not self._amid_talk else 0
        asked = ANSWER_SECONDS if is_question(response) else 0
        self.answers = self.requests if self.weighty else asked

    def after_an_uncalled_request(self) -> None:
        """Nothing opens for a voice that has not once said the wake word."""
        self.requests = self.answers = 0

    def after_other_talk(self, at: float) -> None:
        """The conversation has moved on, though "which one?" may still be answered by name."""
        self._talk.append(at)
        self.requests, self.called, self.interrupted = 0, False, True
        self.answers = 0 if self.weighty else self.answers

    def note_time(self, now: float) -> None:
        self._now = now

    @property
    def _amid_talk(self) -> bool:
        return len(self._talk) == _TALK_PHRASES and self._now - self._talk[0] < _TALK_SECONDS
