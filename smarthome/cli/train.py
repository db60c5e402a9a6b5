"""`smarthome train`."""

from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from smarthome.cli.options import OntologyOption
from smarthome.cli.output import DownloadBar, errors
from smarthome.errors import InputError
from smarthome.storage.paths import WEIGHTS


class TrainedPart(StrEnum):
    LANGUAGE = "language"
    PHRASING = "phrasing"
    STROKES = "strokes"
    TOPICS = "topics"
    POLICY = "policy"


def train(
    context: typer.Context,
    ontology: OntologyOption = None,
    out: Annotated[
        Path, typer.Option(help="The folder for the weights.", show_default=False)
    ] = WEIGHTS,
    only: Annotated[TrainedPart | None, typer.Option(help="Rebuild just this part.")] = None,
    seed: int = 0,
    steps: Annotated[
        int | None, typer.Option(min=1, help="Fewer steps, for a quick trial.")
    ] = None,
) -> None:
    """Rebuild the trained models, in place unless --out is given."""
    from smarthome.training.rebuild import rebuild

    if steps and out == WEIGHTS:
        raise InputError("A trial with --steps needs --out, to leave the working weights alone.")
    with closing(DownloadBar()) as bar:
        for line in rebuild(
            [only] if only else list(TrainedPart),
            ontology or context.obj.ontology,
            out,
            seed,
            steps,
            errors,
            bar,
        ):
            print(line, flush=True)
