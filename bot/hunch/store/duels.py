"""Duels, and the skill that they measure."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Annotated

from hunch.competition.duel import Margin
from hunch.database.base import Row, Tx
from hunch.solver.modes.opponents import Strength
from hunch.store.core import stored_json
from hunch.store.core.stored_json import ONLY_IF_SET, StoredRules

NOBODY = 0
THE_BOT = 1
_NO_ID = 2**62
_SIDES = ("first_id", "second_id")


class Stage(StrEnum):
    OFFERED = "offered"
    PLAYING = "playing"
    FINISHED = "finished"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    VOID = "void"


@dataclass(frozen=True, slots=True)
class Round:
    games: tuple[int, ...]
    """Each side's."""
    decided: bool = False
    winner: int | None = None
    margin: Margin | None = None
    attempts: tuple[int | None, ...] = ()
    """Once decided: what each side took to find the number, or None if it did not."""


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
    """The day on which each side put up its wager."""
    winner: int | None = None
    forfeit: bool = False
    ratings: tuple[tuple[int, int], ...] = ()
    """Each side's rating before and after."""
    hours: Annotated[int, ONLY_IF_SET] = 0
    """To accept, and to begin each round. With none, it is a duel for now."""
    unranked: Annotated[bool, ONLY_IF_SET] = False
    """It was not rated, because a side was unranked when it ended."""


async def save(tx: Tx, duel: Duel) -> None:
    details = stored_json.write(duel, columns={"id", "players", "stage", "rated_at"})
    await tx.run(
        """INSERT INTO duel VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (guild_id, id)
           DO UPDATE SET second_id = $4, stage = $5, rated_at = $6, details = $7""",
        *(tx.guild, duel.id, *duel.players, duel.stage.value, duel.rated_at, details),
    )


async def load(tx: Tx, duel_id: int) -> Duel | None:
    found = await _select(tx, "id = $2", duel_id)
    return found[0] if found else None


async def of(tx: Tx, player: int) -> list[Duel]:
    return await _select(tx, "first_id = $2", player) + await _select(tx, "second_id = $2", player)


async def unfinished(tx: Tx, player: int) -> list[Duel]:
    """The duels that the player is in, has offered, or has been offered."""
    live = "stage IN ('offered', 'playing')"
    first, second = [await _select(tx, f"{side} = $2 AND {live}", player) for side in _SIDES]
    return first + second


async def all_unfinished(tx: Tx) -> list[Duel]:
    return await _select(tx, "stage IN ('offered', 'playing')")


async def rated_between(tx: Tx, players: tuple[int, int], since: int) -> int:
    """An erased side counts as either player who has no older duel, and so may have been it."""
    count = await _rated(tx, players, since, _NO_ID)
    for player, other in (players, players[::-1]):
        oldest = await tx.number(
            """SELECT min(id) FROM (
                   SELECT id FROM duel WHERE guild_id = $1 AND first_id = $2 UNION ALL
                   SELECT id FROM duel WHERE guild_id = $1 AND second_id = $2) AS theirs""",
            *(tx.guild, other),
        )
        count += await _rated(tx, (player, NOBODY), since, oldest)
    return count


async def _rated(tx: Tx, pair: tuple[int, int], since: int, before_id: int) -> int:
    return await tx.number(
        """SELECT count(*) FROM duel WHERE guild_id = $1 AND rated_at >= $4 AND id < $5
           AND first_id IN ($2, $3) AND second_id IN ($2, $3) AND first_id <> second_id""",
        *(tx.guild, *pair, since, before_id),
    )


async def forget_player(tx: Tx, player: int) -> None:
    for side in _SIDES:
        await tx.run(
            f"UPDATE duel SET {side} = 0 WHERE guild_id = $1 AND {side} = $2", tx.guild, player
        )


async def skill(tx: Tx, player: int) -> Row:
    """Mu, sigma and the rating given back, or nothing for a player who has had no rated duel."""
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
    """Sorted here: asked to sort, SQLite reads all of the server's duels in order."""
    rows = await tx.all(
        f"""SELECT id, first_id, second_id, stage, rated_at, details FROM duel
            WHERE guild_id = $1 AND {where}""",
        *(tx.guild, *values),
    )
    return [
        stored_json.read(Duel, text, id=key, players=players, stage=stage, rated_at=rated_at)
        for key, *players, stage, rated_at, text in sorted(rows)
    ]
