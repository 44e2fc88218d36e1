"""The buttons of the chooser, of stakes and of the ladder."""

from dataclasses import dataclass

from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class AskForRange(Action, name="range?"):
    twist: str | None


@dataclass(frozen=True)
class ChooseRange(Action, name="range"):
    twist: str | None


@dataclass(frozen=True)
class AcceptStake(Action, name="stake"):
    stake: int
    fingerprint: str
    difficulty: str | None = None
    low: int | None = None
    high: int | None = None
    twist: str | None = None


@dataclass(frozen=True)
class ClimbOn(Action, name="climb"):
    last_game: int


@dataclass(frozen=True)
class Bank(Action, name="bank"):
    last_game: int


@dataclass(frozen=True)
class OfferStake(Action, name="stake!"):
    pass
