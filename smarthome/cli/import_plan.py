"""`smarthome import`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from smarthome.cli.options import OntologyOption, Setup
from smarthome.cli.output import errors, printable
from smarthome.errors import FileError


def import_plan(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A Sweet Home 3D file, which ends in .sh3d.")],
    out: Annotated[Path, typer.Option(help="The house file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace it if it exists.")] = False,
    ontology: OntologyOption = None,
) -> None:
    """Turn a Sweet Home 3D plan into a house file."""
    from smarthome.editing.sweet_home import importing

    setup: Setup = context.obj.given(ontology=ontology)
    imported = importing.import_plan(file, setup.ontology)
    if os.path.lexists(out) and out.resolve() == file.resolve():
        raise FileError(f"{out}: this is the plan itself; give another --out")
    if os.path.lexists(out) and not force:
        raise FileError(f"{out}: exists already; give another --out, or --force to replace it")
    imported.draft.save(out)
    for note in imported.notes:
        errors.print(f"smarthome: {note}")
    house = imported.draft.house
    counts = {
        "floor": len(house.floors) or 1,
        "room": len(house.rooms),
        "light": len(house.devices),
    }
    told = ", ".join(f"{n} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items())
    print(printable(f"{out}: {told}"))
