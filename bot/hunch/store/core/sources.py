"""Track which stored things a transaction reads and writes, to keep posted cards true.

A store function that reads something that a posted card can show calls `read`, and one that changes
it calls `written`. From these, `services/core/posts.py` finds the cards to redraw.
"""

from enum import StrEnum

from hunch.database.base import Tx


class Source(StrEnum):
    """A deadline counts as part of its subject, so these values match `deadlines.Subject`."""

    SERVER = "server"
    """This covers the server's settings and economy. Every card is drawn from it."""
    MEMBERS = "members"
    """This covers every member's name, title and presence, and who is unranked."""
    GAME = "game"
    GAMES_OF = "games of"
    """This covers which games a player has open."""
    SEED = "seed"
    """This covers which games are open on a seed."""
    RESULTS = "results"
    """This covers the lines of a channel's rolling message of results."""
    DUEL = "duel"
    PARTY = "party"
    TRAP = "trap"
    TOURNAMENT = "tournament"
    """This covers one tournament, with its entrants and matches."""
    TOURNAMENTS = "tournaments"
    """This covers which tournaments there are, and the plan and phase of each."""
    SCORES = "scores"
    """This covers every leaderboard of one period."""
    PINGS = "pings"


def read(tx: Tx, source: StrEnum, key: int | str = 0) -> None:
    tx.sources_read.add(f"{source} {key}")


def written(tx: Tx, source: StrEnum, key: int | str = 0) -> None:
    tx.sources_written.add(f"{source} {key}")


def was_written(tx: Tx, source: Source) -> bool:
    return f"{source} 0" in tx.sources_written
