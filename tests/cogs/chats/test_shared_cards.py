"""The daily, duels, traps and parties in a chat, where the bot speaks only through interactions."""

import discord
import pytest
from aiohttp import ClientError

from hunch.store import parties
from tests.support.chats import TOKEN_LIFE, card_in, cards_in, enter, solve
from tests.support.duels import stages
from tests.support.taps import numbers
from tests.support.world import buttons, components, message_of, text

DAY = 86_400


@pytest.fixture
def chat(world, alice, bob):
    return world.group_dm(alice, bob)


@pytest.fixture(autouse=True)
def privacy_may_be_forced(pseudo_languages):
    pseudo_languages.forces_privacy = True


async def open_coop(world, chat, alice, bob):
    await alice.do("party", chat, kind="coop")
    await bob.press(card_in(chat, world), "Join")
    await alice.press(card_in(chat, world), "Start")
    await world.redrawn()


async def miss_at_the_table(member, shown):
    secret = member.world.game(1).truth.secret
    await member.press(shown, str(max(numbers(shown), key=lambda n: abs(n - secret))))
    await member.world.redrawn()


async def party_in(chat, world):
    return await world.backend.read(-chat.id, parties.load, 1)


def party_stage(world):
    return world.sql("SELECT stage FROM party")[-1][0]


@pytest.mark.parametrize("kind", ["group_dm", "foreign_channel"])
async def test_one_card_starts_the_daily_and_shows_everyones_strips(world, alice, bob, kind):
    chat = getattr(world, kind)(alice, bob)
    reply = await alice.do("daily", chat)
    assert not reply.response.ephemeral
    assert buttons(reply) == ["Play it", "Home"]

    for member in (bob, alice):
        board = await member.press(card_in(chat, world), "Play it")
        assert message_of(board).ephemeral
        await solve(member, board)
        await world.redrawn()

    (shown,) = cards_in(chat, world)
    assert "Solved by 2 of 2" in shown
    assert "alice" in shown
    assert "bob" in shown
    assert len(set(world.sql("SELECT seed FROM game"))) == 1


@pytest.mark.parametrize("cause", ["age", "restart"])
async def test_a_card_that_could_not_be_redrawn_is_right_at_the_next_press(
    world, chat, alice, bob, cause
):
    await alice.do("daily", chat)
    board = await bob.press(card_in(chat, world), "Play it")
    await (world.wait(TOKEN_LIFE + 1) if cause == "age" else world.restart())
    await solve(bob, board)
    await world.redrawn()
    assert "Nobody has finished" in text(card_in(chat, world))

    await world.restart()
    home = await alice.press(card_in(chat, world), "Home")

    assert message_of(home).ephemeral
    (shown,) = cards_in(chat, world)
    assert "Solved by 1 of 1" in shown


async def test_an_old_copy_that_could_not_be_deleted_goes_at_its_next_press(
    world, chat, alice, bob
):
    await alice.do("daily", chat)
    await alice.do("daily", chat)
    (old,) = world.posts(chat)
    await world.restart()
    await alice.do("daily", chat)
    assert len(cards_in(chat, world)) == 2

    board = await bob.press(old, "Play it")

    assert "Type" in buttons(board)
    assert [post.id for post in world.posts(chat)] > [old.id]


async def test_the_daily_opens_at_once_in_a_dm_and_posts_nothing(world, alice):
    dm = world.dm(alice, installed=False)
    await solve(alice, await alice.do("daily", dm))
    await world.redrawn()
    assert world.posts(dm) == []


async def test_a_friend_without_the_app_plays_a_duel_to_its_end(world, chat, alice, bob):
    offer = await alice.do("duel", chat, member=bob)
    assert not offer.response.ephemeral
    sent = world.env.http_requests[-1].json["data"]
    assert list(map(int, sent["allowed_mentions"]["users"])) == [bob.id]

    bobs = await bob.press(card_in(chat, world), "Accept")
    await world.redrawn()
    alices = await alice.press(card_in(chat, world), "Open my board")
    await solve(bob, bobs)
    await solve(alice, await enter(alice, alices, alice.wrong))
    await world.wait(5)

    (result,) = cards_in(chat, world)
    assert "bob" in result.partition("beats")[0]
    assert not (await alice.press(card_in(chat, world), "Rematch")).response.ephemeral
    assert stages(world) == ["finished", "offered"]


