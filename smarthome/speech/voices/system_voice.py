"""Voices that are programs: the system's own on macOS and Windows, and espeak-ng anywhere."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import soundfile

from smarthome.errors import ModelUnavailableError
from smarthome.messages import Audio

_TIMEOUT_SECONDS = 30
# Each program runs in a folder that holds the words, so that they never enter a command line.
_WORDS, _SOUND = "words.txt", "reply.wav"
_SAY_VOICE = re.compile(r"^(.+?)\s+([a-z]{2,3})[_-]\w+\s+#", re.MULTILINE)
_POWERSHELL = ("powershell", "-NoProfile", "-NonInteractive", "-Command")
_WINDOWS_VOICE = (
    "Add-Type -AssemblyName System.Speech; "
    "$s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$v = @($s.GetInstalledVoices() | Where-Object "
    "{{ $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq '{lang}' }} "
    "| ForEach-Object {{ $_.VoiceInfo.Name }})[0]; "
)
_WINDOWS_SPEAK = (
    f"$s.SelectVoice($v); $s.SetOutputToWaveFile('{_SOUND}'); "
    f"$s.Speak([IO.File]::ReadAllText('{_WORDS}')); $s.Dispose()"
)


@dataclass(frozen=True)
class SystemVoice:
    name: str
    command: tuple[str, ...]

    def synthesise(self, text: str) -> Audio:
        """The text must be free of markup; see `voice.speakable`."""
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, _WORDS).write_text(text, "utf-8")
            _run(self.command, folder)
            try:
                samples, rate = soundfile.read(
                    Path(folder, _SOUND), dtype="float32", always_2d=True
                )
            except soundfile.LibsndfileError:
                raise ModelUnavailableError(f"The voice {self.name} made no sound.") from None
        return Audio(samples.mean(axis=1), rate)


def find_system_voice(lang: str, platform: str = sys.platform) -> SystemVoice:
    """Raises ModelUnavailableError if neither the system nor espeak-ng speaks the language."""
    native = {"darwin": [_mac_voice], "win32": [_windows_voice]}.get(platform, [])
    for find in (*native, _espeak_voice):
        if lang.isalpha() and (voice := find(lang)):
            return voice
    raise ModelUnavailableError(
        f"No voice for the language {lang!r} is installed. Install espeak-ng, "
        "or add a voice in the speech settings of macOS or Windows."
    )


def _mac_voice(lang: str) -> SystemVoice | None:
    names = [
        name
        for name, voice_lang in _SAY_VOICE.findall(_listing(("say", "-v", "?")))
        if voice_lang == lang
    ]
    if not names:
        return None
    # The novelty voices come in every language, and so have that in brackets after their name.
    name = min(names, key=lambda name: "(" in name)
    files = ("-f", _WORDS, "-o", _SOUND, "--data-format=LEI16@22050")
    return SystemVoice(name, ("say", "-v", name, *files))


def _windows_voice(lang: str) -> SystemVoice | None:
    choose = _WINDOWS_VOICE.format(lang=lang)
    name = _listing((*_POWERSHELL, f"{choose}$v")).strip()
    return SystemVoice(name, (*_POWERSHELL, choose + _WINDOWS_SPEAK)) if name else None


def _espeak_voice(lang: str) -> SystemVoice | None:
    below_heading = _listing(("espeak-ng", f"--voices={lang}")).splitlines()[1:]
    command = ("espeak-ng", "-v", lang, "-b", "1", "-f", _WORDS, "-w", _SOUND)
    return SystemVoice("espeak-ng", command) if below_heading else None


def _listing(command: Sequence[str]) -> str:
    try:
        return _run(command)
    except ModelUnavailableError:
        return ""


def _run(command: Sequence[str], folder: str | None = None) -> str:
    program = command[0]
    try:
        result = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ModelUnavailableError(f"The voice cannot run {program}: {error}") from error
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip() or f"status {result.returncode}"
        raise ModelUnavailableError(f"The voice's program {program} failed: {cause}")
    return result.stdout.decode(errors="replace")
