"""Store duels, and the skill ratings that come from them."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from hunch.competition.duel import Margin
from hunch.database.base import Row, Tx
from hunch.solver.modes.opponents import Strength
from hunch.store.core import expiry, sources, stored_json
from hunch.store.core.holds import Hold
from hunch.store.core.sources import Source
from hunch.store.core.stored_json import StoredRules

NOBODY = 0
THE_BOT = 1
_SIDES = ("first_id", "second_id")


class Stage(StrEnum):
    OFFERED = "offered"
    PLAYING = "playing"
    FINISHED = "finished"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    VOID = "void"


_NO_RESULT = (Stage.DECLINED, Stage.WITHDRAWN, Stage.LAPSED, Stage.VOID)


@dataclass(frozen=True, slots=True)
class Round:
    games: tuple[int, ...]
    """These are the numbers of the two sides' games."""
    decided: bool = False
    winner: int | None = None
    margin: Margin | None = None
    attempts: tuple[int | None, ...] = ()
    """Once decided, this holds each side's attempts, or None for a side that missed the number."""


@dataclass(frozen=True, slots=True)
class Duel:
    id: int
    players: tuple[int, int]
    """The challenger is side 0."""
    channel: int
    rules: StoredRules
    best_of: int
    wager: int
    strength: Strength | None
    stage: Stage = Stage.OFFERED
    rated_at: int | None = None
    rounds: tuple[Round, ...] = ()
    wagered_on: tuple[date, ...] = ()
    """These are the days on which the two sides put up their wagers."""
    winner: int | None = None
    forfeit: bool = False
    ratings: tuple[tuple[int, int], ...] = ()
    """This holds each side's rating before and after the duel."""
    hours: int = 0
    """Players have this many hours to accept and to begin each round, or 0 to play right now."""
    unranked: bool = False
    """It was not rated, because a side was unranked when it ended."""


async def save(tx: Tx, duel: Duel) -> None:
    """Store a duel. One that has closed with no result is set to expire."""
    sources.written(tx, Source.DUEL, duel.id)
    details = stored_json.write(duel, columns={"id", "players", "stage", "rated_at", "winner"})
    expires_at = tx.now + expiry.GRACE_SECONDS if duel.stage in _NO_RESULT else None
    await tx.run(
        """INSERT INTO duel VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
           ON CONFLICT (guild_id, id) DO UPDATE SET
               second_id = $4, stage = $5, rated_at = $6, details = $7, winner = $8,
               expires_at = $9""",
        *(tx.guild, duel.id, *duel.players, duel.stage.value, duel.rated_at, details),
        *(duel.winner, expires_at),
    )


async def load(tx: Tx, duel_id: int) -> Duel | None:
    sources.read(tx, Source.DUEL, duel_id)
    found = await _select(tx, "id = $2", duel_id)
    return found[0] if found else None


async def of(tx: Tx, player: int) -> list[Duel]:
    return await _select(tx, "first_id = $2", player) + await _select(tx, "second_id = $2", player)


async def rated(tx: Tx, player: int) -> list[Duel]:
    was_rated = "stage = 'finished' AND rated_at IS NOT NULL"
    first, second = [await _select(tx, f"{side} = $2 AND {was_rated}", player) for side in _SIDES]
    return first + second


async def record(tx: Tx, player: int) -> tuple[int, int, int]:
    """Count the duels that the player has won, drawn and lost."""
    won = drawn = lost = 0
    for side, column in enumerate(_SIDES):
        rows = await tx.all(
            f"""SELECT winner, count(*) FROM duel
                WHERE guild_id = $1 AND {column} = $2 AND stage = 'finished' GROUP BY winner""",
            *(tx.guild, player),
        )
        by_winner: dict[int | None, int] = dict(rows)
        won += by_winner.get(side, 0)
        drawn += by_winner.get(None, 0)
        lost += by_winner.get(1 - side, 0)
    return won, drawn, lost


async def unfinished(tx: Tx, player: int) -> list[Duel]:
    """List the duels that the player is in, has offered, or has been offered."""
    live = "stage IN ('offered', 'playing')"
    first, second = [await _select(tx, f"{side} = $2 AND {live}", player) for side in _SIDES]
    return first + second


async def all_unfinished(tx: Tx) -> list[Duel]:
    return await _select(tx, "stage IN ('offered', 'playing')")


async def rated_between(tx: Tx, players: tuple[int, int], since: int) -> int:
    """Count two players' rated duels since a time, including any from before they deleted data."""
    first, second = [await _rated_since(tx, player, since) for player in players]
    return len(first & second)


async def _rated_since(tx: Tx, player: int, since: int) -> set[int]:
    recent = "SELECT id FROM duel WHERE guild_id = $1 AND stage = 'finished' AND rated_at >= $3"
    rows = await tx.all(
        f"""{recent} AND first_id = $2 UNION ALL {recent} AND second_id = $2
            UNION ALL {recent} AND id IN (SELECT subject_id FROM hold
                WHERE guild_id = $1 AND player_id = $2 AND kind = $4)""",
        *(tx.guild, player, since, Hold.RATED.value),
    )
    return {number for (number,) in rows}


async def forget_player(tx: Tx, player: int) -> None:
    """Take the player's id out of their duels. One with no member left in it is set to expire."""
    for side, other in (_SIDES, _SIDES[::-1]):
        await tx.run(
            f"""UPDATE duel SET {side} = {NOBODY}, expires_at =
                    CASE WHEN {other} IN ({NOBODY}, {THE_BOT}) THEN $3 ELSE expires_at END
                WHERE guild_id = $1 AND {side} = $2""",
            *(tx.guild, player, tx.now + expiry.GRACE_SECONDS),
        )


async def skill(tx: Tx, player: int) -> Row:
    """Return mu, sigma and the refunded rating, or nothing before a first rated duel."""
    theirs = "WHERE guild_id = $1 AND player_id = $2"
    refunded = f"SELECT CAST(coalesce(sum(points), 0) AS BIGINT) FROM rating_refund {theirs}"
    sql = f"SELECT mu, sigma, ({refunded}) FROM skill {theirs}"
    return await tx.one(sql, tx.guild, player) or ()


async def save_skill(tx: Tx, player: int, mu: float, sigma: float) -> None:
    await tx.run(
        """INSERT INTO skill VALUES ($1, $2, $3, $4)
           ON CONFLICT (guild_id, player_id) DO UPDATE SET mu = $3, sigma = $4""",
        *(tx.guild, player, mu, sigma),
    )


async def _select(tx: Tx, where: str, *values: int) -> list[Duel]:
    """Load duels, oldest first. With `ORDER BY`, SQLite would read all of the server's."""
    rows = await tx.all(
        f"""SELECT id, first_id, second_id, stage, rated_at, winner, details FROM duel
            WHERE guild_id = $1 AND {where}""",
        *(tx.guild, *values),
    )
    return [
        stored_json.read(
            Duel, text, id=key, players=players, stage=stage, rated_at=rated_at, winner=winner
        )
        for key, *players, stage, rated_at, winner, text in sorted(rows)
    ]
