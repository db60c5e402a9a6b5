import os
import shutil
from collections.abc import Callable
from functools import cache

import pytest

from smarthome.messages import Audio
from smarthome.speech.audio import resample
from smarthome.speech.voices.system_voice import find_system_voice
from smarthome.speech.voices.voice import PiperVoice
from tests.support.sounds import RATE


@pytest.fixture(scope="package")
def say() -> Callable[[str], Audio]:
    """The app's voice with its random variation off, so that every run hears the same sound."""
    voice = PiperVoice.load()
    config = voice._voice.config
    config.noise_scale = config.noise_w_scale = 0.0
    return cache(voice.synthesise)


@pytest.fixture(scope="package")
def say_in_korean() -> Callable[[str], Audio]:
    if not shutil.which("espeak-ng"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("espeak-ng is not installed")
    voice = find_system_voice("ko", "linux")
    return cache(lambda text: resample(voice.synthesise(text), RATE))
