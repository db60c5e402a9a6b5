"""Someone who lives in a test house: talks to it, waits, and lets things happen."""

import re
from datetime import timedelta

import pytest

from smarthome.messages import Response, SystemAct

MINUTE, HOUR, DAY = 60, 3600, 86400
_HANGUL = re.compile("[가-힣]")
_SILENCE = Response(SystemAct.NONE)


def in_both(**sentences):
    """Runs a test in English and in Korean. Each argument is a pair of sentences."""
    rows = [row if len(row) > 1 else row[0] for row in zip(*sentences.values(), strict=True)]
    return pytest.mark.parametrize(",".join(sentences), rows, ids=["en", "ko"])


def polarity(response):
    """The yes or the no that a reply starts with, if it does."""
    first = re.match(r"\w*", response.reply)[0]
    return {"Yes": True, "네": True, "No": False, "아니요": False}.get(first)


class Resident:
    """The conversation is in the language of the sentence last said."""

    def __init__(self, assistant, clock):
        self.assistant, self._clock = assistant, clock
        assistant.skips_time = True

    @property
    def agenda(self):
        return list(self.assistant.agenda.values())

    @property
    def state(self):
        return self.assistant.state

    def say(self, text):
        self.assistant.lang = "ko" if _HANGUL.search(text) else "en"
        return self.assistant.turn(text).response

    def agree(self):
        return self.say({"en": "yes", "ko": "네"}[self.assistant.lang])

    def refuse(self):
        return self.say({"en": "no", "ko": "아니요"}[self.assistant.lang])

    def undo(self):
        return self.say({"en": "undo that", "ko": "방금 거 되돌려 줘"}[self.assistant.lang])

    def schedule(self, text):
        """Says something that must be put on the agenda, with nothing done now."""
        response = self.say(text)
        assert (response.act, response.changes) == (SystemAct.SCHEDULE, {}), response.reply
        return response

    def wait(self, seconds):
        self._clock.now += timedelta(seconds=seconds)
        return _response(self.assistant.tick())

    def happen(self, **settings):
        return _response(self.assistant.happen(settings))

    def changes_after(self, seconds):
        """What changes at that very second, when nothing has changed before it."""
        assert self.wait(seconds - 1).changes == {}
        return self.wait(1).changes


def _response(record):
    return record.response if record else _SILENCE
