"""Each claim about pay is read off its card, and compared with the ledger and the points."""

import re

import pytest

from hunch.engine.twists import TWISTS
from hunch.services.games.modes.race import RESTART_SECONDS
from hunch.services.games.rewards import SCORED_GAMES_PER_DAY
from hunch.services.servers.presets import RUNGS
from hunch.services.setup.presets import ServerStyle
from tests.support import duels
from tests.support.channel import race, win_race
from tests.support.economy import allow_stakes, configure, pay_table, press, until_midnight
from tests.support.setup import Panel
from tests.support.tournaments import Cup
from tests.support.world import buttons, text

COINS = r"🪙 \+?([\d,]+) coins?"
A_WIN = r"A win pays (\d+)–(\d+) points and 🪙 (\d+)–(\d+) coins"


def figures(pattern, shown):
    said = shown if isinstance(shown, str) else text(shown)
    found = re.search(pattern, said, re.DOTALL)
    assert found, said
    return [int(group.replace(",", "")) for group in found.groups()]


def figure(pattern, shown):
    (only,) = figures(pattern, shown)
    return only


def score(member, board="points"):
    query = "SELECT coalesce(max(value), 0) FROM score WHERE player_id = ? AND board = ?"
    return member.world.sql(query, member.id, board)[0][0]


async def win_on_the_last_attempt(member):
    while member.game.board.attempts_left > 1:
        await member.miss()
    return await member.hit()


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("twist", TWISTS)
async def test_each_twist_pays_what_its_menu_says(world, alice, bob, twist):
    await configure(world, prize_percent=150)
    for member, win in ((alice, type(alice).hit), (bob, win_on_the_last_attempt)):
        menu = await member.press(
            await member.press(await member.do("hunch"), "More games"), "Choose"
        )
        claimed = figures(A_WIN, await member.press(menu, twist.title()))
        await member.press(menu, "Play")
        result = await win(member)
        assert figures(rf"{COINS}\*\* · \+(\d+) points", result) == [member.coins, score(member)]
    assert claimed == [score(bob), score(alice), bob.coins, alice.coins]


@pytest.mark.parametrize("difficulty", ["easy", "expert"])
async def test_a_win_pays_what_the_rules_say(admin, alice, bob, difficulty):
    await admin.do("difficulty set", preset=difficulty)
    claimed = figures(A_WIN, await alice.do("rules"))
    await alice.win()
    await bob.do("play")
    await win_on_the_last_attempt(bob)
    assert claimed == [score(bob), score(alice), bob.coins, alice.coins]


async def test_the_rules_promise_no_coins_where_there_are_no_prizes(world, alice):
    await configure(world, prize_percent=0)
    rules = await alice.says("rules")
    await alice.win()
    assert (figure(r"–(\d+) points\.", rules), alice.coins) == (score(alice), 0)
    assert "coin" not in rules


async def test_coins_and_points_stop_where_the_rules_say_and_each_result_is_right(alice):
    rules = await alice.says("rules")
    cap, games = figure(f"daily cap of {COINS}", rules), figure(r"first (\d+) games", rules)
    most = figures(A_WIN, rules)[1]
    for _ in range(games + 1):
        coins, points = alice.coins, score(alice)
        said = text(await alice.win())
        assert sum(map(int, re.findall(COINS, said))) == alice.coins - coins
        assert sum(map(int, re.findall(r"\+(\d+) points", said))) == score(alice) - points
        assert ("stops at the daily cap" in said) == (alice.coins - coins < most)
        assert ("Points count the first" in said) == (score(alice) == points)
    assert (alice.coins, score(alice, "coins"), score(alice)) == (cap, cap, games * most)
    assert figures(r"today: (\d+) of (\d+)", await alice.do("balance")) == [cap, cap]


async def test_a_game_that_says_no_prize_pays_nothing(alice):
    assert "no prize" in await alice.says("play", high=10)
    await alice.hit()
    assert "no prize" in text(await alice.press(await alice.do("learn"), "Practice"))
    await alice.hit()
    assert (alice.coins, score(alice), score(alice, "wins")) == (0, 0, 0)


async def test_a_hint_costs_what_its_warning_says(world, alice, bob):
    for member in (alice, bob):
        await member.win()
    warning = await alice.press(await alice.do("play"), "Hint")
    assert "no prize" in text(warning) and "as if you gave up" in text(warning)
    await alice.press(warning, "Show the hint")
    await alice.hit()
    await bob.lose()
    for member in (alice, bob):
        await member.win()
    assert alice.coins == bob.coins
    for board in ("points", "wins", "streak"):
        assert score(alice, board) == score(bob, board)


async def test_the_daily_pays_what_its_result_says_and_counts_as_the_boards_say(alice):
    await alice.do("daily")
    result = await alice.hit()
    assert figures(rf"{COINS}\*\* · \+(\d+) points", result) == [alice.coins, score(alice)]
    await alice.do("ladder")
    await alice.hit()
    wins = await alice.says("leaderboard", board="wins")
    assert "Free games and dailies" in wins and figure(r"with (\d+)\.", wins) == 1


