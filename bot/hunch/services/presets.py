"""The named difficulties."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

CUSTOM = "custom"


@dataclass(frozen=True, slots=True)
class Difficulty:
    """A range and its attempts before twists."""

    name: str
    low: int
    high: int
    attempts: int


_FILE = tomllib.loads(files("hunch_data").joinpath("presets.toml").read_text(encoding="utf-8"))

PRESETS = {name: Difficulty(name, **preset) for name, preset in _FILE["difficulty"].items()}
DEFAULT = PRESETS[_FILE["default"]]
