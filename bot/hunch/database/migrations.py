"""The numbered SQL files that build the schema. A released one is never edited."""

from functools import cache
from importlib.resources import files

from hunch.database.address import Address
from hunch.database.base import UnusableDatabase


@cache
def scripts(engine: str) -> tuple[str, ...]:
    """Return the engine's migrations in order. A database's format is the number of its last.

    From 0011 on, the two engines' files for one change share a number. PostgreSQL has no 0009 or
    0010, so those two are empty.
    """
    folder = files("hunch_data").joinpath("migrations").joinpath(engine)
    found = {int(file.name[:4]): file for file in folder.iterdir() if file.name.endswith(".sql")}
    numbers = range(1, max(found) + 1)
    return tuple(found[n].read_text(encoding="utf-8") if n in found else "" for n in numbers)


def require_known(address: Address, version: int, known: int) -> None:
    if version > known:
        raise UnusableDatabase(
            f"The database {address} was written by a newer Hunch (format {version}; this one"
            f" reads up to {known}). Upgrade Hunch."
        )


def require_current(address: Address, version: int, known: int) -> None:
    if version == 0:
        raise UnusableDatabase(f"The database {address} is empty. `hunch run` sets it up.")
    if version < known:
        raise UnusableDatabase(
            f"The database {address} has the older format {version}. `hunch run` upgrades it."
        )