@pytest.mark.parametrize("games_before", [SCORED_GAMES_PER_DAY - 1, SCORED_GAMES_PER_DAY])
async def test_the_daily_pays_what_its_board_says_and_takes_no_other_games_points(
    alice, games_before
):
    for _ in range(games_before):
        await alice.lose()
    promised = figure(r"Any win pays (\d+) points", await alice.do("daily"))
    await alice.hit()
    assert score(alice) == promised
    await alice.win()
    assert (score(alice) > promised) == (games_before < SCORED_GAMES_PER_DAY)


async def test_the_bonus_pays_what_it_says_up_to_the_cap(world, alice):
    await configure(world, daily_cap="65")
    for capped in (False, False, True):
        before, said = alice.coins, await alice.says("bonus")
        paid, have = figures(rf"Bonus: {COINS}.*You have (\d+)", said)
        assert (paid, have) == (alice.coins - before, alice.coins)
        assert ("stops at the daily cap" in said) == capped == (paid == 65)
        await until_midnight(world, plus=60)


@pytest.mark.parametrize("rungs", [1, 3, len(RUNGS)])
async def test_the_ladder_pays_what_each_of_its_cards_says(world, alice, rungs):
    await configure(world, prize_percent=50)
    board, promised = await alice.do("ladder"), set()
    for _ in range(rungs - 1):
        await alice.hit()
        landing = await alice.do("ladder")
        promised = {figure(r"next rung makes it (\d+)", landing)}
        board = await press(alice, landing, "climb")
    promised |= {figure(f"Win to reach {COINS}", board), figure(COINS, await alice.hit())}
    if rungs < len(RUNGS):
        landing = await alice.do("ladder")
        promised |= {figure(COINS, landing), figure(r"Bank (\d+)", buttons(landing)[0])}
        promised |= {figure(COINS, await press(alice, landing, "bank"))}
    assert promised == {alice.coins}


async def test_the_ladder_banks_what_its_button_says_at_the_cap(world, alice):
    await configure(world, daily_cap="20")
    await alice.do("ladder")
    await alice.hit()
    landing = await alice.do("ladder")
    promised = {figure(r"room for (\d+)", landing), figure(r"Bank (\d+)", buttons(landing)[0])}
    await alice.press(await press(alice, landing, "bank"), "Bank 20 now")
    assert promised == {alice.coins}


async def test_a_stake_pays_each_row_of_its_table_whatever_the_cap(world, alice):
    await allow_stakes(world, alice, daily_cap="1")
    rows = len(pay_table(await alice.do("play", stake="100")))
    for misses in range(rows):
        before, offer = alice.coins, await alice.do("play", stake="100")
        promised, board = pay_table(offer)[misses], await press(alice, offer, "stake")
        for _ in range(misses):
            board = await alice.miss()
        assert figure(f"A hit now pays {COINS}", board) == promised
        assert figure(COINS, await alice.hit()) == promised == alice.coins - before + 100
        await world.wait(20)


async def test_a_single_race_pays_its_whole_prize_and_says_whose_it_is(world, admin, alice, bob):
    await admin.do("race start", prize="900")
    (board,) = world.posts()
    promised, losing_board = figure(COINS, board), await bob.press(board, "Type")
    assert "daily cap" not in text(board)
    await win_race(alice)
    await bob.submit(losing_board, 1)
    await world.wait(3)
    assert (alice.coins, bob.coins) == (promised, 0)
    assert figure(r"alice · .* \*\*🪙 \+(\d+)", world.posts()[-1]) == promised


async def test_a_race_that_repeats_says_that_the_cap_holds(world, admin, alice):
    await admin.do("race start", prize="900", repeat=True)
    assert "daily cap" in text(world.posts()[0])
    result = await win_race(alice)
    assert figure(COINS, result) == alice.coins == 500
    assert "stops at the daily cap" in text(result)


async def test_a_race_gives_the_points_and_shares_that_its_cards_say(world, admin, alice, bob):
    await admin.do("race start", high=1_024, prize="90", repeat=True)
    prize, secret = figure(COINS, world.posts()[0]), race(world).truth.secret
    helped = figure(r"\+(\d+) points", await bob.do("guess", number=str(512 + (secret == 512))))
    result = await win_race(alice)
    for member in (alice, bob):
        said = figures(rf"{member.actor.name} · \+(\d+) points · \*\*{COINS}", result)
        assert said == [score(member, "races"), member.coins]
    assert (helped, prize) == (score(bob, "races"), alice.coins + bob.coins)


async def test_a_giveaway_pays_each_winner_what_its_cards_say(world, admin, alice, bob):
    await configure(world, daily_cap="1")
    await admin.do("race start", winners=2, prize="900", hints=False)
    promised = figure(rf"Each winner gets:\*\* {COINS}", world.posts()[0])
    await bob.do("guess", number=str(race(world).truth.secret % 100 + 1))
    await win_race(alice)
    await world.redrawn()
    listed = [int(coins) for coins in re.findall(COINS, text(world.posts()[-1]))]
    assert listed == [alice.coins, bob.coins] == [promised] * 2


