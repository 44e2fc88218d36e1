"""A small ledger with coins in escrow."""

from hunch.database.sqlite.connection import SqliteDatabase
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.economy import admin as economy_admin
from hunch.services.economy import shop
from hunch.services.games.modes.solo import Choice
from hunch.services.solo import stakes
from hunch.store.economy.shop import Listing

PLAYER = 7


async def fill(path):
    """On each of two servers: 870 in a balance, 100 on an open stake and 30 on a purchase."""
    async with SqliteDatabase.opened(path) as database:
        backend, listing = (
            Backend(database, lambda: 10**9, Workers(on_a_thread)),
            Listing(5, 30, None),
        )
        for guild in (1, 2):
            callers = (Caller(guild, Location(1), PLAYER, "p", 10 * guild + n) for n in range(10))
            await backend.act(next(callers), economy_admin.configure, {"stakes": True})
            await backend.act(next(callers), economy_admin.grant, PLAYER, 1_000, "why")
            quote = await backend.look(next(callers), stakes.quote, Choice(), 100)
            await backend.act(next(callers), stakes.accept, stakes.priced(quote))
            await backend.act(next(callers), shop.put_on_sale, listing)
            await backend.act(next(callers), shop.buy, listing, False)
