"""An open event, whose boards are played at any time in a window."""

import random

import pytest

from hunch.services.core.backend import Caller, Location
from hunch.services.tournaments import formats, guess_export, running, standings
from hunch.services.upkeep import privacy
from hunch.solver.numbers.strategies import halving
from hunch.store.tournaments import entrants
from hunch.store.tournaments.entrants import Entrant, Exit
from tests.support.setup import Panel, set_up
from tests.support.tournaments import FEE, PURSE, Cup, sheet_of
from tests.support.world import buttons, text

DAY = 86_400


async def test_it_stays_open_for_its_window_and_takes_latecomers(world, alice):
    cup = await Cup.started(world, "open", players=1, rounds=2, days=2, budget="100", split="100")
    (early,) = cup.players
    result = await cup.play(early, misses=1)
    assert "board 1 of 2" in text(result) and "You have 1 board left" in text(result)
    assert "board 2 of 2" in text(await early.press(result, "Next board"))
    last = await early.hit()
    assert "played every board" in text(last) and "Next board" not in buttons(last)
    await cup.judged()
    await world.redrawn()
    live = world.posts()[-1]
    assert "Open until" in text(live) and "`1` p0 · **13 points**" in text(live)
    assert sum("Open event" in text(post) for post in world.posts()) == 1

    await world.wait(2 * DAY - 600)
    assert cup.phase == "round"
    joined = await alice.press(live, "Join")
    await alice.press(joined, "Play")
    await alice.hit()
    await cup.play(alice)
    assert alice.game.draws.seed != early.game.draws.seed
    await cup.run_out()
    assert (alice.coins, early.coins) == (100, 0)
    await world.redrawn()
    (final,) = world.posts()
    assert "alice wins Cup" in text(final)


@pytest.mark.slow
async def test_it_survives_a_restart_at_every_stage_and_downtime_extends_it(world):
    cup = await Cup.announced(world, "open", players=3, paid=True, rounds=2, minutes=90)
    winner, unfinished, _absent = cup.players
    await world.restart(down_for=3_600 + 80 * 60)
    await world.wait(3)
    ends = cup.due("end_round")
    assert ends - world.now > 89 * 60
    await cup.play(winner)
    await cup.open(unfinished)
    await world.restart(down_for=600)
    await cup.host("pause")
    assert "paused" in await cup.open(winner)
    await world.restart(down_for=100)
    await world.wait(DAY)
    await cup.host("resume")
    assert cup.due("end_round") >= ends + DAY + 690
    await cup.play(winner)
    async with cup.closing():
        assert "takes no more players" in await cup.join(world.alice)
        await world.restart()
    await cup.run_out()
    assert cup.coins == [PURSE - FEE + 188, PURSE - FEE + 112, PURSE - FEE]
    await world.restart()
    assert "p1 wins" in await cup.host("disqualify", member=winner)


async def test_by_skill_an_unplayed_board_counts_as_nothing(world):
    cup = await Cup.started(world, "open", ["steady", "quitter"], scoring="skill", rounds=2)
    steady, quitter = cup.players
    for member in (steady, steady, quitter):
        await cup.open(member)
        while member.game.ending is None:
            await member.do("guess", number=str(halving(member.game.board)))
    made = len(quitter.game.board.rows)
    await cup.run_out()
    assert [row.merits for row in (await cup.table()).rows] == [
        (100,),
        (round(100 * made / (made + 7), 2),),
    ]
    assert cup.column("rank_key")[0] > cup.column("rank_key")[1] > 1


@pytest.mark.parametrize("scoring", ["points", "skill"])
async def test_its_pages_agree_with_the_whole_table(world, scoring):
    cup = await Cup.started(world, "open", players=0, scoring=scoring)
    draw, tournament = random.Random(1), (await cup.table()).summary.tournament
    await cup.host("pause")  # This keeps the host out, with a row that no table may show.

    async def compare(tx):
        for seat in range(100, 135):
            games = draw.randrange(3)
            entrant = Entrant(
                seat, seat, 0, "", True, points=games * draw.randrange(2), games=games
            )
            entrant.accuracy = entrant.marks = games * draw.choice([33.3, 100])
            entrant.rank_key = formats.rank_key(tournament, entrant) if games else 0
            entrant.exit = Exit.LEFT if seat % 9 == 0 else None
            await entrants.add(tx, cup.number, entrant)
        whole = await standings.table(tx, cup.number)
        for reader in (world.admin.id, *range(100, 135)):
            caller, wanted = Caller(tx.guild, Location(1), reader, "", 0), reader % 6
            page = await standings.live_page(tx, caller, cup.number, wanted)
            right = standings.Page.of(whole, wanted, reader)
            assert (page.number, page.rows, page.own) == (right.number, right.rows, right.own)

    await world.write(compare)


