"""`smarthome tour`."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from smarthome.cli.options import HouseOption, LangOption, OntologyOption, Setup
from smarthome.cli.window import open_window, require_qt
from smarthome.errors import InputError

_SMALLEST, _LARGEST = (1280, 720), (7680, 4320)


class ThemeName(StrEnum):
    DARK = "dark"
    LIGHT = "light"


def tour(
    context: typer.Context,
    house: HouseOption = None,
    ontology: OntologyOption = None,
    lang: LangOption = None,
    screenshots: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Do not wait; save a picture of each step here."),
    ] = None,
    size: Annotated[str, typer.Option(help="Of the screenshots, in pixels.")] = "1366x768",
    theme: Annotated[ThemeName, typer.Option(help="Of the screenshots.")] = ThemeName.DARK,
) -> None:
    """Play a captioned tour in a simulated copy of the house. Needs no microphone."""
    setup: Setup = context.obj.given(house=house, ontology=ontology, lang=lang)
    if setup.home_assistant:
        raise InputError("The tour never runs on a real house. Leave out --home-assistant.")
    if screenshots is None:
        given = context.find_root().params
        lang_given, house_given = bool(lang or given["lang"]), bool(house or given["house"])
        status = open_window(setup, lang_given=lang_given, house_given=house_given, tour=True)
        raise typer.Exit(status)
    pixels, loaded = _pixels(size), setup.load()
    require_qt()
    from smarthome.gui import app, settings
    from smarthome.gui.worker import ipc

    start = ipc.Start(loaded, setup.ontology, setup.lang, origin=setup.house)
    paths = app.photograph(start, screenshots, pixels, settings.ThemeChoice(theme))
    print(f"Saved {len(paths)} pictures in {screenshots}")


def _pixels(size: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,5})x(\d{1,5})", size.lower()):
        pixels = int(match[1]), int(match[2])
        if all(low <= n <= high for low, n, high in zip(_SMALLEST, pixels, _LARGEST, strict=True)):
            return pixels
    raise InputError("--size should be from {}x{} to {}x{}.".format(*_SMALLEST, *_LARGEST))