async def test_a_duel_moves_the_coins_and_ratings_that_its_card_says(world, alice, bob):
    await allow_stakes(world, alice, bob, account_days=0, member_days=0, daily_cap="1")
    await alice.do("duel", member=bob, wager="100")
    wager = figure(COINS, duels.duel_card(world))
    await bob.press(duels.duel_card(world), "Accept")
    assert bob.coins == 1_000 - wager
    result = await duels.beat(alice, bob)
    assert alice.coins == 1_000 - wager + figure(rf"takes \*\*{COINS}", result)
    for member in (alice, bob):
        rating = figure(rf"{member.actor.name}: rating \*\*([\d,]+)", result)
        assert rating == score(member, "rating")


@pytest.mark.parametrize("format_", ["arena", "open"])
async def test_a_tournament_pays_the_pool_split_and_points_that_its_cards_say(world, format_):
    await configure(world, daily_cap="1")
    cup = await Cup.announced(world, format_, 4, paid=True, budget="600", rounds=1)
    await world.wait(61)
    fee, pool, *split = figures(rf"Fee:\*\* {COINS}.*{COINS}, split (\d+)/(\d+)/(\d+)", cup.news)
    assert cup.coins == [1_000 - fee] * 4
    await cup.host("start")
    results = [await cup.play(player, misses) for misses, player in enumerate(cup.players)]
    await cup.run_out()
    prizes = [coins - 1_000 + fee for coins in cup.coins]
    assert prizes == [pool * share // 100 for share in (*split, 0)]
    assert [figure(r"\+(\d+) tournament", each) for each in results] == cup.column("points")


async def test_a_team_shares_the_pool_that_its_card_says(world):
    red, blue = map(world.guild.create_role, ("Red", "Blue"))
    cup = await Cup.announced(world, "open", 0, teams="red, blue", budget="600", rounds=1)
    cup.players = [world.member("player", roles=[role]) for role in (red, red, blue)]
    for player in cup.players:
        await cup.join(player)
    pool = figure(f"{COINS}, shared by all who play for the winning team", cup.news)
    await cup.host("start")
    await cup.play_all()
    await cup.run_out()
    assert cup.coins == [pool // 2, pool // 2, 0]


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("style", ServerStyle)
async def test_each_style_pays_the_prizes_that_set_up_lists(world, admin, alice, style):
    panel = await (await (await Panel.open(admin)).pick(style.value)).press("Next")
    await panel.pick("Europe/Paris")
    prize, budget = figures(f"who help share {COINS}.*top three share {COINS}", panel.text)
    await panel.press("Confirm")
    for wins in (1, 2):
        await win_race(alice)
        assert alice.coins == wins * prize
        await world.wait(RESTART_SECONDS + 2)
    cup = Cup(world, 1, [world.member(f"p{n}") for n in range(4)])
    for player in cup.players:
        await cup.join(player)
    await cup.host("start")
    await cup.play_all()
    await cup.run_out()
    assert sum(cup.coins) == budget and cup.coins.count(0) == 1


@pytest.mark.parametrize(
    ("settings", "hint"),
    [
        ({}, " Win a game or claim the daily bonus to add to your balance."),
        ({"prize_percent": 0}, " Claim the daily bonus to add to your balance."),
        ({"bonus": "0"}, " Win a game to add to your balance."),
        ({"prize_percent": 0, "bonus": "0"}, ""),
    ],
)
async def test_only_what_pays_is_named_as_a_way_to_earn(world, alice, settings, hint):
    await configure(world, stakes=True, **settings)
    assert (await alice.says("history")).endswith(f"Nothing yet.{hint}")
    refusal = await alice.says("play", stake="50")
    assert "You need 50 for that, and you have 0." in refusal
    assert ("Win games to earn more" in refusal) == ("Win a game" in hint)


async def test_an_unranked_member_is_promised_no_pay(alice, admin):
    await admin.confirms("moderate unrank", member=alice, reason="a script")
    menu = await alice.press(await alice.press(await alice.do("hunch"), "More games"), "Choose")
    for said in (await alice.says("rules"), text(menu), await alice.says("daily")):
        assert "An admin has unranked you" in said and "pays" not in said
    assert "Winning" not in await alice.says("history")
    assert "A win pays" in await admin.says("rules")


async def test_a_rung_shows_the_new_prize_after_an_admin_changes_the_percentage(world, alice):
    before = figure(f"Win to reach {COINS}", await alice.do("ladder"))
    await configure(world, prize_percent=200)
    promised = {figure(f"Win to reach {COINS}", await alice.miss())}
    promised.add(figure(COINS, await alice.hit()))
    await press(alice, await alice.do("ladder"), "bank")
    assert promised == {alice.coins} == {2 * before}