async def test_shared_boards_stay_secret_until_the_end(world, admin, alice):
    names = ["=1+1", "second"]
    cup = await Cup.started(world, "open", names, same_boards=True, rounds=2, twists="liar")
    first, second = cup.players
    await cup.open(first)
    miss, one = first.wrong, first.game.draws.seed
    await first.miss()
    assert "review opens when the event ends" in text(await first.hit())
    ((game,),) = world.sql("SELECT id FROM game")
    for member in (first, alice):
        for command in ("review", "verify"):
            assert "still a secret" in await member.says(command, game=game)
    (exported,) = await world.at_once((first, privacy.export))
    assert [each["seed"] for each in exported["game"]] == [None]
    assert "not over yet" in await admin.says("host export")

    await world.restart()
    await cup.play(first)
    await cup.play(second)
    assert second.game.draws.seed == one != first.game.draws.seed
    await cup.run_out()
    assert "still a secret" not in await alice.says("verify", game=game)
    lines = await sheet_of(await admin.do("host export"))
    assert [(line["name"], line["board"], line["attempt"]) for line in lines] == [
        ("'=1+1", "1", "1"),
        ("'=1+1", "1", "2"),
        ("'=1+1", "2", "1"),
        ("second", "1", "1"),
    ]
    assert lines[0]["guess"] == str(miss) and lines[1]["answer"] == "correct"
    assert all(line["grade"] and 0 <= float(line["score"]) <= 100 for line in lines)
    assert cup.coins == [0, 0] and not world.sql("SELECT 1 FROM score")


async def test_a_large_export_comes_in_parts(world, admin, monkeypatch):
    monkeypatch.setattr(guess_export, "GAMES_PER_PART", 1)
    cup = await Cup.started(world, "open", rounds=1, difficulty="code3")
    for member in cup.players:
        await cup.open(member)
        await member.do("guess", number="012")
    await cup.run_out()
    one = await admin.do("host export", name="cup")
    two = await admin.press(one, "Next part")
    assert "part 2 of 2" in text(two) and not buttons(two)
    lines = await sheet_of(one) + await sheet_of(two)
    assert {(line["name"], line["guess"]) for line in lines} == {("p0", "'012"), ("p1", "'012")}


async def test_bad_terms_change_nothing_and_name_their_cause(world, admin):
    cup = await Cup.announced(world, "open", players=0, paid=True)
    role, before = world.guild.create_role("Champion"), world.dump()
    for format_, options, cause in [
        ("open", {"same_boards": True, "fee": "10"}, "Take away `fee`"),
        ("open", {"same_boards": True, "budget": "10"}, "Take away `budget`"),
        ("open", {"same_boards": True, "champion_role": role}, "Take away `champion_role`"),
        ("open", {"days": 8, "repeat": "weekly"}, "7 days at most"),
        ("open", {"days": 1, "minutes": 30}, "contradict"),
        ("open", {"check_in": True}, "`check_in` does not apply"),
        ("open", {"best_of": 3}, "`best_of` does not apply"),
        ("arena", {"days": 2}, "`days` does not apply"),
        ("arena", {"same_boards": True}, "`same_boards` does not apply"),
    ]:
        plan = {"name": "Other", "format": format_, "start": "in 1 hour"} | options
        assert cause in await admin.says("host create", **plan)
    assert "Take away `fee`" in await cup.host("edit", same_boards=True)
    assert world.dump() == before
    await cup.host("edit", same_boards=True, fee="0")
    await cup.host("start")
    assert "Take away `champion_role`" in await cup.host("edit", champion_role=role)
    assert "can no longer change" in await cup.host("edit", minutes=5)


async def test_a_lone_player_wins_nothing_and_a_series_runs_back_to_back(world):
    cup = await Cup.announced(world, "open", players=1, days=1, repeat="daily", budget="50")
    start = cup.details["plan"]["start"]
    await cup.step()
    await cup.play(cup.players[0])
    await cup.step()
    assert (cup.phase, cup.coins) == ("too_few", [0])
    await world.wait(2)
    following = Cup(world, cup.number + 1, [])
    assert (following.phase, following.due("end_round")) == ("round", start + 2 * DAY)


async def test_its_boards_do_not_interrupt_other_games(world):
    cup = await Cup.started(world, "open")
    await cup.players[0].do("play")
    assert "tournament" not in text(await cup.players[0].miss())


@pytest.mark.parametrize("format_", ["arena", "open"])
async def test_the_start_mentions_entrants_and_no_trail_is_left(world, format_, monkeypatch):
    monkeypatch.setattr(running, "MENTIONS_PER_POST", 2)
    cup = await Cup.announced(world, format_, players=3, rounds=3)
    assert "I will mention you" in await cup.join(cup.players[0])
    await cup.step()
    await cup.join(world.alice)
    await cup.play_all()
    while cup.phase != "finished":
        await world.redrawn()
        assert (
            sum("round" in text(post) and "Arena" not in text(post) for post in world.posts()) <= 1
        )
        await cup.step()
        await cup.play_all()
    await world.redrawn()
    sent = [call.json for call in world.env.http_requests if call.path.endswith("/messages")]
    pinged = [user for body in sent if body for user in body["allowed_mentions"].get("users", ())]
    assert [int(user) for user in pinged] == [player.id for player in cup.players]
    assert "has started" not in cup.news and "is over" not in cup.news


async def test_the_panel_schedules_one_and_exports_its_guesses(world, admin, alice, bob):
    panel = await (await set_up(admin)).press("New tournament")
    await (await panel.pick("class")).pick("14", menu="Pick how long")
    await panel.press("Schedule")
    assert "open for 14 days" in panel.text and "same boards" in panel.text
    cup = Cup(world, 2, [alice, bob])
    await cup.step()
    for member in cup.players:
        await cup.join(member)
    await cup.play(alice)
    await cup.step()
    panel = await (await Panel.open(admin)).pick("2", menu="Export an open event's guesses")
    assert [line["name"] for line in await sheet_of(panel.shown)] == ["alice"]
