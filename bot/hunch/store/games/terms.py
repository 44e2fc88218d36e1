"""Terms are what a mode needs to settle a game. Each mode has its own type, stored as JSON."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from typing_extensions import TypeVar

from hunch.store.core import stored_json
from hunch.store.core.stored_json import ONLY_IF_SET
from hunch.store.core.streaks import DayCounted

RESTORED = "Hunch was restored from a backup"
"""This is the `stopped_for` of a game that a restore stopped. Cards show their own words for it."""

_BY_MODE: dict[str, type["Terms"]] = {}


@dataclass(frozen=True, kw_only=True)
class Terms:
    mode: ClassVar[str]
    assisted: Annotated[bool, ONLY_IF_SET] = False
    unassisted_rows: Annotated[int, ONLY_IF_SET] = 0
    """The board had this many rows when the first hint was taken."""
    stopped_for: Annotated[str | None, ONLY_IF_SET] = None
    """This is an admin's reason for stopping the game, or `RESTORED`."""
    day_counted: Annotated[DayCounted | None, ONLY_IF_SET] = None
    """An earlier guess added this day to the player's streak, which the result will mention."""

    @property
    def may_be_spoiled(self) -> bool:
        """Whether other members may have found the same secret before this game began."""
        return False

    @property
    def moves_given(self) -> int:
        """The game was dealt with this many moves already made."""
        return 0

    def __init_subclass__(cls, *, mode: str | None = None) -> None:
        if mode is not None:
            cls.mode, _BY_MODE[mode] = mode, cls


T = TypeVar("T", bound=Terms, default=Terms, covariant=True)
"""This is covariant, for a type such as `SavedGame` that holds terms and never takes new ones."""
M = TypeVar("M", bound=Terms)
"""This stands for exactly one mode's terms."""


def read(mode: str, text: str) -> Terms:
    return stored_json.read(_BY_MODE[mode], text)


@dataclass(frozen=True, kw_only=True)
class OpeningTerms(Terms):
    opened_at: Annotated[int | None, ONLY_IF_SET] = None
