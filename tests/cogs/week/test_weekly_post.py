from datetime import timedelta

import pytest

from hunch.services import week
from hunch.services.core import outbox
from tests.support.cards import WORST_NAME, check_card
from tests.support.channel import win_race
from tests.support.daily import MONDAY, SUNDAY, TUESDAY, play_well, until
from tests.support.economy import DAY, erase, until_midnight
from tests.support.setup import Panel, set_up
from tests.support.tournaments import Cup
from tests.support.world import text

HEADING = "Last week's winners"
SILENT = 4096


@pytest.fixture
async def news(world, admin):
    """The channel of the recap, on a Sunday morning."""
    await until(world, SUNDAY)
    channel = world.guild.create_text_channel("news")
    await admin.do("settings", recap_channel=channel)
    return channel


def weekly(world, channel):
    return [check_card(post) for post in world.posts(channel) if HEADING in text(post)]


async def on_tuesday(world, channel):
    await world.wait(2)
    await until(world, TUESDAY)
    await world.wait(2)
    return weekly(world, channel)


async def long_win(member):
    """Win a game in the solver's own guesses, and not too soon to be the week's best."""
    for _ in range(9):
        await member.do("play", high=10_000)
        await play_well(member)
        if len(member.game.board.rows) >= 4:
            return


async def test_one_silent_post_names_each_winner_and_what_is_next(world, admin, alice, bob, news):
    await long_win(alice)
    await admin.do("race start")
    await win_race(world.member("carol"))
    cup = await Cup.started(world, "arena", rounds=1, name="@everyone **Cup**")
    await cup.play_all()
    await cup.run_out()
    await Cup.announced(world, "open", players=0, name="[Next](x.y)", start="in 5 days")
    await until(world, MONDAY)
    await bob.press(world.posts(news)[-1], "Play yesterday's")
    await bob.hit()
    await bob.win()
    assert weekly(world, news) == []

    (post,) = await on_tuesday(world, news)
    for said in (
        "**bob** won the week's dailies · 1 solved",
        "**alice** won the most points",
        "**carol** won the most race points",
        "p0 wins @\u200beveryone \\*\\*Cup\\*\\*",
        f"**alice** played the best game: {len(alice.game.board.rows)} guesses",
        "**\\[Next\\]\\(x.\u200by\\)** starts on",
    ):
        assert said in text(post)
    assert post.flags.value & SILENT and not post.raw_mentions
    assert "is ready" in (recap := text(world.posts(news)[-1])) and "👑" not in recap
    assert "You are in" in text(await bob.press(post, "Join"))
    assert "ccuracy" in text(await bob.press(post, "Review"))


async def test_it_is_posted_once_and_a_week_with_no_play_posts_nothing(world, alice, news):
    await alice.do("play")
    await alice.miss()
    assert "Nobody won" in text((await on_tuesday(world, news))[0])
    assert len(await on_tuesday(world, news)) == 1


async def test_the_best_game_is_the_most_accurate_and_not_the_luckiest(world, alice, bob, news):
    await bob.win()
    await bob.win(misses=4, high=10_000)
    await long_win(alice)
    await alice.win(misses=5, high=10_000)
    (post,) = await on_tuesday(world, news)
    assert "**alice** played the best game" in text(post) and "of 100." in text(post)


@pytest.mark.slow
async def test_whoever_left_was_unranked_or_deleted_their_data_gives_way(world, admin, news):
    left, unranked, erased = (world.member(name) for name in ("left", "unranked", "erased"))
    for wins, member in enumerate((world.member("p", nick=WORST_NAME), erased, unranked, left), 1):
        for _ in range(wins):
            await member.win()
    await world.change("remove_member", world.guild.id, left.id)
    assert "**unranked** won" in text((await on_tuesday(world, news))[0])
    await admin.confirms("moderate unrank", member=unranked, reason="a script")
    await world.redrawn()
    assert "**erased** won" in text(weekly(world, news)[0])
    await erase(erased)
    await world.redrawn()
    (post,) = weekly(world, news)
    assert "erased" not in text(post) and "\\*@\u200b" * 16 in text(post)


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("stage", ["due", "sent", "queued", "posted"])
async def test_a_restart_at_any_stage_brings_one_post(world, alice, news, monkeypatch, stage):
    await alice.win()
    await until(world, MONDAY)
    if stage == "posted":
        await on_tuesday(world, news)
    elif stage != "due":
        await until_midnight(world, plus=7 * 3_600)
        # The outbox stands still, as if the bot had died just after the write.
        with monkeypatch.context() as stopped:
            stopped.setattr(outbox, "waiting_lanes", _nothing)
            await world.wait(3_600)
            await world.wait(2)
            assert world.sql("SELECT count(*) FROM outbox WHERE kind = 'WeekDue'") == [(1,)]
            if stage == "queued":
                await world.write(week.post, news.id, _monday(world))
            await world.restart()
        assert weekly(world, news) == []
    await world.restart(2 * DAY)
    for _ in range(3):
        await world.wait(DAY)
        await world.wait(2)
    assert len(weekly(world, news)) == 1


async def _nothing(*_):
    return []


def _monday(world):
    return world.env.now().date() - timedelta(days=8)


@pytest.mark.slow
async def test_the_command_and_the_panel_turn_it_off_and_on(world, admin, alice):
    before = world.dump()["deadline"]
    assert "there is no recap" in await admin.says("settings", weekly_post=True)
    assert world.dump()["deadline"] == before
    await until(world, SUNDAY)
    panel = await set_up(admin)
    assert "**Weekly post:** last week's" in panel.text
    assert "**Weekly post:** off" in (await panel.pick("week")).text
    await alice.win()
    assert await on_tuesday(world, world.channel) == []
    assert "**Weekly post:** last week's" in await admin.says("settings", weekly_post=True)
    await world.wait(DAY)
    await world.wait(2)
    assert len(weekly(world, world.channel)) == 1
    assert "**Weekly post:** off" in await admin.says("settings", weekly_post=False)
    panel = await (await Panel.open(admin)).press("Change set-up", "Next", "Confirm")
    assert "**Weekly post:** last week's" in panel.text
