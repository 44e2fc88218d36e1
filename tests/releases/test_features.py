"""Shared dailies, giveaways, team events, insights and chats go on from where they were."""

import json
from datetime import date

import pytest

from hunch.services import insights
from hunch.services.core import chats, outbox
from hunch.services.core.posts import DeleteMessage, Redraw
from hunch.services.daily import playing
from hunch.services.daily.refusals import TryUsed
from hunch.services.games import dealing, moves
from hunch.services.games.modes.race import RESTART_SECONDS
from hunch.services.scores import daily_table
from hunch.services.tournaments import standings
from hunch.store.core.places import Place
from hunch.store.economy import ledger
from hunch.store.games import racers
from tests.support.databases import sql
from tests.support.economy import DAY
from tests.support.releases.stored import try_each

NEWCOMER = 12_345


def pytest_generate_tests(metafunc):
    try_each(metafunc, since=18)


async def test_a_shared_daily_keeps_its_seed_its_table_and_its_used_tries(backend, placed, act):
    async def solved(tx, day):
        return [daily_table.score_of(row).solved for row in await daily_table.of_week(tx, day, 9)]

    dailies = sql(placed, "SELECT guild_id, day, seed FROM daily ORDER BY guild_id")
    assert [Place(place).is_chat for place, *_ in dailies] == [True, False]
    for place, day, seed in dailies:
        tries = """SELECT id, channel_id, player_id FROM game
                   WHERE guild_id = ? AND mode = 'daily' ORDER BY id"""
        (finished, channel, early), (still_open, _, late) = sql(placed, tries, place)
        assert (await act(place, channel, early, playing.enter)).heading.id == finished
        assert (await act(place, channel, late, playing.enter)).heading.id == still_open
        new = (await act(place, channel, NEWCOMER, playing.enter)).heading.id
        game = (await backend.read(place, dealing.load, new)).game
        assert game.draws.seed == seed
        await act(place, channel, late, moves.make, game.truth.secret, still_open)
        assert await backend.read(place, solved, date.fromisoformat(day)) == [1, 1]
    ((server, erased),) = sql(placed, "SELECT guild_id, player_id FROM hold WHERE kind = 'daily'")
    with pytest.raises(TryUsed):
        await act(server, channel, erased, playing.enter)


@pytest.mark.parametrize("term", ["title", "repeat"], ids=["giveaway", "repeating"])
async def test_a_race_keeps_its_racers_and_counts_guesses_from_before(
    backend, placed, facts, act, wait, term
):
    def races():
        every = sql(placed, "SELECT id, terms FROM game WHERE mode = 'race' ORDER BY id")
        return [number for number, terms in every if json.loads(terms).get(term)]

    server, (finished, still_open) = facts["server"], races()
    saved = await backend.read(server, dealing.load, still_open)
    await act(server, saved.channel, NEWCOMER, moves.make, saved.game.truth.secret, still_open)
    for number in (finished, still_open):
        found = await backend.read(server, racers.of, number)
        helper, finder = sorted(found, key=lambda racer: racer.found)
        assert (helper.player, finder.found) == (saved.movers[0], True)
        if term == "title":
            assert [(each.place, each.coins) for each in (finder, helper)] == [(1, 40), (2, 40)]
        else:
            assert helper.points > 0
            assert helper.points + finder.points == 90  # Eight halvings and the find earn 10 each.
            assert helper.coins + finder.coins == 40
    await wait(RESTART_SECONDS)
    assert len(races()) == (3 if term == "repeat" else 2)


async def test_each_team_event_pays_its_winning_team_once(backend, placed, facts, wait):
    server = facts["server"]
    events = sql(placed, "SELECT DISTINCT tournament_id FROM entrant WHERE team IS NOT NULL")
    assert len(events) == 3
    assert sql(placed, "SELECT due FROM entrant WHERE due <> 0") == [(30,)]
    for _ in range(6):
        await wait(DAY)
    for (event,) in events:
        table = await backend.read(server, standings.table, event)
        assert [(row.place, row.team.name) for row in table.teams] == [(1, "Red"), (2, "Blue")]
        assert [row.entrant.prize for row in table.winners] == [30, 30]
    first, second = (row.entrant.player for row in table.winners)
    for player, owed in ((first, 30), (second, 60)):
        coins = await backend.read(server, ledger.balance, ledger.wallet_of(player))
        assert coins == facts["balances"][str(player)] + owed


async def test_insights_keep_their_counts(placed, facts, act):
    server = facts["server"]
    shown = await act(server, 1, NEWCOMER, insights.show)
    players = "SELECT count(*) FROM member WHERE guild_id = ? AND last_day IS NOT NULL"
    assert [(shown.active,)] == [(shown.new,)] == sql(placed, players, server)
    assert shown.games["daily"] == 3
    assert sum(shown.hours) == sum(shown.games.values())


async def test_a_press_in_a_chat_redraws_a_card_out_of_reach_and_deletes_an_old_copy(
    backend, placed
):
    unseen = "SELECT guild_id, topic, message_id FROM post WHERE out_of_reach = 1"
    ((chat, topic, card),) = sql(placed, unseen)
    ((copy,),) = sql(placed, "SELECT message_id FROM old_copy WHERE guild_id = ?", chat)
    for message in (card, copy):
        await backend.write(chat, chats.pressed, message, 0)
    first = await backend.read(chat, outbox.next_delivery, Place(chat).chat_channel)
    second = await backend.write(chat, outbox.delivered, first)
    assert (first.note, second.note) == (Redraw(topic), DeleteMessage(copy))
