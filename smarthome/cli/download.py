"""`smarthome download`."""

from contextlib import closing
from typing import Annotated

import typer

from smarthome.cli.options import AsrOption, Setup
from smarthome.cli.output import DownloadBar
from smarthome.errors import InputError
from smarthome.speech.loading import load_recogniser
from smarthome.storage.paths import languages
from smarthome.storage.yaml_file import unknown


def download(
    context: typer.Context,
    lang: Annotated[str | None, typer.Option(help="Only this language's models.")] = None,
    asr: AsrOption = None,
) -> None:
    """Fetch every model now, so that the app never needs the network again."""
    setup: Setup = context.obj.given(asr=asr)
    known = languages(setup.ontology)
    if lang and lang not in known:
        raise InputError(unknown("language", lang, known))
    from smarthome.language.models.spotter import ConceptSpotter
    from smarthome.speech.voices.voice import PIPER_LANG, PiperVoice

    with closing(DownloadBar()) as bar:
        ConceptSpotter.full(bar)
        for each in [lang] if lang else known:
            load_recogniser(setup.recogniser, each, bar)
            if each == PIPER_LANG:
                PiperVoice.load(bar)
    print("All models are on this machine.")
