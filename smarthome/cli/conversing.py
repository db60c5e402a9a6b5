"""The assistant of the commands that converse without a window."""

from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from typing import TYPE_CHECKING

from smarthome.cli.options import Setup
from smarthome.cli.output import DownloadBar, errors
from smarthome.dialog.policy.strategy import DEFAULT_POLICY
from smarthome.errors import ModelUnavailableError
from smarthome.house.backend import Backend
from smarthome.house.model import House
from smarthome.memory.memory import Memory

if TYPE_CHECKING:
    from smarthome.assistant import Assistant


def ready_assistant(
    setup: Setup,
    house: House,
    backend: Backend | None,
    clock: Callable[[], datetime] = datetime.now,
    memory: Memory | None = None,
) -> "Assistant":
    """Loads the full language model, or prints why it cannot."""
    from smarthome.assistant import Assistant

    assistant = Assistant(
        house,
        ontology=setup.ontology,
        lang=setup.lang,
        clock=clock,
        backend=backend,
        asr=setup.recogniser,
        policy=setup.policy or DEFAULT_POLICY,
        offers=setup.offers is not False,
        memory=memory,
    )
    try:
        with closing(DownloadBar()) as bar:
            assistant.load_language(bar)
    except ModelUnavailableError as error:
        errors.print(f"{error} Going on with the small built-in model.")
    return assistant
