"""Store who is in a tournament, and how they are doing."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from hunch.database.base import Row, Tx
from hunch.store.core import sources
from hunch.store.core.sources import Source

ERASED = 0
MUST_REPAY = -1
"""This due marks an entrant whose prize is to be taken back."""
_IN_FIELD = "coalesce(exit, '') <> 'kept_out'"


class Exit(StrEnum):
    KNOCKED_OUT = "knocked_out"
    DROPPED = "dropped"
    LEFT = "left"
    DISQUALIFIED = "disqualified"
    PASSED_OVER = "passed_over"
    """They were unranked when a disqualification put them first, so they get no title."""
    KEPT_OUT = "kept_out"
    """They are not in the field. The row exists only to stop them from joining."""


WITHDRAWN = (Exit.LEFT, Exit.DISQUALIFIED)
"""Those who go out in these ways have no place in the table."""


@dataclass(slots=True)
class Entrant:
    seat: int
    player: int
    fee: int
    paid_on: str
    checked_in: bool
    seed: int = 0
    points: int = 0
    accuracy: float = 0
    """This is the sum of the accuracies of their `games`."""
    games: int = 0
    missed: int = 0
    exit: str | None = None
    prize: int = 0
    marks: float = 0
    """In a ranking by skill, this is the sum of their guesses' scores."""
    spared: int = 0
    """This counts the attempts that they had left over in the games that they won."""
    marked_round: int = 0
    rank_key: int = 0
    """An open event's table is sorted by this. 0 is listed with no place, and -1 is not listed."""
    team: int | None = None
    """This is the role that they play for."""
    name: str = ""
    """The name is read from the member's row, and is not stored with the entrant."""


class Totals(NamedTuple):
    entered: int
    fees: int


async def add(tx: Tx, tournament: int, entrant: Entrant) -> None:
    await save(tx, tournament, entrant)
    await _add_to_totals(tx, tournament, 1, entrant.fee)


async def save(tx: Tx, tournament: int, e: Entrant) -> None:
    sources.written(tx, Source.TOURNAMENT, tournament)
    rank_key = 0 if e.exit in WITHDRAWN else e.rank_key
    await tx.run(
        """INSERT INTO entrant VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14,
               $15, $16, $17, $18, $19, 0)
           ON CONFLICT (guild_id, tournament_id, seat) DO UPDATE SET checked_in = $7, seed = $8,
               points = $9, accuracy = $10, games = $11, missed = $12, exit = $13, prize = $14,
               marks = $15, spared = $16, marked_round = $17, rank_key = $18""",
        *(tx.guild, tournament, e.seat, e.player, e.fee, e.paid_on, int(e.checked_in), e.seed),
        *(e.points, e.accuracy, e.games, e.missed, e.exit and str(e.exit), e.prize),
        *(e.marks, e.spared, e.marked_round, rank_key, e.team),
    )


async def remove(tx: Tx, tournament: int, entrant: Entrant) -> None:
    sources.written(tx, Source.TOURNAMENT, tournament)
    await tx.run(
        "DELETE FROM entrant WHERE guild_id = $1 AND tournament_id = $2 AND seat = $3",
        *(tx.guild, tournament, entrant.seat),
    )
    await _add_to_totals(tx, tournament, -1, -entrant.fee)


async def field(tx: Tx, tournament: int) -> list[Entrant]:
    """List the entrants in the order in which they joined."""
    return await _select(tx, f"AND {_IN_FIELD} ORDER BY seat", tournament)


async def by_rank(tx: Tx, tournament: int, skip: int, limit: int) -> list[Entrant]:
    """List part of an open event's table, best first."""
    clause = "AND rank_key >= 0 ORDER BY rank_key DESC, seat LIMIT $3 OFFSET $4"
    return await _select(tx, clause, tournament, limit, skip)


async def best_of_team(tx: Tx, tournament: int, team: int, limit: int) -> list[Entrant]:
    """List the team's best players in an open event, out of those who have a place."""
    clause = "AND team = $3 AND rank_key > 0 ORDER BY rank_key DESC, seat LIMIT $4"
    return await _select(tx, clause, tournament, team, limit)


async def count_ahead(tx: Tx, tournament: int, entrant: Entrant) -> int:
    return await tx.number(
        "SELECT count(*) FROM entrant WHERE guild_id = $1 AND tournament_id = $2 AND rank_key > $3",
        *(tx.guild, tournament, entrant.rank_key),
    )


