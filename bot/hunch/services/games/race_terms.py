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
    title: str | None = None
    """This says what is to be won. A title, or a number of winners, makes the race a giveaway."""
    winners: int | None = None
    guesses: int | None = None
    """Each player may make this many guesses."""
    starts_at: int | None = None
    """In a race's terms, this is set only until the race has started."""

    @property
    def is_giveaway(self) -> bool:
        return self.title is not None or self.winners is not None

    @property
    def places(self) -> int:
        return self.winners or 1


@dataclass(frozen=True, kw_only=True)
class RaceTerms(Terms, Options, mode="race"):
    seconds: int
    clue_seconds: int
    """This is 0 if the race gives no clues."""
    crowd_clues: bool = True
    """Whether a run of many guesses brings the next clue forward."""
    required_role_deleted: bool = False

    @property
    def waits(self) -> bool:
        """Return whether clues wait for the first guess, so that an idle race stays unsolved."""
        return bool(self.style)

    @property
    def entry_role(self) -> int | None:
        """Return the role that players need, or None if there is none or it has been deleted."""
        return None if self.required_role_deleted else self.required_role
