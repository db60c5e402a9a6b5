"""Carries out what is said in the editor. It edits the draft, and can reach no device."""

from dataclasses import dataclass

from smarthome.editing.parts import Part, room_at
from smarthome.editing.remarks import RefusalError, Remark
from smarthome.editing.sentences import Name, PutDevice, PutFurniture, SentenceReader
from smarthome.editing.workbench import Supply, Workbench
from smarthome.house.layout import free_spots
from smarthome.house.model import House, Point
from smarthome.language.words import key_of

_LONGEST_QUOTE = 80


@dataclass(frozen=True)
class Pointing:
    """What "here" and "this" meant when the words ended, which may be before they are known."""

    here: Point | None
    selected: Part | None
    house: House

    @classmethod
    def now(cls, bench: Workbench) -> "Pointing":
        return cls(bench.here, bench.selected, bench.house)


def obey(bench: Workbench, text: str, pointing: Pointing) -> bool:
    """Returns whether it was done. Either way, the bench's message tells."""
    try:
        match SentenceReader(bench.stock, bench.lang).read(text):
            case None:
                raise RefusalError("not_understood", said=text.strip()[:_LONGEST_QUOTE])
            case PutDevice(definite=True) as put if _may_exist(bench, put):
                raise RefusalError("exists_already", name=put.names[bench.lang][0])
            case PutDevice(kind, names, model, room):
                bench.put(Supply(kind, True), _place(bench, room, pointing), names, model)
            case PutFurniture(kind, room):
                bench.put(Supply(kind, False), _place(bench, room, pointing))
            case Name() as name:
                part = _to_be_named(bench, name, pointing)
                bench.rename("devices" if part.kind == "device" else "rooms", part.id, name.names)
            case "remove" | "turn" as order:
                bench.selected = _pointed_at(bench, pointing)
                (bench.remove if order == "remove" else bench.turn)()
            case order:
                {"add_floor": bench.add_floor, "undo": bench.undo, "redo": bench.redo}[order]()
    except RefusalError as error:
        bench.tell(error.remark, refused=True)
    if bench.message is None:
        bench.tell(Remark("done"))
    return not bench.refused


def _may_exist(bench: Workbench, put: PutDevice) -> bool:
    said = key_of(put.names[bench.lang][0])
    names = (name for device in bench.house.devices.values() for name in device.all_names)
    return any(key_of(name).endswith(said) for name in names)


def _place(bench: Workbench, said: str | None, pointing: Pointing) -> Point:
    if said is None:
        if pointing.here is None:
            raise RefusalError("point_first")
        return pointing.here
    house = bench.house
    rooms = [room for room in house.rooms.values() if key_of(said) in map(key_of, room.all_names)]
    if len(rooms) != 1:
        raise RefusalError("several_rooms" if rooms else "no_such_room", name=said)
    taken = [house.devices[device].at for device in house.in_rooms([rooms[0].id])]
    return free_spots(rooms[0].outline, taken, 1)[0]


def _pointed_at(bench: Workbench, pointing: Pointing) -> Part:
    """Furniture and corners go by number, which an edit meanwhile may have given to another."""
    part = pointing.selected
    is_sure = part and (part.kind in ("room", "device") or pointing.house is bench.house)
    if not (part and is_sure and part.is_in(bench.house)):
        raise RefusalError("nothing_selected")
    return part


def _to_be_named(bench: Workbench, name: Name, pointing: Pointing) -> Part:
    part = _pointed_at(bench, pointing)
    if part.kind == "device" and not name.of_a_room:
        return part
    if part.kind == "furniture" and not name.of_a_room:
        raise RefusalError("furniture_has_no_name")
    under = pointing.here and part.kind != "room" and room_at(bench.house, pointing.here)
    return Part("room", (under or part.room(bench.house)).id)
