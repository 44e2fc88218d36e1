import asyncio
import logging
import re
from types import SimpleNamespace

import discord
import pytest

from hunch.services.core.backend import Busy
from hunch.services.races import typed_guesses
from hunch.settings import TypedGuesses
from hunch_cogs.races import messages
from hunch_cogs.races.boards import REDRAW_SECONDS
from hunch_cogs.races.reactions import (
    BACKOFF_SECONDS,
    MAX_PER_SECOND,
    MAX_WAIT_SECONDS,
    MAX_WAITING,
    Reactions,
)
from tests.support.economy import open_log
from tests.support.world import text

BILLION = 10**9
CHAT = [
    *("I have 2 cats", "lol 50", "50 lol", "one", "5m", "+1", "-1", "100%", "12:30", "<3", "2/3"),
    *("...", "🎉", "50 " * 600, "||50||", "<@1> 50", "<#50>"),
]


async def set_to(world, setting):
    world.options["typed_guesses"] = TypedGuesses(setting)
    await world.restart()


async def start(world, setting="all", where=None, **options):
    await set_to(world, setting)
    assert "race is on" in await world.admin.says("race start", where, high=BILLION, **options)


def signs(world, message):
    stored = world.env.backend.get_message(message.channel.id, message.id)
    return "".join(reaction.emoji for reaction in stored.reactions)


async def say(member, words, where=None, **more):
    """The reactions that the message gets."""
    sent = await member.actor.send(where or member.world.channel, str(words), **more)
    return signs(member.world, sent)


async def burst(world, *said):
    """Messages that all arrive before the first is answered."""
    backend = world.env.backend
    sent = [backend.create_message(world.channel.id, who.id, str(words)) for who, words in said]
    await world.env.settle()
    return ["".join(reaction.emoji for reaction in message.reactions) for message in sent]


def guesses(world):
    rows = world.sql("SELECT guess FROM move WHERE guess IS NOT NULL ORDER BY game_id, position")
    return [guess for (guess,) in rows]


async def test_typed_numbers_are_answered_by_reaction_and_win_the_prize(world, alice, bob):
    await start(world, prize="900")
    assert (await say(alice, 1), await say(bob, "1,000,000,000?")) == ("⬆️", "⬇️")
    await world.wait(5)
    assert "2 guesses" in text(world.posts()[0])
    assert await say(bob, world.game(1).truth.secret) == "✅"
    assert ("bob won" in text(world.posts()[-1]), bob.coins) == (True, 900)
    assert await say(alice, 5) == ""


async def test_a_miss_in_a_hunt_tells_nothing(world, alice):
    await start(world, hints=False)
    assert await say(alice, 1) == "✖️"


async def test_each_refusal_has_its_sign_and_changes_nothing(world, alice):
    role = world.guild.create_role("Racers")
    carol, dave = world.member("carol", roles=[role]), world.member("dave", roles=[role])
    await start(world, required_role=role)
    await say(carol, 1)
    before = world.dump()
    tries = [(carol, 2), (dave, 1), (dave, BILLION + 1), (dave, "9" * 32), (dave, "1.000")]
    found = [await say(*pair) for pair in (*tries, (alice, 2))]
    assert (found, world.dump()) == (["⏳", "🔁", "↔️", "↔️", "❓", "🚫"], before)


async def test_typing_and_commands_share_one_cooldown(world, alice):
    await start(world)
    await say(alice, 1)
    assert "Not so fast" in await alice.says("guess", number="2")
    await world.wait(5)
    await alice.do("guess", number="2")
    assert (await say(alice, 3), guesses(world)) == ("⏳", [1, 2])


async def test_chat_is_no_guess_and_costs_no_database_job(world, alice, bob, monkeypatch, caplog):
    await start(world)
    caplog.set_level(logging.DEBUG, "hunch_cogs")
    question = await bob.actor.send(world.channel, "How old is your cat?")
    with monkeypatch.context() as patched:
        patched.setattr(world.backend, "database", None)
        for words in CHAT:
            assert await say(alice, words) == "", words
        assert await say(alice, 12, reply_to=question) == ""
        assert await say(alice, 12, attachments=[("cat.txt", b"cat")]) == ""
    assert await say(alice, f"{world.bot.user.mention} hello") == ""
    assert (guesses(world), caplog.text) == ([], "")


async def test_a_number_with_emoji_is_a_guess(world):
    await start(world)
    for name, said in enumerate(("41🙏", "4️⃣ 2️⃣", "43 <:pray:123456789012345678>", "44।", "4🙏5")):
        await say(world.member(f"racer {name}"), said)
    assert guesses(world) == [41, 42, 43, 44]


