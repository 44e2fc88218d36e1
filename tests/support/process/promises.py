"""What players were told, held against what the database has."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

FIRST_PLAYER = 1_000
"""Lower ids are left to the players that a test moves itself."""

_GUESSES = """SELECT 'guess', player_id, game_id, guess, 0 FROM move
              JOIN game ON game.guild_id = move.guild_id AND game.id = game_id
              WHERE guess IS NOT NULL"""
_COINS = """SELECT reason, owner, 0, 0, CASE account.id WHEN target THEN amount ELSE -amount END
            FROM transfer JOIN account
            ON account.guild_id = transfer.guild_id AND account.id = {side} WHERE kind = 'player'"""


class Fact(NamedTuple):
    """A guess, or a change to a balance, which then has the ledger's reason as its kind.

    A player is on one server, and has at most one change for each reason.
    """

    kind: str
    player: int
    game: int = 0
    guess: int = 0


@dataclass
class Breaches:
    lost: list
    """Acknowledged, but not stored, or stored with another amount."""
    doubled: list
    unasked: list
    """Stored, though nobody asked for it or the player was told that nothing changed."""


NONE = Breaches([], [], [])


class Promises:
    def __init__(self):
        self.made = {}
        """Each fact that was acknowledged, with its coins."""
        self.open = set()
        """What may be stored or not, since its command has had no clear answer."""

    def count(self, *kinds):
        return sum(fact.kind in kinds for fact in self.made)

    def breaches(self, host):
        """It never yields to the event loop, so it is right even while players are playing."""
        queries = (_GUESSES, _COINS.format(side="source"), _COINS.format(side="target"))
        rows = [(Fact(*fact), coins) for query in queries for *fact, coins in host.sql(query)]
        rows = [(fact, coins) for fact, coins in rows if fact.player >= FIRST_PLAYER]
        stored, times = set(rows), Counter(fact for fact, _ in rows)
        return Breaches(
            lost=[fact for fact, coins in self.made.items() if (fact, coins) not in stored],
            doubled=[fact for fact in times if times[fact] > 1],
            unasked=[fact for fact in times if fact not in self.made and fact not in self.open],
        )
