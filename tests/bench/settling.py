"""Times each write that pays, overturns or cancels a team event of 10,000 entrants, on SQLite.

Run: python -m tests.bench.settling

The entrants are stored directly, each with a fee and a made-up score.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median

from hunch.database import opening
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.economy import audit
from hunch.services.tournaments import hosting, lookup, running
from hunch.services.tournaments.planning import PlanChanges
from hunch.store.core import members, servers
from hunch.store.economy import ledger
from hunch.store.economy.ledger import MINT, Account, AccountKind, Reason
from hunch.store.tournaments import entrants, steps
from hunch.store.tournaments.entrants import Entrant
from hunch.store.tournaments.steps import Step
from hunch.store.tournaments.tournaments import LIVE, Format, Team
from tests.support.bench.tables import show

SIZE = 10_000
GUILD, FIRST_PLAYER = 1 << 22, 1_000
HOST = Caller(GUILD, Location(5), 99, "Host", 1, frozenset())
TEAMS = tuple(Team(role, f"Team {role}") for role in range(1, 5))


async def filled(tx):
    """Start an event in which the first player alone keeps their team ahead of the second's."""
    asked = PlanChanges("Cup", tx.now, budget=100_000, teams=TEAMS, team_best=1)
    number = (await hosting.create(tx, HOST, Format.OPEN, asked)).tournament.id
    await hosting.start_now(tx, HOST, number)
    for at in range(SIZE):
        entrant = Entrant(at + 1, FIRST_PLAYER + at, 1, "2001-01-01", True, games=1)
        entrant.points, entrant.team = max(1, 3 - at), TEAMS[at % len(TEAMS)].role
        await members.remember(tx, entrant.player, f"Player {at}")
        await entrants.add(tx, number, entrant)
    pool = Account(AccountKind.POOL, number)
    await ledger.transfer(tx, number, MINT, pool, SIZE, Reason.ENTRY_FEE, None)
    await steps.at(tx, number, Step.END_ROUND, tx.now)
    return number


async def timed(backend, name, number, job):
    writes, has_more = [], True
    while has_more:
        began = time.perf_counter()
        await backend.write(GUILD, running.time_passed if writes else job, number)
        writes.append(time.perf_counter() - began)
        now = await backend.read(GUILD, lookup.load, number)
        has_more = now.settlement or now.phase in LIVE
    assert not await backend.read(GUILD, audit.mismatches)
    return [name, str(len(writes)), *(f"{of(writes):.2f} s" for of in (median, max, sum))]


async def disqualify(tx, number):
    await hosting.disqualify(tx, HOST, number, FIRST_PLAYER, None)


async def cancel(tx, number):
    await hosting.cancel(tx, HOST, number)


async def measure(address):
    async with opening.opened(address) as database:
        backend = Backend(database, lambda: 10**9, Workers(on_a_thread))
        await backend.write(GUILD, servers.ensure)
        first = await backend.write(GUILD, filled)
        rows = [
            await timed(backend, "Paying 2,500 winners", first, running.time_passed),
            await timed(backend, "Passing their prizes on", first, disqualify),
            await timed(backend, "Refunding everyone", await backend.write(GUILD, filled), cancel),
        ]
    show(["", "Writes", "Median", "Longest", "In all"], *rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch) / "settling.db"))
