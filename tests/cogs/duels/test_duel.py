from dataclasses import replace

import pytest

from hunch.engine.twists import TWISTS
from hunch.services.duels import challenges, rounds
from hunch.services.duels.challenges import OFFER_SECONDS
from hunch.services.duels.refusals import DuelClosed
from hunch.services.duels.rounds import RATED_DUELS_PER_PAIR, RATED_WINDOW_DAYS
from hunch.services.games.modes.duel import WALK_AWAY_SECONDS
from hunch.services.games.views import InPlay
from hunch.solver.modes.opponents import Strength
from hunch.store import duels as stored_duels
from hunch.store.duels import THE_BOT
from hunch.store.economy.ledger import MAX_BALANCE
from tests.support.cards import WORST_NAME, check_card
from tests.support.duels import beat, begin, duel, duel_card, open_boards, stages
from tests.support.economy import (
    DAY,
    allow_payments,
    allow_stakes,
    books_balance,
    configure,
    erase,
    give,
    in_escrow,
)
from tests.support.privacy import export
from tests.support.world import buttons, components, text


@pytest.fixture
async def funded(world, alice, bob):
    await allow_stakes(world, alice, bob)
    await allow_payments(world)


async def test_both_get_one_secret_and_see_nothing_of_the_other_until_both_finish(
    world, admin, alice, bob
):
    await admin.do("settings", boards="public")
    await admin.do("difficulty set", preset="expert")
    puzzle = await alice.do("puzzle")
    await alice.press(puzzle, buttons(puzzle)[0])  # Today counts toward her streak already.
    assert (await begin(alice, bob)).ephemeral
    assert alice.game.draws.seed == bob.game.draws.seed
    await bob.miss()

    async def bobs_view():
        shown = [await bob.press(duel_card(world), "Open my board")]
        shown += [await bob.do("giveup", game=1)]
        shown += [await bob.do(command, game=2) for command in ("review", "verify")]
        shown += [await bob.do("profile", member=alice), await bob.do("leaderboard")]
        return [[(c.get("content"), c.get("custom_id")) for c in components(s)] for s in shown]

    before = await bobs_view()
    assert (await alice.miss()).ephemeral
    assert (await alice.hit()).ephemeral
    await world.wait(3)
    assert await bobs_view() == before
    for command in ("review", "verify"):
        assert "Game 1 is over, but others" in await bob.says(command, game=1)
    assert "Game 1 is over, but others" in await alice.says("verify")
    assert "only for free solo" in await bob.says("hint")
    assert alice.game.draws.seed.hex() not in str(await export(alice))
    await bob.miss()
    await bob.hit()
    await world.wait(2)
    assert "alice beats bob" in text(duel_card(world))
    assert "Correct" in text(await bob.press(duel_card(world), "Review challenger"))
    assert alice.game.draws.seed.hex() in str(await export(alice))


@pytest.mark.parametrize(
    ("who", "label", "stage"),
    [("bob", "Decline", "declined"), ("alice", "Decline", "withdrawn"), (None, None, "lapsed")],
)
async def test_an_offer_that_is_not_taken_is_refunded(world, funded, alice, bob, who, label, stage):
    await alice.do("duel", member=bob, wager="1000")
    for button in ("Accept", "Decline"):
        assert "between others" in text(await world.admin.press(duel_card(world), button))
    await world.restart(3_600)
    await world.wait(2)
    assert (alice.coins, await books_balance(world)) == (0, True)
    await (
        getattr(world, who).press(duel_card(world), label) if who else world.wait(OFFER_SECONDS + 1)
    )
    await world.redrawn()
    assert stage in text(duel_card(world))
    assert (alice.coins, in_escrow(world)) == (1_000, 0)
    assert "is posted" in await alice.says("duel", wager="1000")


async def test_of_many_who_accept_at_once_one_plays(world, alice):
    await alice.do("duel")
    assert "cannot play yourself" in text(await alice.press(duel_card(world), "Accept"))
    assert "already in duel" in await alice.says("duel")
    results = await world.at_once(
        *((world.member("p"), challenges.accept, 1, 0) for _ in range(20))
    )
    assert [type(result) for result in results] == [InPlay] + [DuelClosed] * 19
    assert world.sql("SELECT count(*) FROM game") == [(2,)]


