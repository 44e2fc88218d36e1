"""A player shows one of their results to a channel."""

from dataclasses import dataclass

from hunch.database.base import Busy, Tx
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.core.refusals import Refusal
from hunch.services.games import results, views
from hunch.services.games.refusals import NotYourGame
from hunch.services.games.views import Finished
from hunch.services.servers import lobby, play_channels
from hunch.store.core import allowances
from hunch.store.core.allowances import Allowance

SHARES_A_DAY = 10


async def share(tx: Tx, caller: Caller, game_id: int) -> None:
    view, here = await views.view_by_id(tx, game_id), caller.place.channel
    if view.heading.player != caller.player:
        raise NotYourGame
    if not isinstance(view, Finished):
        raise StillSecret
    await play_channels.require_allowed(tx, caller.place)
    if not await results.has_room(tx, here):
        raise Busy
    if not await results.post_once(tx, here, results.ResultShared(game_id)):
        raise AlreadyPosted
    today = await calendar.today(tx)
    if await allowances.add(tx, caller.player, Allowance.SHARES, today, 1) > SHARES_A_DAY:
        raise TooManyShares(SHARES_A_DAY)
    await lobby.look_soon(tx, here)


class StillSecret(Refusal):
    pass


class AlreadyPosted(Refusal):
    pass


@dataclass
class TooManyShares(Refusal):
    limit: int
