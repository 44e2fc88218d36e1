"""A player's right to see and erase their data, and the erasing of a server's."""

from dataclasses import asdict
from typing import Any

from hunch.database.base import Tx
from hunch.engine.game import Pass
from hunch.services import insights
from hunch.services.core import calendar, outbox
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import DAY
from hunch.services.daily import playing as daily
from hunch.services.duels import rounds
from hunch.services.economy import shop
from hunch.services.games import moves, results
from hunch.services.moderation import ranking
from hunch.services.parties import gathering
from hunch.services.races import racing
from hunch.services.scores import roles as won_roles
from hunch.services.tournaments import entering, overturning
from hunch.services.traps import trying
from hunch.store import duels, parties
from hunch.store import privacy as stored
from hunch.store.core import allowances, chats, deadlines, erase_server, holds, servers, stored_json
from hunch.store.core.deadlines import Subject
from hunch.store.duels import Stage
from hunch.store.economy import ledger, statements
from hunch.store.economy import limits as stored_limits
from hunch.store.economy import shop as stored_shop
from hunch.store.economy.ledger import MINT, Reason, wallet_of
from hunch.store.scores import profiles as stored_profiles
from hunch.store.tournaments import entrants

SERVER_GRACE_DAYS = 30
TALLY_DAYS = 2


async def is_stored(tx: Tx, _: Caller) -> bool:
    return await servers.is_kept(tx)


async def export(tx: Tx, caller: Caller) -> dict[str, Any]:
    """Collect everything stored about the caller in this place, except open games' seeds."""
    entries = await statements.history(tx, caller.player, 0, 2**62)
    return {
        **await _which_place(tx, caller),
        "player": str(caller.player),
        "exported_at": tx.now,
        "balance": await ledger.balance(tx, wallet_of(caller.player)),
        "ledger": [asdict(entry) for entry in entries],
        "admin_acts": await stored.admin_acts(tx, caller.player),
        "duels": [
            stored_json.plain(duel)
            for duel in await duels.of(tx, caller.player)
            if duel.stage is not Stage.PLAYING
        ],
        "race_guesses": await stored.race_guesses(tx, caller.player),
        **await stored.export(tx, caller.player),
    }


async def erase(tx: Tx, caller: Caller) -> None:
    """End all that the caller has under way, and delete their data except what enforces limits."""
    player = caller.player
    await rounds.player_gone(tx, player)
    await entering.player_gone(tx, player)
    await overturning.player_gone(tx, player)
    await racing.player_gone(tx, player)
    await gathering.player_gone(tx, player)
    await trying.player_gone(tx, player)
    await daily.player_gone(tx, player)
    for role in await stored_profiles.titles(tx, player):
        await outbox.send(tx, player, won_roles.RevokeRole(player, role))
    for game in await moves.open_games(tx, caller):
        await moves.impose(tx, game.id, Pass.GIVE_UP)
    for purchase in await stored_shop.purchases(tx, player):
        await shop.end(tx, purchase.id)
    if left := await ledger.balance(tx, wallet_of(player)):
        await ledger.transfer(
            tx, caller.interaction, wallet_of(player), MINT, left, Reason.CLOSED, None
        )
    await results.player_gone(tx, player)
    await won_roles.player_gone(tx, player)
    await insights.player_gone(tx, player)
    await parties.forget_player(tx, player)
    await stored.erase(tx, player)
    await ranking.player_gone(tx, player)
    await duels.forget_player(tx, player)
    await entrants.forget_player(tx, player)
    await _forget_at(tx, player, tx.now + TALLY_DAYS * DAY)


async def forget_what_has_lapsed(tx: Tx, player: int) -> None:
    """Erase what was kept after a deletion, once it no longer limits anything."""
    await deadlines.clear(tx, Subject.PLAYER, player)
    await allowances.remove_before(tx, player, await calendar.today(tx))
    await holds.remove_lapsed(tx, player)
    kept = await stored_limits.get(tx, player)
    await stored_limits.save(tx, player, kept)
    ends = (kept.shut_out_until, kept.next_limit_at, *(await holds.of(tx, player)).values())
    if soonest := min(filter(None, ends), default=None):
        await _forget_at(tx, player, soonest)


async def start_grace(tx: Tx) -> None:
    # Downtime does not count, since the server may have added the bot back during it.
    ends = tx.now + SERVER_GRACE_DAYS * DAY
    await deadlines.put(tx, Subject.SERVER, 0, "erase", ends, pauses=True)


async def erase_if_left(tx: Tx, _: int) -> None:
    if await servers.left_at(tx) is None:  # The server has added the bot again.
        await deadlines.clear(tx, Subject.SERVER, 0)
    else:
        await erase_server.step(tx)


async def _which_place(tx: Tx, caller: Caller) -> dict[str, Any]:
    if not caller.place.is_chat:
        return {"server": str(tx.guild)}
    chat = await chats.find(tx)
    is_opener = chat is not None and chat.opened_by == caller.player
    return {"chat": str(caller.place.chat_channel), "opened_it_lately": is_opener}


async def _forget_at(tx: Tx, player: int, when: int) -> None:
    await deadlines.put(tx, Subject.PLAYER, player, "forget", when, pauses=False)
