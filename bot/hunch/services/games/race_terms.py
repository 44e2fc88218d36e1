"""What an admin chooses for a race, and the terms that are stored with it."""

from dataclasses import dataclass

from hunch.store.games.terms import Terms


@dataclass(frozen=True)
class Options:
    low: int | None = None
    high: int | None = None
    hints: bool = True
    prize: int = 0
    winner_role: int | None = None
    required_role: int | None = None
    minutes: int | None = None
    cooldown: int = 5
    clue_minutes: int | None = None
    repeat: bool = False
    style: str = ""
    """It names the server's style if the set-up panel started the race."""


@dataclass(frozen=True, kw_only=True)
class RaceTerms(Terms, Options, mode="race"):
    seconds: int
    clue_seconds: int
    required_role_deleted: bool = False

    @property
    def waits(self) -> bool:
        """Return whether clues wait for the first guess, so that an idle race stays unsolved."""
        return bool(self.style)

    @property
    def entry_role(self) -> int | None:
        """Return the role that players need, or None if there is none or it has been deleted."""
        return None if self.required_role_deleted else self.required_role
