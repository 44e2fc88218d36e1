"""The named difficulties, and the rungs of the ladder."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from hunch.engine.rules import Rules
from hunch.engine.twists import TWISTS

CUSTOM = "custom"


@dataclass(frozen=True, slots=True)
class Difficulty:
    """A range and its attempts before twists."""

    name: str
    low: int
    high: int
    attempts: int


@dataclass(frozen=True, slots=True)
class Rung:
    rules: Rules
    prize: int


def _rung(prize: int, difficulty: str, twists: list[str]) -> Rung:
    base = PRESETS[difficulty]
    return Rung(
        Rules.build(base.low, base.high, base.attempts, [TWISTS[t]() for t in twists]), prize
    )


_FILE = tomllib.loads(files("hunch_data").joinpath("presets.toml").read_text(encoding="utf-8"))

PRESETS = {name: Difficulty(name, **preset) for name, preset in _FILE["difficulty"].items()}
DEFAULT = PRESETS[_FILE["default"]]
RUNGS = [_rung(**rung) for rung in _FILE["rung"]]
