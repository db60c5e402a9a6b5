from collections.abc import Callable
from functools import cache

import pytest

from smarthome.messages import Audio
from smarthome.speech.voice import PiperVoice


@pytest.fixture(scope="package")
def say() -> Callable[[str], Audio]:
    """The app's voice with its random variation off, so that every run hears the same sound."""
    voice = PiperVoice.load()
    config = voice._voice.config
    config.noise_scale = config.noise_w_scale = 0.0
    return cache(voice.synthesise)
