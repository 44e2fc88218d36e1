import json
import pickle
import re

import pytest
from click.testing import CliRunner

from hunch.cli.solver.odds import odds
from hunch.engine.game import Ending, start
from hunch.engine.kinds import NUMBER
from hunch.services.core.backend import Caller, Location
from hunch.services.games import dealing, moves
from hunch.services.games.modes.solo import Choice
from hunch.services.games.views import InPlay
from hunch.services.solo import stakes
from hunch.services.solo.refusals import NoStakeOffered
from hunch.solver.numbers.strategies import best
from hunch.store.economy.ledger import MAX_BALANCE
from tests.support.cards import check_card
from tests.support.economy import (
    DAY,
    allow_payments,
    allow_stakes,
    books_balance,
    configure,
    give,
    in_escrow,
    open_log,
    pay_table,
    press,
    stake,
    until_midnight,
)
from tests.support.events import happen
from tests.support.games import seed
from tests.support.world import buttons, components, text


@pytest.fixture
async def alice(world):
    await allow_stakes(world, world.alice)
    return world.alice


async def offered(member, amount):
    return bool(pay_table(await member.do("play", stake=str(amount))))


async def test_stakes_are_off_until_an_admin_turns_them_on(world, bob):
    await give(bob, 100)
    assert "Stakes are off" in await bob.says("play", stake="100")
    await configure(world, stakes=True)
    offer = await bob.do("play", stake="100")
    await configure(world, stakes=False)
    assert "Stakes are off" in text(await press(bob, offer, "stake"))
    assert bob.coins == 100


@pytest.mark.parametrize(("difficulty", "edge"), [("classic", 3), ("easy", 1), ("hard", 10)])
async def test_the_offer_shows_the_command_lines_table_before_coins_move(
    world, alice, difficulty, edge
):
    await configure(world, edge_percent=float(edge))
    before = world.dump()
    offer = await alice.do("play", stake="100", difficulty=difficulty)
    assert world.dump() == before
    options = f"--difficulty {difficulty} --stake 100 --edge {edge / 100} --json"
    printed = json.loads(CliRunner().invoke(odds, options.split()).stdout)["stake"]
    table = pay_table(offer)
    assert table == printed["payouts"] == sorted(set(table), reverse=True)
    assert table[-1] >= 110
    assert f"{len(table)} attempts" in text(offer)
    chances = [float(chance) / 100 for chance in re.findall(r" ([\d.]+)%\n", text(offer))]
    assert chances == pytest.approx(printed["by_attempt"], abs=0.00051)

    # With true hints, attempt n can find at most 2^(n-1) numbers, and halving finds that many.
    await press(alice, offer, "stake")
    rules = alice.game.rules
    assert rules.attempts == len(table)
    expected = sum(2**n * payout for n, payout in enumerate(table)) / rules.span.size
    assert 99 - edge < expected <= 100 - edge


async def test_a_stake_is_held_and_a_win_pays_by_its_attempt_outside_the_cap(world, alice):
    await configure(world, daily_cap="0")
    table = await stake(alice)
    assert (alice.coins, in_escrow(world)) == (900, 100)
    assert await books_balance(world)
    await configure(world, edge_percent=10.0)
    assert f"{table[1]:,}" in text(await alice.miss())
    await alice.hit()
    assert (alice.coins, in_escrow(world)) == (900 + table[1], 0)
    assert world.sql("SELECT * FROM score") == []
    assert await books_balance(world)


async def test_the_solver_playing_every_secret_once_gets_back_no_more_than_the_edge_allows(
    world, alice, monkeypatch
):
    caller = Caller(world.guild.id, Location(world.channel.id), alice.id, "alice", 0)
    deal = stakes.priced(await world.write(stakes.quote, caller, Choice(), 100))
    by_secret = {start(deal.rules, seed(n)).truth.secret: seed(n) for n in range(2_000)}
    seeds = iter(by_secret.values())
    monkeypatch.setattr(dealing.secrets, "token_bytes", lambda _: next(seeds))

    async def play_all(tx, caller):
        for _ in range(100):
            view = (await stakes.accept(tx, caller, deal)).view
            while isinstance(view, InPlay):
                view = await moves.make(tx, caller, best(view.board), view.heading.id)

    await give(alice, 9_000)
    assert await world.at_once((alice, play_all)) == [None]
    assert alice.coins == round(10_000 * deal.offer.best_return) == 9_660