async def duel_with_an_unseen_round(world, chat, alice, bob):
    """Reach a second round that the chat cannot be shown."""
    await alice.do("duel", chat, member=bob, best_of=3)
    bobs = await bob.press(card_in(chat, world), "Accept")
    await world.redrawn()
    alices = await alice.press(card_in(chat, world), "Open my board")
    await world.restart()
    chat.private_followups = True
    over = await solve(bob, bobs)
    await solve(alice, await enter(alice, alices, alice.wrong))
    await world.wait(5)
    assert "Round 1 is on" in text(card_in(chat, world))
    await solve(bob, await bob.press(await bob.press(over, "Continue"), "Start round 2"))


async def test_a_round_that_the_chat_could_not_see_waits_for_the_next_press(
    world, chat, alice, bob
):
    await duel_with_an_unseen_round(world, chat, alice, bob)
    await world.wait(3 * 3_600)
    assert stages(world) == ["playing"]

    await bob.press(card_in(chat, world), "Home")
    assert "Round 2 is on" in text(card_in(chat, world))
    await world.wait(590)
    assert stages(world) == ["playing"]
    await world.wait(30)
    assert stages(world) == ["finished"]


async def test_a_round_that_is_never_seen_is_called_off_and_not_lost(world, chat, alice, bob):
    await duel_with_an_unseen_round(world, chat, alice, bob)
    await world.wait(DAY + 10)
    await world.wait(5)
    assert stages(world) == ["void"]


async def test_a_round_that_was_shown_is_lost_on_time_in_spite_of_a_restart(
    world, chat, alice, bob
):
    await alice.do("duel", chat, member=bob, hours=2)
    board = await bob.press(card_in(chat, world), "Accept")
    await world.redrawn()
    await solve(bob, board)
    await world.redrawn()
    await world.restart(down_for=90)
    for seconds in (5, 5, 3 * 3_600, 5):
        await world.wait(seconds)

    assert stages(world) == ["finished"]


async def test_a_board_arrives_although_the_receipt_of_its_press_was_lost(
    world, chat, alice, bob, monkeypatch
):
    await alice.do("duel", chat, member=bob)
    defer = discord.InteractionResponse.defer

    async def lose_the_receipt(response, **how):
        monkeypatch.setattr(discord.InteractionResponse, "defer", defer)
        await defer(response, **how)
        response._response_type = None
        raise ClientError

    monkeypatch.setattr(discord.InteractionResponse, "defer", lose_the_receipt)

    assert "Type" in buttons(await bob.press(card_in(chat, world), "Accept"))


async def test_an_untrue_card_whose_duel_is_forgotten_goes_at_its_next_press(
    world, chat, alice, bob
):
    await alice.do("duel", chat, member=bob, hours=24)
    for seconds in (DAY + 10, 5, 7 * DAY):
        await world.wait(seconds)
    await alice.do("play", chat)
    await world.wait(DAY + 10)
    await world.env.advance_time(61)
    assert world.sql("SELECT id FROM duel") == []

    await bob.press(card_in(chat, world), "Accept")
    await world.redrawn()

    assert cards_in(chat, world) == []


async def test_a_panel_is_kept_up_although_the_partys_card_is_out_of_reach(world, alice):
    dm = world.dm(alice)
    await alice.do("party", dm, kind="coop")
    await alice.press(card_in(dm, world), "Start")
    await world.redrawn()
    await world.restart()
    panel = await alice.do("guess", dm, number="1" if world.game(1).truth.secret > 50 else "100")
    before = text(panel)

    for _ in range(3):
        await world.wait(5)

    assert text(panel) != before


async def test_nothing_public_follows_from_a_command_that_holds_a_guess(world, chat, alice, bob):
    await alice.do("party", chat, kind="versus")
    await bob.press(card_in(chat, world), "Join")
    await alice.press(card_in(chat, world), "Start")
    await world.redrawn()
    await world.restart()

    reply = await alice.hit(chat)
    await world.redrawn()

    assert all(message.ephemeral for message in [reply.response, *reply.followups])


async def test_nothing_public_follows_from_the_command_that_holds_a_traps_number(
    world, chat, alice, bob
):
    reply = await alice.do("trap", chat, number="73", lies="2")
    await world.redrawn()
    assert "**73**" in text(reply)
    assert world.posts(chat) == []

    await alice.press(reply, "Share")
    assert "**73**" not in text(card_in(chat, world))

    await solve(bob, await bob.press(card_in(chat, world), buttons(card_in(chat, world))[0]))
    await world.redrawn()

    (shown,) = cards_in(chat, world)
    assert "fooled 0 of 1" in shown


