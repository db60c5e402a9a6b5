"""Places the rooms and devices that have been given no geometry."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
import shapely

from smarthome.house.model import Point

_METRES_PER_DEVICE = 1.4
_SMALLEST_SIDE = 4.0
_GAP = 1.0
_GRID = 24
_ELBOW_ROOM = 0.7


def lay_out_rooms(
    device_counts: Mapping[str, int], drawn: Sequence[Sequence[Point]]
) -> dict[str, tuple[Point, ...]]:
    """Equal squares on a grid, in the order given, below whatever is drawn already."""
    if not device_counts:
        return {}
    side = max(_SMALLEST_SIDE, _METRES_PER_DEVICE * math.sqrt(max(device_counts.values())) + 1)
    columns = math.ceil(math.sqrt(1.5 * len(device_counts)))
    left = min((x for outline in drawn for x, _ in outline), default=0)
    top = max((y + _GAP for outline in drawn for _, y in outline), default=0)
    outlines = {}
    for index, room in enumerate(device_counts):
        x, y = left + side * (index % columns), top + side * (index // columns)
        outlines[room] = ((x, y), (x + side, y), (x + side, y + side), (x, y + side))
    return dict(outlines)


def place_devices(
    homes: Mapping[str, str], outlines: Mapping[str, Sequence[Point]], placed: Mapping[str, Point]
) -> dict[str, Point]:
    """A position for each device, given its room. Those that are `placed` stay where they are."""
    positions = dict(placed)
    residents = defaultdict(list)
    for device, room in homes.items():
        residents[room].append(device)
    for room, devices in residents.items():
        if all(device in placed for device in devices):
            continue
        # Placing one device must not shift the others, so each keeps its spot while that is free.
        given = [placed[device] for device in devices if device in placed]
        for device, spot in zip(devices, free_spots(outlines[room], [], len(devices)), strict=True):
            if device not in placed and all(math.dist(spot, at) >= _ELBOW_ROOM for at in given):
                positions[device] = spot
        taken = [positions[device] for device in devices if device in positions]
        unplaced = [device for device in devices if device not in positions]
        spots = free_spots(outlines[room], taken, len(unplaced))
        positions.update(zip(unplaced, spots, strict=True))
    return positions


def free_spots(outline: Sequence[Point], taken: Sequence[Point], count: int) -> list[Point]:
    """Points in a room, each as far as it can be from the walls and from all the others."""
    if not count:
        return []
    room = shapely.Polygon(outline)
    left, top, right, bottom = room.bounds
    lines = 1 + max(_GRID, math.ceil(2 * math.sqrt(count + len(taken))))
    xs, ys = np.meshgrid(np.linspace(left, right, lines), np.linspace(top, bottom, lines))
    inside = shapely.contains_xy(room, xs, ys)
    grid = np.vstack([np.column_stack([xs[inside], ys[inside]]), room.point_on_surface().coords])
    # A wall needs half the clearance that a neighbouring device does.
    clearance = 2 * shapely.distance(shapely.points(grid), room.exterior)
    for spot in taken:
        clearance = np.minimum(clearance, np.linalg.norm(grid - spot, axis=1))
    spots = []
    for _ in range(count):
        best = grid[np.argmax(clearance)]
        spots.append((round(float(best[0]), 2), round(float(best[1]), 2)))
        clearance = np.minimum(clearance, np.linalg.norm(grid - best, axis=1))
    return spots