async def test_a_mention_of_the_bots_role_gets_a_sign_that_the_board_explains(world, alice):
    await start(world, "mentions")
    own, other = world.guild.create_role("Hunch"), world.guild.create_role("Racers")
    await world.env.settle()
    # The simulator has no roles that belong to a bot.
    world.bot.guilds[0].get_role(own.id).tags = discord.RoleTags({"bot_id": world.bot.user.id})
    assert await say(alice, f"{own.mention} 50") == "🏷️"
    assert await say(alice, f"{other.mention} 50") == ""
    assert await say(alice, f"{own.mention} 50", world.guild.create_text_channel("chat")) == ""
    assert guesses(world) == []
    assert "🏷️ you picked my role" in text(world.posts()[0])


async def test_edits_bots_and_webhooks_never_guess(world, alice):
    await start(world)
    await alice.actor.edit(await alice.actor.send(world.channel, "hm"), "50")
    await world.guild.add_member(world.env.create_user("bot", bot=True)).send(world.channel, "51")
    await world.guild.create_webhook(world.channel).send("52")
    sent = await alice.actor.send(world.channel, "53")
    await world.wait(5)
    await alice.actor.edit(sent, "54")
    assert guesses(world) == [53]


async def test_a_number_outside_the_races_channel_writes_nothing(world, alice):
    await start(world)
    elsewhere = [world.guild.create_text_channel("chat"), world.thread(world.channel)]
    await alice.do("play", elsewhere[0])
    before = world.dump(), world.sql("SELECT * FROM interaction")
    assert [await say(alice, n, where) for where in elsewhere for n in (50, "1.000")] == [""] * 4
    assert (world.dump(), world.sql("SELECT * FROM interaction")) == before


async def test_a_race_in_a_thread_takes_typed_guesses(world, alice):
    thread = world.thread(world.channel)
    await start(world, where=thread)
    assert (await say(alice, 1, thread), await say(alice, 2)) == ("⬆️", "")


@pytest.mark.parametrize(("setting", "bare"), [("mentions", []), ("all", [9])])
async def test_a_mention_may_spell_its_number(world, setting, bare):
    await start(world, setting)
    me = world.bot.user.mention
    for words in (f"{me} 1", f"2 {me}", f"{me}, three", f"{me} 4k", f"{me} is it 5", "9"):
        await say(world.member("someone"), words)
    assert guesses(world) == [1, 2, 3, 4_000, *bare]


async def test_a_reply_to_the_board_is_spoken_to_the_bot(world, alice):
    await start(world)
    assert (await say(alice, "ten", reply_to=world.posts()[0]), guesses(world)) == ("⬆️", [10])


@pytest.mark.parametrize(("held_up", "sent"), [(0, MAX_WAITING), (MAX_WAIT_SECONDS + 1, 1)])
async def test_a_channels_queue_is_short_and_drops_what_is_stale_but_never_a_win(
    world, held_up, sent
):
    now, taken, answered = [0], asyncio.Event(), []

    async def add_reaction(sign):
        await taken.wait()
        answered.append(sign)

    reactions = Reactions(SimpleNamespace(clock=lambda: now[0]))
    guild = world.bot.get_guild(world.guild.id)
    message = SimpleNamespace(channel=world.channel, author=world.alice, add_reaction=add_reaction)
    adding = asyncio.gather(*(reactions.add(message, guild, n, always=n == 15) for n in range(16)))
    await asyncio.sleep(0)
    now[0] += held_up
    taken.set()
    await adding
    assert answered == [*range(sent), 15]


async def test_a_message_counts_once_even_if_refused_and_over_a_restart(world, alice):
    await start(world)
    sent = [await alice.actor.send(world.channel, number) for number in ("1", "2")]
    await world.wait(5)
    await world.restart()
    for message in sent:
        stored = world.env.backend.get_message(world.channel.id, message.id)
        await world.change("announce_message_create", stored)
    assert (guesses(world), [signs(world, message) for message in sent]) == ([1], ["⬆️", "⏳"])


async def test_of_two_who_type_the_number_at_once_only_the_first_is_correct(world, alice, bob):
    await start(world, prize="900")
    secret = world.game(1).truth.secret
    first, second = await burst(world, (alice, secret), (bob, secret))
    assert (first, second in ("", "🏁"), alice.coins, bob.coins) == ("✅", True, 900, 0)


