"""Store each game as its rules, seed and moves. The rest of its state is replayed from those."""

import json
from dataclasses import dataclass, field, replace
from typing import Annotated, Generic

from hunch.database.base import Tx
from hunch.engine.game import Game, Move, Pass, read_move, step
from hunch.engine.rules import Rules
from hunch.store.core import sources, stored_json
from hunch.store.core.sources import Source
from hunch.store.core.stored_json import ONLY_IF_SET
from hunch.store.core.streaks import DayCounted
from hunch.store.games import terms as stored_terms
from hunch.store.games.replay_cache import keep, replayed
from hunch.store.games.terms import M, T, Terms

EVERYONE = 0
"""This is stored as the player of a game in which anyone in the channel may guess."""
TABLE = 2
"""This is stored as the player of a game whose mode decides who may move."""


@dataclass(frozen=True, slots=True)
class Reward:
    points: int = 0
    coins: int = 0
    streak: int = 0
    capped: bool = False
    """The prize was cut by the daily cap, or by the limit on a balance."""
    past_scored_games: bool = False
    achievements: list[str] = field(default_factory=list)
    balance_full: Annotated[bool, ONLY_IF_SET] = False
    """The prize was cut by the limit on a balance, and not by the daily cap."""
    day: Annotated[DayCounted | None, ONLY_IF_SET] = None
    """This is set if the game added a day to the streak of its player, or of its last mover."""
    unranked: Annotated[bool, ONLY_IF_SET] = False
    """There was no prize, because an admin has unranked the winner."""


@dataclass(frozen=True, slots=True)
class SavedGame(Generic[T]):
    id: int
    player: int
    channel: int
    terms: T
    commitment: str
    game: Game
    twin: int | None = None
    """This is the other game on the same seed, if there is one."""
    reward: Reward | None = None
    movers: tuple[int | None, ...] = ()
    """This lists who made each move. None stands for the clock, or for an erased member."""

    @property
    def mode(self) -> str:
        return self.terms.mode

    @property
    def seats(self) -> tuple[int, ...]:
        """Return the game's own player, or nobody if it belongs to a channel or a table."""
        return () if self.player in (EVERYONE, TABLE) else (self.player,)

    @property
    def last_mover(self) -> int | None:
        return self.movers[-1] if self.movers else None

    def after(self, move: Move, mover: int | None) -> "SavedGame[T]":
        """Return the game after this move, or raise `IllegalMove`."""
        return replace(self, game=step(self.game, move), movers=(*self.movers, mover))


@dataclass(frozen=True, slots=True)
class OpenGame:
    id: int
    channel: int
    mode: str


async def add(tx: Tx, saved: SavedGame) -> None:
    sources.written(tx, Source.GAME, saved.id)
    sources.written(tx, Source.GAMES_OF, saved.player)
    sources.written(tx, Source.SEED, saved.commitment)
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
        stored_json.write(saved.terms),
        json.dumps(saved.game.rules.to_json()),
        saved.game.draws.seed,
        saved.commitment,
        saved.twin,
        tx.now,
    )


async def load(tx: Tx, game_id: int) -> SavedGame | None:
    """Load a game. Return None if there is none, or if its moves have been pruned."""
    sources.read(tx, Source.GAME, game_id)
    row = await tx.one(
        """SELECT player_id, channel_id, mode, terms, commitment, rules, seed, twin_id, reward
           FROM game WHERE guild_id = $1 AND id = $2 AND pruned_attempts IS NULL""",
        tx.guild,
        game_id,
    )
    if row is None:
        return None
    player, channel, mode, terms, commitment, rules, seed, twin, reward = row
    moves, guessers = await _moves(tx, tx.guild, game_id)
    # A one-player game stores no guesser. Its guesses and giving up are the player's own.
    own = tuple([player if isinstance(m, int) or m is Pass.GIVE_UP else None for m in moves])
    return SavedGame(
        game_id,
        player,
        channel,
        stored_terms.read(mode, terms),
        commitment,
        replayed(_parse_rules(rules), seed, moves),
        twin,
        stored_json.read(Reward, reward) if reward else None,
        guessers if player in (EVERYONE, TABLE) else own,
    )


