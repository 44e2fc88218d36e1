"""A large SQLite file is checked whole only once the bot has started."""

from tests.support.history import grown


async def test_damage_deep_in_a_large_file_stops_the_bot_and_every_start_until_it_is_mended(host):
    sound = grown(host.database, 5).read_bytes()
    middle = len(sound) // 2
    host.database.write_bytes(sound[:middle] + b"\xff" * 9_000 + sound[middle + 9_000 :])
    status, output = await host.outcome(await host.launch("run"))
    assert (status, "is damaged" in output, "Traceback" in output) == (2, True, False)

    before = host.database.read_bytes()
    status, output = await host.outcome(await host.launch("run"))
    assert (status, "is damaged" in output, "Logged in" in output) == (2, True, False)
    assert host.database.read_bytes() == before

    host.database.write_bytes(sound)
    await host.stop(await host.start())
    assert not list(host.folder.glob("*-suspect"))
