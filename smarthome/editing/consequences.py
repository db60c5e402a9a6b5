"""What an edit does besides what was asked for, so that none of it happens in silence."""

from collections.abc import Iterable, Iterator

from smarthome.editing.parts import Part
from smarthome.editing.remarks import Remark
from smarthome.house.model import House, Named


def consequences(before: House, after: House, edited: Part | None, lang: str) -> Iterator[Remark]:
    def names(things: Iterable[Named]) -> tuple[str, ...]:
        return tuple(thing.name(lang) for thing in things)

    kind = edited.kind if edited else None
    old, new = before.devices, after.devices
    if kind == "room" and (gone := names(old[key] for key in old if key not in new)):
        yield Remark("devices_gone", {"devices": gone})
    if edited and kind == "furniture" and not after.rooms[edited.id].furniture:
        yield Remark("furniture_guessed", {"room": after.rooms[edited.id].name(lang)})
    kept = [key for key in old if key in new and new[key] is not old[key]]
    pushed = names(new[key] for key in kept if new[key].at != old[key].at)
    if pushed and kind in ("wall", "corner"):
        yield Remark("devices_pushed", {"devices": pushed})
    rehoused = names(new[key] for key in kept if new[key].room != old[key].room)
    if rehoused and kind == "room":
        yield Remark("devices_rehoused", {"devices": rehoused})
    if old != new or before.rooms != after.rooms or before.channels != after.channels:
        yield from _to_scenes(before, after, lang)


def _to_scenes(before: House, after: House, lang: str) -> Iterator[Remark]:
    gone = tuple(s.name(lang) for key, s in before.scenes.items() if key not in after.scenes)
    if gone:
        yield Remark("scene_gone" if len(gone) == 1 else "scenes_gone", {"scenes": gone})
    cuts = [
        (scene, device)
        for key, scene in before.scenes.items()
        if key in after.scenes
        for device, values in scene.sets.items()
        if values.keys() - after.scenes[key].sets.get(device, {}).keys()
    ]
    if cuts:
        scenes = tuple(dict.fromkeys(scene.name(lang) for scene, _ in cuts))
        devices = tuple(dict.fromkeys(before.devices[device].name(lang) for _, device in cuts))
        told = "scene_cut" if len(scenes) == 1 else "scenes_cut"
        yield Remark(told, {"scenes": scenes, "devices": devices})