async def replay(tx: Tx, guild: int, game_id: int) -> tuple[Game, Terms] | None:
    """Return any server's game and its terms, or None if it was erased."""
    sql = "SELECT rules, seed, mode, terms FROM game WHERE guild_id = $1 AND id = $2"
    if (row := await tx.one(sql, guild, game_id)) is None:
        return None
    rules, seed, mode, terms = row
    moves, _ = await _moves(tx, guild, game_id)
    return replayed(_parse_rules(rules), seed, moves), stored_terms.read(mode, terms)


async def _moves(
    tx: Tx, guild: int, game_id: int
) -> tuple[tuple[Move, ...], tuple[int | None, ...]]:
    rows = await tx.all(
        """SELECT guess, pass, guesser_id FROM move WHERE guild_id = $1 AND game_id = $2
           ORDER BY position""",
        *(guild, game_id),
    )
    moves = [guess if passed is None else read_move(passed) for guess, passed, _ in rows]
    return tuple(moves), tuple([guesser for _, _, guesser in rows])


def _parse_rules(rules: str) -> Rules:
    return Rules.from_json(json.loads(rules), any_kind=True)


async def open_for(tx: Tx, player: int) -> list[OpenGame]:
    """List the player's open games, newest first."""
    sources.read(tx, Source.GAMES_OF, player)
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


async def open_terms(tx: Tx, kind: type[T]) -> list[tuple[int, T]]:
    rows = await tx.all(
        "SELECT id, terms FROM game WHERE guild_id = $1 AND ended_at IS NULL AND mode = $2",
        *(tx.guild, kind.mode),
    )
    return [(game_id, stored_json.read(kind, terms)) for game_id, terms in rows]


async def is_open(tx: Tx, game_id: int) -> bool:
    sources.read(tx, Source.GAME, game_id)
    sql = "SELECT 1 FROM game WHERE guild_id = $1 AND id = $2 AND ended_at IS NULL"
    return await tx.one(sql, tx.guild, game_id) is not None


async def open_on(tx: Tx, commitment: str) -> list[int]:
    """List the open games on one seed."""
    sources.read(tx, Source.SEED, commitment)
    sql = "SELECT id FROM game WHERE guild_id = $1 AND ended_at IS NULL AND commitment = $2"
    return [game_id for (game_id,) in await tx.all(sql, tx.guild, commitment)]


async def played_on(tx: Tx, player: int, saved: SavedGame) -> int:
    """Return the player's later game on the same seed, or 0."""
    return await tx.number(
        """SELECT max(id) FROM game
           WHERE guild_id = $1 AND player_id = $2 AND id > $3 AND commitment = $4""",
        *(tx.guild, player, saved.id, saved.commitment),
    )


async def hand_over(tx: Tx, game_id: int, player: int) -> None:
    sources.written(tx, Source.GAME, game_id)
    sql = "UPDATE game SET player_id = $3 WHERE guild_id = $1 AND id = $2"
    await tx.run(sql, tx.guild, game_id, player)


async def add_last_move(tx: Tx, saved: SavedGame, at: int) -> None:
    sources.written(tx, Source.GAME, saved.id)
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
        None if len(saved.seats) == 1 else saved.last_mover,
        at,
    )


async def move_to(tx: Tx, game_id: int, channel: int) -> None:
    sources.written(tx, Source.GAME, game_id)
    await tx.run(
        "UPDATE game SET channel_id = $3 WHERE guild_id = $1 AND id = $2",
        tx.guild,
        game_id,
        channel,
    )


