"""The devices that switch, open and move."""

from smarthome.gui.plan.painting.artwork.pose import CENTRE, Pose
from smarthome.gui.plan.painting.canvas import Canvas, pen
from smarthome.gui.theme import THEME


def light(c: Canvas, pose: Pose, _fill: str | None) -> None:
    c.arc((0, -0.06), 0.3, -55, 290)
    c.line((-0.17, 0.19), (-0.15, 0.4), (0.15, 0.4), (0.17, 0.19))
    c.line((-0.1, 0.58), (0.1, 0.58))
    if pose.level:
        c.painter.translate(0, -0.06)
        for index in c.turns(8):
            if index not in (3, 4, 5):
                c.line((0, -0.5), (0, -0.54 - 0.18 * pose.level))


def tv(c: Canvas, _pose: Pose, fill: str | None) -> None:
    c.box((0, -0.08), (1.2, 0.76), fill, 0.08)
    c.line((-0.28, 0.52), (0.28, 0.52))
    if fill:
        c.painter.setPen(pen(THEME.screen, 0.11))
        c.line((-0.12, -0.26), (0.2, -0.08), (-0.12, 0.1), (-0.12, -0.26))


def blind(c: Canvas, pose: Pose, _fill: str | None) -> None:
    c.box(CENTRE, (1.04, 1.1), radius=0.05)
    drop = 0.14 + 0.76 * (1 - pose.level)
    for slat in range(1, 5):
        y = drop * slat / 4 - 0.55
        c.line((-0.52, y), (0.52, y))


def fan(c: Canvas, pose: Pose, fill: str | None) -> None:
    c.painter.rotate(pose.degrees)
    for _ in c.turns(3):
        c.oval((0.06, -0.38), (0.3, 0.56), fill)
        if fill:
            c.arc(CENTRE, 0.68, 112, 30)


def oscillating_fan(c: Canvas, pose: Pose, fill: str | None) -> None:
    c.line((-0.5, 0.46), (-0.25, 0.57), (0, 0.6), (0.25, 0.57), (0.5, 0.46))
    for side in (-1, 1):
        c.line((0.3 * side, 0.41), (0.52 * side, 0.45), (0.43 * side, 0.66))
    c.painter.translate(0.18 * pose.sway, -0.2)
    c.painter.scale(0.72, 0.72)
    fan(c, pose, fill)


def speaker(c: Canvas, _pose: Pose, fill: str | None, playback: str) -> None:
    cone = (-0.62, -0.2), (-0.36, -0.2), (-0.02, -0.5), (-0.02, 0.5), (-0.36, 0.2), (-0.62, 0.2)
    c.shape(*cone, fill=fill)
    if playback == "playing":
        for radius in (0.34, 0.62):
            c.arc(CENTRE, radius, -42, 84)
    elif playback == "paused":
        for x in (0.3, 0.56):
            c.line((x, -0.24), (x, 0.24))


def vacuum(c: Canvas, _pose: Pose, fill: str | None) -> None:
    """From above, with its bumper at the top."""
    c.oval(CENTRE, (1.3, 1.3))
    c.arc(CENTRE, 0.44, 35, 110)
    c.oval((0, -0.02), (0.3, 0.3), fill)
    c.line((-0.5, 0.36), (0.5, 0.36))


def empty_dock(c: Canvas, _pose: Pose, fill: str | None) -> None:
    c.line((-0.58, 0.05), (-0.58, 0.5), (0.58, 0.5), (0.58, 0.05))
    c.painter.translate(0, -0.18)
    c.painter.scale(0.7, 0.7)
    bolt(c, fill)


def bolt(c: Canvas, fill: str | None) -> None:
    corners = (0.14, -0.64), (-0.4, 0.1), (-0.04, 0.1), (-0.14, 0.64), (0.4, -0.1), (0.04, -0.1)
    c.shape(*corners, fill=fill)


def valve(c: Canvas, pose: Pose, fill: str | None) -> None:
    """The stem rises as it opens."""
    c.shape((-0.58, -0.06), (0.58, 0.5), (0.58, -0.06), (-0.58, 0.5), fill=fill)
    top = -0.34 - 0.24 * pose.level
    c.line((0, 0.22), (0, top))
    c.line((-0.28, top), (0.28, top))


def scene(c: Canvas, _pose: Pose, fill: str | None) -> None:
    for x, y, r in ((-0.14, 0.12, 0.52), (0.4, -0.38, 0.2)):
        w = 0.27 * r
        tips = (0, -r), (w, -w), (r, 0), (w, w), (0, r), (-w, w), (-r, 0), (-w, -w)
        c.shape(*((x + dx, y + dy) for dx, dy in tips), fill=fill)


def plug(c: Canvas, _pose: Pose, fill: str | None) -> None:
    c.box(CENTRE, (0.76, 0.52), fill, 0.14)
    for x in (-0.18, 0.18):
        c.line((x, -0.26), (x, -0.58))
    c.line((0, 0.26), (0, 0.62))


def lock(c: Canvas, pose: Pose, _fill: str | None) -> None:
    """The shackle swings about its right leg."""
    c.painter.translate(-0.14 * pose.level, 0)
    c.box((0, 0.22), (0.86, 0.62), radius=0.08)
    c.line((0, 0.16), (0, 0.3))
    hinge, top = 0.25, -0.3 - 0.06 * pose.level
    tip = hinge - 0.5 + 0.96 * pose.level
    bow = ((0, 0), (0.06, -0.14), (0.25, -0.24), (0.5, -0.27), (0.75, -0.24), (0.94, -0.14), (1, 0))
    arch = ((hinge + share * (tip - hinge), top + rise) for share, rise in bow)
    c.line((hinge, -0.1), *arch, (tip, -0.1 - 0.16 * pose.level))


def door(c: Canvas, pose: Pose, _fill: str | None) -> None:
    c.line((-0.54, 0.5), (-0.54, -0.28), (0, -0.6), (0.54, -0.28), (0.54, 0.5))
    for panel in range(4):
        y = 0.21 * panel * (1 - pose.level) - 0.14
        c.line((-0.3, y), (0.3, y))
