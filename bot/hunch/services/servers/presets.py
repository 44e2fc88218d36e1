"""The named difficulties, the rungs of the ladder, and the daily's rules."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

from hunch.engine.rules import Rules
from hunch.engine.twists import TWISTS, Twist

CUSTOM = "custom"


@dataclass(frozen=True, slots=True)
class Difficulty:
    """A range, and the attempts that it gets before twists add any."""

    name: str
    low: int
    high: int
    attempts: int

    def rules(self, twists: Iterable[Twist]) -> Rules:
        return _built(self.low, self.high, self.attempts, tuple(twists))


_built = lru_cache(maxsize=256)(Rules.build)


@dataclass(frozen=True, slots=True)
class Rung:
    rules: Rules
    prize: int


def _rules(base: Difficulty, twists: list[str]) -> Rules:
    return base.rules(TWISTS[name]() for name in twists)


_FILE = tomllib.loads(files("hunch_data").joinpath("presets.toml").read_text(encoding="utf-8"))

PRESETS = {name: Difficulty(name, **preset) for name, preset in _FILE["difficulty"].items()}
DEFAULT = PRESETS[_FILE["default"]]
RUNGS = [Rung(_rules(PRESETS[r["difficulty"]], r["twists"]), r["prize"]) for r in _FILE["rung"]]
DAILIES = [_rules(DEFAULT, twists) for twists in _FILE["dailies"]]
