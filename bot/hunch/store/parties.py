"""Store parties, and who has each seat."""

from dataclasses import dataclass, field
from enum import StrEnum

from hunch.database.base import Tx
from hunch.store.core import expiry, sources, stored_json
from hunch.store.core.sources import Source

COMPUTER = 1
ERASED = 0
"""This fills the seat of a member who has deleted their data."""
_LIVE = "id IN (SELECT id FROM party WHERE guild_id = $1 AND stage IN ('gathering', 'playing'))"
"""Ids are selected first, since SQLite scans a server's rows for a column not in the index."""


class PartyKind(StrEnum):
    COOP = "coop"
    VERSUS = "versus"
    MOLE = "mole"


class PartyStage(StrEnum):
    GATHERING = "gathering"
    PLAYING = "playing"
    OVER = "over"
    LAPSED = "lapsed"
    CLOSED = "closed"
    """The party never began, because everyone left or its channel was deleted."""


@dataclass(frozen=True, slots=True)
class Party:
    id: int
    kind: PartyKind
    channel: int
    seats: tuple[int, ...]
    teams: bool = False
    """The even seats play against the odd ones."""
    stage: PartyStage = PartyStage.GATHERING
    games: tuple[int, ...] = ()
    """This holds the table's one game, or one game for each seat."""
    turn_seconds: int = 0
    passes: int = 0
    """This many turns have passed with no guess."""
    idle: frozenset[int] = frozenset()
    """These seats let their latest turn run out."""
    again: int | None = None
    """This is the party that was started as a rematch of this one."""
    away: frozenset[int] = frozenset()
    """A computer plays these seats until their members take them back."""
    left: frozenset[int] = frozenset()
    """The members in these seats chose to go, so they are neither called nor seated again."""
    played_for: frozenset[int] = frozenset()
    """A computer has guessed for the members in these seats, who may have come back since."""
    ready: frozenset[int] = frozenset()
    """In the Mole, these seats have done what everyone is asked to do: see their role, or vote."""
    suspects: dict[int, int] = field(default_factory=dict)
    """In the Mole, this gives the seat that each seat has marked."""
    mole_lies: bool = False
    """The mole has chosen to make their next hint false."""

    @property
    def members(self) -> list[int]:
        return [player for player in self.seats if player not in (COMPUTER, ERASED)]

    @property
    def people(self) -> list[int]:
        """The members who are playing their own seats."""
        absent = {self.seats[seat] for seat in self.away | self.left}
        return [player for player in self.members if player not in absent]

    def is_computer(self, seat: int) -> bool:
        return self.seats[seat] not in self.people

    def game_of(self, player: int) -> int:
        return self.games[self.seats.index(player) if self.kind is PartyKind.VERSUS else 0]


async def save(tx: Tx, party: Party) -> None:
    """Store a party. One that has closed before it began is set to expire."""
    sources.written(tx, Source.PARTY, party.id)
    details = stored_json.write(party, columns={"id", "stage", "seats"})
    await tx.run(
        """INSERT INTO party (guild_id, id, stage, details) VALUES ($1, $2, $3, $4)
           ON CONFLICT (guild_id, id) DO UPDATE SET stage = $3, details = $4""",
        *(tx.guild, party.id, party.stage.value, details),
    )
    if party.seats != await _seats(tx, party.id):
        await tx.run("DELETE FROM seat WHERE guild_id = $1 AND party_id = $2", tx.guild, party.id)
        for seat in enumerate(party.seats):
            await tx.run("INSERT INTO seat VALUES ($1, $2, $3, $4)", tx.guild, party.id, *seat)
    if party.stage in (PartyStage.LAPSED, PartyStage.CLOSED):
        await expire(tx, party.id)


async def expire(tx: Tx, party_id: int) -> None:
    sql = "UPDATE party SET expires_at = $3 WHERE guild_id = $1 AND id = $2"
    await tx.run(sql, tx.guild, party_id, tx.now + expiry.GRACE_SECONDS)


async def load(tx: Tx, party_id: int) -> Party | None:
    sources.read(tx, Source.PARTY, party_id)
    return next(iter(await _select(tx, "id = $2", party_id)), None)


async def live(tx: Tx) -> list[Party]:
    return await _select(tx, _LIVE)


async def of(tx: Tx, player: int) -> Party | None:
    """Find the party in which the player is playing their own seat now."""
    seated = """EXISTS (SELECT 1 FROM seat
        WHERE seat.guild_id = $1 AND player_id = $2 AND party_id = party.id)"""
    found = await _select(tx, f"{_LIVE} AND {seated}", player)
    return next((party for party in found if player in party.people), None)


async def lately_over(tx: Tx, player: int) -> list[Party]:
    """List the ten newest parties at which the player had a seat, in the order they began."""
    newest = """id IN (SELECT party_id FROM seat JOIN party AS ended
            ON ended.guild_id = seat.guild_id AND ended.id = party_id
        WHERE seat.guild_id = $1 AND player_id = $2 AND ended.stage = 'over'
        ORDER BY party_id DESC LIMIT 10)"""
    return await _select(tx, newest, player)


async def forget_player(tx: Tx, player: int) -> None:
    """Take the player's id out of their parties.

    Their boards stay, as others' results need them.
    """
    sql = "UPDATE game SET player_id = $3 WHERE guild_id = $1 AND player_id = $2 AND mode = $4"
    await tx.run(sql, tx.guild, player, COMPUTER, PartyKind.VERSUS.value)
    sql = "UPDATE seat SET player_id = $3 WHERE guild_id = $1 AND player_id = $2"
    await tx.run(sql, tx.guild, player, ERASED)


async def _seats(tx: Tx, party_id: int) -> tuple[int, ...]:
    sql = "SELECT player_id FROM seat WHERE guild_id = $1 AND party_id = $2 ORDER BY position"
    return tuple(player for (player,) in await tx.all(sql, tx.guild, party_id))


async def _select(tx: Tx, where: str, *values: int) -> list[Party]:
    sql = f"SELECT id, stage, details FROM party WHERE guild_id = $1 AND {where}"
    return [
        stored_json.read(Party, details, id=key, stage=stage, seats=await _seats(tx, key))
        for key, stage, details in sorted(await tx.all(sql, tx.guild, *values))
    ]
