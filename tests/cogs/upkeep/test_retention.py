"""A host's limit on how long the moves of finished games are kept."""

import discord
import pytest

from hunch.services.core.calendar import DAY, YEAR
from hunch.services.games.modes import match_report
from hunch.services.tournaments import lookup
from hunch.services.upkeep import retention
from hunch.store.tournaments import matches
from tests.support import duels
from tests.support.channel import win_race
from tests.support.economy import books_balance, erase
from tests.support.parties import Table
from tests.support.privacy import export
from tests.support.tournaments import Cup
from tests.support.world import components, text

GONE = "I no longer keep its guesses"


def with_moves(world):
    return {game for (game,) in world.sql("SELECT game_id FROM move")}


async def press(member, custom_id):
    """A button that was sent long ago."""
    view = discord.ui.View().add_item(discord.ui.Button(label="🔘", custom_id=custom_id))
    view.stop()
    await member.world.bot.get_channel(member.world.channel.id).send(view=view)
    return await member.press(member.world.posts()[-1], "🔘")


async def age(world, days=8):
    """As if that long had passed since every game so far, with no deadline any nearer."""
    await world.wait(5)
    world.sql(
        "UPDATE game SET started_at = started_at - ?, ended_at = ended_at - ?", *[days * DAY] * 2
    )
    world.sql("UPDATE game SET spared_until = spared_until - ?", days * DAY)


async def prune(world):
    while await world.write(retention.step, world.now - 7 * DAY):
        pass


async def test_only_if_asked_the_bot_prunes_old_moves_and_nothing_else(world, alice, bob):
    await alice.win(misses=2)
    await bob.lose()
    await age(world)
    await bob.win()
    await world.wait(61)
    assert with_moves(world) == {1, 2, 3}
    before, profile = world.dump(), await alice.says("profile")

    world.options["retention_days"] = 7
    await world.restart()
    await world.env.advance_time(61)
    after = world.dump()
    assert with_moves(world) == {3}
    assert {table for table in after if after[table] != before[table]} == {
        "move",
        "game",
        "counter",
    }
    assert await alice.says("profile") == profile
    assert await books_balance(world)
    (game,) = (await export(alice))["game"]
    assert (game["moves"], game["pruned_attempts"], game["ending"]) == (None, 3, "won")


@pytest.mark.usefixtures("full_results")
async def test_all_that_would_show_a_pruned_game_says_why_it_cannot(world, admin, alice):
    board = await alice.do("play")
    await alice.miss()
    await alice.hit()
    await age(world)
    await prune(world)
    before = world.dump()
    for command, options in (
        ("review", {}),
        ("review", {"game": 1}),
        ("verify", {"game": 1}),
        ("guess", {"number": "5", "game": 1}),
        ("giveup", {"game": 1}),
    ):
        assert GONE in await alice.says(command, **options)
    sent = [c["custom_id"] for c in components(board) if c["type"] == 2]
    for custom_id in (*sent, "review:1", "verify:1", "share:1", "retry:1:1"):
        assert GONE in text(await press(alice, custom_id)), custom_id
    assert world.dump() == before
    assert "guesses I no longer keep" in await admin.says("moderate inspect", member=alice)
    assert "no game 2" in await alice.says("verify", game=2)


async def test_a_step_is_small_and_the_steps_reach_every_game(world, alice, monkeypatch):
    for _ in range(5):
        await alice.win(misses=1)
    await age(world)
    monkeypatch.setattr(retention, "GAMES_PER_STEP", 2)
    assert await world.write(retention.step, world.now - 7 * DAY)
    assert with_moves(world) == {3, 4, 5}
    monkeypatch.setattr(retention, "MOVES_PER_STEP", 2)
    assert await world.write(retention.step, world.now - 7 * DAY)
    assert with_moves(world) == {4, 5}
    await prune(world)
    assert with_moves(world) == set()


async def test_an_open_game_is_spared_until_it_has_been_over_for_long_enough(world, alice, bob):
    await alice.do("play")
    await alice.miss()
    await bob.win()
    await age(world)
    await prune(world)
    assert with_moves(world) == {1}
    assert "You found" in text(await alice.hit())
    for days, kept in ((2, {1}), (6, set())):
        await age(world, days)
        await prune(world)
        assert with_moves(world) == kept


async def test_games_are_spared_while_their_duel_party_or_trap_goes_on(world, alice, bob):
    await duels.begin(alice, bob, best_of=3)
    await duels.beat(alice, bob)
    table = await Table.started(world, "versus")
    await table.members[0].hit()
    setter, trier = world.member("setter"), world.member("trier")
    await setter.do("trap", number="40")
    ((trap,),) = world.sql("SELECT game_id FROM trap")
    await press(trier, f"trap:{trap}")
    await trier.hit()
    await age(world)
    played = with_moves(world)
    await prune(world)
    assert with_moves(world) == played and len(played) == 4

    await alice.do("duel", member=bob)
    await duels.beat(alice, bob)
    await table.members[1].hit()
    world.sql("UPDATE deadline SET due = 0 WHERE subject = 'game' AND subject_id = ?", trap)
    await world.wait(7)
    await age(world)
    await prune(world)
    assert with_moves(world) == set()
    for member, custom_id in ((trier, f"trap:{trap}"), (table.members[0], f"seat:{table.number}")):
        assert GONE in text(await press(member, custom_id))
    assert "⚠️" not in text(await press(alice, "duel:1"))


async def test_a_tournament_keeps_its_moves_until_it_ends_and_its_results_after(world):
    cup = await Cup.started(world, "knockout", 4)
    await cup.play_all()
    await age(world)
    await prune(world)
    assert len(with_moves(world)) == 4
    await cup.step()
    await cup.play_all()
    await cup.run_out()
    await age(world)

    async def reports(tx):
        found = await lookup.load(tx, cup.number)
        played = [await matches.of(tx, cup.number, 1, seat) for seat in range(1, 5)]
        return [await match_report.of(tx, found, match, 0) for match in played if match]

    before = await cup.table(), await world.write(reports)
    await prune(world)
    assert with_moves(world) == set()
    assert (await cup.table(), await world.write(reports)) == before
    assert "⚠️" not in text(await press(cup.players[0], f"round:{cup.number}"))


async def test_a_game_on_a_rolling_message_of_results_is_spared(world, alice):
    await alice.do("play")
    world.sql("UPDATE guild SET settings = ?", '{"results": "brief"}')
    await alice.do("giveup")
    await age(world)
    await prune(world)
    assert with_moves(world) == {1}


async def test_again_opens_a_party_though_the_old_one_has_been_pruned(world):
    table = await Table.started(world, "coop")
    await table.hit()
    await age(world)
    await prune(world)
    assert not with_moves(world)
    assert "You took a seat at party 2" in text(await table.press(table.members[0], "Again"))


async def test_a_giveaway_is_spared_while_its_card_names_the_winners(world, admin, alice):
    await admin.do("race start", title="A mug")
    await win_race(alice)
    await age(world)
    await prune(world)
    await erase(alice)
    await world.redrawn()
    assert "The giveaway is over" in text(world.posts()[-1])
    assert "alice" not in text(world.posts()[-1])
    world.sql("UPDATE post SET expires_at = expires_at - ?", YEAR)
    await age(world)
    await prune(world)
    assert not with_moves(world)
