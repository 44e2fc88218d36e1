import re

import pytest

from hunch.store.economy import ledger
from hunch.store.economy.ledger import MAX_BALANCE, MINT, Reason, wallet_of
from tests.support.world import buttons, text

DAY = 86_400


async def value(member, board, period="all"):
    page = await member.says("leaderboard", board=board, period=period)
    found = re.search(r"You are \*\*#\d+\*\* with ([\d,]+)", page)
    return int(found[1].replace(",", "")) if found else None


async def test_a_win_pays_more_for_fewer_attempts_and_harder_rules(world):
    paid = []
    for misses, options in [
        (4, {}),
        (1, {}),
        (1, {"twist": "liar"}),
        (1, {"difficulty": "expert"}),
    ]:
        player = world.member("player")
        await player.win(misses, **options)
        paid.append(player.coins)
    assert paid[:2] == [50, 65]
    assert paid == sorted(set(paid))
    assert world.sql("SELECT sum(balance) FROM account") == [(0,)]


async def test_a_tiny_range_earns_nothing_and_touches_no_streak(world, alice):
    await alice.win()
    assert "practice" in await alice.says("play", low=1, high=2)
    await alice.hit()
    await alice.lose(high=49)
    await alice.win()
    assert await value(alice, "streak") == 2
    assert (alice.coins, await value(alice, "wins")) == (140, 2)


async def test_prizes_stop_at_the_cap_until_the_servers_midnight(world, admin, alice):
    await admin.do("settings", time_zone="Asia/Kolkata")
    while alice.coins < 500:
        last = await alice.win(difficulty="expert")
    assert "daily cap" in text(last)
    assert alice.coins == 500
    midnight = world.now - world.now % DAY + DAY - 19_800
    assert f"500 of 500. The cap resets at <t:{midnight}:t>" in await alice.says("balance")
    await world.wait(midnight - world.now - 1)
    await alice.win()
    assert alice.coins == 500
    await world.wait(1)
    await alice.win()
    assert alice.coins == 570


async def test_a_win_with_a_balance_at_the_limit_still_ends_the_game(world, alice):
    await alice.do("play")
    gift = ("gift", MINT, wallet_of(alice.id), MAX_BALANCE - 3, Reason.PRIZE, None)
    await world.write(ledger.transfer, *gift)
    assert "+3 coins" in text(await alice.hit())
    assert "You found" in text(await alice.win())
    assert repr(alice.coins) == repr(MAX_BALANCE)


async def test_points_count_the_first_ten_games_of_a_day_won_or_lost(world, alice):
    for _ in range(9):
        await alice.lose()
    await alice.win()
    assert "first 10 games" in text(await alice.win())
    assert (await value(alice, "points"), await value(alice, "wins")) == (70, 2)
    await world.wait(DAY)
    await alice.win()
    assert await value(alice, "points") == 140


async def test_giving_up_ends_a_streak_and_the_board_keeps_the_best(alice):
    for play in (alice.win, alice.win, alice.lose, alice.win):
        await play()
    assert await value(alice, "streak") == 2


async def test_weeks_and_months_count_only_their_own_wins(world, alice):
    async def boards(board):
        return [await value(alice, board, period) for period in ("week", "month", "all")]

    await alice.win()
    await world.wait(7 * DAY)
    assert await boards("wins") == [None, 1, 1]
    await alice.win()
    assert await boards("streak") == [1, 2, 2]
    await world.wait(31 * DAY)
    await alice.win()
    assert await boards("coins") == [70, 70, 210]


async def test_a_board_is_paged_with_ties_by_who_came_first_and_your_own_rank(world):
    players = [world.member(f"p{n}") for n in range(12)]
    for player in reversed(players):
        await player.win()
    page = await players[0].do("leaderboard", board="wins")
    assert re.findall(r" p(\d+) ", text(page)) == [str(n) for n in range(11, 1, -1)]
    assert "You are **#12** with 1" in text(page)
    assert "whoever got there first" in text(page)
    assert buttons(page)[:2] == ["Next", "Share"]
    await players[0].press(page, "Next")
    assert "`12` p0 · **1** ← you" in text(page)
    assert buttons(page)[:2] == ["Previous", "Share"]


async def test_an_empty_board_says_how_to_get_on_it(alice):
    assert "Play" in buttons(await alice.do("leaderboard"))


@pytest.mark.parametrize(
    ("nick", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("`a` **b** ||c||", r"\`a\` \*\*b\*\* \|\|c\|\|"),
        ("[x](https://a.bc)", "\\[x\\]\\(https:\u200b//a.\u200bbc\\)"),
        ("<@1> # \u202eevil", "\\<@\u200b1\\> \\# evil"),
        ("مريم", "\u2068مريم\u2069"),
        ("'); DROP TABLE game;", "'\\); DROP TABLE game;"),
    ],
)
async def test_a_name_stays_text(world, nick, shown):
    winner = world.member("winner", nick=nick)
    await winner.win()
    result = world.posts()[-1]
    assert f"🎉 {shown} found" in text(result)
    assert not result.mention_everyone
    assert f"🥇 {shown} · " in await world.bob.says("leaderboard")
