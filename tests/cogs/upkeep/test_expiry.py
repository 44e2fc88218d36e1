"""Rows that nothing reads any more are deleted, and no others."""

from datetime import UTC, datetime, timedelta

from hunch.engine.span import Span
from hunch.services.core.calendar import DAY, Period
from hunch.services.scores import profiles
from hunch.services.upkeep import expiry, retention
from hunch.store import reverse
from hunch.store.core import servers
from hunch.store.core.expiry import GRACE_SECONDS
from hunch.store.scores import leaderboards
from tests.support import duels
from tests.support.economy import erase
from tests.support.parties import Table
from tests.support.world import text


async def after(world, seconds):
    """Let that long pass, and then the minute in which the bot sweeps."""
    await world.wait(seconds)
    await world.env.advance_time(61)


def parties(world):
    return world.sql("SELECT DISTINCT id, party_id FROM party LEFT JOIN seat ON party_id = id")


async def test_a_duel_with_no_result_goes_and_one_with_a_result_stays(world, alice, bob):
    await duels.duel(alice, bob)
    await alice.do("duel", member=bob)
    await bob.press(duels.duel_card(world), "Decline")
    await alice.do("duel", member=bob)
    await world.wait(301)
    await after(world, GRACE_SECONDS - 2 * DAY)
    assert duels.stages(world) == ["finished", "declined", "lapsed"]
    await after(world, 2 * DAY)
    assert duels.stages(world) == ["finished"]
    assert (await world.write(profiles.profile, None, bob.id)).duels == (0, 0, 1)


async def test_a_finished_duel_goes_once_both_players_have_deleted_their_data(world, alice, bob):
    await duels.duel(alice, bob)
    await erase(alice)
    await after(world, GRACE_SECONDS + 60)
    assert duels.stages(world) == ["finished"]
    await erase(bob)
    await after(world, GRACE_SECONDS + 60)
    assert duels.stages(world) == []


async def test_a_party_goes_if_it_never_began_or_once_its_games_are_pruned(world):
    played = await Table.started(world, "versus")
    for game, member in zip(played.game_ids, played.members, strict=True):
        await member.do("guess", number=str(world.game(game).truth.secret))
    await world.wait(5)
    card = played.card
    await Table.gathered(world, "coop")
    await world.wait(601)
    await after(world, GRACE_SECONDS + 60)
    assert parties(world) == [(played.number, played.number)]

    await world.write(retention.step, world.now - DAY)
    await after(world, GRACE_SECONDS + 60)
    assert parties(world) == world.sql("SELECT * FROM seat") == []
    assert "That party is over" in text(await played.members[0].press(card, "Again"))


async def test_past_days_weeks_and_months_leave_the_boards_but_seasons_stay(
    world, alice, monkeypatch
):
    monkeypatch.setattr(expiry, "ROWS_PER_STEP", 2)
    await alice.win()
    await after(world, 0)
    tomorrow = datetime.fromtimestamp(world.now, UTC).date() + timedelta(1)

    def periods(days_ago):
        day = tomorrow - timedelta(days_ago)
        return {day.isoformat(), *(period.key(day, 1) for period in Period)}

    kept = periods(0) | periods(1) | periods(expiry.OLD_BOARD_DAYS)
    scores = {("wins", period): 1 for period in kept | periods(62) | periods(400)}
    for player in range(10, 15):
        await world.write(leaderboards.put, player, scores, player)
    await after(world, DAY)
    await world.wait(2)
    left = world.sql("SELECT period, count(*) FROM score WHERE player_id < 15 GROUP BY period")
    assert dict(left) == dict.fromkeys(kept, 5)


async def test_a_number_that_nobody_picks_any_more_is_forgotten(world, monkeypatch):
    monkeypatch.setattr(reverse, "PICKS_REMEMBERED", 4)
    await world.write(servers.ensure)
    for high in range(100, 110):
        await world.write(reverse.count_pick, Span(1, 10), 7)
        await world.write(reverse.count_pick, Span(1, high), 50)
    assert sorted(world.sql("SELECT high, times FROM pick")) == [(10, 10), (108, 1), (109, 1)]
