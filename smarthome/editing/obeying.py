"""Carries out what is said in the editor. It edits the draft, and can reach no device."""

from dataclasses import dataclass

from smarthome.editing.parts import Part, all_parts, room_at
from smarthome.editing.remarks import RefusalError, Remark
from smarthome.editing.sentences import (
    Mention,
    Move,
    Name,
    PutDevice,
    PutFurniture,
    Remove,
    Request,
    SentenceReader,
    Statement,
)
from smarthome.editing.workbench import Supply, Workbench
from smarthome.house.layout import free_spots
from smarthome.house.model import House, Point, Room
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
        if (request := SentenceReader(bench.stock, bench.lang).read(text)) is None:
            raise RefusalError("not_understood", said=text.strip()[:_LONGEST_QUOTE])
        _carry_out(bench, request, pointing)
    except RefusalError as error:
        bench.tell(error.remark, refused=True)
    if bench.message is None:
        bench.tell(Remark("done"))
    return not bench.refused


def _carry_out(bench: Workbench, request: Request, pointing: Pointing) -> None:
    match request:
        case Statement():
            raise RefusalError("name_unsure")
        case PutDevice() | PutFurniture():
            _put(bench, request, pointing)
        case Name():
            part = _to_be_named(bench, request, pointing)
            bench.rename("devices" if part.kind == "device" else "rooms", part.id, request.names)
        case Remove(thing):
            bench.selected = _mentioned(bench, thing)
            bench.remove()
        case Move():
            _move(bench, request, pointing)
        case "remove" | "turn":
            bench.selected = _pointed_at(bench, pointing)
            (bench.remove if request == "remove" else bench.turn)()
        case _:
            {"add_floor": bench.add_floor, "undo": bench.undo, "redo": bench.redo}[request]()


def _put(bench: Workbench, put: PutDevice | PutFurniture, pointing: Pointing) -> None:
    if isinstance(put, PutFurniture):
        bench.put(Supply(put.kind, False), _place(bench, put.room, pointing))
    elif not put.another and _may_exist(bench, put):
        raise RefusalError("exists_already", name=put.names[bench.lang][0])
    else:
        bench.put(Supply(put.type, True), _place(bench, put.room, pointing), put.names, put.model)


def _may_exist(bench: Workbench, put: PutDevice) -> bool:
    """With no article, a palette's noun asks for a new one, and any other name may not."""
    said, stock = key_of(put.names[bench.lang][0]), bench.stock
    names = [key_of(name) for device in bench.house.devices.values() for name in device.all_names]
    if put.definite:
        return any(name.endswith(said) for name in names)
    usual = stock.model_names(put.model) if put.model else stock.type_names(put.type)
    return said in names and said not in map(key_of, usual.get(bench.lang, ()))


def _move(bench: Workbench, move: Move, pointing: Pointing) -> None:
    part = _mentioned(bench, move.thing) if move.thing else _pointed_at(bench, pointing)
    if part.kind not in ("device", "furniture"):
        raise RefusalError("moves_by_hand")
    house, to = bench.house, _place(bench, move.room, pointing)
    if bench.draft.is_real and room_at(house, to) is not part.room(house):
        raise RefusalError("real_house_only_plan")
    x, y = part.middle(house)
    bench.move(part, (to[0] - x, to[1] - y), 0)


def _place(bench: Workbench, said: str | None, pointing: Pointing) -> Point:
    if said is None:
        if pointing.here is None:
            raise RefusalError("point_first")
        return pointing.here
    house, room = bench.house, _room_called(bench.house, said)
    taken = [house.devices[device].at for device in house.in_rooms([room.id])]
    return free_spots(room.outline, taken, 1)[0]


def _room_called(house: House, said: str) -> Room:
    rooms = [room for room in house.rooms.values() if key_of(said) in map(key_of, room.all_names)]
    if len(rooms) != 1:
        raise RefusalError("several_rooms" if rooms else "no_such_room", name=said)
    return rooms[0]


def _mentioned(bench: Workbench, mention: Mention) -> Part:
    """By the whole of a name, which may follow its room's. A part of one is never guessed at."""
    house, said = bench.house, key_of(mention.name)
    within = _room_called(house, mention.room) if mention.room else None
    nouns = {str(kind): some for kind, some in bench.stock.words[bench.lang].furniture.items()}

    def is_meant(part: Part) -> bool:
        room = part.room(house)
        if part.kind == "room":
            return not within and said in map(key_of, room.all_names)
        if part.kind == "device":  # "The lamp" may as well be lamp 2.
            own = house.devices[part.id].all_names
            names = (*own, *(name.rstrip("0123456789") for name in own))
        else:
            names = nouns.get(room.furniture[part.index].kind, ())
        forms = (f"{before} {name}" for name in names for before in ("", *room.all_names))
        return (not within or within is room) and said in map(key_of, forms)

    parts = list(filter(is_meant, all_parts(house)))
    if len(parts) != 1:
        raise RefusalError("several_things" if parts else "no_such_thing", name=mention.name)
    return parts[0]


def _pointed_at(bench: Workbench, pointing: Pointing) -> Part:
    """Furniture and corners go by number, which an edit meanwhile may have given to another."""
    part = pointing.selected
    is_sure = part and (part.kind in ("room", "device") or pointing.house is bench.house)
    if not (part and is_sure and part.is_in(bench.house)):
        raise RefusalError("nothing_selected")
    return part


def _to_be_named(bench: Workbench, name: Name, pointing: Pointing) -> Part:
    part = _mentioned(bench, name.thing) if name.thing else _pointed_at(bench, pointing)
    if part.kind == "device" and name.of != "room":
        return part
    if part.kind == "furniture" and name.of != "room":
        raise RefusalError("furniture_has_no_name")
    if name.of == "device":
        raise RefusalError("name_unsure")
    under = pointing.here and part.kind != "room" and room_at(bench.house, pointing.here)
    return Part("room", (under or part.room(bench.house)).id)
