"""`smarthome check`."""

from collections.abc import Iterator

import typer

from smarthome.cli.options import (
    HomeAssistantOption,
    HouseOption,
    LangOption,
    OntologyOption,
    Setup,
)
from smarthome.cli.output import printable
from smarthome.home_assistant.mirror import View
from smarthome.house.backend import known
from smarthome.house.model import Device, House


def check(
    context: typer.Context,
    house: HouseOption = None,
    home_assistant: HomeAssistantOption = None,
    ontology: OntologyOption = None,
    lang: LangOption = None,
) -> None:
    """Check a house and the ontology, and list the devices and how each is treated."""
    setup: Setup = context.obj.given(
        house=house, home_assistant=home_assistant, ontology=ontology, lang=lang
    )
    with setup.open() as (loaded, _, link):
        for line in _listing(loaded, link.view if link else None, setup.lang):
            print(printable(line))


def _listing(house: House, view: View | None, lang: str) -> Iterator[str]:
    yield f"{len(house.rooms)} rooms, {len(house.devices)} devices"
    for device in house.devices.values():
        values = known(device.initial)
        state = ", ".join(f"{name}={values.get(name, '?')}" for name in device.initial)
        dead = "" if device.available else ", unavailable"
        yield f"{device.id}: {device.name(lang)!r}, {device.type} in {device.room}, {state}{dead}"
        caution = view.cautions.get(device.id) if view else None
        why = f", since {' and '.join(caution.reasons)}" if caution and caution.reasons else ""
        yield f"    {', '.join(_treatment(house, device))}{why}"
    for scene in house.scenes.values():
        asks = "guarded" if house.needing_consent(scene.sets) else "not guarded"
        yield f"{scene.id}: {scene.name(lang)!r}, scene of {', '.join(scene.sets)}"
        yield f"    {asks}"
    if view:
        for entity, reason in view.left_out.items():
            yield f"{entity}: left out, since {reason}"
        if not view.survey.admin:
            yield "Entities without a unique id are left out: that takes an administrator."


def _treatment(house: House, device: Device) -> Iterator[str]:
    if house.only_measures(device.id):
        yield "read only"
        return
    attributes = (house.catalog.attributes[device.attribute(key)] for key in device.initial)
    risky = any(attribute.risky is not None for attribute in attributes)
    yield "guarded" if device.guarded or risky else "not guarded"
    yield "in everything" if device.id in house.everything else "not in everything"
    if house.counts_as(device.id) != device.type:
        yield f"counts as a {house.counts_as(device.id)}"
    if device.accepts.get("power") == (True,):
        yield "never switched off"
    if device.members:
        yield f"{'sets' if device.type == 'scene' else 'a group of'} {len(device.members)}"
    if device.assumed:
        yield "gives no feedback"
    for name in sorted(device.steps_only):
        yield f"{name} only up and down"
    for name, options in device.accepts.items():
        if house.catalog.attributes[device.attribute(name)].kind in ("choice", "room"):
            yield f"{name} {'/'.join(map(str, options))}"
