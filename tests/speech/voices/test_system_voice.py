"""espeak-ng is the real one. The programs of macOS and Windows are stood in for by scripts."""

import os
import shutil
import sys

import numpy as np
import pytest
import soundfile

from smarthome.errors import ModelUnavailableError
from smarthome.speech.voices.system_voice import find_system_voice
from smarthome.speech.voices.voice import spoken_sentences

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
MAC_VOICES = """Alex                en_US    # Hello
Eddy (Korean (South Korea)) ko_KR    # Hello
Yuna                ko_KR    # Hello"""


@pytest.fixture
def espeak() -> None:
    if not shutil.which("espeak-ng"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("espeak-ng is not installed")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a program that lists voices, or else notes its words and makes a sound."""
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    soundfile.write(tmp_path / "sound.wav", np.full(100, 0.5), 22_050)

    def write(program: str, voices: str) -> None:
        (tmp_path / program).write_text(f"""#!/bin/sh
            [ -f words.txt ] || {{ echo '{voices}'; exit; }}
            cp words.txt '{tmp_path}' && cp '{tmp_path}/sound.wav' reply.wav
        """)
        (tmp_path / program).chmod(0o755)

    return write


@pytest.mark.usefixtures("espeak")
def test_espeak_reads_korean_and_takes_no_option_from_the_words() -> None:
    voice = find_system_voice("ko", "linux")
    short, long = map(voice.synthesise, ("네.", "--version 거실 조명을 모두 껐어요."))
    assert len(long.samples) > 2 * len(short.samples) > 0
    assert np.abs(short.samples).max() > 0.1


@pytest.mark.parametrize(
    ("platform", "program", "voices", "name"),
    [("darwin", "say", MAC_VOICES, "Yuna"), ("win32", "powershell", "Heami", "Heami")],
    ids=["macOS", "Windows"],
)
def test_the_system_s_own_voice_comes_first(install, tmp_path, platform, program, voices, name):
    install(program, voices)
    voice = find_system_voice("ko", platform)
    assert (voice.name, len(voice.synthesise("'; 불 $(x)").samples)) == (name, 100)
    assert (tmp_path / "words.txt").read_text("utf-8") == "'; 불 $(x)"


@pytest.mark.usefixtures("espeak")
def test_espeak_stands_in_when_the_system_has_no_korean(install) -> None:
    install("say", MAC_VOICES.splitlines()[0])
    assert find_system_voice("ko", "darwin").name == "espeak-ng"


def test_with_no_voice_at_all_it_says_what_to_install(tmp_path, monkeypatch) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ModelUnavailableError, match="Install espeak-ng"):
        find_system_voice("ko")


def test_a_reply_is_split_at_sentences_and_its_symbols_are_spelt() -> None:
    assert spoken_sentences("네. 21.5°C, 50%예요. [[ ]]", "ko") == ["네.", "21.5도, 50퍼센트예요."]
    assert spoken_sentences("Dr. Who is on. More?", "en") == ["Dr. Who is on.", "More?"]
