"""Post one of a player's results in a channel, at their request."""

from hunch.database.base import Busy, Tx
from hunch.services.core.backend import Caller
from hunch.services.core.refusals import Refusal
from hunch.services.games import results, views
from hunch.services.games.refusals import NotYourGame
from hunch.services.games.views import Finished
from hunch.services.scores.sharing import count_share
from hunch.services.servers import lobby


async def share(tx: Tx, caller: Caller, game_id: int) -> Finished | None:
    """Queue the result's card. Where the bot cannot post, return the game for a reply to show."""
    view, here = await views.view_by_id(tx, game_id), caller.location.channel
    if view.heading.player != caller.player:
        raise NotYourGame
    if not isinstance(view, Finished):
        raise StillSecret
    await count_share(tx, caller)
    if not caller.place.lets_the_bot_post:
        return view
    if not await results.has_room(tx, here):
        raise Busy
    if not await results.post_once(tx, here, results.ResultShared(game_id)):
        raise AlreadyPosted
    await lobby.check_soon(tx, here)
    return None


class StillSecret(Refusal):
    pass


class AlreadyPosted(Refusal):
    pass
