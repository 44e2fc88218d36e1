"""Games. Only rules, seed and moves are stored; the rest is replayed."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from hunch.database.base import Tx
from hunch.engine.game import Game, Move, Pass
from hunch.engine.rules import Rules
from hunch.store.core.shards import Shards
from hunch.store.games.replay_cache import keep, replayed

EVERYONE = 0
"""The player of a race."""


@dataclass(frozen=True, slots=True)
class SavedGame:
    id: int
    player: int
    channel: int
    mode: str
    terms: dict[str, Any]
    """Whatever the mode needs to settle the game."""
    commitment: str
    game: Game
    twin: int | None = None
    """The other game on the same seed, if there is one."""
    reward: dict[str, Any] | None = None
    actor: int | None = None
    """Who is making the current move, for the mode that settles it. Not stored."""
    announced: bool = True
    """False if the current move ended the game, and the channel will not be told. Not stored."""


@dataclass(frozen=True, slots=True)
class OpenGame:
    id: int
    channel: int
    mode: str


async def add(tx: Tx, saved: SavedGame) -> None:
    keep(saved.game)
    await tx.run(
        """INSERT INTO game (guild_id, id, player_id, channel_id, mode, terms, rules, seed,
                             commitment, twin_id, started_at)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)""",
        tx.guild,
        saved.id,
        saved.player,
        saved.channel,
        saved.mode,
        json.dumps(saved.terms),
        json.dumps(saved.game.rules.to_json()),
        saved.game.draws.seed,
        saved.commitment,
        saved.twin,
        tx.now,
    )


async def load(tx: Tx, game_id: int) -> SavedGame | None:
    row = await tx.one(
        """SELECT player_id, channel_id, mode, terms, commitment, rules, seed, twin_id, reward
           FROM game WHERE guild_id = $1 AND id = $2""",
        tx.guild,
        game_id,
    )
    if row is None:
        return None
    player, channel, mode, terms, commitment, rules, seed, twin, reward = row
    game = await _replayed(tx, tx.guild, game_id, rules, seed)
    return SavedGame(
        game_id,
        player,
        channel,
        mode,
        json.loads(terms),
        commitment,
        game,
        twin,
        json.loads(reward) if reward else None,
    )


async def replay(tx: Tx, guild: int, game_id: int) -> Game:
    """A game on any server."""
    sql = "SELECT rules, seed FROM game WHERE guild_id = $1 AND id = $2"
    ((rules, seed),) = await tx.all(sql, guild, game_id)
    return await _replayed(tx, guild, game_id, rules, seed)


async def _replayed(tx: Tx, guild: int, game_id: int, rules: str, seed: bytes) -> Game:
    rows = await tx.all(
        "SELECT guess, pass FROM move WHERE guild_id = $1 AND game_id = $2 ORDER BY position",
        *(guild, game_id),
    )
    moves: list[Move] = [guess if passed is None else Pass(passed) for guess, passed in rows]
    return replayed(_parsed(rules), seed, tuple(moves))


@lru_cache(maxsize=1_024)
def _parsed(rules: str) -> Rules:
    return Rules.from_json(json.loads(rules), races=True)


async def open_for(tx: Tx, player: int) -> list[OpenGame]:
    """The player's open games, newest first."""
    rows = await tx.all(
        """SELECT id, channel_id, mode FROM game
           WHERE guild_id = $1 AND player_id = $2 AND ended_at IS NULL ORDER BY id DESC""",
        tx.guild,
        player,
    )
    return [OpenGame(*row) for row in rows]


async def all_open(tx: Tx) -> list[OpenGame]:
    rows = await tx.all(
        "SELECT id, channel_id, mode FROM game WHERE guild_id = $1 AND ended_at IS NULL", tx.guild
    )
    return [OpenGame(*row) for row in rows]


async def open_terms(tx: Tx, mode: str) -> list[tuple[int, dict[str, Any]]]:
    rows = await tx.all(
        "SELECT id, terms FROM game WHERE guild_id = $1 AND ended_at IS NULL AND mode = $2",
        *(tx.guild, mode),
    )
    return [(game_id, json.loads(terms)) for game_id, terms in rows]


async def is_open(tx: Tx, game_id: int) -> bool:
    sql = "SELECT 1 FROM game WHERE guild_id = $1 AND id = $2 AND ended_at IS NULL"
    return await tx.one(sql, tx.guild, game_id) is not None


async def add_last_move(tx: Tx, saved: SavedGame, at: int) -> None:
    keep(saved.game)
    move = saved.game.moves[-1]
    guess, passed = (move, None) if isinstance(move, int) else (None, move.value)
    await tx.run(
        "INSERT INTO move VALUES ($1, $2, $3, $4, $5, $6, $7)",
        tx.guild,
        saved.id,
        len(saved.game.moves),
        guess,
        passed,
        saved.actor if saved.player == EVERYONE else None,
        at,
    )


