"""Which game a command means, when it names none: the one whose board was shown last."""

from hunch.database.base import Tx
from hunch.engine.game import Move
from hunch.services.core.backend import Caller
from hunch.services.games.refusals import NoOpenGame
from hunch.store import parties
from hunch.store.core import members
from hunch.store.games import games as stored
from hunch.store.games.games import OpenGame

LATE_SECONDS = 15


async def meant(tx: Tx, caller: Caller, move: Move | None) -> int:
    """A guess goes to the channel's shared board, unless a game of their own there came later."""
    here, seen = caller.place.channel, await members.boards_seen(tx, caller.player)
    mine = await by_last_shown(tx, caller.player)
    if not isinstance(move, int):
        return _found(mine[0].id if mine else await stored.shared_in(tx, here))
    # A guess that comes just too late, or comes twice, must not cost an attempt in another game.
    since, first = tx.now - LATE_SECONDS, mine[0] if mine else None
    if first and seen[:1] == (first.id,) and first.channel == here:
        return first.id
    if shared := await stored.shared_in(tx, here):
        unseen = len(seen)
        rank = {game_id: place for place, game_id in enumerate(seen)}
        own = next((game.id for game in mine if game.channel == here), None)
        return own if own and rank.get(own, unseen) <= rank.get(shared, unseen) else shared
    if seen and await stored.was_overtaken(tx, seen[0], move, since):
        return seen[0]
    if not (first and first.channel == here) and (
        late := await stored.shared_ended_in(tx, here, since)
    ):
        return late
    return _found(first.id if first else None)


async def at_a_table(tx: Tx, caller: Caller) -> int | None:
    """Their game in this channel's party, unless they have turned to another since it began."""
    party = await parties.of(tx, caller.player)
    if party is None or not party.games or party.channel != caller.place.channel:
        return None
    game_id = party.game_of(caller.player)
    seen = await members.boards_seen(tx, caller.player)
    turned_away = (
        seen and (seen[0] > game_id or game_id in seen[1:]) and await stored.is_open(tx, seen[0])
    )
    return None if turned_away or not await stored.is_open(tx, game_id) else game_id


async def by_last_shown(tx: Tx, player: int) -> list[OpenGame]:
    """The player's open games. Those that they have not seen yet come last, newest first."""
    seen = await members.boards_seen(tx, player)
    return sorted(
        await stored.open_for(tx, player),
        key=lambda game: seen.index(game.id) if game.id in seen else len(seen),
    )


def _found(game_id: int | None) -> int:
    if game_id is None:
        raise NoOpenGame
    return game_id