@pytest.mark.parametrize("how", ["missing", "giving up", "idling"])
async def test_a_loss_forfeits_the_stake_and_no_card_invites_another(world, alice, how):
    table = await stake(alice)
    if how == "missing":
        for _ in table:
            await alice.miss()
    else:
        await (alice.do("giveup") if how == "giving up" else world.wait(7 * 3600))
    assert (alice.coins, in_escrow(world)) == (900, 0)
    result = world.posts()[-1]
    assert not re.search(r"again|back|recover|luck|double", text(result), re.IGNORECASE)
    assert not any(part.get("custom_id", "").startswith("stake") for part in components(result))
    await press(alice, result, "play")
    assert (alice.game.ending, alice.coins) == (None, 900)


async def test_staking_everything_leaves_nothing_to_move_and_the_loss_stands(
    world, admin, alice, bob
):
    await allow_payments(world)
    await stake(alice, "all")
    await alice.do("pay", member=bob, amount="1")
    await admin.do("economy take", member=alice, amount="1", reason="why")
    await alice.do("giveup")
    assert (alice.coins, bob.coins, in_escrow(world)) == (0, 0, 0)
    assert await books_balance(world)


async def test_a_stake_must_be_a_number_within_the_limits_and_the_balance(world, alice):
    await configure(world, max_stake="2k")
    before = world.dump()
    for amount in ("9", "0", "1,001", "2001", "9" * 30, "-5", "-5a", "1e3", "²", "9" * 5000):
        assert "⚠️" in await alice.says("play", stake=amount)
    assert world.dump() == before
    assert await offered(alice, 10)
    assert await offered(alice, "1k")


async def test_no_stake_is_offered_without_a_ceiling_or_a_fair_return(admin, alice):
    for twist in ("shift", "chaos"):
        assert "proved" in await alice.says("play", stake="100", twist=twist)
    await admin.do("twist on", name="drift", every=2, step=30)
    assert "under 80%" in await alice.says("play", stake="100")


def test_the_reason_for_no_offer_survives_the_trip_from_a_worker_process():
    assert pickle.loads(pickle.dumps(NoStakeOffered(0.5, NUMBER))).best_return == 0.5


async def test_terms_that_changed_are_shown_again_and_not_accepted(world, alice):
    offer = await alice.do("play", stake="100")
    first = pay_table(offer)
    await configure(world, edge_percent=10.0)
    await press(alice, offer, "stake")
    assert alice.coins == 1_000
    assert pay_table(offer)[0] < first[0]
    await press(alice, offer, "stake")
    assert alice.coins == 900


async def test_twenty_acceptances_at_once_take_one_stake(world, alice):
    caller = Caller(world.guild.id, Location(world.channel.id), alice.id, "alice", 0)
    deal = stakes.priced(await world.write(stakes.quote, caller, Choice(), 100))
    await world.at_once(*[(alice, stakes.accept, deal)] * 20)
    assert (alice.coins, world.sql("SELECT count(*) FROM game")) == (900, [(1,)])


async def test_an_offer_and_its_game_outlive_a_restart_and_get_no_hint(world, alice):
    offer = await alice.do("play", stake="100")
    table = pay_table(offer)
    await world.restart()
    await press(alice, offer, "stake")
    await world.restart(down_for=DAY)
    assert "only for free" in await alice.says("hint")
    await alice.hit()
    assert alice.coins == 900 + table[0]


@pytest.mark.parametrize("bot_is", ["up", "down"])
async def test_a_staked_game_outlives_its_channel_unrefunded(world, alice, bot_is):
    doomed = world.guild.create_text_channel("doomed")
    table = await stake(alice, where=doomed)
    await alice.miss(doomed)
    await happen(world, bot_is, "delete_channel", doomed.id)
    assert alice.coins == 900
    await alice.hit()
    assert alice.coins == 900 + table[1]


