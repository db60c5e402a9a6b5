"""`smarthome`, with no command."""

from importlib.metadata import version as installed_version
from importlib.util import find_spec
from typing import Annotated, Any

import typer

from smarthome.cli.options import (
    AsrModelOption,
    AsrOption,
    HomeAssistantOption,
    HouseOption,
    LangOption,
    OffersOption,
    OntologyOption,
    PolicyOption,
    Setup,
    WakeOption,
)
from smarthome.dialog.policy.strategy import PolicyName
from smarthome.errors import SmartHomeError
from smarthome.home_assistant.connection.address import Address
from smarthome.storage.paths import languages


def window(
    context: typer.Context,
    house: HouseOption = None,
    home_assistant: HomeAssistantOption = None,
    ontology: OntologyOption = None,
    lang: LangOption = None,
    asr: AsrOption = None,
    asr_model: AsrModelOption = None,
    policy: PolicyOption = None,
    offers: OffersOption = None,
    wake: WakeOption = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Talk to a house and point at its floor plan. With no command, opens the window."""
    if version:
        print(installed_version("smarthome"))
        raise typer.Exit
    worker = context.obj
    setup = context.obj = Setup().given(
        house=house,
        home_assistant=home_assistant,
        ontology=ontology,
        lang=lang,
        asr=asr,
        asr_model=asr_model,
        policy=policy,
        offers=offers,
        wake=wake,
    )
    if context.invoked_subcommand is None:
        raise typer.Exit(
            open_window(setup, lang_given=bool(lang), house_given=bool(house), worker=worker)
        )


def require_qt() -> None:
    if find_spec("PySide6") is None:
        raise SmartHomeError(
            "The window needs Qt (PySide6-Essentials), which is not installed; older Linux systems "
            "have no wheel of it. `chat` and `serve` work without it."
        )


def open_window(
    setup: Setup, *, lang_given: bool, house_given: bool, tour: bool = False, worker: Any = None
) -> int:
    """What the command line says overrides the remembered settings, for this run only."""
    with setup.open() as (house, _, _):  # the worker makes a connection of its own
        pass
    require_qt()
    from smarthome.gui import app
    from smarthome.gui.settings import SettingsFile, settings_path
    from smarthome.gui.worker import ipc

    settings = SettingsFile(settings_path())
    kept = settings.current
    unopened = None
    if kept.house and not (house_given or setup.home_assistant):
        try:
            last = setup.given(house=kept.house)
            house, setup = last.load(), last
        except SmartHomeError as error:
            unopened = ipc.CannotOpen(kept.house, str(error))
    remembered = None if lang_given or kept.lang not in languages(setup.ontology) else kept.lang
    start = ipc.Start(
        house,
        setup.ontology,
        remembered or setup.lang,
        setup.recogniser if setup.asr or setup.asr_model else kept.recogniser,
        Address.parse(setup.home_assistant) if setup.home_assistant else setup.house.absolute(),
        ipc.Tuning(
            PolicyName(setup.policy or kept.policy),
            kept.offers if setup.offers is None else setup.offers,
        ),
        keeps=True,
        hands_free=ipc.HandsFree(wake=setup.wake_words or kept.wake),
    )
    return app.run(start, settings, tour=tour, unopened=unopened, worker=worker)
