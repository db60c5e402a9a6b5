"""`smarthome doctor`."""

import math
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import typer
from huggingface_hub import constants
from huggingface_hub.errors import OfflineModeIsEnabled

from smarthome.cli.options import AsrModelOption, AsrOption, LangOption, OntologyOption, Setup
from smarthome.cli.output import errors
from smarthome.cli.window import require_qt
from smarthome.errors import AudioDeviceError, FileError, SmartHomeError
from smarthome.gui.i18n.words import Words, load_words
from smarthome.gui.settings import SettingsFile, settings_path
from smarthome.messages import Audio
from smarthome.speech.loading import load_recogniser
from smarthome.speech.recogniser import RecogniserChoice

_LISTEN_SECONDS = 3
_QUIET_DECIBELS = -50
_FULL_SCALE, _CLIPPED_SHARE = 0.99, 0.01
_TONE_HERTZ, _TONE_SECONDS, _TONE_RATE = 660, 0.3, 16_000


def doctor(
    context: typer.Context,
    ontology: OntologyOption = None,
    lang: LangOption = None,
    asr: AsrOption = None,
    asr_model: AsrModelOption = None,
) -> None:
    """Check the display, the microphone, the speaker and the models. Downloads nothing."""
    setup: Setup = context.obj.given(ontology=ontology, lang=lang, asr=asr, asr_model=asr_model)
    words = load_words(setup.ontology, setup.load().catalog)[setup.lang]
    settings = SettingsFile(settings_path())
    choice = setup.recogniser if setup.asr or setup.asr_model else settings.current.recogniser
    constants.HF_HUB_OFFLINE = True
    checks: dict[str, Callable[[], str]] = {
        "settings": partial(_settings, settings),
        "display": partial(_display, words),
        "microphone": partial(_microphone, settings.current.microphone),
        "speaker": _speaker,
        "recogniser": partial(_recogniser, choice, setup.lang),
        "language model": _language_model,
        "voice": partial(_voice, words),
    }
    passed = [_report(subject, check) for subject, check in checks.items()]
    raise typer.Exit(0 if all(passed) else 1)


def _report(subject: str, check: Callable[[], str]) -> bool:
    try:
        verdict, finding = "ok", check()
    except Exception as error:  # a damaged model can raise anything, and the rest must still run
        verdict, finding = "FAULT", str(error) or type(error).__name__
        if isinstance(error.__cause__, OfflineModeIsEnabled):
            verdict, finding = "later", "Not downloaded yet. The window fetches it on first use."
    print(f"{verdict:<7}{subject:<16}{finding}", flush=True)
    return verdict != "FAULT"


def _settings(settings: SettingsFile) -> str:
    if settings.fault:
        raise FileError(f"{settings.fault}. The defaults apply.")
    return str(settings.path)


def _display(words: Words) -> str:
    require_qt()
    probe = [
        sys.executable,
        "-P",
        "-m",
        "smarthome.gui.display_probe",
        words.file.name,
        words.file.no_font,
    ]
    result = subprocess.run(probe, capture_output=True, text=True, errors="replace")
    if result.returncode:
        lines = result.stderr.strip().splitlines() or [f"Qt ended with status {result.returncode}."]
        raise SmartHomeError(lines[-1] if lines[0].startswith("Traceback") else lines[0])
    return result.stdout.strip()


def _microphone(name: str | None) -> str:
    from smarthome.speech.capture.microphone import Microphone

    microphone = Microphone(name)
    device = microphone.check()
    microphone.start()
    errors.print(f"Listening for {_LISTEN_SECONDS} seconds. Say something; nothing is kept.")
    time.sleep(_LISTEN_SECONDS)
    samples = np.abs(microphone.stop().audio.samples)
    if not samples.any():
        raise AudioDeviceError("The microphone opens, but gives no sound.")
    peak = 20 * math.log10(samples.max())
    layout = "mono" if device.channels == 1 else "stereo"
    finding = f"{device.name}, {device.rate} Hz, {layout}, peak {peak:z.0f} dBFS."
    if np.mean(samples > _FULL_SCALE) > _CLIPPED_SHARE:
        return f"{finding} It clips: turn the input volume down."
    if peak < _QUIET_DECIBELS:
        return f"{finding} If you spoke, that is quiet: turn the input volume up."
    return finding


def _speaker() -> str:
    from smarthome.speech.voices.speaker import Speaker

    speaker = Speaker()
    device = speaker.check()
    seconds = np.arange(int(_TONE_SECONDS * _TONE_RATE)) / _TONE_RATE
    tone = 0.2 * np.sin(2 * np.pi * _TONE_HERTZ * seconds) * np.hanning(len(seconds))
    speaker.play(Audio(tone.astype(np.float32), _TONE_RATE))
    time.sleep(2 * _TONE_SECONDS)
    speaker.stop()
    return f"{device.name}, {device.rate} Hz. It played a short tone."


def _recogniser(choice: RecogniserChoice, lang: str) -> str:
    load_recogniser(choice, lang, None)
    return f"{choice.engine.title()} loads" + (f" from {choice.folder}" if choice.folder else ".")


def _language_model() -> str:
    from smarthome.language.models.spotter import ConceptSpotter

    ConceptSpotter.full()
    return "It loads."


def _voice(words: Words) -> str:
    from smarthome.speech.voices.voice import load_voice

    voice = load_voice(words.lang)
    voice.synthesise(words.file.name)
    return f"{voice.name} speaks."