@pytest.mark.parametrize("hidden", [False, True])
async def test_a_party_keeps_one_card_whether_or_not_follow_ups_are_public(
    world, chat, alice, bob, hidden
):
    chat.private_followups = hidden
    await open_coop(world, chat, alice, bob)
    before = card_in(chat, world)
    await bob.chats(chat)

    await miss_at_the_table(alice, before)

    (shown,) = cards_in(chat, world)
    assert f"<@{bob.id}>) guesses now" in shown
    assert (card_in(chat, world).id == before.id) == hidden
    await enter(bob, card_in(chat, world), world.game(1).truth.secret)
    await world.redrawn()
    (shown,) = cards_in(chat, world)
    assert "together" in shown


async def test_a_turn_that_the_chat_can_see_still_runs_out(world, chat, alice, bob):
    await open_coop(world, chat, alice, bob)
    await world.wait(50)
    assert f"<@{bob.id}>) guesses now" in text(card_in(chat, world))


@pytest.mark.parametrize("kind", ["coop", "versus", "mole"])
async def test_nobody_misses_a_turn_while_the_card_is_out_of_reach(world, chat, alice, bob, kind):
    await alice.do("party", chat, kind=kind)
    await bob.press(card_in(chat, world), "Join")
    await alice.press(card_in(chat, world), "Start")
    await world.redrawn()
    await world.restart(down_for=20)
    await world.wait(5)
    if kind == "versus":  # Its card shows no time, so it is true until the first turn is missed.
        await world.wait(100)

    async def state():
        return await party_in(chat, world), world.sql("SELECT count(*) FROM move")

    before = await state()
    for _ in range(4):
        await world.wait(600)
    assert await state() == before

    await bob.press(card_in(chat, world), "Home")
    await world.wait(40)
    assert await state() == before
    await world.wait(55)
    assert await state() != before


async def test_a_party_that_nobody_comes_back_to_ends_and_leaves_no_timer(world, chat, alice, bob):
    await open_coop(world, chat, alice, bob)
    await world.restart(down_for=20)
    await world.wait(5)
    await world.wait(100)
    await world.wait(DAY + 10)

    assert party_stage(world) == "over"
    assert world.sql("SELECT * FROM deadline") == world.sql("SELECT * FROM outbox") == []
    await bob.press(card_in(chat, world), "Home")
    await world.redrawn()
    (shown,) = cards_in(chat, world)
    assert "The party was stopped" in shown


@pytest.mark.slow
async def test_the_largest_party_cards_have_room_for_home(world, alice):
    friends = [world.member(f"friend{n}") for n in range(7)]
    for kind in ("mole", "versus", "coop"):
        chat = world.group_dm(alice, *friends)
        await alice.do("party", chat, kind=kind)
        for friend in friends:
            await friend.press(card_in(chat, world), "Join")
        await alice.press(card_in(chat, world), "Start")
        for _ in range(8):
            assert "home" in [c.get("custom_id") for c in components(card_in(chat, world))]
            await world.wait(46)


@pytest.mark.parametrize(
    ("command", "options"),
    [("party", {"kind": "mole"}), ("duel", {}), ("trap", {"number": "7"}), ("daily", {})],
)
async def test_where_replies_are_private_it_says_so_and_offers_play_alone(
    world, alice, bob, command, options
):
    chat = world.foreign_channel(alice, bob)
    chat.forces_private = True

    async def start():
        reply = await alice.do(command, chat, **options)
        return await alice.press(reply, "Share") if command == "trap" else reply

    told = await start()
    await world.wait(5)

    assert "Discord shows my replies here only to you" in text(told)
    assert world.posts(chat) == []
    assert world.sql("SELECT * FROM deadline") == world.sql("SELECT * FROM post") == []
    assert "found" in text(await solve(alice, await alice.press(told, "Daily"))).lower()
    chat.forces_private = False
    assert not (await start()).response.ephemeral


@pytest.mark.parametrize(("command", "options"), [("duel", {}), ("trap", {"number": "7"})])
async def test_a_game_that_needs_a_friend_is_refused_in_a_dm(world, alice, command, options):
    assert "Only you and I are here" in await alice.says(command, world.dm(alice), **options)
    assert world.sql("SELECT id FROM guild WHERE id < 0") == []


async def test_a_result_is_posted_only_when_its_player_shares_it(world, chat, alice):
    result = await alice.win(where=chat, twist="liar")
    await world.redrawn()
    assert cards_in(chat, world) == []

    await alice.press(result, "Share")

    assert "alice" in text(card_in(chat, world))
