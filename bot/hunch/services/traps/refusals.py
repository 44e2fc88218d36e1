"""Why a request about a trap was turned down."""

from dataclasses import dataclass

from hunch.engine.span import Span
from hunch.services.core.refusals import Refusal


@dataclass
class NumberOutside(Refusal):
    span: Span


class UnreadableLies(Refusal):
    pass


@dataclass
class TooManyLies(Refusal):
    most: int


@dataclass
class NoSuchHint(Refusal):
    last: int


@dataclass
class TrapStillOpen(Refusal):
    until: int


@dataclass
class TooManyTraps(Refusal):
    most: int


class OwnTrap(Refusal):
    pass


class TriedAlready(Refusal):
    pass


@dataclass
class TrapClosed(Refusal):
    trap: int
