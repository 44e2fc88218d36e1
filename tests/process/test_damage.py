"""The real command, with the default settings, on a database that is lost or damaged."""

from pathlib import Path

from hunch.database.sqlite import file as sqlite_file
from tests.support.databases import script
from tests.support.mishaps import zero_a_page
from tests.support.process.host import eventually


async def test_a_lost_database_stops_the_start_until_its_backup_is_restored(either_host, discord):
    host = either_host
    bot = await host.start()
    await eventually(lambda: any(host.folder.rglob("*-scheduled-*.db")))
    await host.stop(bot)
    (saved,) = host.folder.rglob("*-scheduled-*.db")
    if isinstance(host.database, Path):
        host.database.write_bytes(b"")
    else:
        script(host.database, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    status, output = await host.outcome(await host.launch("run"))
    assert (status, f"hunch restore {saved}" in output) == (2, True)

    assert (await host.outcome(await host.launch("restore", str(saved))))[0] == 0
    bot = await host.start()
    await discord.ask("play")
    await discord.ask("guess", number="50")
    await host.stop(bot)
    assert host.sql("SELECT count(*) FROM move WHERE game_id > 1000") == [(1,)]


async def test_damage_that_a_running_bot_meets_stops_it(host, discord):
    sqlite_file.prepare(host.database)
    bot = await host.start(HUNCH_BACKUP_HOURS="off")
    zero_a_page(host.database, "learner")
    host.sql("INSERT INTO meta VALUES ('so that no connection', 'trusts its cache')")
    await discord.ask("puzzle")
    status, output = await host.outcome(bot)
    assert (status, "is damaged" in output, "Traceback" in output) == (2, True, False)
