"""Find old games, and delete their moves.

Each server's games are visited once, in order of number, so that no index on time is needed. A game
that is still needed when its turn comes is spared, and looked at again later.
"""

from dataclasses import dataclass
from itertools import takewhile

from hunch.database.base import Tx
from hunch.engine.game import Ending, Pass
from hunch.store.core import servers
from hunch.store.core.shards import Shards
from hunch.store.games import terms as stored_terms
from hunch.store.games.terms import Terms

_REACHED = "games aged"
_CLOCK_FAULT = 86_400
"""A start this far in the future came from a wrong clock, and must not hold up later games."""
_COLUMNS = "id, channel_id, mode, terms, commitment, ended_at, accuracy_version, started_at"


@dataclass(frozen=True, slots=True)
class OldGame:
    id: int
    channel: int
    terms: Terms
    commitment: str
    ended_at: int | None
    scored: bool


@dataclass(frozen=True, slots=True)
class Remains:
    """This is what is still known of a pruned game."""

    terms: Terms
    ending: Ending
    attempts: int


async def servers_due(tx: Tx, shards: Shards, before: int) -> list[int]:
    rows = await tx.all(
        f"""SELECT id FROM guild WHERE erasing = 0 AND {shards.holds_server("id")} AND (
                (SELECT min(spared_until) FROM game
                 WHERE guild_id = guild.id AND spared_until IS NOT NULL) <= $1
                OR (SELECT started_at FROM game WHERE guild_id = guild.id AND game.id > coalesce(
                        (SELECT value FROM counter WHERE guild_id = guild.id AND name = $2), 0)
                    ORDER BY game.id LIMIT 1) NOT BETWEEN $3 AND $4)""",
        *(tx.now, _REACHED, before, tx.now + _CLOCK_FAULT),
    )
    return [guild for (guild,) in rows]


async def due(tx: Tx, before: int, limit: int) -> list[OldGame]:
    """List the games that began before `before`, except those pruned or being spared."""
    rows = await tx.all(
        f"""SELECT {_COLUMNS} FROM game WHERE guild_id = $1 AND spared_until <= $2
            ORDER BY spared_until LIMIT $3""",
        *(tx.guild, tx.now, limit),
    )
    following = await tx.all(
        f"SELECT {_COLUMNS} FROM game WHERE guild_id = $1 AND id > $2 ORDER BY id LIMIT $3",
        *(tx.guild, await servers.last_number(tx, _REACHED), limit - len(rows)),
    )
    rows += takewhile(lambda row: not before <= row[-1] <= tx.now + _CLOCK_FAULT, following)
    return [
        OldGame(key, channel, stored_terms.read(mode, terms), commitment, ended, scored is not None)
        for key, channel, mode, terms, commitment, ended, scored, _ in rows
    ]


async def passed(tx: Tx, game_id: int) -> None:
    """Record that every game up to this one has been pruned or spared."""
    await tx.run(
        """INSERT INTO counter VALUES ($1, $2, $3) ON CONFLICT (guild_id, name)
           DO UPDATE SET value = excluded.value WHERE excluded.value > counter.value""",
        *(tx.guild, _REACHED, game_id),
    )


async def spare(tx: Tx, game_id: int, until: int) -> None:
    sql = "UPDATE game SET spared_until = $3 WHERE guild_id = $1 AND id = $2"
    await tx.run(sql, tx.guild, game_id, until)


async def prune(tx: Tx, game_id: int) -> int:
    """Delete a game's moves, and return how many there were."""
    sql = "DELETE FROM move WHERE guild_id = $1 AND game_id = $2 RETURNING pass"
    moves = await tx.all(sql, tx.guild, game_id)
    await tx.run(
        "UPDATE game SET pruned_attempts = $3, spared_until = NULL WHERE guild_id = $1 AND id = $2",
        *(tx.guild, game_id, sum(move in (None, Pass.TIMEOUT) for (move,) in moves)),
    )
    return len(moves)


async def remains(tx: Tx, game_id: int) -> Remains | None:
    """Return what is left of a game, or None if it has not been pruned."""
    row = await tx.one(
        """SELECT mode, terms, ending, pruned_attempts FROM game
           WHERE guild_id = $1 AND id = $2 AND pruned_attempts IS NOT NULL""",
        *(tx.guild, game_id),
    )
    if row is None:
        return None
    mode, terms, ending, attempts = row
    return Remains(stored_terms.read(mode, terms), Ending(ending), attempts)
