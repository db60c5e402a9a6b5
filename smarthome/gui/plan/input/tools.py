"""What the pointer and the keyboard both work with."""

from dataclasses import dataclass

from smarthome.gui.plan.controls.cards import Cards
from smarthome.gui.plan.controls.mode import PlanMode
from smarthome.gui.plan.input.moves import Moves
from smarthome.gui.plan.input.navigation import Navigation
from smarthome.gui.plan.input.pen import Pen


@dataclass(frozen=True)
class PlanTools:
    mode: PlanMode
    cards: Cards
    navigation: Navigation
    pen: Pen
    moves: Moves
