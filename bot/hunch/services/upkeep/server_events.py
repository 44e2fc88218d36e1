"""Keeps the store in step with Discord: deleted channels and roles, and servers joined or left."""

from collections.abc import Set
from dataclasses import replace

from hunch.database.base import Tx
from hunch.services.core import outbox, posts
from hunch.services.core.outbox import Logged
from hunch.services.economy import shop
from hunch.services.games import dealing, results
from hunch.services.games.race_terms import RaceTerms
from hunch.services.parties import gathering
from hunch.services.races import racing
from hunch.services.servers import settings as server_settings
from hunch.services.tournaments import teams
from hunch.services.traps import trying
from hunch.services.upkeep import privacy
from hunch.store.core import channel_rules as stored_rules
from hunch.store.core import deadlines, servers
from hunch.store.core.shards import Shards
from hunch.store.games import games
from hunch.store.tournaments import tournaments


async def channel_deleted(tx: Tx, channel: int) -> None:
    """Forget the channel's rules and settings. Its race, parties and traps stop."""
    await stored_rules.clear(tx, channel, *await stored_rules.at(tx, channel))
    await _drop_from_settings(tx, channel)
    await racing.close_channel(tx, channel)
    await gathering.close_channel(tx, channel)
    await trying.close_channel(tx, channel)
    await results.channel_gone(tx, channel)
    await posts.channel_gone(tx, channel)


async def roles_deleted(tx: Tx, roles: Set[int]) -> None:
    """Take deleted roles off sale, and open to everyone whatever needed one of them to enter.

    A team whose role is deleted plays on with the members that it has.
    """
    await shop.roles_deleted(tx, roles)
    for tournament in await tournaments.live(tx):
        plan = teams.mark_deleted(tournament.plan, roles)
        if plan.entry_role in roles:
            plan = replace(plan, required_role_deleted=True)
            await outbox.log(tx, Logged(None, "entry_role_deleted", None, plan.channel))
        if plan != tournament.plan:
            await tournaments.save(tx, replace(tournament, plan=plan))
    for game_id, terms in await games.open_terms(tx, RaceTerms):
        if terms.entry_role in roles:
            saved = await dealing.load(tx, game_id)
            await games.save_terms(tx, saved, replace(terms, required_role_deleted=True))
            await outbox.log(tx, Logged(None, "entry_role_deleted", None, saved.channel))


async def channels_in_play(tx: Tx) -> set[int]:
    """List the channels and threads whose race, party or trap would stop if they were deleted."""
    open_games = await games.open_for(tx, games.EVERYONE) + await games.open_for(tx, games.TABLE)
    return {game.channel for game in open_games}


async def is_out_of_date(tx: Tx, channels: Set[int], roles: Set[int]) -> bool:
    """Return whether anything changed while the bot was away, given all the server now has."""
    gone = await _named_channels(tx) - channels or await _named_roles(tx) - roles
    return bool(gone) or await servers.left_at(tx) is not None


async def server_present(tx: Tx, channels: Set[int], roles: Set[int]) -> None:
    await servers.ensure(tx)
    for gone in await _named_channels(tx) - channels:
        await channel_deleted(tx, gone)
    await roles_deleted(tx, await _named_roles(tx) - roles)


async def server_left(tx: Tx) -> None:
    """Record that the bot was removed. Nothing is called off, as that would let a loser escape."""
    # Recording it twice would start its grace period again.
    if await servers.left_at(tx) is not None:
        return
    await servers.ensure(tx)
    await servers.mark_left(tx)
    await privacy.start_grace(tx)
    await deadlines.stop_all(tx)


async def joined_servers(tx: Tx, shards: Shards) -> list[int]:
    return await servers.joined(tx, shards)


async def _named_roles(tx: Tx) -> set[int]:
    plans = [tournament.plan for tournament in await tournaments.live(tx)]
    entry = [plan.entry_role for plan in plans]
    entry += [team.role for plan in plans for team in plan.teams if not team.deleted]
    entry += [terms.entry_role for _, terms in await games.open_terms(tx, RaceTerms)]
    return await shop.listed_roles(tx) | set(filter(None, entry))


async def _named_channels(tx: Tx) -> set[int]:
    settings = await servers.settings(tx)
    posted_in = (settings.log_channel, settings.recap_channel, settings.lobby_channel)
    named = (*settings.play_channels, *posted_in, *dict(settings.channel_languages))
    return {channel for channel in named if channel is not None}


async def _drop_from_settings(tx: Tx, gone: int) -> None:
    old = await servers.settings(tx)
    old = replace(old, log_channel=None) if old.log_channel == gone else old
    old = replace(old, recap_channel=None) if old.recap_channel == gone else old
    new = replace(
        old,
        play_channels=tuple(channel for channel in old.play_channels if channel != gone),
        channel_languages=tuple(own for own in old.channel_languages if own[0] != gone),
        lobby_channel=None if old.lobby_channel == gone else old.lobby_channel,
    )
    await server_settings.save(tx, None, old, new)
