"""Makes a house of a Sweet Home 3D plan, with its floors side by side."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import shapely

from smarthome.editing.draft import Draft
from smarthome.editing.edits.floors import GAP
from smarthome.editing.edits.furniture import in_nearest_wall
from smarthome.editing.edits.names import Names, tidied
from smarthome.editing.ids import from_name, tagged
from smarthome.editing.parts import OPENINGS, Part, shape_of
from smarthome.editing.remarks import RefusalError, Remark
from smarthome.editing.stock import Stock
from smarthome.editing.sweet_home.archive import read_home
from smarthome.editing.sweet_home.plan import Item, Level, Plan
from smarthome.hangul import is_syllable
from smarthome.house.file import MAX_CORNERS, MAX_DEVICES, MAX_NAME, MAX_ROOMS
from smarthome.house.model import Device, Furniture, House, Named, Point, Room
from smarthome.language.words import key_of

_THICKEST_WALL = 0.8
_DEPTHS = {"doorway": 0.1, "window": 0.2}
_HAIRLINE = 0.001
_MOST_WALLS_COMPARED = 100_000
"""Each thing is compared with the walls of the rooms near it, and rooms may be piled up."""


@dataclass(frozen=True)
class Imported:
    draft: Draft
    notes: tuple[Remark, ...]
    """What was left out, or made up."""


def import_plan(path: Path, ontology: Path) -> Imported:
    """Raises RefusalError or FileError."""
    home = read_home(path)
    try:
        plan = Plan.of(home)
    except ValueError as error:
        raise RefusalError("file_damaged", file=path.name, cause=error) from None
    if not plan.rooms:
        raise RefusalError("sh3d_only_walls" if plan.has_walls else "sh3d_empty", file=path.name)
    if max(len(plan.rooms), len(plan.levels)) > MAX_ROOMS or len(plan.items) > MAX_DEVICES:
        raise RefusalError("too_complex", file=path.name)
    builder = _Builder(Stock.load(ontology), plan, path.name)
    house = builder.house(tidied(path.stem)[:MAX_NAME].strip() or "home")
    if not house.rooms:
        raise RefusalError("sh3d_no_sound_room", file=path.name)
    return Imported(Draft.new(house, ontology), tuple(builder.notes))


class _Builder:
    def __init__(self, stock: Stock, plan: Plan, file: str) -> None:
        self._stock, self._plan, self._file = stock, plan, file
        self._walls_compared = 0
        self._floors: dict[str, Named] = {}
        self._rooms: dict[str, Room] = {}
        self._furniture: defaultdict[str, list[Furniture]] = defaultdict(list)
        self._lights: list[tuple[str, Point, Names]] = []
        self._named: Counter[tuple[str, str]] = Counter()
        taken = {room.name.lstrip("0") for room in plan.rooms}
        self._free_numbers = (n for n in map(str, count(1)) if n not in taken)
        self._left_out: defaultdict[str, list[str]] = defaultdict(list)
        """The names of things, by the note that tells why."""
        self.notes: list[Remark] = []

    def house(self, title: str) -> House:
        plan, left = self._plan, 0.0
        known = {level.id for level in plan.levels}
        others = {
            room.level: Level(room.level, "") for room in plan.rooms if room.level not in known
        }
        levels = {level.id: level for level in (*plan.levels, *others.values())}
        for level in levels.values():
            left = self._add_level(level, left, is_a_floor=len(levels) > 1)
        rooms = {k: replace(r, furniture=tuple(self._furniture[k])) for k, r in self._rooms.items()}
        listener = next(iter(rooms), "")
        house = House(title, listener, self._floors, rooms, {}, {}, self._stock.catalog)
        for why, names in self._left_out.items():
            self.notes.append(Remark(why, {"names": tuple(dict.fromkeys(names))}))
        if not self._lights:  # A house needs a device.
            self.notes.append(Remark("sh3d_lights_added"))
            usual = self._stock.model_names("ceiling_light")
            self._lights = [(key, Part("room", key).middle(house), usual) for key in rooms]
        lights = [self._light(house, *light) for light in self._lights]
        return replace(house, devices={light.id: light for light in lights})

    def _add_level(self, level: Level, left: float, is_a_floor: bool) -> float:
        """Returns where the next one begins."""
        drawn = [room for room in self._plan.rooms if room.level == level.id]
        items = [item for item in self._plan.items if item.level == level.id]
        corners = [corner for room in drawn for corner in room.corners]
        if not corners:
            for item in items:
                self._add_item(item, [])
            return left
        x0, y0, x1, _ = shapely.MultiPoint(corners).bounds
        floor = self._add_floor(level) if is_a_floor else None

        def moved(point: Point) -> Point:
            return round(point[0] - x0 + left, 4), round(point[1] - y0, 4)

        added = [self._add_room(room.name, floor, list(map(moved, room.corners))) for room in drawn]
        rooms = list(filter(None, added))
        tree = shapely.STRtree(list(map(shape_of, rooms)))
        for item in items:
            spot = shapely.Point(at := moved(item.piece.at))
            near = [rooms[index] for index in tree.query(spot, "dwithin", _THICKEST_WALL)]
            self._walls_compared += sum(len(room.outline) for room in near)
            if self._walls_compared > _MOST_WALLS_COMPARED:
                raise RefusalError("too_complex", file=self._file)
            near.sort(key=lambda room: (shape_of(room).distance(spot), shape_of(room).area))
            self._add_item(replace(item, piece=replace(item.piece, at=at)), near)
        self._share_doorways(rooms)
        return round(left + x1 - x0 + GAP)

    def _share_doorways(self, rooms: list[Room]) -> None:
        """A room with nothing of its own would be furnished by guess, so it takes its doorway."""
        doors = [(r.id, p) for r in rooms for p in self._furniture[r.id] if p.kind == "doorway"]
        tree = shapely.STRtree([shapely.Point(door.at) for _, door in doors])
        for room in rooms:
            if self._furniture[room.id]:
                continue
            near = tree.query(shape_of(room), "dwithin", _THICKEST_WALL / 2)
            for owner, door in (doors[index] for index in near):
                if len(pieces := self._furniture[owner]) > 1 and door in pieces:
                    pieces.remove(door)
                    self._furniture[room.id].append(door)
                    break

    def _add_floor(self, level: Level) -> str:
        usual = self._stock.new_names("floor", len(self._floors) + 1)
        names = self._told_apart("floors", _given(level.name) or usual)
        key = from_name(Named("", names).name("en"), self._floors, "floor")
        self._floors[key] = Named(key, names)
        return key

    def _add_room(self, name: str, floor: str | None, corners: list[Point]) -> Room | None:
        names: Names = {**self._stock.usual_room(name), **_given(name)}
        if not name or name.isdecimal():  # A bare number in a command would be taken for a value.
            number, usual = name or next(self._free_numbers), self._stock.new_names("room")
            names = {lang: (f"{some[0]} {number}",) for lang, some in usual.items()}
        room = Room("", self._told_apart("rooms", names), floor, _outline(corners))
        if not room.outline:
            self.notes.append(Remark("sh3d_room_left_out", {"name": name or room.name("en")}))
            return None
        key = from_name(room.name("en"), self._rooms, "room") if name else tagged("room")
        room = replace(room, id=key)
        self._rooms[room.id] = room
        return room

    def _told_apart(self, among: str, names: Names) -> Names:
        """The second of a name is numbered."""
        key = among, key_of(Named("", names).name("en"))
        self._named[key] += 1
        if self._named[key] == 1:
            return names
        ending = f" {self._named[key]}"
        return self._told_apart(among, {lang: (names[lang][0] + ending,) for lang in names})

    def _add_item(self, item: Item, near: list[Room]) -> None:
        piece = item.piece
        if not (near and piece.kind):
            why = "sh3d_items_unknown" if near else "sh3d_items_outside"
            self._left_out[why].append(item.name or piece.kind or "?")
        elif piece.kind == "light":
            usual = self._stock.type_names("light")
            inside = shapely.shortest_line(shape_of(near[0]), shapely.Point(piece.at)).coords[0]
            self._lights.append(
                (near[0].id, (inside[0], inside[1]), {**usual, **_given(item.name)})
            )
        elif piece.kind in OPENINGS:
            self._furniture[near[0].id].append(_opening(piece, near))
        else:
            size = round(piece.size[0], 3), round(piece.size[1], 3)
            self._furniture[near[0].id].append(replace(piece, size=size))

    def _light(self, house: House, room: str, at: Point, names: Names) -> Device:
        names, state = self._told_apart(room, names), self._stock.first_state(house, "light")
        at = round(at[0], 2), round(at[1], 2)
        return Device(tagged("light"), names, "light", room, at, state)


def _given(name: str) -> Names:
    return {"ko" if any(map(is_syllable, name)) else "en": (name,)} if name else {}


def _outline(corners: list[Point]) -> tuple[Point, ...]:
    """Empty if its walls cross. One that runs out to a pillar and back is slit there."""
    corners = [c for c, after in zip(corners, corners[1:] + corners[:1], strict=True) if c != after]
    if len(set(corners)) < 3 or len(corners) > MAX_CORNERS:
        return ()
    shape = shapely.Polygon(corners)
    if shape.is_valid:
        return tuple(corners)
    if shape.area < 0.99 * (mended := shapely.make_valid(shape)).area:
        return ()
    slit = mended - shape.exterior.buffer(_HAIRLINE, join_style="mitre")
    if not isinstance(slit, shapely.Polygon) or slit.is_empty or slit.interiors:
        return ()
    outline = tuple((round(x, 4), round(y, 4)) for x, y in slit.exterior.coords[:-1])
    return outline if len(outline) <= MAX_CORNERS and shapely.Polygon(outline).is_valid else ()


def _opening(piece: Furniture, near: list[Room]) -> Furniture:
    """Rooms end at the faces of their walls, so a doorway spans the gap to the next room."""
    width, depth = round(piece.size[0], 3), _DEPTHS[piece.kind]
    placed = in_nearest_wall(replace(piece, size=(width, depth)), near[0])
    if piece.kind == "window" or len(near) < 2:
        return placed
    spot = shapely.Point(placed.at)
    gap = min(
        (shapely.shortest_line(spot, shape_of(room)) for room in near[1:]), key=shapely.length
    )
    if gap.length > _THICKEST_WALL:
        return placed
    middle = gap.centroid if gap.length else spot
    at = round(middle.x, 3), round(middle.y, 3)
    return replace(placed, at=at, size=(width, round(max(gap.length, depth), 3)))
