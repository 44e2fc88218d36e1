"""The buttons and menus that only a duel's own cards have."""

from dataclasses import dataclass

from hunch.solver.modes.opponents import Strength
from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class AcceptDuel(Action, name="accept"):
    duel: int
    wager: int
    """The wager that the card showed. The button accepts no other amount."""


@dataclass(frozen=True)
class DeclineDuel(Action, name="decline"):
    duel: int


@dataclass(frozen=True)
class ResumeDuel(Action, name="duel"):
    duel: int


@dataclass(frozen=True)
class StartRound(Action, name="duel!"):
    duel: int
    round: int


@dataclass(frozen=True)
class Rematch(Action, name="rematch"):
    duel: int


@dataclass(frozen=True)
class OfferDuel(Action, name="challenge"):
    bot: Strength | None = None
    """The computer opponent, or None to challenge whoever accepts first."""
    hours: int = 0
    best_of_three: bool = False


@dataclass(frozen=True)
class ChallengeMember(Action, name="challenge@"):
    hours: int = 0
    best_of_three: bool = False


@dataclass(frozen=True)
class SetDuelTerms(Action, name="terms"):
    hours: int
    best_of_three: bool
