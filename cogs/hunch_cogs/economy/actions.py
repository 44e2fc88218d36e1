"""The buttons of the shop's titles, board styles and streak freezes."""

from dataclasses import dataclass
from enum import StrEnum

from hunch.services.core.types import Look
from hunch_cogs.ui.custom_ids import Action


class Shelf(StrEnum):
    TITLES = "titles"
    STYLES = "styles"
    FREEZES = "freezes"


@dataclass(frozen=True)
class ShowShelf(Action, name="shelf"):
    shelf: Shelf


@dataclass(frozen=True)
class BuyLook(Action, name="look"):
    look: Look
    price: int


@dataclass(frozen=True)
class Wear(Action, name="wear"):
    look: Look


@dataclass(frozen=True)
class TakeOff(Action, name="unwear"):
    look: Look


@dataclass(frozen=True)
class BuyFreeze(Action, name="freeze"):
    held: int
    price: int