async def in_seats(tx: Tx, tournament: int, first: int, last: int) -> list[Entrant]:
    clause = f"AND seat BETWEEN $3 AND $4 AND {_IN_FIELD} ORDER BY seat"
    return await _select(tx, clause, tournament, first, last)


async def at(tx: Tx, tournament: int, seat: int) -> Entrant:
    (entrant,) = await _select(tx, "AND seat = $3", tournament, seat)
    return entrant


async def of(tx: Tx, tournament: int, player: int) -> Entrant | None:
    seat = await tx.number(
        "SELECT seat FROM entrant WHERE guild_id = $1 AND player_id = $3 AND tournament_id = $2",
        *(tx.guild, tournament, player),
    )
    return await at(tx, tournament, seat) if seat else None


async def in_open_rounds(tx: Tx, player: int) -> list[tuple[int, int]]:
    """List (tournament, seat) for each tournament in a round that the player is still in."""
    # `exit` is not in the index by player, so testing it directly would scan every entrant.
    rows = await tx.all(
        """SELECT tournament_id, seat FROM entrant AS own
           WHERE guild_id = $1 AND player_id = $2 AND tournament_id IN
               (SELECT id FROM tournament WHERE guild_id = $1 AND phase = 'round')
           AND (SELECT exit FROM entrant WHERE guild_id = $1
                AND tournament_id = own.tournament_id AND seat = own.seat) IS NULL""",
        *(tx.guild, player),
    )
    return [(tournament, seat) for tournament, seat in rows]


async def totals(tx: Tx, tournament: int) -> Totals:
    sql = "SELECT entered, fees FROM tournament WHERE guild_id = $1 AND id = $2"
    (row,) = await tx.all(sql, tx.guild, tournament)
    return Totals(*row)


async def set_dues(tx: Tx, tournament: int, by_seat: Mapping[int, int]) -> None:
    await tx.run_each(
        "UPDATE entrant SET due = $4 WHERE guild_id = $1 AND tournament_id = $2 AND seat = $3",
        [(tx.guild, tournament, seat, due) for seat, due in by_seat.items()],
    )


async def dues(tx: Tx, tournament: int, limit: int = 2**31 - 1) -> dict[int, int]:
    """Map seats to the coins that they have yet to be paid. Those who must repay come first."""
    rows = await tx.all(
        """SELECT seat, due FROM entrant WHERE guild_id = $1 AND tournament_id = $2 AND due <> 0
           ORDER BY due > 0, seat LIMIT $3""",
        *(tx.guild, tournament, limit),
    )
    return dict(rows)


async def count_checked_in(tx: Tx, tournament: int) -> int:
    return await tx.number(
        """SELECT count(*) FROM entrant
           WHERE guild_id = $1 AND tournament_id = $2 AND checked_in = 1""",
        *(tx.guild, tournament),
    )


async def fingerprint(tx: Tx, tournament: int) -> Row:
    """Return a cache key, made of sums that change whenever the standings do."""
    (row,) = await tx.all(
        """SELECT count(*), sum(seat), sum(seed), sum(points), sum(games), sum(missed), sum(prize),
                  sum(accuracy), sum(length(exit)), count(nullif(player_id, 0))
           FROM entrant WHERE guild_id = $1 AND tournament_id = $2""",
        *(tx.guild, tournament),
    )
    return row


async def forget_player(tx: Tx, player: int) -> None:
    sql = "UPDATE entrant SET player_id = 0 WHERE guild_id = $1 AND player_id = $2"
    await tx.run(sql, tx.guild, player)


async def _add_to_totals(tx: Tx, tournament: int, entered: int, fees: int) -> None:
    await tx.run(
        """UPDATE tournament SET entered = entered + $3, fees = fees + $4
           WHERE guild_id = $1 AND id = $2""",
        *(tx.guild, tournament, entered, fees),
    )


async def _select(tx: Tx, clause: str, *values: int) -> list[Entrant]:
    sources.read(tx, Source.MEMBERS)
    rows = await tx.all(
        f"""SELECT seat, player_id, fee, paid_on, checked_in, seed, points, accuracy, games, missed,
                   exit, prize, marks, spared, marked_round, rank_key, team,
                   coalesce(name, '')
            FROM entrant LEFT JOIN member USING (guild_id, player_id)
            WHERE guild_id = $1 AND tournament_id = $2 {clause}""",
        *(tx.guild, *values),
    )
    return [Entrant(*row) for row in rows]
