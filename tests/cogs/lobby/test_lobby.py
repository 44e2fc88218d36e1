import pytest

from hunch.services.core.posts import RETRY_SECONDS
from hunch.services.games.modes.race import RESTART_SECONDS
from hunch.services.games.race_terms import Options
from hunch.services.races import racing
from hunch.services.servers import settings
from hunch.services.servers.lobby import CHECK_SECONDS, IDLE_CHECK_SECONDS, MOVE_SECONDS
from hunch_cogs.races.boards import REDRAW_SECONDS
from tests.support.cards import WORST_NAME, check_card
from tests.support.channel import edits_capped, lobby, race, rolled, sent, win_race
from tests.support.economy import erase
from tests.support.events import happen
from tests.support.tournaments import Cup
from tests.support.world import buttons, text


async def open_lobby(world, **race_options):
    assert "saved" in await world.admin.says("settings", lobby_channel=world.channel)
    if race_options:
        assert "race is on" in await world.admin.says("race start", **race_options)


def a_miss(world):
    secret = str(race(world).truth.secret)
    return next(label for label in buttons(lobby(world)) if label.isdigit() and label != secret)


async def test_a_lobby_with_no_race_leads_to_private_games(world, alice, bob):
    await open_lobby(world)
    assert buttons(lobby(world)) == ["Play", "Daily", "Party", "Home"]
    for member, way in ((alice, "Play"), (bob, "Daily")):
        board = await member.press(lobby(world), way)
        assert board.ephemeral
        assert "Give up" in buttons(board)
    assert len(world.posts()) == 1


@pytest.mark.parametrize("order", [1, -1])
async def test_one_transaction_opens_the_lobby_and_its_race_with_one_post(world, admin, order):
    steps = [
        (settings.change, settings.Changes(lobby_channel=world.channel.id)),
        (racing.start, Options(repeat=True)),
    ]

    async def set_up(tx, caller):
        for use_case, argument in steps[::order]:
            await use_case(tx, caller, argument)

    assert await world.at_once((admin, set_up)) == [None]
    await world.wait(2)
    assert {"50", "Play"} <= set(buttons(lobby(world)))
    assert sent(world) == 1


async def test_races_are_played_on_the_one_card_which_tells_of_the_next(world, alice, bob):
    await open_lobby(world, repeat=True)
    first = lobby(world).id
    assert (await alice.press(lobby(world), a_miss(world))).ephemeral
    await world.wait(REDRAW_SECONDS + 1)
    assert "1 guess" in text(lobby(world))
    await win_race(bob)
    await world.redrawn()
    assert "**bob** won race 1" in text(lobby(world))
    assert "The next race starts" in text(lobby(world))
    await world.wait(RESTART_SECONDS + 1)
    assert "0 guesses" in text(lobby(world))
    ((line,),) = await rolled(world)
    assert "**bob** won race 1" in line
    assert (lobby(world).id, sent(world)) == (first, 2)
    await erase(bob)
    assert await rolled(world) == []
    assert "bob" not in text(lobby(world))


async def test_the_fullest_card_fits_and_follows_a_tournament(world, admin):
    for twist in ("liar", "drift", "shift", "chaos"):
        await admin.do("twist on", name=twist)
    await open_lobby(world, repeat=True, prize="5")
    cup = await Cup.announced(world, "arena", name=WORST_NAME)
    late = world.member("late", nick=WORST_NAME)
    await win_race(late)
    await world.wait(RESTART_SECONDS + 1)
    assert "You are in" in text(await late.press(check_card(lobby(world)), "Join"))
    await cup.host("start")
    await world.redrawn()
    assert "round 1" in text(await late.press(check_card(lobby(world)), "Play my round"))
    await cup.host("pause")
    await world.redrawn()
    assert "is paused" in text(lobby(world))
    await cup.host("cancel")
    await world.redrawn()
    assert "🏆" not in text(lobby(world))


async def test_it_comes_back_from_under_results_but_not_at_once(world, admin, alice):
    await admin.do("settings", results="full")
    await open_lobby(world)
    for _ in range(3):
        await alice.win(misses=2)
    await world.wait(CHECK_SECONDS + 1)
    assert world.posts()[0].id == lobby(world).id
    await world.wait(MOVE_SECONDS + 1)
    assert world.posts()[-1].id == lobby(world).id


