"""What happens to a server while the database is away is recorded once it is back."""

from contextlib import contextmanager

import pytest

from hunch.services.core.backend import NO_GUILD, Backend, Busy, StorageUnavailable
from hunch_cogs.core import backlog
from tests.support.economy import sell
from tests.support.events import happen, rejoin
from tests.support.privacy import GRACE

RETRY = backlog.RETRY_SECONDS + 1


@contextmanager
def database_away(error=StorageUnavailable):
    """For every server's rows. The bot can still start."""

    def failing(real):
        async def method(backend, guild, *arguments):
            if guild != NO_GUILD:
                raise error
            return await real(backend, guild, *arguments)

        return method

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Backend, "read", failing(Backend.read))
        patch.setattr(Backend, "write", failing(Backend.write))
        yield


@pytest.mark.parametrize("error", [StorageUnavailable, Busy])
@pytest.mark.parametrize("bot_is", ["up", "down"])
async def test_a_removal(world, alice, bot_is, error):
    await alice.do("play")
    with database_away(error):
        await happen(world, bot_is, "remove_guild", world.guild.id)
        await world.wait(RETRY)
    assert world.sql("SELECT left_at FROM guild") == [(None,)]
    await world.wait(RETRY)
    assert world.sql("SELECT left_at FROM guild") != [(None,)]


@pytest.mark.parametrize("bot_is", ["up", "down"])
async def test_a_return_saves_the_servers_data(world, alice, bot_is):
    await alice.win()
    kept = world.env.backend.guilds[world.guild.id]
    await world.change("remove_guild", kept.id)
    with database_away():
        await rejoin(world, kept, bot_is)
    await world.wait(RETRY)
    await world.wait(2 * GRACE)
    assert alice.coins == 70


async def test_a_removal_that_a_return_has_overtaken_is_not_recorded(world, alice):
    await alice.win()
    kept = world.env.backend.guilds[world.guild.id]
    with database_away():
        await world.change("remove_guild", kept.id)
    await rejoin(world, kept)
    await world.wait(RETRY)
    assert world.sql("SELECT left_at FROM guild") == [(None,)]


async def test_a_return_that_a_removal_has_overtaken_is_not_recorded(world, alice):
    await alice.win()
    kept = world.env.backend.guilds[world.guild.id]
    await world.change("remove_guild", kept.id)
    with database_away():
        await rejoin(world, kept)
    await world.change("remove_guild", kept.id)
    await world.wait(RETRY)
    assert world.sql("SELECT left_at FROM guild") != [(None,)]


async def test_a_deleted_channel_and_role(world, admin):
    doomed = world.guild.create_text_channel("doomed")
    await admin.do("settings", log_channel=doomed)
    role = await sell(world)
    assert len(world.sql("SELECT * FROM listing")) == 1
    with database_away():
        await world.change("delete_channel", doomed.id)
        await world.change("delete_role", world.guild.id, role.id)
    await world.wait(RETRY)
    assert "**Log channel:** none" in await admin.says("settings")
    assert world.sql("SELECT * FROM listing") == []


async def test_past_the_limit_a_change_waits_for_the_next_start(world, admin, monkeypatch):
    monkeypatch.setattr(backlog, "MAX_WAITING", 1)
    first, second = (world.guild.create_text_channel(name) for name in ("first", "second"))
    await admin.do("settings", allow_channel=first, log_channel=second)
    with database_away():
        for channel in (first, second):
            await world.change("delete_channel", channel.id)
    await world.wait(RETRY)
    shown = await admin.says("settings")
    assert (str(first.id) in shown, str(second.id) in shown) == (False, True)
    await world.restart()
    assert str(second.id) not in await admin.says("settings")
