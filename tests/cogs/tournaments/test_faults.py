"""A tournament never stalls, and its pool is always accounted for."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from hunch.services.tournaments import entering, hosting
from hunch.services.tournaments.refusals import NoSuchTournament, NotEntered
from tests.support.economy import DAY, books_balance, erase, give
from tests.support.events import happen
from tests.support.tournaments import FEE, LIVE, PURSE, Cup
from tests.support.world import text


async def test_a_no_show_forfeits_and_is_dropped_after_two_rounds(world):
    cup = await Cup.started(world, "swiss", paid=True, rounds=4)
    for exit in (None, "dropped"):
        await cup.play(cup.players[1])
        await cup.step()
        assert cup.column("exit") == [exit, None]
        if exit is None:
            await cup.step()
    await cup.check_settled()
    assert cup.coins == [PURSE - FEE, PURSE + FEE]


async def test_absent_finalists_share_their_prizes_and_neither_is_champion(world):
    cup = await Cup.started(world, "knockout", 4, paid=True)
    await cup.play_all()
    await cup.run_out()
    assert cup.column("prize") == [160, 160, 40, 40]
    assert "No champion" in cup.news


async def test_two_absent_opponents_are_both_knocked_out(world):
    cup = await Cup.started(world, "knockout", 4, paid=True)
    await cup.play(cup.players[3])
    await cup.run_out()
    assert cup.column("prize") == [0, 0, 0, 4 * FEE]


@pytest.mark.parametrize(("format", "players"), [("knockout", 2), ("arena", 2), ("swiss", 1)])
async def test_fees_go_back_if_too_few_join_or_nobody_plays(world, format, players):
    cup = await Cup.announced(world, format, players, paid=True, budget="500")
    await cup.run_out()
    assert cup.coins == [PURSE] * players
    assert "too few" in cup.news


@pytest.mark.parametrize("way_out", ["leave", "erase"])
async def test_walking_out_of_a_lost_match_brings_no_refund(world, way_out):
    cup = await Cup.started(world, "knockout", paid=True)
    loser, winner = cup.players
    await cup.open(loser)
    await loser.do("giveup")
    await (cup.leave if way_out == "leave" else erase)(loser)
    await world.wait(2)
    await cup.check_settled()
    assert winner.coins == PURSE + FEE


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("phase", ["sign_up", "round", "paused", "break", "finished"])
async def test_data_can_be_deleted_in_any_phase(world, phase):
    cup = await Cup.announced(world, "swiss", 3, paid=True, rounds=2)
    gone = cup.players[0]
    if phase != "sign_up":
        await cup.host("start")
        await cup.open(gone)
    if phase == "paused":
        await cup.host("pause")
    if phase in ("break", "finished"):
        await cup.play_all()
    if phase == "finished":
        await cup.run_out()
    await erase(gone)
    assert await books_balance(world)
    if act := {"paused": "resume", "sign_up": "start"}.get(phase):
        await cup.host(act)
    while cup.phase in LIVE:
        await cup.play(cup.players[1])
        await cup.step()
    await cup.check_settled()
    assert world.sql("SELECT sum(prize) FROM entrant") == [(200 if phase == "sign_up" else 300,)]
    assert str(gone.id) not in str(world.sql("SELECT * FROM entrant"))
    assert "p0" not in await world.bob.says("tournament standings")


@pytest.mark.parametrize("fault", ["muted", "deleted while up", "deleted while down"])
async def test_a_tournament_settles_and_repeats_with_nowhere_to_post(world, fault):
    cup = await Cup.started(world, "arena", paid=True, rounds=2, repeat="daily")
    await cup.play_all()
    if fault == "muted":
        await world.mute_bot()
    else:
        await happen(world, fault.split()[-1], "delete_channel", world.channel.id)
    world.channel = world.guild.create_text_channel("elsewhere")
    await cup.step()
    await cup.play_all()
    await cup.check_settled()
    assert cup.coins == [PURSE + 25, PURSE - 25]
    await world.redrawn()
    assert not world.sql("SELECT 1 FROM outbox")
    await world.admin.do("host edit", channel=world.channel)
    assert "then daily" in text(world.posts()[-1])


@pytest.mark.parametrize("paused", [False, True])
async def test_downtime_extends_the_round_once(world, paused):
    cup = await Cup.started(world, "knockout", twists="timer")
    await cup.open(cup.players[0])
    if paused:
        await cup.host("pause")
    await world.restart(down_for=DAY)
    await world.wait(1)
    if paused:
        await cup.host("resume")
    assert 290 < cup.due("end_round") - world.now < 305
    assert not cup.players[0].game.moves


async def test_a_long_outage_refunds_one_event_and_announces_one(world):
    cup = await Cup.announced(world, "arena", paid=True, repeat="daily")
    start = cup.due("start")
    await world.restart(down_for=10 * DAY)
    await world.wait(3)
    assert world.sql("SELECT phase FROM tournament ORDER BY id") == [("missed",), ("sign_up",)]
    assert Cup(world, 2, []).due("start") == start + 10 * DAY
    assert cup.coins == [PURSE] * 2


@pytest.mark.parametrize(("opened", "back_at"), [(False, -10), (True, 120)])
async def test_nobody_loses_their_place_to_an_outage_during_check_in(world, opened, back_at):
    cup = await Cup.announced(world, "arena", check_in=True)
    if opened:
        await cup.until("remind")
    await world.restart(down_for=cup.due("start") + back_at - world.now)
    await world.wait(12)
    assert cup.phase == "round"


@pytest.mark.slow
async def test_a_weekly_event_keeps_its_local_time_across_both_clock_changes(world, admin):
    zone = ZoneInfo("America/New_York")
    await admin.do("settings", time_zone=zone.key)
    await Cup.announced(world, "arena", 0, start="sunday 19:00", repeat="weekly")
    starts = []
    for number in range(1, 55):
        cup = Cup(world, number, [])
        starts.append(datetime.fromtimestamp(cup.due("start"), zone))
        await cup.until("start")
    assert {f"{start:%a %H:%M}" for start in starts} == {"Sun 19:00"}
    assert starts[-1].date() - starts[0].date() == timedelta(weeks=53)
    assert len({start.utcoffset() for start in starts}) == 2


async def test_presses_at_once_take_one_fee_deal_one_game_and_refund_once(world, admin, alice):
    cup = await Cup.announced(world, "swiss", paid=True)
    await give(alice, PURSE)
    await world.at_once(*[(alice, entering.join, 1, FEE)] * 10)
    assert alice.coins == PURSE - FEE
    left = await world.at_once(*[(alice, entering.leave, 1)] * 10)
    assert (alice.coins, sum(isinstance(each, NotEntered) for each in left)) == (PURSE, 9)
    await cup.host("start")
    await world.at_once(*[(player, entering.play, 1) for player in cup.players * 5])
    assert world.sql("SELECT count(*) FROM game") == [(2,)]
    ended = await world.at_once(*[(admin, hosting.cancel, 1)] * 2)
    assert isinstance(ended[1], NoSuchTournament)
    assert cup.coins == [PURSE] * 2
    await cup.check_settled()
