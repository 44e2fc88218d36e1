"""The numbered SQL files that build the schema. A released one is never edited."""

from importlib.resources import files

from hunch.database.address import Address
from hunch.database.base import UnusableDatabase


def scripts(engine: str) -> list[str]:
    """The engine's migrations in order. The schema's version is how many have been applied."""
    folder = files("hunch_data").joinpath("migrations").joinpath(engine)
    found = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in found]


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
