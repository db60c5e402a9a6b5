"""`smarthome memory`: shows or erases what is stored about a house."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.cli.options import (
    HomeAssistantOption,
    HouseOption,
    LangOption,
    OntologyOption,
    Setup,
)
from smarthome.cli.output import errors, printable
from smarthome.errors import InputError, SmartHomeError
from smarthome.home_assistant.connection.address import Address
from smarthome.memory.keeping import Owner, folder_for, memory_home
from smarthome.memory.memory import Cause, Memory, as_json
from smarthome.memory.store import FILE, Event, Store, destroy
from smarthome.memory.taught import with_taught
from smarthome.storage.paths import DEMO_HOUSE

_LATEST = 10


def memory(
    context: typer.Context,
    house: HouseOption = None,
    home_assistant: HomeAssistantOption = None,
    ontology: OntologyOption = None,
    lang: LangOption = None,
    keep: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="This folder, instead of the house's own.")
    ] = None,
    history: Annotated[bool, typer.Option("--history", help="Show the whole history.")] = False,
    erase: Annotated[bool, typer.Option("--erase", help="Erase all of it, for good.")] = False,
) -> None:
    """Show or erase what is stored about a house."""
    setup: Setup = context.obj.given(
        house=house, home_assistant=home_assistant, ontology=ontology, lang=lang
    )
    folder = keep or _own_folder(setup)
    if not (folder / FILE).exists():
        print(printable(f"Nothing is stored in {folder}."))
    elif erase:
        if sys.stdin.isatty():
            typer.confirm(printable(f"Erase all that is stored in {folder}?"), abort=True)
        destroy(folder)
        print(printable(f"Erased all that was stored in {folder}."))
    else:
        with closing(Store(folder / FILE)) as store:  # Unlocked, so the house may be running.
            lines = list(_contents(store, setup, history))
        print(*map(printable, lines), sep="\n")
    others = sorted({file.parent for file in memory_home().glob(f"*/{FILE}")} - {folder})
    for other in () if keep else others:
        print(printable(f"Another house is stored in {other}; see it with --keep."))


def _own_folder(setup: Setup) -> Path:
    """Found without reading the house or reaching it, since either may be gone."""
    if setup.home_assistant is None:
        return folder_for(str(setup.house.resolve()))
    if setup.house != DEMO_HOUSE:
        raise InputError("Give --house or --home-assistant, not both.")
    folders = [folder_for(str(full)) for full in Address.parse(setup.home_assistant).candidates]
    return next((folder for folder in folders if (folder / FILE).exists()), folders[0])


def _contents(store: Store, setup: Setup, whole_history: bool) -> Iterator[str]:
    kept, owner = Memory(store), Owner.of(store)
    yield f"Store: {store.path}"
    if owner:
        yield f"House: {owner.name}, {len(owner.devices)} devices, {owner.origin or 'no address'}"
    if room := store.notes().get("listener"):
        yield f"Last room: {room}"
    words = _in_words(kept, owner, setup)
    waiting = [k for k, r in kept.records.items() if isinstance(r, Entry | Ending | Timer)]
    events = list(store.whole_history())
    shown = events if whole_history else events[-_LATEST:]
    sections = {
        "Agenda": [words[key] for key in waiting],
        "Taught": [words[key] for key in kept.index.taught],
        "Habits": [words[key] for key in kept.index.habits],
        "State": [f"{d}: {json.dumps(v, ensure_ascii=False)}" for d, v in store.state().items()],
    }
    for title, lines in sections.items():
        yield f"{title}: {len(lines)}"
        yield from (f"  {line}" for line in lines)
    yield f"History: {len(events)}" + ("" if shown == events else "; --history shows all")
    yield from (f"  {_change(event)}" for event in shown)


def _in_words(kept: Memory, owner: Owner | None, setup: Setup) -> dict[int, str]:
    """Without its house to name things, a record is shown as it is stored."""
    as_stored = {key: as_json(record) for key, record in kept.records.items()}
    if not (as_stored and owner):
        return as_stored
    if owner.origin and "://" not in owner.origin and setup.house == DEMO_HOUSE:
        setup = replace(setup, house=Path(owner.origin))
    from smarthome.dialog.reply.records import describe
    from smarthome.languages import Languages

    try:
        with setup.open() as (house, _, link):
            origin = str(link.address if link else setup.house.resolve())
    except SmartHomeError as error:
        errors.print(f"smarthome: {error}")
        return as_stored
    if not owner.is_same_house(Owner.describing(house, origin)):
        return as_stored
    house = with_taught(house, kept.index.taught, [setup.lang])
    wording, now = Languages(house, setup.ontology).wording(setup.lang), datetime.now().timestamp()
    return {key: describe(record, wording, now) for key, record in kept.records.items()}


def _change(event: Event) -> str:
    cause = event.cause if event.cause in tuple(Cause) else "agenda"
    when = datetime.fromtimestamp(event.at).isoformat(" ", "seconds")
    value = json.dumps(event.value, ensure_ascii=False)
    return f"{when}  {event.device}.{event.key} = {value} ({cause})"
