"""A member's command on a server that has the app's commands but not its bot user."""

from typing import ParamSpec, TypeVar

from hunch.database.base import Tx
from hunch.services.core.backend import Caller, Repeated, UseCase
from hunch.services.upkeep import server_events
from hunch.store.core import interactions, servers

P = ParamSpec("P")
T = TypeVar("T")


async def act(
    tx: Tx, caller: Caller, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Run a use case as `Backend.act` does, without recording that the bot is back."""
    if not await interactions.claim(tx, caller.interaction):
        raise Repeated
    if not await servers.is_kept(tx):
        # The use case needs the server's row. A row that is made here must expire again.
        await servers.ensure(tx, caller.first_language)
        await server_events.server_left(tx)
    return await use_case(tx, caller, *args, **kwargs)
