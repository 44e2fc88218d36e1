from dataclasses import replace

import pytest
from babel import Locale

from hunch.services.games import moves
from hunch.services.games.refusals import NotYourTurn
from hunch.store.core import servers
from hunch_cogs.ui.languages import LANGUAGES, Language
from tests.support.cards import WORST_NAME
from tests.support.parties import Table
from tests.support.taps import numbers
from tests.support.world import buttons, text


async def test_the_table_guesses_by_turns_and_wins_together(world):
    table = await Table.started(world, "coop")
    first, second = table.members
    assert "not your turn" in text(await table.press(second, "50"))
    assert "You have no seat" in text(await table.press(world.bob, "50"))
    assert not table.game.moves
    await table.miss()
    assert f"<@{second.id}>) guesses now" in table.text
    await world.restart()
    await table.hit()
    assert "together in 2 attempts" in table.text
    assert "· p0" in table.text and "Correct · p1" in table.text
    assert len(world.posts()) == 1
    review = await table.press(world.bob, "Review")
    assert "Accuracy" in text(review)
    assert "was fair" in text(await world.bob.press(review, "Verify"))
    assert first.coins == second.coins == 0


async def test_it_plays_the_channels_twists_and_is_lost_together(world):
    await world.admin.do("twist on", name="liar")
    await world.admin.do("difficulty set", high=1_000, attempts=1)
    table = await Table.started(world, "coop", people=[WORST_NAME] * 10)
    assert "Liar" in table.text
    while table.stage == "playing":
        await table.miss()
    assert "You all ran out of attempts" in table.text


async def test_a_double_tap_costs_one_attempt(world):
    table = await Table.started(world, "coop")
    wrong = next(n for n in numbers(table.card) if n != table.game.truth.secret)
    tap = (table.members[0], moves.tap, table.game_ids[0], 0, wrong)
    assert isinstance((await world.at_once(tap, tap))[1], NotYourTurn)
    assert table.game.moves == (wrong,)


async def test_an_idle_turn_passes_at_no_cost_and_the_second_costs_the_seat(world):
    table = await Table.started(world, "coop")
    idler, other = table.members
    await world.restart(down_for=3_600)
    await world.wait(40)
    assert await table.on_turn() is idler
    await world.wait(10)
    assert (await table.on_turn(), table.game.moves) == (other, ())
    await table.miss()
    await world.wait(50)
    assert (await table.party()).people == [other.id]
    await table.miss()
    await world.wait(6)
    assert len(table.game.moves) == 3
    assert "· 🤖" in table.text


async def test_typed_commands_reach_the_table_and_one_player_cannot_end_it(world):
    table = await Table.started(world, "coop")
    first, second = table.members
    wrong = table.game.truth.secret % 100 + 1
    assert f"**{wrong}**" in await first.says("guess", number=str(wrong))
    await world.wait(2)
    assert f"**{wrong}**" in table.text
    refusal = await second.do("giveup")
    assert "cannot give up for the whole table" in text(refusal)
    await second.press(refusal, "Leave")
    assert "Take my seat back" in buttons(refusal)
    assert (await table.party()).people == [first.id]
    await first.press(await table.panel(first), "Leave")
    await world.redrawn()
    assert "was stopped" in table.text
    assert "Again" in buttons(table.card)


@pytest.mark.parametrize("kind", ["coop", "mole"])
async def test_a_hint_at_a_table_is_refused_for_the_true_reason(world, kind):
    table = await Table.started(world, kind)
    for where in (world.channel, world.guild.create_text_channel("other")):
        assert "only for free solo games" in await table.members[1].says("hint", where)
    assert "no game open" in await world.bob.says("hint")


async def test_review_with_no_number_takes_whichever_game_ended_last(world):
    table = await Table.started(world, "coop")
    first, second = table.members
    await table.hit()
    assert "Game 1" in await second.says("review")
    assert "not finished a game" in await world.bob.says("review")
    await world.wait(2)
    await first.win()
    assert "game 2" in await first.says("review")


async def test_a_table_that_ends_after_a_newer_game_is_the_latest(world):
    table = await Table.started(world, "coop")
    await table.members[1].win()
    await world.wait(2)
    await table.hit()
    assert "Game 1 was fair" in await table.members[1].says("verify")


@pytest.mark.parametrize("kind", ["coop", "mole"])
async def test_only_an_admin_with_no_seat_stops_a_table(world, kind):
    table = await Table.gathered(world, kind)
    stop = {"member": table.members[1], "reason": "stuck"}
    await table.press(world.admin, "Join")
    assert "has no game open" in await world.admin.confirms("economy stop", **stop)
    await table.press(world.admin, "Start")
    assert "only another admin" in await world.admin.confirms("economy stop", **stop)
    assert table.stage == "playing"
    outsider = world.member("outsider", roles=[world.admins])
    assert "Stopped 1 game" in await outsider.confirms("economy stop", **stop)
    assert table.stage == "over"
    assert "The party was stopped\nAn admin's reason: stuck" in table.text


async def test_the_tables_card_is_for_the_channel_and_a_refusal_for_the_member(world, monkeypatch):
    monkeypatch.setitem(LANGUAGES, "de", Language("de", Locale("de")))
    await world.admin.do("difficulty set", high=5_000)
    settings = await world.write(servers.settings)
    await world.write(servers.save_settings, replace(settings, language="de"))
    table = await Table.started(world, "coop")
    assert "1–5.000" in table.text
    assert "1–5,000" in text(await table.type(6_000))
    await table.type(1 + (table.game.truth.secret == 1))
    assert "1–5.000" in table.text
