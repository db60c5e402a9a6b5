"""The editor's state: a draft, what is selected in it, and what came of the last edit."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from smarthome.editing.consequences import consequences
from smarthome.editing.draft import Backdrop, Draft
from smarthome.editing.edits import any_part, channels, devices, floors, furniture, rooms, scenes
from smarthome.editing.edits.names import Names, Section, numbered, with_names
from smarthome.editing.guards import Guards
from smarthome.editing.ids import from_name, is_tagged_room, tagged
from smarthome.editing.outlines import is_closed, straightened
from smarthome.editing.parts import Part, shape_of
from smarthome.editing.remarks import RefusalError, Remark
from smarthome.editing.stock import Stock
from smarthome.house.model import House, Named, Point

_USUAL_PICTURE_METRES = 14.0
_PICTURE_METRES = 1.0, 1000.0


class Tool(StrEnum):
    DRAW = "draw"
    MOVE = "move"
    SCALE = "scale"
    SLIDE_PICTURE = "slide_picture"


@dataclass(frozen=True)
class Supply:
    """An entry of the palette."""

    kind: str
    is_device: bool


class Workbench:
    """Each command tells its `listeners` once, and turns a refusal into the `message`."""

    def __init__(self, draft: Draft, stock: Stock, lang: str) -> None:
        self.listeners: list[Callable[[], object]] = []
        self.stock, self.lang = stock, lang
        self._removal: list[Remark] = []
        self._has_removed = False
        self.take(draft)

    def take(self, draft: Draft) -> None:
        with self.command():
            self.draft = draft
            self.tool = Tool.MOVE if draft.house.rooms else Tool.DRAW
            self.selected: Part | None = None
            self.here: Point | None = None
            """Where the user last pointed."""
            self.held: Supply | None = None
            """What the next tap puts down."""
            self._known_rooms = set(draft.house.rooms)
            self._guards = Guards(self.stock)

    @property
    def house(self) -> House:
        return self.draft.house

    @property
    def remarks(self) -> list[Remark]:
        """The message, with what else the edit did. A refusal does not hide a removal before it."""
        return [*self._removal, *filter(None, [self.message]), *self._besides]

    @contextmanager
    def command(self) -> Iterator[None]:
        removal = self.remarks if self._has_removed else self._removal
        self.message: Remark | None = None
        self._besides: list[Remark] = []
        self.refused = self._has_removed = False
        try:
            yield
        except RefusalError as error:
            self.message, self.refused = error.remark, True
        self._removal = removal if self.refused else []
        if self.selected and not self.selected.is_in(self.house):
            self.selected = None
        if self.tool in (Tool.SCALE, Tool.SLIDE_PICTURE) and not self.draft.now.backdrop:
            self.tool = Tool.DRAW
        for listener in self.listeners:
            listener()

    def tell(self, remark: Remark, *, refused: bool = False) -> None:
        with self.command():
            self.message, self.refused = remark, refused

    def fix_ids(self) -> None:
        """The house has been saved or run, so others may now refer to its rooms."""
        self._known_rooms |= self.house.rooms.keys()

    # Pointing

    def use(self, tool: Tool, held: Supply | None = None) -> None:
        with self.command():
            self.tool, self.held = tool, held

    def point(self, at: Point | None, part: Part | None) -> None:
        with self.command():
            self.here, self.selected = at, part

    def select(self, part: Part) -> None:
        self.point(part.middle(self.house), part)

    # Editing

    def edit(self, change: Callable[[House], House]) -> None:
        with self.command():
            self._change(change(self.house))

    def _change(self, house: House, edited: Part | None = None) -> None:
        before = self.house
        self.draft.change(house)
        self._guards.note_removals(before, self.house)
        self._besides += consequences(before, self.house, edited, self.lang)

    def _change_name(self, house: House, device: str) -> None:
        guarded = self._guards.applied(self.house, house, device)
        self.draft.change(guarded)
        if guarded is not house:
            self._besides.append(Remark("guard_added"))

    def undo(self) -> None:
        self._travel(self.draft.undo, "undone" if self.draft.can_undo else "nothing_to_undo")

    def redo(self) -> None:
        self._travel(self.draft.redo, "redone" if self.draft.can_redo else "nothing_to_redo")

    def _travel(self, step: Callable[[], None], told: str) -> None:
        with self.command():
            step()
            if self.selected and self.selected.kind not in ("room", "device"):
                self.selected = None  # its number may now be another's
            self.message = Remark(told)

    def draw_loop(self, stroke: Sequence[Point], reach: float) -> None:
        with self.command():
            self._add_room(straightened(stroke), reach, may_carve=is_closed(stroke))

    def draw_corners(self, corners: Sequence[Point], reach: float) -> None:
        with self.command():
            self._add_room(corners, reach)

    def _add_room(self, corners: Sequence[Point], reach: float, may_carve: bool = True) -> None:
        """A real house has the rooms that it has, so there the selected one is redrawn."""
        if not self.draft.is_real:
            key, names = tagged("room"), self.stock.new_names("room")
            house = rooms.with_room(self.house, key, names, corners, reach, may_carve=may_carve)
            self._change(house, Part("room", key))
        elif self.selected:
            key = self.selected.room(self.house).id
            self.draft.change(rooms.with_room_redrawn(self.house, key, corners, reach))
        else:
            raise RefusalError("select_room_to_redraw")
        self.selected = Part("room", key)
        self.here, area = self.selected.middle(self.house), shape_of(self.house.rooms[key]).area
        told = "room_redrawn" if self.draft.is_real else "room_drawn"
        self.message = Remark(told, {"area": f"{area:.1f}"})

    def supplied(
        self, supply: Supply, at: Point, names: Names | None = None, model: str | None = None
    ) -> tuple[House, Part]:
        """The house as it would be with that put down. Raises RefusalError."""
        house, stock, kind = self.house, self.stock, supply.kind
        if self.draft.is_real:
            raise RefusalError("real_house_only_plan")
        if not supply.is_device:
            return furniture.with_piece(house, stock.piece(kind, at))
        key, state = tagged(kind), stock.first_state(house, kind, model)
        house = devices.with_device(house, key, kind, at, names or stock.type_names(kind), state)
        return house, Part("device", key)

    def put(
        self, supply: Supply, at: Point, names: Names | None = None, model: str | None = None
    ) -> None:
        with self.command():
            self.held = None
            house, part = self.supplied(supply, at, names, model)
            if supply.is_device:
                self._change_name(house, part.id)
            else:
                self.draft.change(house)
            self.selected, self.here = part, at
            room = part.room(self.house).name(self.lang)
            self.message = Remark("added", {"name": self.name_of(part), "room": room})

    def move(self, part: Part, shift: Point, reach: float) -> None:
        with self.command():
            self._moved(part, *any_part.moved(self.house, part, shift, reach, self.draft.is_real))

    def nudge(self, way: Point, step: float) -> None:
        with self.command():
            part = self._selection()
            self._moved(part, *any_part.nudged(self.house, part, way, step, self.draft.is_real))

    def _moved(self, part: Part, house: House, now: Part) -> None:
        left = part.room(self.house).id
        self._change(house, part)
        self.selected, self.here = now, now.middle(self.house)
        if (room := now.room(self.house)).id != left:
            blanks = {"name": self.name_of(now), "room": room.name(self.lang)}
            self.message = Remark("moved_to_room", blanks)

    def remove(self) -> None:
        with self.command():
            name = self.name_of(part := self._selection())
            self._change(any_part.without(self.house, part), part)
            self.selected, self._has_removed = None, True
            self.message = Remark("removed" if name else "removed_corner", {"name": name})

    def turn(self) -> None:
        with self.command():
            if (part := self._selection()).kind != "furniture":
                raise RefusalError("only_furniture_turns")
            self.draft.change(furniture.with_piece_turned(self.house, part))

    def rename(self, section: Section, key: str, names: Names) -> None:
        with self.command():
            if section == "rooms":
                key = self._rename_room(key, names)
            elif section == "devices":
                self._change_name(with_names(self.house, section, key, names), key)
            else:
                self.draft.change(with_names(self.house, section, key, names))
            name = getattr(self.house, section)[key].name(self.lang)
            self.message = Remark("named", {"name": name})

    def _rename_room(self, key: str, names: Names) -> str:
        """The first name of a new room replaces "room 2" in every language, and gives its id."""
        house, placeholders = self.house, self.stock.new_names("room")
        unnamed: dict[str, tuple[str, ...]] = {
            lang: ()
            for lang, own in house.rooms[key].names.items()
            if tuple(name.rstrip(" 0123456789") for name in own) == placeholders.get(lang)
        }
        if given := next((name for some in names.values() for name in some), None):
            usual = {k: v for k, v in self.stock.usual_room(given).items() if k in unnamed}
            names = {**unnamed, **usual, **names}
        house, new = with_names(house, "rooms", key, names), key
        if given and is_tagged_room(key) and key not in self._known_rooms:
            new = from_name(house.rooms[key].name("en"), {*house.rooms, *self._known_rooms}, "room")
            house = rooms.with_room_id(house, key, new)
        self.draft.change(house)
        if self.selected and self.selected.kind != "device" and self.selected.id == key:
            self.selected = replace(self.selected, id=new)
        return new

    def add_floor(self) -> None:
        """The rooms that there are become the first floor, if there was none."""
        with self.command():
            house = self.house
            for _ in range(2 if house.rooms and not house.floors else 1):
                names = self.stock.new_names("floor", len(house.floors) + 1)
                house = floors.with_floor(house, numbered(names, house.floors.values()))
            self.draft.change(house)
            self.tool = Tool.DRAW
            self.message = Remark("floor_added", {"name": Named("", names).name(self.lang)})

    def add_scene(self) -> None:
        with self.command():
            house, part = self.house, self.selected
            able = [d.id for d in house.devices.values() if scenes.settable(house, d)]
            if not able:
                raise RefusalError("scene_needs_device")
            first = part.id if part and part.kind == "device" and part.id in able else able[0]
            names = self.stock.new_names("scene")
            self.draft.change(scenes.with_scene(house, tagged("scene"), names, first))

    def add_channel(self) -> None:
        names = self.stock.new_names("channel")
        self.edit(lambda house: channels.with_channel(house, tagged("channel"), names))

    def name_of(self, part: Part) -> str:
        """Corners and walls have none."""
        room = part.room(self.house)
        if part.kind == "furniture":
            return self.stock.furniture_name(room.furniture[part.index].kind, self.lang)
        if part.kind == "device":
            return self.house.devices[part.id].name(self.lang)
        return room.name(self.lang) if part.kind == "room" else ""

    def _selection(self) -> Part:
        if self.selected is None:
            raise RefusalError("nothing_selected")
        return self.selected

    # The picture

    def lay_picture(self, path: Path) -> None:
        """Beside a real house, whose rooms are to be redrawn over it. Otherwise under the plan."""
        with self.command():
            corners = [corner for room in self.house.rooms.values() for corner in room.outline]
            xs, ys = zip(*corners or [(0.0, 0.0)], strict=True)
            left = max(xs) + floors.GAP if self.draft.is_real else min(xs)
            backdrop = Backdrop(path, (left, min(ys)), _USUAL_PICTURE_METRES, traced=not corners)
            self.draft.change(self.house, backdrop)
            self.tool, self.held = Tool.SCALE, None

    def scale_picture(self, about: Point, factor: float) -> None:
        with self.command():
            if not (old := self.draft.now.backdrop):
                raise RefusalError("no_picture")
            if not _PICTURE_METRES[0] <= old.width * factor <= _PICTURE_METRES[1]:
                raise RefusalError("odd_scale", metres=f"{old.width * factor:,.1f}")
            about = old.corner if old.traced else about
            x, y = (a + (c - a) * factor for c, a in zip(old.corner, about, strict=True))
            house = rooms.scaled(self.house, about, factor) if old.traced else self.house
            self.draft.change(house, replace(old, corner=(x, y), width=old.width * factor))
            self.tool, self.here = Tool.DRAW, None
            self.message = Remark("scaled", {"metres": f"{old.width * factor:.1f}"})

    def slide_picture(self, shift: Point) -> None:
        with self.command():
            if old := self.draft.now.backdrop:
                corner = old.corner[0] + shift[0], old.corner[1] + shift[1]
                self.draft.change(self.house, replace(old, corner=corner))

    def remove_picture(self) -> None:
        with self.command():
            self.draft.remove_backdrop()
