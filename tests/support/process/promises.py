"""What players were told, held against what the database has."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

FIRST_PLAYER = 1_000
"""Lower ids are left to the players that a test moves itself."""

_GUESSES = """SELECT 'guess', coalesce(guesser_id, player_id), game_id, guess, 0 FROM move
              JOIN game ON game.guild_id = move.guild_id AND game.id = game_id
              WHERE guess IS NOT NULL"""
_COINS = """SELECT reason, owner, 0, 0, CASE account.id WHEN target THEN amount ELSE -amount END
            FROM transfer JOIN account
            ON account.guild_id = transfer.guild_id AND account.id = {side} WHERE kind = 'player'"""
_ENTRIES = """SELECT 'seat', player_id, 0, 0, 0 FROM seat
    UNION ALL SELECT 'trap', player_id, 0, 0, 0 FROM trap
    UNION ALL SELECT 'try', player_id, 0, 0, 0 FROM game WHERE mode = 'trap_try'
    UNION ALL SELECT 'entry', player_id, 0, 0, 0 FROM entrant WHERE fee > 0"""
_SEATS = """SELECT player_id, position, details FROM seat
            JOIN party ON party.guild_id = seat.guild_id AND id = party_id"""
_MISCOUNTED = """SELECT 'trap', trap.guild_id, game_id FROM trap
    JOIN game ON game.guild_id = trap.guild_id AND id = game_id
    LEFT JOIN (SELECT commitment, count(*) AS ended, count(nullif(ending, 'won')) AS lost FROM game
               WHERE mode = 'trap_try' AND ending <> 'stopped' GROUP BY commitment) AS tries
        USING (commitment)
    WHERE tried <> coalesce(ended, 0) OR fooled <> coalesce(lost, 0)
    UNION ALL SELECT 'entrant', guild_id, player_id FROM entrant AS e
    JOIN tournament AS t USING (guild_id)
    WHERE t.id = tournament_id AND phase = 'finished' AND games <>
        (SELECT count(*) FROM game WHERE guild_id = e.guild_id AND player_id = e.player_id)
"""


class Fact(NamedTuple):
    """A move, an entry, or a change to a balance, which then has the ledger's reason as its kind.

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
    miscounted: list = field(default_factory=list)
    """Traps and entrants whose tallies are not what their games add up to."""


NONE = Breaches([], [], [])


class Promises:
    def __init__(self):
        self.made = {}
        """Each fact that was acknowledged, with its coins."""
        self.open = set()
        """What may be stored or not, since its command has had no clear answer."""

    def count(self, *kinds):
        return sum(fact.kind in kinds for fact in self.made)

    def count_in_chats(self, host):
        players = {p for (p,) in host.sql("SELECT player_id FROM member WHERE guild_id < 0")}
        return sum(fact.player in players for fact in self.made)

    def breaches(self, host):
        """It never yields to the event loop, so it is right even while players are playing."""
        queries = (_GUESSES, _ENTRIES, _COINS.format(side="source"), _COINS.format(side="target"))
        rows = [(Fact(*fact), coins) for query in queries for *fact, coins in host.sql(query)]
        rows += [
            (Fact("vote", player), 0)
            for player, seat, details in host.sql(_SEATS)
            if str(seat) in json.loads(details)["suspects"]
        ]
        rows = [(fact, coins) for fact, coins in rows if fact.player >= FIRST_PLAYER]
        stored, times = set(rows), Counter(fact for fact, _ in rows)
        return Breaches(
            lost=[fact for fact, coins in self.made.items() if (fact, coins) not in stored],
            doubled=[fact for fact in times if times[fact] > 1],
            unasked=[fact for fact in times if fact not in self.made and fact not in self.open],
            miscounted=host.sql(_MISCOUNTED),
        )
