"""The named difficulties, the rungs of the ladder, and the daily's rules."""

import tomllib
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Any

from hunch.engine.kinds import KINDS, NUMBER
from hunch.engine.limits import UnsuitedTwist
from hunch.engine.rules import Rules, twist_from_json
from hunch.engine.twists import TWISTS, Twist

CUSTOM = "custom"


@dataclass(frozen=True, slots=True)
class Difficulty:
    """A range, its attempts before twists, and the name of its kind of hint."""

    name: str
    low: int
    high: int
    attempts: int
    kind: str = NUMBER.name

    def rules(self, twists: Iterable[Twist]) -> Rules:
        return _built(self.low, self.high, self.attempts, tuple(twists), KINDS[self.kind])

    def twist(self, name: str, settings: dict[str, Any] | None = None) -> Twist:
        """Build a twist. Settings that are not given get their defaults for this difficulty."""
        defaults = TWISTS[name].defaults_for(KINDS[self.kind]) if name in TWISTS else {}
        return twist_from_json(name, defaults | (settings or {}))

    def suited(self, twists: Iterable[Twist]) -> tuple[Twist, ...]:
        """Return those of the twists that suit this difficulty's kind of hint."""
        return tuple(twist for twist in twists if twist.suits(KINDS[self.kind]))

    def require_suits(self, twist: type[Twist]) -> None:
        if not twist.suits(KINDS[self.kind]):
            raise UnsuitedTwist(twist.name, self.kind)

    def to_json(self) -> dict[str, Any]:
        return {k: v for k, v in asdict(self).items() if (k, v) != ("kind", NUMBER.name)}


_built = lru_cache(maxsize=256)(Rules.build)


@dataclass(frozen=True, slots=True)
class Rung:
    rules: Rules
    prize: int


def _rules(base: Difficulty, twists: list[str]) -> Rules:
    return base.rules(map(base.twist, twists))


def _difficulty(name: str, preset: dict[str, Any]) -> Difficulty:
    fixed = KINDS[preset.get("kind", NUMBER.name)].fixed_span
    return Difficulty(name, **(asdict(fixed) if fixed else {}), **preset)


_FILE = tomllib.loads(files("hunch_data").joinpath("presets.toml").read_text(encoding="utf-8"))

PRESETS = {name: _difficulty(name, preset) for name, preset in _FILE["difficulty"].items()}
DEFAULT = PRESETS[_FILE["default"]]
RUNGS = [Rung(_rules(PRESETS[r["difficulty"]], r["twists"]), r["prize"]) for r in _FILE["rung"]]
WEEK = [Rules.from_json(rules) for rules in _FILE["week"]]
"""The daily's rules, from Monday to Sunday."""
