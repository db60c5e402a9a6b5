"""Loads the chosen speech recogniser. Each engine is imported late, because it is slow to load."""

from smarthome.speech.recogniser import Engine, Recogniser, RecogniserChoice
from smarthome.storage.downloads import Progress


def load_recogniser(choice: RecogniserChoice, lang: str, progress: Progress | None) -> Recogniser:
    """Downloads on first use. Raises ModelUnavailableError."""
    if choice.engine is Engine.VOSK:
        from smarthome.speech.vosk import VoskRecogniser

        return VoskRecogniser.load(lang, choice.folder, progress)
    from smarthome.speech.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser.load(lang, choice.folder, progress)
