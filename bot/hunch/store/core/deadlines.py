"""Store what must happen at a set time.

A deadline is cleared in the transaction that acts on it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from hunch.database.base import Tx
from hunch.store.core import sources
from hunch.store.core.shards import Shards
from hunch.store.core.sources import Source

_MARKER = 1
_STOPPED_FOR = 10**10


class Subject(StrEnum):
    GAME = "game"
    RACE_AGAIN = "race_again"
    RACE_CHECK = "race_check"
    RACE_START = "race_start"
    POSTS = "posts"
    LOBBY = "lobby"
    DUEL = "duel"
    PARTY = "party"
    TRAP = "trap"
    TOURNAMENT = "tournament"
    RECAP = "recap"
    PURCHASE = "purchase"
    PLAYER = "player"
    SERVER = "server"


@dataclass(frozen=True, slots=True)
class Overdue:
    guild: int
    subject: Subject
    id: int


async def of(tx: Tx, subject: Subject, subject_id: int) -> dict[str, int]:
    sources.read(tx, subject, subject_id)
    sql = "SELECT kind, due FROM deadline WHERE guild_id = $1 AND subject = $2 AND subject_id = $3"
    return dict(await tx.all(sql, tx.guild, str(subject), subject_id))


async def subject_ids(tx: Tx, subject: Subject) -> list[int]:
    """List everything of this kind that has a deadline."""
    sql = "SELECT DISTINCT subject_id FROM deadline WHERE guild_id = $1 AND subject = $2"
    return [subject_id for (subject_id,) in await tx.all(sql, tx.guild, subject.value)]


async def put(
    tx: Tx, subject: Subject, subject_id: int, kind: str, due: int, *, pauses: bool
) -> None:
    sources.written(tx, subject, subject_id)
    await tx.run(
        """INSERT INTO deadline VALUES ($1, $2, $3, $4, $5, $6)
           ON CONFLICT (guild_id, subject, subject_id, kind) DO UPDATE SET due = excluded.due""",
        *(tx.guild, str(subject), subject_id, kind, due, int(pauses)),
    )


async def clear(tx: Tx, subject: Subject, subject_id: int) -> None:
    sources.written(tx, subject, subject_id)
    await tx.run(
        "DELETE FROM deadline WHERE guild_id = $1 AND subject = $2 AND subject_id = $3",
        tx.guild,
        subject.value,
        subject_id,
    )


async def remove(tx: Tx, subject: Subject, subject_id: int, kind: str) -> None:
    sources.written(tx, subject, subject_id)
    await tx.run(
        """DELETE FROM deadline
           WHERE guild_id = $1 AND subject = $2 AND subject_id = $3 AND kind = $4""",
        *(tx.guild, subject.value, subject_id, str(kind)),
    )


async def postpone(tx: Tx, subject: Subject, subject_id: int, until: int) -> None:
    sources.written(tx, subject, subject_id)
    await tx.run(
        """UPDATE deadline SET due = $4
           WHERE guild_id = $1 AND subject = $2 AND subject_id = $3 AND due < $4""",
        tx.guild,
        subject.value,
        subject_id,
        until,
    )


async def move_clocks(tx: Tx, subject: Subject, subject_ids: Sequence[int], seconds: int) -> None:
    for subject_id in subject_ids:
        sources.written(tx, subject, subject_id)
    await tx.run_each(
        """UPDATE deadline SET due = due + $4
           WHERE guild_id = $1 AND subject = $2 AND subject_id = $3 AND pauses = 1""",
        [(tx.guild, subject.value, subject_id, seconds) for subject_id in subject_ids],
    )


async def stop_all(tx: Tx) -> None:
    """Suspend the server's deadlines, except those that erase data, and record when."""
    await put(tx, Subject.SERVER, _MARKER, "stopped", tx.now + _STOPPED_FOR, pauses=True)
    await tx.run(
        """UPDATE deadline SET due = due + $2
           WHERE guild_id = $1 AND subject NOT IN ('server', 'player')""",
        *(tx.guild, _STOPPED_FOR),
    )


async def start_all(tx: Tx) -> None:
    """Resume the server's deadlines, and give players' clocks the time that they were stopped.

    Downtime has moved the marker as well as the clocks, so it is not credited twice.
    """
    if marker := (await of(tx, Subject.SERVER, _MARKER)).get("stopped"):
        await clear(tx, Subject.SERVER, _MARKER)
        sources.written(tx, Source.SERVER)
        await tx.run(
            """UPDATE deadline
               SET due = due - CASE pauses WHEN 1 THEN $2 ELSE CAST($3 AS BIGINT) END
               WHERE guild_id = $1 AND due > $3""",
            *(tx.guild, marker - tx.now, _STOPPED_FOR),
        )


async def overdue(tx: Tx, shards: Shards, limit: int, each: int = 500) -> list[Overdue]:
    """List overdue subjects in turns: each server's oldest, then its next, up to `each`."""
    # Without the `+ 0`, the planner may read the whole table for the order of its key.
    rows = await tx.all(
        f"""SELECT guild_id, subject, subject_id FROM (
                SELECT guild_id, subject, subject_id, due,
                       row_number() OVER (PARTITION BY guild_id + 0 ORDER BY due) AS turn
                FROM deadline WHERE due <= $1 AND {shards.holds("guild_id")}
            ) AS due_now WHERE turn <= $3 ORDER BY turn, due LIMIT $2""",
        *(tx.now, limit, each),
    )
    return [Overdue(guild, Subject(name), key) for guild, name, key in dict.fromkeys(rows)]
