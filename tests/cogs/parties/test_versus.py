import pytest

from tests.support.economy import erase
from tests.support.parties import Table
from tests.support.world import buttons, text


async def finish(member, misses):
    for _ in range(misses):
        await member.miss()
    return await member.hit()


async def test_progress_is_live_and_gives_nothing_away_until_the_last_has_finished(world):
    await world.admin.do("difficulty set", low=500_000, high=600_000)
    table = await Table.started(world, "versus", people=3)
    quick, slow, quitter = table.members
    board = await table.press(quick, "Open my board")
    assert "Guess the number" in text(board)
    assert len(world.posts()) == 1
    secret = f"{quick.game.truth.secret:,}"
    assert quick.game.truth.secret == slow.game.truth.secret
    await finish(quick, 1)
    assert secret not in await quitter.says("giveup")
    await slow.miss()
    await world.restart()
    await world.wait(3)
    assert "🏁 p0 has finished.\n🎯 p1 has used 1 attempt.\n🏁 p2 has finished." in table.text
    assert secret not in table.text
    for command in ("review", "verify"):
        for game in table.game_ids:
            assert (await slow.says(command, game=game)).startswith("⚠️")
    assert "🏆 p0 wins" in text(await slow.press(await finish(slow, 1), "Who won?"))
    await world.redrawn()
    assert "p0: 2 attempts\np1: 3 attempts\np2: not found" in table.text
    assert secret in table.text
    assert "p1's game" in text(await world.bob.choose(table.card, str(table.game_ids[1])))


@pytest.mark.parametrize(
    ("teams", "misses", "news"),
    [
        (True, [0, 1, 3, 1], "Team Moon 🌙 wins"),
        (True, [0, 1, 1, 1], "Team Sun ☀️ wins"),
        (True, [0, 1, 2, 1], "The teams draw"),
        (False, [2, 1, 3, 1], "p1 and p3 share the win"),
    ],
)
async def test_fewest_attempts_win(world, teams, misses, news):
    table = await Table.gathered(world, "versus", people=4)
    if teams:
        await table.press(table.members[2], "Two teams")
        assert "Team Sun ☀️: p0, p2" in table.text
    await table.press(table.members[0], "Start")
    for member, count in zip(table.members, misses, strict=True):
        await finish(member, count)
    await world.redrawn()
    assert news in table.text


async def test_a_computer_evens_the_teams_and_takes_over_an_idle_board(world):
    table = await Table.started(world, "versus", people=3, teams=True)
    assert len(table.game_ids) == 4
    for member in table.members[:2]:
        await member.hit()
    await world.wait(60)
    assert table.stage == "playing"
    await world.wait(60)
    await world.wait(10)
    assert "Again" in buttons(table.card)
    assert "Bot\xa03" in table.text


async def test_many_moves_make_few_edits_of_the_card(world):
    table = await Table.started(world, "versus", people=10)
    await world.wait(3)
    before = len(world.env.http_requests)
    for member in table.members:
        await member.miss()
    await world.wait(3)
    edits = [r for r in world.env.http_requests[before:] if str(table.card.id) in str(r.path)]
    assert len(edits) == 2  # One for the first move, and one for the nine that followed it.
    assert table.text.count("has used 1 attempt") == 10


async def test_the_result_outlasts_the_winners_data(world):
    table = await Table.started(world, "versus")
    winner, other = table.members
    await finish(winner, 0)
    ending = await finish(other, 1)
    await erase(winner)
    await world.redrawn()
    assert "A former player wins" in text(await other.press(ending, "Who won?"))
    assert "⚠️" not in text(await table.press(other, "Again"))
    assert (await Table(world, 2, []).party()).seats == (other.id,)
    assert not world.sql("SELECT id FROM game WHERE player_id = ?", winner.id)


async def test_giving_up_asks_which_game_if_another_is_open(world):
    table = await Table.gathered(world, "versus")
    player = table.members[0]
    await player.do("play")
    await table.press(player, "Start")
    assert "Which game do you give up?" in await player.says("giveup")
    assert player.game.ending is None


async def test_only_an_admin_outside_it_stops_a_board_and_that_ends_the_party(world):
    table = await Table.gathered(world, "versus")
    await table.press(world.admin, "Join")
    await table.press(world.admin, "Start")
    stop = {"member": table.members[0], "reason": "stuck"}
    assert "only another admin" in await world.admin.confirms("economy stop", **stop)
    await world.member("outsider", roles=[world.admins]).confirms("economy stop", **stop)
    assert table.stage == "over"
    assert "The party was stopped" in table.text


async def test_an_idle_player_is_told_who_has_their_board(world):
    table = await Table.started(world, "versus")
    idler, other = table.members
    board = await table.press(idler, "Open my board")
    await world.wait(50)
    await other.miss()
    await world.wait(45)
    assert "a computer player took it" in text(await idler.press(board, "50"))
    assert "a computer player took it" in text(await table.press(idler, "Open my board"))