async def test_the_number_typed_after_time_is_up_is_not_correct(world, alice):
    await start(world, minutes=1)
    world.sql("UPDATE deadline SET due = ? WHERE kind = 'time_up'", world.now - 1)
    assert (await say(alice, world.game(1).truth.secret), guesses(world)) == ("🏁", [])


async def test_past_the_bots_rate_the_board_alone_answers_but_a_win_gets_its_tick(world, alice):
    await start(world)
    crowd = range(1, MAX_PER_SECOND + 3)
    found = [await say(world.member(f"m{n}"), n) for n in crowd]
    assert found == ["⬆️"] * MAX_PER_SECOND + ["", ""]
    assert await say(alice, world.game(1).truth.secret) == "✅"
    assert guesses(world)[:-1] == list(crowd)


async def test_one_server_has_only_so_many_numbers_under_way(world, alice, bob, admin, monkeypatch):
    monkeypatch.setattr(messages, "MAX_UNDER_WAY", 2)
    await start(world)
    assert await burst(world, (alice, 1), (bob, 2), (admin, 3)) == ["⬆️", "⬆️", ""]
    assert (await say(admin, 4), guesses(world)) == ("⬆️", [1, 2, 4])


async def test_under_overload_a_typed_guess_is_dropped_before_any_work(world, alice, monkeypatch):
    await start(world)
    admission, outcomes = world.bot.app.dispatcher.admission, []
    world.bot.app.observers.append(lambda _name, outcome, _seconds: outcomes.append(outcome))
    with monkeypatch.context() as overloaded:
        overloaded.setattr(admission, "admit", lambda *_, **__: False)
        assert await say(alice, 1) == ""
    assert (await say(alice, 2), guesses(world)) == ("⬆️", [2])
    assert (outcomes, admission.under_way(world.guild.id)) == (["shed", "answered"], 0)


async def test_a_busy_database_is_shown_as_a_warning(world, alice, monkeypatch):
    async def busy(*_):
        raise Busy

    await start(world)
    monkeypatch.setattr(typed_guesses, "guess", busy)
    assert await say(alice, 1) == "⚠️"


async def test_after_a_refused_reaction_that_member_gets_none_for_a_while(world, alice, bob):
    await start(world, clue_minutes=60)
    world.env.inject_error("PUT", "*/reactions/*", status=403, code=90001)
    assert await say(alice, 1) == ""
    await world.wait(5)
    assert (await say(alice, 2), await say(bob, 3)) == ("", "⬆️")
    await world.wait(BACKOFF_SECONDS)
    assert (await say(alice, 4), guesses(world)) == ("⬆️", [1, 2, 3, 4])


@pytest.mark.parametrize("name", ["Add Reactions", "Read Message History"])
async def test_a_missing_permission_is_named_once_and_the_board_answers(world, admin, name, caplog):
    denied = discord.PermissionOverwrite(**{name.lower().replace(" ", "_"): False})
    quiet = world.guild.create_text_channel("quiet", overwrites={world.guild.default_role: denied})
    await world.env.settle()
    assert "I have all I need" in await admin.says("permissions", quiet)
    await start(world, where=quiet)
    last_logged = await open_log(world)
    assert re.findall(r"- \*\*(.+?)\*\*", await admin.says("permissions", quiet)) == [name]
    assert f"race in <#{quiet.id}> I lack **{name}**" in await admin.says("permissions")
    await say(world.alice, 1, quiet)
    await say(world.bob, 2, quiet)
    await world.wait(REDRAW_SECONDS + 1)
    assert "2 guesses" in text(world.posts(quiet)[0])
    assert f"give me **{name}** there" in last_logged()
    assert caplog.text.count(f"the bot lacks {name}") == 1
    assert not [call for call in world.env.http_requests if "/reactions/" in call.path]


@pytest.mark.parametrize(
    ("setting", "on_the_board", "reads"),
    [
        ("off", [], "reads no messages"),
        ("mentions", ["send me a number"], "reads only the messages that mention it"),
        ("all", ["type a number"], "reads each message"),
    ],
)
async def test_the_board_invite_and_privacy_card_follow_the_setting(
    world, alice, setting, on_the_board, reads
):
    await start(world, setting)
    assert re.findall(r"You can also (.+? number)", text(world.posts()[0])) == on_the_board
    assert reads in await alice.says("privacy")
    asked = discord.Permissions(int(re.search(r"permissions=(\d+)", world.bot.invite_link())[1]))
    assert asked.add_reactions == asked.read_message_history == (setting != "off")
    await say(alice, f"{world.bot.user.mention} 1")
    assert guesses(world) == ([] if setting == "off" else [1])
