"""What hosts may do, and who may enter."""

import pytest

from hunch.services.tournaments.formats import Arena, Knockout, Swiss
from tests.support.economy import DAY, configure, give, open_log
from tests.support.tournaments import FEE, PURSE, Cup
from tests.support.world import text

ANOTHER_HOST = "only another host"


async def test_a_start_is_said_back_and_a_bad_plan_changes_nothing(world, admin):
    plan = {"name": "Cup", "format": "knockout", "start": "in 2 hours"}
    for wrong, reason in [
        ({"start": "soonish"}, "not a time"),
        ({"start": "<t:1000>"}, "in the past"),
        ({"split": "60 60"}, "add up to"),
        ({"rounds": 3}, "does not apply"),
        ({"fee": "100"}, "Stakes are off"),
        ({"twists": "wobble"}, "no twist"),
    ]:
        assert reason in await admin.says("host create", **plan | wrong)
    assert not world.sql("SELECT 1 FROM tournament")
    start = world.now + 7_200
    assert f"<t:{start + 60}:F>" in await admin.says(
        "host create", **plan | {"start": f"<t:{start + 60}:R>"}
    )
    assert "already a tournament" in await admin.says("host create", **plan)
    assert "at least two" in await admin.says("host start")


async def test_hosts_act_from_any_channel_and_each_act_is_logged(world, admin):
    logged, office = await open_log(world), world.guild.create_text_channel("office")
    cup = await Cup.announced(world, "arena", 3, paid=True, budget="50")
    assert "created" in logged()
    assert "can no longer change" in await cup.host("edit", fee="200")
    for act, options, entry in [
        ("edit", {"new_name": "Open", "difficulty": "hard", "repeat": "weekly"}, "Open edited"),
        ("start", {}, "started"),
        ("pause", {}, "paused"),
        ("resume", {}, "resumed"),
        ("disqualify", {"member": cup.players[0], "reason": "a solver"}, "a solver"),
        ("cancel", {}, "cancelled"),
    ]:
        await admin.confirms(f"host {act}", office, **options)
        assert entry in logged()
    await cup.check_settled()
    assert cup.coins == [PURSE] * 3
    assert "1,000" in cup.news
    assert not world.posts(office)
    assert world.sql("SELECT count(*) FROM tournament") == [(1,)]


async def test_a_pause_stops_guesses_rounds_and_breaks(world):
    cup = await Cup.started(world, "arena", rounds=2, twists="timer")
    player = cup.players[0]
    await cup.open(player)
    await cup.host("pause")
    await world.wait(DAY)
    assert "paused" in text(await player.hit())
    assert "can no longer change" in await cup.host("edit", split="100")
    await cup.host("resume")
    await cup.play_all()
    assert cup.column("points") == [7, 6]
    await cup.host("pause")
    await world.wait(DAY)
    assert cup.phase == "break"
    await cup.host("resume")
    await world.wait(61)
    assert (cup.phase, cup.round) == ("round", 2)


async def test_a_pause_while_a_round_is_being_decided_loses_no_result(world):
    cup = await Cup.started(world, "knockout")
    await cup.play(cup.players[1])
    async with cup.closing():
        await cup.host("pause")
    await world.wait(5)
    assert cup.phase == "closing"
    await cup.host("resume")
    await cup.run_out()
    assert "p1 wins" in cup.news


async def test_disqualification_before_the_start_refunds_and_lasts(world):
    cup = await Cup.announced(world, "arena", 3, paid=True)
    cheat = cup.players[0]
    await cup.host("disqualify", member=cheat)
    assert "cannot enter" in await cup.join(cheat)
    await cup.step()
    assert "cannot enter" in await cup.join(cheat)
    found = await cup.table()
    assert (cheat.coins, len(found.rows), found.summary.entered) == (PURSE, 2, 2)


async def test_a_disqualified_leader_wins_nothing(world):
    cup = await Cup.started(world, "arena", paid=True)
    await cup.play_all()
    await cup.host("disqualify", member=cup.players[0])
    await cup.run_out()
    assert cup.coins == [PURSE - FEE, PURSE + FEE]


async def test_a_host_who_plays_cannot_steer_the_tournament(world, admin):
    cup = await Cup.announced(world, "arena", paid=True)
    await give(admin, PURSE)
    await cup.join(admin)
    assert ANOTHER_HOST in await cup.host("start")
    assert ANOTHER_HOST in await cup.host("edit", start="in 1 minute")
    await cup.step()
    for act, options in [("pause", {}), ("edit", {"minutes": 1}), ("cancel", {})]:
        assert ANOTHER_HOST in await cup.host(act, **options)
    assert ANOTHER_HOST in await cup.host("disqualify", member=cup.players[0])
    other = world.member("other", roles=[world.admins])
    assert "is paused" in await other.says("host pause")
    assert "cannot enter" in await cup.join(other)
    assert ANOTHER_HOST in await cup.host("resume")
    await cup.leave(admin)
    assert ANOTHER_HOST in await cup.host("cancel")


@pytest.mark.parametrize("act", ["start", "disqualify"])
async def test_a_host_cannot_thin_the_field_and_then_join(world, admin, act):
    cup = await Cup.announced(world, "arena", 3, paid=True)
    await cup.host(act, **({"member": cup.players[0]} if act == "disqualify" else {}))
    assert "cannot enter" in await cup.join(admin)
    assert "is cancelled" in await cup.host("cancel")


async def test_entry_obeys_the_role_the_stake_switch_and_personal_limits(world, alice):
    role = world.guild.create_role("Regulars")
    await world.env.settle()
    cup = await Cup.announced(world, "arena", 0, paid=True, required_role=role)
    careful, regular = (world.member(name, roles=[role]) for name in ("careful", "regular"))
    for member in (alice, careful, regular):
        await give(member, PURSE)
    await careful.do("limits", daily_loss="50")
    assert "only for" in await cup.join(alice)
    assert "loss limit" in await cup.join(careful)
    await configure(world, stakes=False)
    assert "Stakes are off" in await cup.join(regular)
    assert not world.sql("SELECT 1 FROM entrant")


async def test_a_full_field_takes_nobody_else(world, alice, monkeypatch):
    assert [each.max_players for each in (Arena, Swiss, Knockout)] == [2_000, 1_024, 1_024]
    monkeypatch.setattr(Arena, "max_players", 2)
    cup = await Cup.announced(world, "arena")
    assert "is full" in await cup.join(alice)


async def test_check_in_calls_the_role_and_refunds_those_who_stay_away(world):
    role = world.guild.create_role("Fans", mentionable=True)
    await world.env.settle()
    cup = await Cup.announced(world, "swiss", 3, paid=True, check_in=True, remind_role=role)
    await cup.until("remind")
    sent = [call.json for call in world.env.http_requests if call.path.endswith("/messages")]
    assert list(map(int, sent[-1]["allowed_mentions"]["roles"])) == [role.id]
    for player in cup.players[:2]:
        await player.press(world.posts()[-1], custom_id=f"join:1:{FEE}")
    await cup.step()
    assert (cup.phase, cup.coins) == ("round", [PURSE - FEE, PURSE - FEE, PURSE])


async def test_a_disqualified_players_opponent_is_told_of_the_win(world):
    cup = await Cup.started(world, "swiss", 4)
    await cup.host("disqualify", member=cup.players[0])
    assert "You win this round" in await cup.open(cup.players[1])
