"""A bug should cost one turn, one request or one model, and not the conversation."""

import traceback

from smarthome.errors import SmartHomeError


def cause_of(error: Exception) -> str:
    if isinstance(error, SmartHomeError):
        return str(error)
    traceback.print_exception(error)
    return f"Internal error ({type(error).__name__}: {error}). The terminal has the details."
