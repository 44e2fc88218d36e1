import pytest

from hunch.services.games import results, rolling_results, sharing
from hunch.services.games.rolling_results import MAX_LINES
from hunch_cogs.games.results import ROLLS_FOR_SECONDS, UNDER_CHAT_FOR_SECONDS
from tests.support.cards import WORST_NAME, check_card
from tests.support.channel import edits_capped, rolled, sent, win_race
from tests.support.economy import DAY, erase
from tests.support.tournaments import Cup
from tests.support.world import text


@pytest.fixture(autouse=True)
async def a_line_for_every_game(admin):
    await admin.do("settings", results="brief")


async def test_results_gather_in_one_message_across_a_restart(world, alice, bob):
    assert "You found" in text(await alice.win(misses=2))
    assert await rolled(world) == [["🎉 **alice** won in 3 attempts · Classic"]]
    await world.restart(down_for=30)
    await bob.lose()
    ((_, second),) = await rolled(world)
    assert (second, sent(world)) == ("🏳️ **bob** gave up · Classic", 1)


async def test_an_edit_replays_only_the_games_that_it_adds(world, alice, monkeypatch):
    for _ in range(3):
        await alice.lose()
    await rolled(world)
    await alice.lose()
    replayed, finished = [], rolling_results.finished

    async def counted(tx, games):
        replayed.extend(games)
        return await finished(tx, games)

    monkeypatch.setattr(rolling_results, "finished", counted)
    await alice.lose()
    assert list(map(len, await rolled(world))) == [5]
    assert 5 in replayed
    assert set(replayed) <= {4, 5}


async def test_a_full_message_is_followed_by_another(world):
    member = world.member("worst", nick=WORST_NAME)
    for _ in range(MAX_LINES + 2):
        await member.lose()
    await rolled(world)
    assert list(map(len, await rolled(world))) == [MAX_LINES, 2]
    check_card(world.posts()[0])
    assert len(world.sql("SELECT * FROM result_line")) == 2


@pytest.mark.parametrize(
    ("seconds", "talk", "expected"),
    [
        (120, True, [2]),
        (UNDER_CHAT_FOR_SECONDS, False, [2]),
        (UNDER_CHAT_FOR_SECONDS, True, [1, 1]),
        (ROLLS_FOR_SECONDS, False, [1, 1]),
    ],
)
async def test_an_old_or_buried_message_is_left_behind(world, alice, seconds, talk, expected):
    await alice.lose()
    await rolled(world)
    if talk:
        await alice.actor.send(world.channel, "hello")
    await world.wait(seconds)
    await alice.lose()
    assert list(map(len, await rolled(world))) == expected


async def test_no_line_is_lost_to_a_deleted_message_or_capped_edits(world, alice, monkeypatch):
    await alice.lose()
    await rolled(world)
    await world.change("delete_message", world.channel.id, world.posts()[0].id)
    await alice.lose()
    assert list(map(len, await rolled(world))) == [2]
    with edits_capped(monkeypatch):
        await alice.lose()
        assert list(map(len, await rolled(world))) == [3]


async def test_only_a_few_remarkable_games_a_day_get_a_card(world, alice):
    for _ in range(results.CARDS_PER_DAY + 1):
        await alice.win()
    assert list(map(len, await rolled(world))) == [1]
    await world.wait(DAY)
    await alice.win(misses=1, difficulty="expert")
    assert "Needle" in text(world.posts()[-1])
    assert sent(world) == results.CARDS_PER_DAY + 2


async def test_a_single_race_and_an_admins_stop_always_get_a_card(world, admin, alice, monkeypatch):
    monkeypatch.setattr(results, "CARDS_PER_DAY", 0)
    await admin.do("race start")
    await win_race(alice)
    assert "alice won the race" in text(world.posts()[-1])
    await alice.do("play")
    await admin.confirms("economy stop", member=alice, reason="stuck")
    assert "stuck" in text(world.posts()[-1])


async def test_deleting_ones_data_takes_ones_lines_away(world, alice, bob):
    await alice.lose()
    await bob.lose()
    await rolled(world)
    await alice.do("play")
    await erase(alice)
    assert await rolled(world) == [["🏳️ **bob** gave up · Classic"]]
    assert world.sql("SELECT game_id FROM result_line") == [(2,)]


async def test_with_results_off_only_a_shared_one_is_posted_and_only_once(world, admin, alice, bob):
    await admin.do("settings", results="off")
    result = await alice.win()
    assert (await rolled(world), world.posts()) == ([], [])
    (refusal,) = await world.at_once((bob, sharing.share, 1))
    assert type(refusal).__name__ == "NotYourGame"
    assert (await alice.press(result, "Share")).ephemeral
    assert "posted already" in text(await alice.press(result, "Share"))
    (post,) = world.posts()
    assert "alice found" in text(post)


async def test_a_result_that_has_had_its_card_is_not_shared(world, admin, alice):
    await admin.do("settings", results="full")
    assert "posted already" in text(await alice.press(await alice.lose(), "Share"))
    assert len(world.posts()) == 1


async def test_sharing_obeys_play_channels_permissions_and_its_limit(
    world, admin, alice, monkeypatch
):
    monkeypatch.setattr("hunch.services.scores.sharing.SHARES_PER_DAY", 1)
    first, second = await alice.lose(), await alice.lose()
    await admin.do("settings", allow_channel=world.guild.create_text_channel("other"))
    assert "Play in" in text(await alice.press(first, "Share"))
    await admin.do("settings", allow_everywhere=True)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=403)
    await alice.press(first, "Share")
    assert "which is the most" in text(await alice.press(second, "Share"))
    await world.wait(DAY)
    assert "I am posting" in text(await alice.press(first, "Share"))
    await world.mute_bot()
    assert "Send Messages" in text(await alice.press(second, "Share"))


async def test_a_game_is_not_shared_while_its_number_is_secret(world):
    cup = await Cup.started(world, "swiss")
    first, second = cup.players
    await first.do("tournament play")
    await first.hit()
    games = dict(world.sql("SELECT player_id, id FROM game"))
    refusals = await world.at_once(*((p, sharing.share, games[p.id]) for p in (first, second)))
    assert list(map(type, refusals)) == [sharing.StillSecret] * 2
