"""The rules of one game, and their JSON form."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self, TypeVar

from hunch.engine.kinds import KINDS, NUMBER, Kind
from hunch.engine.limits import (
    MAX_ATTEMPTS,
    MAX_NUMBER,
    MAX_RACE_ATTEMPTS,
    EmptyRange,
    FixedRange,
    Lacking,
    NeedsHints,
    NotAlone,
    NotAnObject,
    RepeatedTwist,
    UnknownKind,
    UnknownSetting,
    UnknownTwist,
    UnsuitedTwist,
    require_whole,
)
from hunch.engine.span import Span
from hunch.engine.twists import BY_PEOPLE, TWISTS, Trait, Twist

T = TypeVar("T", bound=Twist)

_PLAIN = ("kind", "low", "high", "attempts")
_EVERY_TWIST = TWISTS | BY_PEOPLE


class RaceKind(StrEnum):
    """The kind of a race, in which a whole channel shares the attempts and gets clues."""

    HINTS = "hints"
    HUNT = "hunt"
    """A miss gets no hint."""


@dataclass(frozen=True, slots=True)
class Rules:
    """A range, the final number of attempts, twists in the order in which they act, and a kind."""

    low: int
    high: int
    attempts: int
    twists: tuple[Twist, ...] = ()
    race: RaceKind | None = None
    kind: Kind = NUMBER
    span: Span = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        check_range(self.low, self.high)
        require_whole(
            "attempts", self.attempts, 1, MAX_RACE_ATTEMPTS if self.race else MAX_ATTEMPTS
        )
        by_name = {twist.name: twist for twist in self.twists}
        if len(by_name) < len(self.twists):
            raise RepeatedTwist
        if self.has(Trait.BY_PEOPLE) and (self.race or len(self.twists) > 1):
            raise NotAlone
        if self.kind.fixed_span not in (None, Span(self.low, self.high)):
            raise FixedRange(self.kind.name)
        if self.race is RaceKind.HUNT and not self.kind.has_clues:
            raise NeedsHints(self.kind.name)
        _require_suited(self.twists, self.kind)
        ordered = tuple(by_name[name] for name in _EVERY_TWIST if name in by_name)
        object.__setattr__(self, "twists", ordered)
        object.__setattr__(self, "span", Span(self.low, self.high))

    @classmethod
    def build(
        cls,
        low: int,
        high: int,
        attempts: int | None = None,
        twists: Iterable[Twist] = (),
        kind: Kind = NUMBER,
    ) -> Self:
        """Build rules from a range and attempts, and add the attempts that the twists call for.

        By default, `attempts` is the kind's par: for a number, what halving needs.
        """
        check_range(low, high)
        base = span = Span(low, high)
        if attempts is None:
            attempts = kind.par(base)
        require_whole("attempts", attempts, 1, MAX_ATTEMPTS)
        twists = tuple(twists)
        _require_suited(twists, kind)
        for twist in twists:
            span = twist.opening_range(span)
        attempts += kind.par(span) - kind.par(base) + _extra_attempts(span, kind, twists)
        return cls(span.low, span.high, max(1, min(attempts, MAX_ATTEMPTS)), twists, None, kind)

    @classmethod
    def for_race(
        cls, low: int, high: int, hints: bool, twists: tuple[Twist, ...], kind: Kind = NUMBER
    ) -> Self:
        race = RaceKind.HINTS if hints else RaceKind.HUNT
        return cls(low, high, MAX_RACE_ATTEMPTS, twists, race, kind)

    @property
    def secrets(self) -> Sequence[int]:
        """What the secret can be when the game opens, in rising order."""
        return self.kind.secrets(self.span)

    @property
    def has_clues(self) -> bool:
        return self.race is not None and self.kind.has_clues

    @property
    def par(self) -> int:
        """The attempts that this range and these twists call for, whatever the game allows."""
        extra = _extra_attempts(self.span, self.kind, self.twists)
        return min(self.kind.par(self.span) + extra, MAX_ATTEMPTS)

    def twist(self, kind: type[T]) -> T | None:
        for twist in self.twists:
            if isinstance(twist, kind):
                return twist
        return None

    def has(self, trait: Trait) -> bool:
        return bool(self.twists) and any(twist.traits & trait for twist in self.twists)

    def to_json(self) -> dict[str, Any]:
        plain: dict[str, Any] = {} if self.kind == NUMBER else {"kind": self.kind.name}
        plain |= {} if self.kind.fixed_span else {"low": self.low, "high": self.high}
        plain |= {"attempts": self.attempts}
        plain |= {"race": self.race.value} if self.race else {}
        return plain | {twist.name: twist.to_json() for twist in self.twists}

    @classmethod
    def from_json(cls, data: object, *, any_kind: bool = False) -> Self:
        """Parse rules. Races, traps and the Mole are refused unless `any_kind` is set."""
        if not isinstance(data, dict):
            raise NotAnObject(None)
        kind = kind_named(data.get("kind", NUMBER.name))
        if fixed := kind.fixed_span:
            data = {"low": fixed.low, "high": fixed.high} | data
        if missing := [name for name in ("low", "high", "attempts") if name not in data]:
            raise Lacking(tuple(missing))
        race = next((each for each in RaceKind if any_kind and data.get("race") == each), None)
        twists = tuple(
            twist_from_json(name, settings, _EVERY_TWIST if any_kind else TWISTS)
            for name, settings in data.items()
            if name not in _PLAIN and settings not in (None, race)
        )
        return cls(data["low"], data["high"], data["attempts"], twists, race, kind)


def kind_named(name: object) -> Kind:
    if not isinstance(name, str) or name not in KINDS:
        raise UnknownKind(str(name))
    return KINDS[name]


def check_range(low: int, high: int) -> None:
    require_whole("low", low, 0, MAX_NUMBER)
    require_whole("high", high, 0, MAX_NUMBER)
    if high <= low:
        raise EmptyRange(low, high)


def twist_from_json(
    name: str, settings: object, among: Mapping[str, type[Twist]] = TWISTS
) -> Twist:
    """Build a twist from its name and settings. Missing settings take their defaults."""
    if name not in among:
        raise UnknownTwist(name)
    if not isinstance(settings, dict):
        raise NotAnObject(name)
    for key in settings:
        if key not in among[name].all_settings():
            raise UnknownSetting(name, str(key), tuple(among[name].settings()))
    return among[name](**settings)


def _require_suited(twists: Iterable[Twist], kind: Kind) -> None:
    for twist in twists:
        if not twist.suits(kind):
            raise UnsuitedTwist(twist.name, kind.name)


def _extra_attempts(span: Span, kind: Kind, twists: Iterable[Twist]) -> int:
    return sum(twist.extra_attempts(span, kind) for twist in twists)
