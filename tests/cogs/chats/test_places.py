"""Each chat is a place of its own, which costs nothing while idle and is erased after a year."""

import json

from hunch.services.core.chats import MAX_OPENED_PER_DAY
from tests.support.chats import card_in, solve
from tests.support.economy import until_midnight
from tests.support.world import buttons, message_of, text

DAY = 86_400


def chats(world):
    return {-key for (key,) in world.sql("SELECT id FROM guild WHERE id < 0")}


async def sweep_after(world, seconds):
    await world.wait(seconds)
    await world.env.advance_time(61)


async def test_a_game_stays_in_the_place_where_it_began(world, alice, bob):
    dm, group = world.dm(alice), world.group_dm(alice, bob)
    foreign = world.foreign_channel(alice, bob)
    await alice.do("play", dm)

    for elsewhere in (group, foreign, world.channel):
        assert "Continue" not in buttons(await alice.do("hunch", elsewhere))
    await world.restart(down_for=60)

    assert "Continue" in buttons(await alice.do("hunch", dm))
    assert chats(world) == {dm.id}
    assert world.sql("SELECT id FROM guild WHERE left_at IS NOT NULL") == []


async def test_each_chat_has_its_own_daily(world, alice, bob):
    for chat in (world.group_dm(alice, bob), world.group_dm(alice, bob)):
        await alice.press(await alice.do("daily", chat), "Play it")
    assert len(set(world.sql("SELECT seed FROM game"))) == 2


async def test_a_member_may_open_only_so_many_chats_in_a_day(world, alice, bob):
    for _ in range(MAX_OPENED_PER_DAY):
        await alice.do("play", first := world.group_dm(alice, bob))
    chat = world.group_dm(alice, bob)
    await world.restart()

    assert "20 new chats within a day" in await alice.says("play", chat)
    assert chat.id not in chats(world)
    assert "⚠️" not in await alice.says("giveup", first)
    assert "⚠️" not in await alice.says("hunch", chat)
    await world.wait(DAY)
    assert "⚠️" not in await alice.says("play", chat)


async def test_a_members_chats_share_one_turn_at_the_database(world, alice, bob, monkeypatch):
    writes, keys = world.backend._writes, []
    acquire = writes.acquire
    monkeypatch.setattr(writes, "acquire", lambda key: keys.append(key) or acquire(key))
    for chat in (world.dm(alice), world.group_dm(alice, bob)):
        await alice.do("play", chat)
    assert keys == [-alice.id] * 2


async def test_a_chat_is_erased_after_a_year_without_play(world, alice, bob):
    idle, used = world.group_dm(alice, bob), world.dm(alice)
    for chat in (idle, used):
        await alice.do("play", chat)
        await alice.do("giveup", chat)
    await sweep_after(world, DAY)
    assert world.sql("SELECT id FROM guild WHERE opened_by IS NOT NULL") == []

    await sweep_after(world, 363 * DAY)
    assert chats(world) == {idle.id, used.id}
    await alice.do("play", used)
    await sweep_after(world, DAY)

    assert chats(world) == {used.id}
    assert not [rows for rows in world.dump().values() if -idle.id in {row[0] for row in rows}]


async def test_the_hosts_retention_reaches_idle_chats(world, alice):
    world.options["retention_days"] = 30
    await world.restart()
    await solve(alice, await alice.do("play", world.dm(alice)))
    await sweep_after(world, 29 * DAY)
    assert world.sql("SELECT * FROM move")
    await sweep_after(world, 2 * DAY)
    assert world.sql("SELECT * FROM move") == []


async def test_an_outage_breaks_no_streak_in_a_chat(world, alice):
    dm = world.dm(alice)
    for _ in range(2):
        await until_midnight(world, plus=12 * 3_600)
        await solve(alice, await alice.do("play", dm))
    await world.restart(down_for=2 * DAY)
    await solve(alice, await alice.do("play", dm))

    assert world.sql("SELECT played_days FROM member") == [(3,)]
    assert world.sql("SELECT * FROM outage WHERE guild_id < 0") == []


async def test_a_friend_without_the_app_exports_and_deletes_by_buttons(world, alice, bob):
    chat = world.group_dm(alice, bob)
    await alice.do("daily", chat)
    await solve(bob, await bob.press(card_in(chat, world), "Play it"))
    await world.redrawn()
    home = await bob.press(card_in(chat, world), "Home")
    if "Privacy" not in buttons(home):
        await bob.press(home, "Settings")
    await bob.press(home, "Privacy")
    assert "in which nobody plays" in text(home)

    (file,) = message_of(await bob.press(home, "Export")).attachments
    data = json.loads(await file.read())
    assert (data["chat"], len(data["game"])) == (str(chat.id), 1)

    await bob.press(home, "Delete…")
    await bob.press(home, "Delete everything")
    await world.redrawn()
    assert world.sql("SELECT * FROM member WHERE player_id = ?", bob.id) == []
    assert "bob" not in text(card_in(chat, world))


async def test_deleting_where_nothing_is_stored_opens_no_chat(world, alice):
    menu = await alice.do("privacy", world.dm(alice))
    await alice.press(menu, "Delete…")
    assert "is deleted" in text(await alice.press(menu, "Delete everything"))
    assert chats(world) == set()


async def test_privacy_reaches_what_a_server_kept_after_removing_the_bot(world, alice):
    chat = world.foreign_channel(alice)
    await alice.do("play", chat)
    world.sql("INSERT INTO guild (id, left_at) VALUES (?, ?)", chat.server.id, world.now)
    add = "INSERT INTO member (guild_id, player_id, name) VALUES (?, ?, 'alice')"
    world.sql(add, chat.server.id, alice.id)
    menu = await alice.do("privacy", chat)

    assert len(message_of(await alice.press(menu, "Export")).attachments) == 2
    assert "when I was a member of this server" in text(await alice.press(menu, "Delete…"))
    await alice.press(menu, "Delete everything")

    assert world.sql("SELECT * FROM member") == []
    assert world.sql("SELECT id FROM guild WHERE left_at IS NOT NULL") == [(chat.server.id,)]


async def test_a_chats_card_plays_no_game_of_the_server_that_has_since_added_the_bot(
    world, alice, monkeypatch
):
    chat = world.foreign_channel(alice)
    await alice.do("daily", chat)
    old, rewrite = card_in(chat, world), chat.rewrite_interaction

    def with_the_bot(payload):
        rewrite(payload)
        payload["authorizing_integration_owners"] = chat.owners | {"0": str(chat.server.id)}

    monkeypatch.setattr(chat, "rewrite_interaction", with_the_bot)
    monkeypatch.setattr(world.bot.app, "is_member_of", lambda guild: True)

    assert "before I joined this server" in text(await alice.press(old, "Play it"))
    assert world.sql("SELECT id FROM game") == []


async def test_a_servers_post_plays_no_game_of_the_chat_once_the_bot_has_left(
    world, alice, monkeypatch
):
    chat = world.foreign_channel(alice)
    await alice.do("daily", chat)
    rewrite = chat.rewrite_interaction

    def as_a_plain_post(payload):
        rewrite(payload)
        del payload["message"]["interaction_metadata"]

    monkeypatch.setattr(chat, "rewrite_interaction", as_a_plain_post)

    assert "Type" not in buttons(await alice.press(card_in(chat, world), "Play it"))
    assert world.sql("SELECT id FROM game") == []