async def end(tx: Tx, saved: SavedGame) -> None:
    sources.written(tx, Source.GAME, saved.id)
    sources.written(tx, Source.GAMES_OF, saved.player)
    sources.written(tx, Source.SEED, saved.commitment)
    await tx.run(
        "UPDATE game SET ended_at = $3, ending = $4, reward = $5 WHERE guild_id = $1 AND id = $2",
        tx.guild,
        saved.id,
        tx.now,
        str(saved.game.ending),
        stored_json.write(saved.reward),
    )


async def save_terms(tx: Tx, saved: SavedGame[M], terms: M) -> SavedGame[M]:
    sources.written(tx, Source.GAME, saved.id)
    saved = replace(saved, terms=terms)
    await tx.run(
        "UPDATE game SET terms = $3 WHERE guild_id = $1 AND id = $2",
        *(tx.guild, saved.id, stored_json.write(saved.terms)),
    )
    return saved


async def latest_finished(tx: Tx, player: int, mode: str | None = None) -> int:
    """Return the number of the game that the player finished last, or 0."""
    return await tx.number(
        """SELECT id FROM game WHERE guild_id = $1 AND player_id = $2 AND ended_at IS NOT NULL
           AND mode = coalesce($3, mode) ORDER BY ended_at DESC, id DESC LIMIT 1""",
        *(tx.guild, player, mode),
    )


async def ended_last(tx: Tx, game_ids: list[int]) -> int:
    """Return whichever of these games ended last, or 0."""
    marks = ", ".join(f"${place}" for place in range(2, len(game_ids) + 2))
    return await tx.number(
        f"""SELECT id FROM game WHERE guild_id = $1 AND id IN ({marks}) AND ended_at IS NOT NULL
            ORDER BY ended_at DESC, id DESC LIMIT 1""",
        *(tx.guild, *game_ids),
    )


async def player_of(tx: Tx, game_id: int) -> int:
    sources.read(tx, Source.GAME, game_id)
    sql = "SELECT player_id FROM game WHERE guild_id = $1 AND id = $2"
    return await tx.number(sql, tx.guild, game_id)


async def channel_of(tx: Tx, game_id: int) -> int:
    sql = "SELECT channel_id FROM game WHERE guild_id = $1 AND id = $2"
    return await tx.number(sql, tx.guild, game_id)


async def shared_in(tx: Tx, channel: int) -> int | None:
    return next((g.id for g in await open_for(tx, EVERYONE) if g.channel == channel), None)


async def shared_ended_in(tx: Tx, channel: int, since: int) -> int:
    """Return the latest shared game in the channel that has ended since then, or 0."""
    return await tx.number(
        """SELECT max(id) FROM game
           WHERE guild_id = $1 AND player_id = $2 AND ended_at >= $3 AND channel_id = $4""",
        *(tx.guild, EVERYONE, since, channel),
    )


async def started_at(tx: Tx, game_id: int) -> int:
    sql = "SELECT started_at FROM game WHERE guild_id = $1 AND id = $2"
    return await tx.number(sql, tx.guild, game_id)


async def ended_since(tx: Tx, game_id: int, since: int) -> bool:
    sql = "SELECT 1 FROM game WHERE guild_id = $1 AND id = $2 AND ended_at >= $3"
    return await tx.one(sql, tx.guild, game_id, since) is not None


async def began_after(tx: Tx, game_id: int, earlier: int) -> bool:
    """Return whether `earlier` was already over when the game began."""
    sql = "SELECT 1 FROM game WHERE guild_id = $1 AND id = $2 AND ended_at <= $3"
    began = await started_at(tx, game_id)
    return earlier < game_id and await tx.one(sql, tx.guild, earlier, began) is not None


async def last_move_at(tx: Tx, game_id: int, guesser: int) -> int:
    return await tx.number(
        "SELECT max(at) FROM move WHERE guild_id = $1 AND guesser_id = $2 AND game_id = $3",
        *(tx.guild, guesser, game_id),
    )
