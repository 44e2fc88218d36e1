"""Showing a result, a leaderboard or a profile to the channel."""

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.scores.refusals import SharedEnough
from hunch.services.servers import play_channels
from hunch.store.core import allowances
from hunch.store.core.allowances import Allowance

SHARES_PER_DAY = 10


async def count_share(tx: Tx, caller: Caller) -> None:
    await play_channels.require_allowed(tx, caller.location)
    today = await calendar.today(tx)
    if await allowances.add(tx, caller.player, Allowance.SHARES, today, 1) > SHARES_PER_DAY:
        raise SharedEnough(SHARES_PER_DAY, await calendar.next_midnight(tx))