async def test_after_a_guess_only_another_admins_logged_stop_refunds(world, admin, alice):
    last_logged = await open_log(world)
    other = world.member("other", roles=[world.admins])
    await give(admin, 100)
    await stake(admin)
    await admin.miss()
    assert "another admin" in await admin.says("economy stop", member=admin, reason="mine")
    assert (admin.coins, admin.game.ending) == (0, None)
    for _ in range(2):
        await other.do("economy stop", member=admin, reason="a fault")
        assert (admin.coins, admin.game.ending) == (100, Ending.STOPPED)
    assert "a fault" in last_logged()
    assert "a fault" in text(world.posts()[-1])
    assert world.sql("SELECT actor FROM transfer WHERE reason = 'refund'") == [(other.id,)]


async def test_a_win_with_a_balance_at_the_limit_ends_within_it(world, alice):
    await stake(alice)
    await give(alice, MAX_BALANCE - 903)
    await alice.hit()
    assert (alice.game.ending, repr(alice.coins)) == (Ending.WON, repr(MAX_BALANCE))
    await stake(alice)
    assert (alice.game.ending, alice.coins) == (Ending.WON, MAX_BALANCE)
    assert await books_balance(world)


async def test_a_loss_limit_tightens_at_once_and_loosens_after_a_day(world, alice):
    await alice.do("limits", daily_loss="150")
    await stake(alice)
    await alice.do("giveup")
    assert "loss limit" in await alice.says("play", stake="51")
    assert await offered(alice, 50)
    await alice.do("limits", daily_loss="none")
    await world.wait(DAY - 1)
    assert not await offered(alice, 151)
    await world.wait(1)
    offer = await alice.do("play", stake="151")
    await alice.do("limits", daily_loss="0")
    assert "loss limit" in text(await press(alice, offer, "stake"))


async def test_tightening_cancels_a_loosening_that_waits(world, alice):
    for limit in ("50", "1k", "40"):
        await alice.do("limits", daily_loss=limit)
    await world.wait(2 * DAY)
    assert (await offered(alice, 40), await offered(alice, 41)) == (True, False)


@pytest.mark.parametrize("ending", ["refund", "loss"])
async def test_a_stake_held_over_midnight_does_not_loosen_the_new_days_limit(
    world, admin, alice, ending
):
    await alice.do("limits", daily_loss="100")
    await until_midnight(world, -100)
    await stake(alice)
    await world.wait(200)
    if ending == "refund":
        await admin.do("economy stop", member=alice, reason="why")
        await stake(alice)
    await alice.do("giveup")
    assert "loss limit" in await alice.says("play", stake="10")


async def test_a_shut_out_cannot_be_lifted_early_and_leaves_free_games_open(world, admin, alice):
    offer = await alice.do("play", stake="100")
    await alice.confirms("limits", shut_out_days=3)
    assert "shut yourself out" in text(await press(alice, offer, "stake"))
    await alice.confirms("limits", shut_out_days=1, daily_loss="none")
    await admin.do("economy unbar", member=alice, reason="asked")
    await alice.win()
    assert alice.coins == 1_070
    await world.wait(3 * DAY - 1)
    assert not await offered(alice, 100)
    await world.wait(1)
    assert await offered(alice, 100)


async def test_the_largest_offer_fits_discords_limits(world, admin, alice):
    await configure(world, max_stake="1b", name="*" * 20, emoji=f"<a:{'e' * 32}:{'9' * 20}>")
    await give(alice, 10**9)
    await admin.do("twist on", name="timer", per_guess=599, per_game=3599)
    offer = await alice.do("play", stake="1b", low=10**8, high=10**9, twist="adaptive")
    assert len(pay_table(check_card(offer))) >= 28
    assert buttons(offer) == ["Stake 1,000,000,000", "Home"]
    await press(alice, offer, "stake")
    check_card(offer)
    assert alice.coins == 1_000
