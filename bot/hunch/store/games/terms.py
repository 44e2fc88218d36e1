"""What a mode needs to settle a game. Each mode has a type of its own, stored as JSON."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, ClassVar

from typing_extensions import TypeVar

from hunch.store.core import stored_json
from hunch.store.core.stored_json import ONLY_IF_SET
from hunch.store.core.streaks import DayCounted

RESTORED = "Hunch was restored from a backup"
"""The stored `stopped_for` of a game that a restore stopped. No card shows it as it is."""

_BY_MODE: dict[str, type["Terms"]] = {}


@dataclass(frozen=True, kw_only=True)
class Terms:
    mode: ClassVar[str]
    assisted: Annotated[bool, ONLY_IF_SET] = False
    unassisted_rows: Annotated[int, ONLY_IF_SET] = 0
    """How many rows the board had when the first hint was taken."""
    stopped_for: Annotated[str | None, ONLY_IF_SET] = None
    """An admin's reason, or `RESTORED`."""
    day_counted: Annotated[DayCounted | None, ONLY_IF_SET] = None
    """What an earlier guess in this game did for its player's streak, for the result to tell."""

    def __init_subclass__(cls, *, mode: str | None = None) -> None:
        if mode is not None:
            cls.mode, _BY_MODE[mode] = mode, cls


T = TypeVar("T", bound=Terms, default=Terms, covariant=True)
"""For what only holds terms, and so may be taken for holding any."""
M = TypeVar("M", bound=Terms)
"""One mode's terms."""


@lru_cache(maxsize=1_024)
def read(mode: str, text: str) -> Terms:
    return stored_json.read(_BY_MODE[mode], text)


@dataclass(frozen=True, kw_only=True)
class OpeningTerms(Terms):
    opened_at: Annotated[int | None, ONLY_IF_SET] = None
