"""The buttons that only the wallet, its limits and the shop have."""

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


@dataclass(frozen=True)
class HistoryPage(Action, name="history"):
    page: int


@dataclass(frozen=True)
class Buy(Action, name="buy"):
    role: int
    price: int
    days: int | None


@dataclass(frozen=True)
class ClaimBonus(Action, name="bonus"):
    pass


@dataclass(frozen=True)
class ChoosePayment(Action, name="pay?"):
    pass


@dataclass(frozen=True)
class Pay(Action, name="pay"):
    pass


@dataclass(frozen=True)
class ShowShop(Action, name="shop"):
    pass


@dataclass(frozen=True)
class ChooseLossLimit(Action, name="loss?"):
    pass


@dataclass(frozen=True)
class SetLossLimit(Action, name="loss"):
    pass


@dataclass(frozen=True)
class TakeBreak(Action, name="shutout"):
    pass
