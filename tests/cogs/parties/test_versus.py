import pytest

from hunch.services.parties import gathering
from hunch.services.parties.refusals import NotOnTheOtherTeam
from tests.support.channel import hide_private_replies
from tests.support.economy import erase
from tests.support.parties import Table, pinged
from tests.support.world import text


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
    ending = await finish(slow, 1)
    await world.redrawn()
    assert "🏆 p0 wins" in text(ending)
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


async def test_a_computer_evens_the_teams_and_players_swap_before_the_start(world):
    table = await Table.gathered(world, "versus", people=3, teams=True)
    first, swap = table.members[0], f"swap:{table.number}"
    for seat in (0, 2, 9):
        (refusal,) = await world.at_once((first, gathering.swap, table.number, seat))
        assert isinstance(refusal, NotOnTheOtherTeam)
    await first.choose(table.card, "1", custom_id=swap)
    await world.restart()
    await table.press(world.bob, "Join")
    assert "Team Sun ☀️: p1, p2\nTeam Moon 🌙: p0, bob" in table.text
    await table.press(world.bob, "Leave")
    await table.press(first, "Start")
    assert "☀️ p1 has" in table.text and "🌙 Bot\xa04 has" in table.text


async def test_many_moves_make_few_edits_of_the_card(world, monkeypatch):
    hide_private_replies(monkeypatch)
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
    await finish(other, 1)
    await erase(winner)
    await world.redrawn()
    ending = await other.do("guess", number="1", game=table.game_ids[1])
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


async def test_a_missed_turn_costs_one_attempt_and_a_replaced_player_takes_their_board_back(world):
    await world.admin.do("difficulty set", high=10**6)
    table = await Table.started(world, "versus")
    idler, other = table.members
    board = await table.press(idler, "Open my board")
    await other.hit()
    await world.wait(92)
    assert "p0 has used 1 attempt" in table.text and pinged(world)[-1] == [idler.id]
    await world.wait(92)
    await world.wait(2)
    assert "A computer is playing" in await idler.says("guess", number="5", game=table.game_ids[0])
    await idler.press(board, "Take my seat back")
    await idler.hit()
    await world.redrawn()
    assert "p0: 3 attempts" in table.text


async def test_one_who_finishes_early_sees_the_result_and_keeps_their_name_if_they_leave(world):
    table = await Table.started(world, "versus", people=3)
    winner, early, last = table.members
    assert pinged(world)[-1] == [member.id for member in table.members]
    await winner.press(await winner.hit(), "Leave")
    waiting = await finish(early, 1)
    await last.miss()
    await table.press(last, "Leave")
    for _ in range(10):
        await world.wait(4)
    assert "🏆 p0 wins" in table.text and "🏆 p0 wins" in text(waiting)
    assert "A computer played for p2." in table.text


async def test_leaving_uses_an_attempt_and_coming_back_does_not_hide_the_computers_help(world):
    await world.admin.do("difficulty set", high=10**6)
    table = await Table.started(world, "versus")
    leaver, other = table.members
    await table.press(leaver, "Leave")
    await table.press(leaver, "Open my board")
    assert len(table.game.board.rows) == 1
    await leaver.hit()
    await finish(other, 2)
    await world.redrawn()
    assert "🏆 p0 wins" in table.text and "A computer played for p0." in table.text
