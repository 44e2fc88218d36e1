import random
from collections import defaultdict
from datetime import timedelta

from hunch.engine.board import Board, Hint, Row
from hunch.services import insights
from hunch.services.games.modes import MODES
from hunch.services.games.modes.practice import PracticeTerms
from hunch.services.learn import practice
from hunch.store import insights as stored
from hunch.store import privacy
from hunch.store.core import members
from hunch_cogs.insights.cards import KINDS
from tests.support.cards import check_card
from tests.support.channel import win_race
from tests.support.daily import solve
from tests.support.economy import DAY, erase, until_midnight
from tests.support.privacy import export
from tests.support.setup import set_up
from tests.support.world import buttons, text


async def figures(world):
    found = await world.write(insights.show, None)
    return found.active, found.new, found.returning


async def test_the_card_counts_players_games_and_hours(world, admin, alice, bob):
    assert "Nobody has played" in await admin.says("insights")
    await until_midnight(world, plus=19 * 3_600 + 1_800)
    await alice.win(misses=2)
    await solve(bob)
    await world.restart(DAY - 3_600)
    await admin.do("race start")
    await win_race(alice)
    await alice.win()
    await admin.do("play")
    shown = check_card(await admin.do("insights"))
    assert shown.ephemeral and shown.response.attachments[0].filename == "insights.png"
    for said in (
        "**Active players:** 2",
        "**New players:** 2, of whom 1 came back",
        "**Returning players:** 1",
        "**Games played:** 4\nSolo games (2) · Daily (1) · Races (1)",
        "18:00 (2) · 19:00 (2)",
    ):
        assert said in text(shown)
    assert buttons(shown) == ["Every figure", "Home"]

    await admin.do("settings", time_zone="Kolkata")
    listed = text(await admin.press(shown, "Every figure"))
    assert "2 new, 0 returning" in listed and "0 new, 1 returning" in listed
    assert "00:00 (2) · 01:00 (2)" in listed


async def test_the_panel_shows_the_same_and_leads_back(world, admin, alice):
    panel = await set_up(admin)
    await alice.win()
    assert (await panel.press("Insights")).text == await admin.says("insights")
    assert "Weekly cup" in (await panel.press("Every figure", "Back")).text


async def test_a_puzzle_a_reverse_and_a_board_dealt_halfway_each_count_once(world, alice, bob):
    await alice.press(puzzle := await alice.do("puzzle"), buttons(puzzle)[0])
    asked = await alice.press(await alice.do("reverse"), "Higher")
    await alice.press(asked, "Lower")
    board = Board(practice.PRACTICE, (Row(50, Hint.HIGHER, practice.PRACTICE.span),))
    deal = practice.Deal(board, practice.seed_for(board), PracticeTerms(given=1))
    await world.at_once((bob, practice.begin, deal))
    await bob.miss()
    await bob.hit()
    found = await world.write(insights.show, None)
    assert found.games == {"puzzle": 1, "reverse": 1, "practice": 1}


async def test_deleting_and_coming_back_is_still_one_player(world, alice, bob):
    await until_midnight(world, plus=60)
    await bob.win()
    for wait in (DAY, 0, 3 * DAY, 0):
        await alice.win()
        await world.wait(wait)
        await alice.win()
        assert await figures(world) == (2, 2, int(wait > 0))
        await erase(alice)
        assert await figures(world) == (1, 1, 0)
    assert str(alice.id) not in repr(world.dump()["insight"])
    assert (await export(bob))["member"][0]["active_days"] == 1


async def test_the_counts_equal_a_log_of_who_played_on_which_day(world):
    chance, played = random.Random(5), defaultdict(set)

    async def a_hundred_days(tx):
        for _ in range(100):
            tx.now += DAY
            today = (await insights.show(tx, None)).days[-1].day
            for player in chance.choices(range(10, 40), range(30, 0, -1), k=3):
                await members.remember(tx, player, "A player")
                if chance.random() < 0.1:
                    await insights.player_gone(tx, player)
                    await privacy.erase(tx, player)
                    played.pop(player, None)
                else:
                    await insights.count(tx, player, "solo", begins_game=True)
                    played[player].add(today)
            await insights.remove_old(tx)
            found, shown = await insights.show(tx, None), {today - timedelta(n) for n in range(30)}
            later = [days - {min(days)} for days in played.values()]
            assert found.active == sum(bool(days & shown) for days in played.values())
            assert found.returning == sum(bool(days & shown) for days in later)
            for day, new, returning in found.days:
                assert new == sum(min(days) == day for days in played.values())
                assert returning == sum(day in days for days in later)

    await world.alice.do("bonus")
    await world.write(a_hundred_days)


async def test_only_the_first_guess_of_a_game_or_a_day_writes_a_count(world, alice, monkeypatch):
    await until_midnight(world, plus=60)
    written, add = [], stored.add

    async def watched(tx, amounts):
        written.append(len(amounts))
        await add(tx, amounts)

    monkeypatch.setattr(stored, "add", watched)
    for _ in range(2):
        await alice.win(misses=2)
    assert written == [4, 0, 0, 2, 0, 0]


async def test_the_daily_sweep_deletes_counts_that_are_no_longer_shown(world, alice):
    await alice.win()
    await world.wait(insights.DAYS * DAY + 60)
    await world.env.advance_time(61)
    assert world.sql("SELECT * FROM insight") == []
    await alice.win()
    assert await figures(world) == (1, 0, 1)


def test_every_mode_has_a_name():
    assert KINDS.keys() == {*MODES, insights.PUZZLE, insights.REVERSE}
