"""Titled lists of statements, each with a number, and how the numbers are written."""

from dataclasses import dataclass

from smarthome.conversations.explain.drawing import Color, Figure


@dataclass(frozen=True)
class Row:
    text: str
    number: str = ""
    bar: float = 0
    """From 0 to 1."""
    note: str = ""
    """A second, quieter line."""
    badge: str = ""
    """Stands before the text: a goal's letter, the winner's tick, or the prior of an edge."""
    tag: str = ""
    """Stands after the text."""
    color: Color = "accent"
    strong: bool = False
    remainder: bool = False
    children: tuple["Row", ...] = ()
    folded: bool = False
    workings: tuple["Row", ...] = ()
    """How its number comes about, which it opens into."""
    figure: Figure | None = None
    """Drawn in place of the text, which then describes it."""

    def __str__(self) -> str:
        parts = (self.badge, self.text, self.tag, self.note, self.number)
        return " · ".join(filter(None, parts))


@dataclass(frozen=True)
class Section:
    title: str
    unit: str
    """What the rows' numbers are."""
    rows: tuple[Row, ...]
    hint: str = ""


def percent(p: float) -> str:
    """Never rounded to a certainty that is not there."""
    if 0 < p < 0.01:
        return "<1%"
    return ">99%" if 0.99 < p < 1 else f"{p:.0%}"


def probability(p: float) -> str:
    return "<.001" if 0 < p < 0.0005 else f"{p:.3f}"


def weighed(text: str, p: float, note: str = "", *, remainder: bool = False) -> Row:
    return Row(text, probability(p), p, note, remainder=remainder)