async def test_it_comes_back_from_under_talk_and_otherwise_stays(world, alice):
    await open_lobby(world)
    await world.wait(IDLE_CHECK_SECONDS + 1)
    assert sent(world) == 1
    await alice.actor.send(world.channel, "hello")
    for _ in range(2):
        await world.wait(IDLE_CHECK_SECONDS + 1)
        assert (world.posts()[-1].id, sent(world)) == (lobby(world).id, 2)


@pytest.mark.parametrize("in_a_lobby", [True, False])
@pytest.mark.parametrize("results", ["full", "off"])
async def test_a_race_that_nobody_plays_posts_nothing(world, admin, in_a_lobby, results):
    await admin.do("settings", results=results)
    if in_a_lobby:
        await open_lobby(world)
    await admin.do("race start", repeat=True, minutes=40, clue_minutes=60)
    for _ in range(3):
        await world.wait(40 * 60 + 1)
        await world.wait(RESTART_SECONDS + 2)
    assert "Game 4" in text(world.posts()[0])
    assert sent(world) == 1
    await world.wait(40 * 60 + 1)
    await admin.do("race stop")
    await world.wait(2)
    assert "50" not in buttons(world.posts()[0])


async def test_it_outlives_a_restart_and_its_own_deletion(world, alice):
    await open_lobby(world, repeat=True)
    await world.restart(down_for=30)
    await alice.press(lobby(world), a_miss(world))
    await world.wait(REDRAW_SECONDS + 1)
    assert ("1 guess" in text(lobby(world)), sent(world)) == (True, 1)
    await world.admin.do("race stop")
    await world.change("delete_message", world.channel.id, lobby(world).id)
    await world.wait(IDLE_CHECK_SECONDS + 1)
    assert "Race 1 was stopped" in text(lobby(world))


async def test_where_edits_are_capped_only_a_card_in_use_is_posted_again(world, alice, monkeypatch):
    await open_lobby(world, repeat=True, clue_minutes=600)
    with edits_capped(monkeypatch):
        await world.wait(IDLE_CHECK_SECONDS + 1)
        assert sent(world) == 1
        await alice.press(lobby(world), a_miss(world))
        await world.wait(RETRY_SECONDS + 1)
    assert ("1 guess" in text(lobby(world)), sent(world)) == (True, 2)


async def test_a_race_has_a_board_of_its_own_only_without_the_lobby(world, admin):
    other = world.guild.create_text_channel("other")
    await admin.do("race start")
    await open_lobby(world)
    await world.redrawn()
    assert [post.id for post in world.posts()] == [lobby(world).id]
    await admin.do("settings", lobby_channel=other)
    await world.redrawn()
    (board,) = world.posts()
    assert {"50", "Daily"} & set(buttons(board)) == {"50"}
    assert "50" not in buttons(lobby(world, other))
    assert "contradict" in await admin.says("settings", lobby_channel=other, lobby_off=True)
    await admin.do("settings", lobby_off=True)
    assert world.posts(other) == world.sql("SELECT * FROM deadline WHERE subject = 'lobby'") == []


@pytest.mark.parametrize("bot_is", ["up", "down"])
async def test_the_lobby_and_its_race_go_with_their_channel(world, admin, bot_is):
    other = world.guild.create_text_channel("other")
    await open_lobby(world, repeat=True)
    await happen(world, bot_is, "delete_channel", world.channel.id)
    await world.wait(RESTART_SECONDS + 2)
    assert "**Lobby:** none" in await admin.says("settings", other)
    assert world.sql("SELECT * FROM deadline") == world.sql("SELECT * FROM post") == []


async def test_a_lobby_needs_a_play_channel_that_the_bot_can_post_in(world, admin):
    other = world.guild.create_text_channel("other")
    await admin.do("settings", allow_channel=world.channel)
    assert "Games cannot start" in await admin.says("settings", lobby_channel=other)
    await open_lobby(world)
    await world.mute_bot()
    assert "For the lobby in" in await admin.says("permissions", other)
    await admin.do("settings", lobby_off=True)
    assert "Send Messages" in await admin.says("settings", lobby_channel=world.channel)
