"""Store the matches of a tournament's rounds."""

from dataclasses import dataclass, field
from enum import StrEnum

from hunch.database.base import Tx, Value
from hunch.store.core import sources, stored_json
from hunch.store.core.sources import Source


class State(StrEnum):
    OPEN = "open"
    CHANGED = "changed"
    """Something has happened that may decide the match."""
    DECIDED = "decided"


@dataclass(slots=True)
class Leg:
    games: list[int]
    """This holds each side's games, which are dealt when the first side opens its board."""
    decided: bool = False
    winner: int | None = None
    owed: list[int] = field(default_factory=list)
    """These games were judged before they were scored. Their accuracies are added later."""


@dataclass(slots=True)
class Match:
    round: int
    slot: int
    seats: tuple[int | None, int | None]
    state: State = State.OPEN
    winner: int | None = None
    """The winning side is 0 or 1."""
    legs: list[Leg] = field(default_factory=list)

    @property
    def taken(self) -> list[int]:
        return [seat for seat in self.seats if seat is not None]

    @property
    def winning_seat(self) -> int | None:
        return None if self.winner is None else self.seats[self.winner]


async def save(tx: Tx, tournament: int, *matches: Match) -> None:
    sources.written(tx, Source.TOURNAMENT, tournament)
    await tx.run_each(
        """INSERT INTO bout VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
           ON CONFLICT (guild_id, tournament_id, round, slot)
           DO UPDATE SET state = $7, winner = $8, legs = $9""",
        [(tx.guild, tournament, *_columns(match)) for match in matches],
    )


def _columns(match: Match) -> tuple[Value, ...]:
    legs = stored_json.write(match.legs, list[Leg])
    return match.round, match.slot, *match.seats, match.state.value, match.winner, legs


async def every(tx: Tx, tournament: int) -> list[Match]:
    return await _select(tx, "ORDER BY round, slot", tournament)


async def of(tx: Tx, tournament: int, round_: int, seat: int) -> Match | None:
    for side in ("first_seat", "second_seat"):
        if slots := await _slots(tx, tournament, round_, f"{side} = $4", seat):
            return await at(tx, tournament, round_, slots[0])
    return None


async def at(tx: Tx, tournament: int, round_: int, slot: int) -> Match:
    (match,) = await _select(tx, "AND round = $3 AND slot = $4", tournament, round_, slot)
    return match


async def from_slot(tx: Tx, tournament: int, round_: int, slot: int, limit: int) -> list[Match]:
    clause = "AND round = $3 AND slot >= $4 ORDER BY slot LIMIT $5"
    return await _select(tx, clause, tournament, round_, slot, limit)


async def in_state(tx: Tx, tournament: int, round_: int, state: State, limit: int) -> list[int]:
    """List the slots of the round's matches that are in this state."""
    return await _slots(tx, tournament, round_, "state = $4 LIMIT $5", state.value, limit)


async def mark_changed(tx: Tx, tournament: int, round_: int, slot: int | None = None) -> None:
    """Mark one open match as changed or, with no slot, every open match of the round."""
    which, values = ("", ()) if slot is None else ("AND slot = $4", (slot,))
    await tx.run(
        f"""UPDATE bout SET state = 'changed'
            WHERE guild_id = $1 AND tournament_id = $2 AND round = $3 AND state = 'open' {which}""",
        *(tx.guild, tournament, round_, *values),
    )


async def _slots(tx: Tx, tournament: int, round_: int, clause: str, *values: Value) -> list[int]:
    rows = await tx.all(
        f"""SELECT slot FROM bout
            WHERE guild_id = $1 AND tournament_id = $2 AND round = $3 AND {clause}""",
        *(tx.guild, tournament, round_, *values),
    )
    return [slot for (slot,) in rows]


async def _select(tx: Tx, clause: str, *values: int) -> list[Match]:
    rows = await tx.all(
        f"""SELECT round, slot, first_seat, second_seat, state, winner, legs FROM bout
            WHERE guild_id = $1 AND tournament_id = $2 {clause}""",
        *(tx.guild, *values),
    )
    return [
        Match(round_, slot, (a, b), State(state), winner, stored_json.read(list[Leg], legs))
        for round_, slot, a, b, state, winner, legs in rows
    ]