async def test_two_rematch_presses_start_one_duel_with_no_wager(world, funded, alice, bob):
    await duel(alice, bob, wager="100")
    await world.at_once(*((member, challenges.rematch, 1) for member in (alice, bob, alice, bob)))
    assert stages(world) == ["finished", "playing"]
    assert (alice.coins, bob.coins) == (1_100, 900)


async def test_equal_attempts_go_to_accuracy_and_then_to_time(world, alice, bob):
    await begin(alice, bob, best_of=3)
    await alice.miss()
    await alice.hit()
    await bob.do("guess", number="50")
    await bob.hit()
    await world.wait(6)
    assert "bob was more accurate" in text(duel_card(world))
    await alice.press(duel_card(world), "Open my board")
    await world.wait(3)
    await alice.hit()
    await world.wait(3)
    await open_boards(bob)
    await bob.hit()
    await world.wait(6)
    assert "bob was faster" in text(duel_card(world))
    assert "bob beats alice" in text(duel_card(world))


async def test_two_failures_draw_and_the_wagers_go_back(world, funded, alice, bob):
    await begin(alice, bob, wager="100")
    for member in (alice, bob):
        await member.do("giveup")
    await world.wait(2)
    assert "drawn, as neither found it" in text(duel_card(world))
    assert (alice.coins, bob.coins) == (1_000, 1_000)


async def test_a_best_of_three_survives_a_restart_in_every_phase(world, funded, alice, bob):
    await alice.do("duel", member=bob, best_of=3, wager="100")
    await world.restart(3_600)
    await bob.press(duel_card(world), "Accept")
    for winner, loser in ((alice, bob), (bob, alice), (alice, bob)):
        await open_boards(winner, loser)
        await winner.hit()
        await world.restart(3_600)
        await loser.do("giveup")
        await world.restart(3_600)
        await world.wait(2)
    assert "alice beats bob" in text(duel_card(world))
    assert len(world.sql("SELECT DISTINCT seed FROM game")) == 3
    assert (alice.coins, bob.coins, await books_balance(world)) == (1_100, 900, True)


@pytest.mark.parametrize(("stays", "coins"), [(True, 1_100), (False, 1_000)])
async def test_who_walks_away_forfeits_unless_both_do(world, funded, alice, bob, stays, coins):
    await begin(alice, bob, best_of=5, wager="100")
    if stays:
        await alice.do("giveup")
    await world.wait(WALK_AWAY_SECONDS + 1)
    await world.wait(2)
    assert ("by forfeit" if stays else "called off") in text(duel_card(world))
    assert (alice.coins, in_escrow(world)) == (coins, 0)


@pytest.mark.parametrize("strength", ["easy", "medium", "hard"])
async def test_the_bot_plays_its_own_board_unrated(world, funded, alice, strength):
    assert "only between members" in await alice.says("duel", bot=strength, wager="10")
    await alice.do("duel", bot=strength)
    assert "alice beats" not in text(duel_card(world))
    await alice.hit()
    await world.wait(2)
    await world.redrawn()
    assert "alice beats Hunch" in text(duel_card(world))
    assert len(world.game(2).moves) > 1
    assert world.sql("SELECT * FROM skill") == []
    assert world.sql("SELECT name FROM achievement") == [("giant_killer",)] * (strength == "hard")


async def test_the_bot_drops_a_move_for_a_duel_that_ended_while_it_thought(world, alice):
    async def think_until_it_is_over(*_):
        await world.write(rounds.player_gone, alice.id)
        return 1

    await world.at_once((alice, challenges.challenge, challenges.Challenge(THE_BOT)))
    world.backend.workers.run = think_until_it_is_over
    with world.env.time_context():
        await challenges.play_as_bot(world.backend, world.guild.id, 2, Strength.EASY)
    assert world.game(2).moves == ("stop",)


async def test_a_wager_obeys_the_switch_and_every_limit(world, alice, bob):
    async def offer(amount):
        return await alice.says("duel", member=bob, wager=str(amount))

    await give(alice, 2_000)
    assert "Stakes are off" in await offer(100)
    await allow_stakes(world, bob)
    assert "days on this server" in await offer(100)
    await allow_payments(world, pay_limit="150")
    assert "from 10 to 1,000" in await offer(1_001)
    assert "150 is left" in await offer(151)
    await bob.do("limits", daily_loss="50")
    await offer(100)
    assert "loss limit" in text(await bob.press(duel_card(world), "Accept"))
    assert "can send" in await alice.says("pay", member=bob, amount="51")
    assert (alice.coins, bob.coins, stages(world)) == (1_900, 1_000, ["offered"])


