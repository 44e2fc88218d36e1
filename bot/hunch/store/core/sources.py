"""Names for the stored things that a posted card can show.

A store function that reads such a thing calls `read`, and one that changes it calls `written`. That
is all that `services/core/posts.py` needs to know which cards a transaction has made untrue.
"""

from enum import StrEnum

from hunch.database.base import Tx


class Source(StrEnum):
    """A deadline counts as part of its subject, so these agree with `deadlines.Subject`."""

    SERVER = "server"
    """Its settings and economy. Every card is drawn from this."""
    MEMBERS = "members"
    """Anyone's name, title, presence or being unranked."""
    GAME = "game"
    GAMES_OF = "games of"
    """Which games a player has open."""
    SEED = "seed"
    """Which games are open on a seed."""
    RESULTS = "results"
    """The lines of a channel's rolling message."""
    DUEL = "duel"
    PARTY = "party"
    TRAP = "trap"
    TOURNAMENT = "tournament"
    """With its entrants and matches."""
    TOURNAMENTS = "tournaments"
    """Which there are, and the plan and phase of each."""
    SCORES = "scores"
    """Every leaderboard of one period."""
    PINGS = "pings"


def read(tx: Tx, source: StrEnum, key: int | str = 0) -> None:
    tx.sources_read.add(f"{source} {key}")


def written(tx: Tx, source: StrEnum, key: int | str = 0) -> None:
    tx.sources_written.add(f"{source} {key}")


def was_written(tx: Tx, source: Source) -> bool:
    return f"{source} 0" in tx.sources_written
