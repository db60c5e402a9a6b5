"""Times as the window writes them."""

import math
from datetime import datetime

from smarthome.dialog.reply.times import TimeWording
from smarthome.gui.session.view_state import ViewState


def time_wording(view_state: ViewState) -> TimeWording:
    words = view_state.language.words
    return TimeWording(words.book, view_state.house, words.lang)


def clock_face(view_state: ViewState, at: datetime) -> str:
    words = view_state.language.words
    half = words.say("clock_am" if at.hour < 12 else "clock_pm")
    time = f"{at.hour % 12 or 12}:{at.minute:02}"
    return words.say("clock", weekday=words.book.weekdays[at.weekday()], time=time, half=half)


def countdown(seconds: float) -> str:
    minutes, second = divmod(math.ceil(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