async def test_wagers_move_no_more_in_a_day_than_payments_may(world, funded, admin, alice, bob):
    await configure(world, pay_limit="150")
    await give(admin, 1_000)
    await duel(alice, bob, wager="100")
    for member in (alice, bob):
        assert "50 is left" in await member.says("duel", wager="51")
    assert "can receive" in await admin.says("pay", member=alice, amount="51")


async def test_no_wager_is_taken_whose_win_a_balance_could_not_hold(world, funded, alice):
    await give(alice, MAX_BALANCE - 1_050)
    assert "past its limit" in await alice.says("duel", wager="51")


@pytest.mark.parametrize("limit", [{"shut_out_days": 1}, {"daily_loss": "99"}, None])
async def test_a_limit_set_after_an_offer_closes_it(world, funded, admin, alice, bob, limit):
    await alice.do("duel", wager="100")
    offer = duel_card(world)
    if limit:
        await alice.confirms("limits", **limit)
    else:
        await admin.do("economy bar", member=alice, reason="why")
    assert "no longer open" in text(await bob.press(offer, "Accept"))


@pytest.mark.parametrize("deleting", [False, True])
async def test_one_opponent_cannot_be_farmed_for_rating(world, admin, alice, bob, deleting):
    await duel(admin, world.member("carol"))
    for _ in range(RATED_DUELS_PER_PAIR):
        assert "Not rated" not in await duel(alice, bob)
        if deleting:
            await erase(bob)
    skill = world.sql("SELECT * FROM skill")
    assert "Not rated" in await duel(bob, alice)
    assert world.sql("SELECT * FROM skill") == skill
    assert "Not rated" not in await duel(alice, admin)
    await world.wait(RATED_WINDOW_DAYS * DAY)
    assert "Not rated" not in await duel(alice, bob)


async def test_deleting_ones_data_forfeits_the_duel(world, funded, alice, bob):
    await begin(alice, bob, wager="100")
    await erase(alice)
    await world.wait(3)
    assert "by forfeit" in text(duel_card(world))
    assert (bob.coins, await books_balance(world)) == (1_100, True)
    assert "⚠️ A duel needs" in text(await bob.press(duel_card(world), "Rematch"))


async def test_only_an_admin_outside_a_duel_can_call_it_off(world, funded, admin, alice, bob):
    await give(admin, 1_000)
    await begin(admin, bob, wager="100")
    assert "another admin" in await admin.says("economy stop", member=bob, reason="why")
    await world.member("other", roles=[world.admins]).do("economy stop", member=bob, reason="why")
    await world.wait(2)
    assert (admin.coins, bob.coins, stages(world)) == (1_000, 1_000, ["void"])
    assert world.sql("SELECT * FROM game WHERE ended_at IS NULL") == []


@pytest.mark.parametrize("loss", ["channel", "permission"])
async def test_a_duel_settles_without_its_channel(world, funded, alice, bob, loss):
    await begin(alice, bob, wager="100")
    await (
        world.mute_bot()
        if loss == "permission"
        else world.change("delete_channel", world.channel.id)
    )
    world.channel = world.guild.create_text_channel("other")
    await alice.hit()
    await bob.do("giveup")
    await world.wait(2)
    assert (alice.coins, stages(world)) == (1_100, ["finished"])


async def test_the_largest_duel_cards_fit_under_every_twist(world, admin):
    first, second = (world.member("p", nick=WORST_NAME) for _ in range(2))
    await allow_stakes(world, first, second)
    await allow_payments(world)
    for name in TWISTS:
        await admin.do("twist on", name=name)
    check_card(await begin(first, second, best_of=5, wager="1000"))
    assert len(first.game.rules.twists) == len(TWISTS)
    for pair in [(first, second), (second, first)] * 2 + [(first, second)]:
        await beat(*pair)
        check_card(duel_card(world))
    assert "Round 5" in text(duel_card(world))
    assert first.coins == 2_000


async def test_spectators_see_attempts_as_they_are_used_and_nothing_else(world, alice, bob):
    await begin(alice, bob)
    await alice.miss()
    await world.wait(5)
    assert "alice has used 1 attempt.\n⏳ bob has not guessed yet." in text(duel_card(world))
    await alice.hit()
    await world.wait(5)
    assert text(duel_card(world)).endswith("🏁 alice has finished.\n⏳ bob has not guessed yet.")


