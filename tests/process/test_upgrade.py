"""The real process starts on a database of each release."""

from pathlib import Path

import pytest

from tests.support.releases.stored import DUMPS, FILES, restore, unpack


@pytest.mark.parametrize("release", range(len(FILES)), ids=[file.stem for file in FILES])
async def test_the_bot_upgrades_a_released_database_and_plays_on(either_host, discord, release):
    host = either_host
    if isinstance(host.database, Path):
        unpack(host.database, FILES[release])
    else:
        restore(host.database, DUMPS[release])
    ((games,),) = host.sql("SELECT count(*) FROM game")
    bot = await host.start()
    await discord.ask("play", high=10**9)
    assert "29 attempts left" in await discord.ask("guess", number="1")
    await host.until("SELECT 1 FROM deadline WHERE subject = 'posts' AND due = 0", [])
    await host.stop(bot)
    assert host.sql("SELECT count(*) FROM game")[0][0] > games
    assert await host.audit() == 0