async def move_to(tx: Tx, game_id: int, channel: int) -> None:
    await tx.run(
        "UPDATE game SET channel_id = $3 WHERE guild_id = $1 AND id = $2",
        tx.guild,
        game_id,
        channel,
    )


async def end(tx: Tx, saved: SavedGame) -> None:
    await tx.run(
        "UPDATE game SET ended_at = $3, ending = $4, reward = $5 WHERE guild_id = $1 AND id = $2",
        tx.guild,
        saved.id,
        tx.now,
        str(saved.game.ending),
        json.dumps(saved.reward),
    )


async def add_terms(tx: Tx, saved: SavedGame, **terms: object) -> SavedGame:
    saved = replace(saved, terms=saved.terms | terms)
    await tx.run(
        "UPDATE game SET terms = $3 WHERE guild_id = $1 AND id = $2",
        *(tx.guild, saved.id, json.dumps(saved.terms)),
    )
    return saved


async def latest_finished(tx: Tx, player: int, mode: str | None = None) -> int:
    """The number of the game that the player finished last, or 0."""
    return await tx.number(
        """SELECT id FROM game WHERE guild_id = $1 AND player_id = $2 AND ended_at IS NOT NULL
           AND mode = coalesce($3, mode) ORDER BY ended_at DESC, id DESC LIMIT 1""",
        *(tx.guild, player, mode),
    )


async def unscored(tx: Tx, shards: Shards, limit: int) -> list[tuple[int, int]]:
    """(server, game) pairs, on these shards, that have ended and have no accuracy yet."""
    rows = await tx.all(
        f"""SELECT guild_id, id FROM game WHERE ended_at IS NOT NULL AND accuracy_version IS NULL
            AND {shards.holds("guild_id")} ORDER BY ended_at LIMIT $1""",
        limit,
    )
    return [(guild, game_id) for guild, game_id in rows]


async def save_accuracy(tx: Tx, game_id: int, accuracy: float | None, version: int) -> bool:
    """Whether the game was still waiting for it."""
    saved = await tx.one(
        """UPDATE game SET accuracy = $3, accuracy_version = $4
           WHERE guild_id = $1 AND id = $2 AND accuracy_version IS NULL RETURNING id""",
        *(tx.guild, game_id, accuracy, version),
    )
    return saved is not None


async def score_of(tx: Tx, game_id: int) -> tuple[int, float | None, bool]:
    """When a finished game ended, its accuracy, and whether that has been worked out yet."""
    ((ended_at, accuracy, version),) = await tx.all(
        "SELECT ended_at, accuracy, accuracy_version FROM game WHERE guild_id = $1 AND id = $2",
        *(tx.guild, game_id),
    )
    return ended_at, accuracy, version is not None


async def channel_of(tx: Tx, game_id: int) -> int:
    sql = "SELECT channel_id FROM game WHERE guild_id = $1 AND id = $2"
    return await tx.number(sql, tx.guild, game_id)


async def race_in(tx: Tx, channel: int) -> int | None:
    return next((g.id for g in await open_for(tx, EVERYONE) if g.channel == channel), None)


async def race_ended_in(tx: Tx, channel: int, since: int) -> int:
    """The channel's latest race, if that has ended since then; otherwise 0."""
    return await tx.number(
        """SELECT max(id) FROM game
           WHERE guild_id = $1 AND player_id = $2 AND ended_at >= $3 AND channel_id = $4""",
        *(tx.guild, EVERYONE, since, channel),
    )


async def last_move_at(tx: Tx, game_id: int, guesser: int) -> int:
    return await tx.number(
        "SELECT max(at) FROM move WHERE guild_id = $1 AND guesser_id = $2 AND game_id = $3",
        *(tx.guild, guesser, game_id),
    )


async def guessers(
    tx: Tx, game_id: int, rows: int, limit: int
) -> list[tuple[int | None, str | None]]:
    """The id and name behind each of the last of a race's `rows`, oldest first."""
    found = await tx.all(
        """SELECT guesser_id, name FROM move LEFT JOIN member
               ON member.guild_id = move.guild_id AND player_id = guesser_id
           WHERE move.guild_id = $1 AND game_id = $2 AND position BETWEEN $3 AND $4
           ORDER BY position""",
        *(tx.guild, game_id, rows - limit + 1, rows),
    )
    return [(player, name) for player, name in found]


async def move_count(tx: Tx, game_id: int) -> int:
    sql = "SELECT count(*) FROM move WHERE guild_id = $1 AND game_id = $2"
    return await tx.number(sql, tx.guild, game_id)