async def test_a_challenge_can_wait_a_day_and_each_side_plays_when_they_wake(world, alice, bob):
    home = await alice.do("hunch")
    for label in ("More games", "Duel", "Give a day", "Anyone"):
        await alice.press(home, label)
    await world.wait(23 * 3_600)
    await bob.press(duel_card(world), "Accept")
    await bob.miss()
    await bob.hit()
    await world.restart()
    await world.wait(23 * 3_600)
    await alice.press(duel_card(world), "Open my board")
    await alice.hit()
    await world.wait(5)
    assert "alice beats bob" in text(duel_card(world))


async def test_a_slow_best_of_three_is_chosen_by_buttons_and_shows_its_deadline(world, alice, bob):
    home = await alice.do("hunch")
    for label in ("More games", "Duel", "Best of three", "Give a day", "Anyone"):
        await alice.press(home, label)
    await bob.press(duel_card(world), "Accept")
    assert "best of 3" in text(duel_card(world))
    assert f"Open your board by <t:{world.now + 24 * 3_600}:f>" in text(duel_card(world))


async def test_a_long_challenge_lapses_after_its_hours_and_allows_a_duel_meanwhile(world, alice):
    await alice.do("duel", hours=2)
    assert "already in duel 1" in await alice.says("duel", hours=1)
    assert "Guess the number" in await alice.says("duel", bot="easy")
    await world.wait(2 * 3_600 + 5)
    assert world.sql("SELECT stage FROM duel WHERE id = 1") == [("lapsed",)]


async def test_a_long_challenge_warns_that_accepting_starts_the_short_clock(world, alice, bob):
    await alice.do("duel", member=bob, hours=24)
    offer = text(check_card(duel_card(world)))
    assert "Accepting opens your board" in offer
    assert "10 minutes without a guess forfeits" in offer


async def test_accept_takes_only_the_wager_that_its_card_showed(world, funded, alice, bob):
    await alice.do("duel", member=bob)
    free = duel_card(world)
    # As after a restore, when the duel's number has gone to another challenge.
    await world.write(
        stored_duels.save, replace(await world.write(stored_duels.load, 1), wager=500)
    )
    said = text(await bob.press(free, "Accept"))
    assert "showed a wager of" in said
    assert "500" in said
    assert (stages(world), bob.coins) == (["offered"], 1_000)


async def test_a_level_duel_says_why_it_is_drawn(world, alice, bob):
    await begin(alice, bob, best_of=3)
    await beat(alice, bob)
    await beat(bob, alice)
    await open_boards(alice, bob)
    await alice.hit()
    await bob.hit()
    await world.wait(6)
    assert "drawn, as both were equally quick and accurate" in text(duel_card(world))
    assert "Each won as many rounds" in text(duel_card(world))


@pytest.mark.parametrize("way", ["continue", "home", "menu", "guess", "guess by number"])
async def test_a_rounds_clock_starts_only_when_its_player_asks(world, alice, bob, way):
    for command in ("play", "daily") if way == "menu" else ():
        await alice.do(command)
    await begin(alice, bob, best_of=3, hours=24)
    won = await alice.hit()
    await bob.do("giveup")
    await world.wait(2)
    ((game,),) = world.sql("SELECT max(id) FROM game WHERE player_id = ?", alice.id)
    if way == "continue":
        asked = await alice.press(won, "Continue")
    elif way == "home":
        asked = await alice.press(await alice.do("hunch"), "Continue")
    elif way == "menu":
        asked = await alice.choose(await alice.do("hunch"), str(game))
    else:
        asked = await alice.do("guess", number="50", **({} if way == "guess" else {"game": game}))
    assert "**Round 1:** alice" in text(asked)
    assert "10 minutes without a guess forfeits" in text(asked)
    await world.wait(700)
    assert (alice.game.ending, alice.game.moves) == (None, ())
    await alice.press(asked, buttons(asked)[0])
    assert alice.game.moves == ((50,) if "guess" in way else ())
    await world.wait(700)
    assert alice.game.ending is not None


async def test_a_rematch_that_takes_hours_starts_no_clock(world, alice, bob):
    await duel(alice, bob, hours=24)
    result = duel_card(world)
    await alice.press(result, "Rematch")
    assert "Start round 1" in buttons(await bob.press(result, "Rematch"))
    await world.wait(700)
    assert bob.game.ending is None
