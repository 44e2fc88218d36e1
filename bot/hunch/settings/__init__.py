"""The host's settings, from the environment or else from `.env` in the working folder."""

import difflib
import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from hunch.settings import env_file
from hunch.settings.env_file import near_miss
from hunch.settings.model import (
    COPY_DAYS,
    BadSettings,
    Listener,
    Settings,
    TypedGuesses,
    default_database,
)
from hunch.settings.values import Values

__all__ = [
    "COPY_DAYS",
    "BadSettings",
    "Listener",
    "Settings",
    "TypedGuesses",
    "asks_for_json",
    "default_database",
    "load",
    "load_only",
    "near_miss",
]

_NAMES = [field.alias or "" for field in Settings.model_fields.values()]
_ALIKE = 0.8


def load(folder: Path = Path(), environment: Mapping[str, str] = os.environ) -> Settings:
    """Read every setting, or raise `BadSettings`. An empty value counts as not set."""
    from_file = env_file.read(folder / ".env")
    values = Values(folder, from_file, environment)
    given = {name: value for name in _NAMES if (value := values.setting(name))}
    # Only the file is checked: other programs, Kubernetes among them, add HUNCH_ variables.
    for name in sorted(from_file.keys() - _NAMES - {name.upper() for name in values.variables}):
        _refuse_if_misspelt(name, given)
    has_url = environment.get("DATABASE_URL") or from_file.get("DATABASE_URL")
    if has_url and "HUNCH_DATABASE" not in given and not os.path.lexists(default_database()):
        # Platforms that set this tend to wipe their disks, and would wipe a new SQLite file too.
        raise BadSettings(
            "DATABASE_URL is set, but Hunch reads HUNCH_DATABASE. To use that PostgreSQL database,"
            " set HUNCH_DATABASE=${DATABASE_URL}. To use SQLite, set HUNCH_DATABASE to a file on"
            " a disk that is kept."
        )
    return _validated(given)


def load_only(name: str) -> Settings:
    """Read one setting, and leave the others at their defaults even if they are not valid."""
    value = _values_if_any().setting(name)
    return _validated({name: value} if value else {})


def _validated(given: Mapping[str, str]) -> Settings:
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        cause = "it should be a whole number" if first["type"] == "int_parsing" else cause
        raise BadSettings(f"{first['loc'][0]} is not valid: {cause}.") from None


def asks_for_json() -> bool:
    """Return whether logs should be JSON, which matters even when the other settings are bad."""
    with suppress(BadSettings):
        return _values_if_any().setting("HUNCH_LOG_FORMAT").lower() == "json"
    return False


def _values_if_any() -> Values:
    from_file = {}
    with suppress(BadSettings):
        from_file = env_file.read(Path(".env"))
    return Values(Path(), from_file, os.environ)


def _refuse_if_misspelt(name: str, given: Collection[str]) -> None:
    """Refuse a likely typo, but not another program's setting or a spare token."""
    meant = next(iter(difflib.get_close_matches(name, _NAMES, n=1, cutoff=_ALIKE)), None)
    starts_like_ours = difflib.SequenceMatcher(a=name[:5], b="HUNCH").ratio() >= _ALIKE
    in_its_place = meant and meant not in given and (starts_like_ours or meant == "DISCORD_TOKEN")
    if in_its_place or name.startswith("HUNCH_"):
        advice = f"Did you mean {meant}?" if meant else f"There are {', '.join(_NAMES)}."
        raise BadSettings(f".env has an unknown setting, {name[:40]}. {advice}")
