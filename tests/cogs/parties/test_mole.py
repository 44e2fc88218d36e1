from functools import partial

from hunch.engine import mole_table
from hunch.engine.keypad import keypad
from hunch.engine.mole_table import MolePhase, OnlyTheMoleLies
from hunch.engine.rules import Rules
from hunch.engine.twists import Mole
from hunch.engine.twists.liar import Lied
from hunch.services.games.modes.base import Mode
from hunch.services.games.modes.party import MoleMode
from hunch.services.parties import mole
from tests.support.cards import WORST_NAME
from tests.support.channel import hide_private_replies
from tests.support.parties import Table, pinged
from tests.support.taps import numbers
from tests.support.world import buttons, text


async def dealt(world, people=4):
    table = await Table.gathered(world, "mole", people=people)
    await table.press(table.members[0], "Start")
    return table


async def test_the_first_card_teaches_the_game_in_three_lines(world):
    table = await Table.gathered(world, "mole")
    assert [line[:2] for line in table.text.splitlines()[1:5]] == ["1.", "2.", "3.", "**"]


async def test_a_lie_is_caught_by_the_vote_with_a_restart_in_every_phase(world):
    table = await Table.gathered(world, "mole", people=4)
    everyone = [member.id for member in table.members]
    await world.restart()
    await table.press(table.members[0], "Start")
    assert pinged(world) == [everyone]
    await world.restart()
    await table.get_ready(lie=True)
    assert table.text.count(", says p") == 4 and "lie" not in table.text
    await world.restart()
    await table.reach_the_vote()
    assert pinged(world)[-1] == everyone
    await world.restart()
    await table.vote(table.mole)
    assert f"The vote caught **p{table.mole}**" in table.text
    assert f"leaves out the hints that p{table.mole} told" in table.text
    told = {row for row in range(9) if (row + 1) % 4 == table.mole}
    assert tuple(numbers(table.card)) == keypad(table.game.board, told).numbers
    await world.restart()
    assert await table.on_turn() is not table.members[table.mole]
    assert "I will mention you" not in text(await table.panel(table.members[table.mole]))
    await table.miss()
    assert "says Hunch" in table.text
    await table.hit()
    assert "The table wins" in table.text
    assert f"says p{table.mole} · 🤥 lie" in table.text
    assert table.text.count("🤥") == 1
    assert f"Votes for **p{(table.mole + 1) % 4}**: p{table.mole}\n" in table.text + "\n"
    assert "The hints " in table.text
    review = await table.press(world.bob, "Review")
    assert "was fair" in text(await world.bob.press(review, "Verify"))
    assert {member.coins for member in table.members} == {0}


async def test_the_mole_wins_if_the_vote_names_another_and_the_fullest_table_fits(world):
    table = await Table.started(world, "mole", people=[WORST_NAME] * 8)
    await table.reach_the_vote()
    await table.panel(table.members[table.mole])
    await table.vote((table.mole + 1) % 8)
    assert "The mole wins" in table.text
    assert "who was honest" in table.text
    assert "Verify" in buttons(await table.press(world.bob, "Review"))


async def test_the_moles_switch_makes_one_hint_false_and_shows_nowhere(world, monkeypatch):
    hide_private_replies(monkeypatch)
    table = await Table.started(world, "mole", people=4)
    roles = [await table.panel(member) for member in table.members]
    is_mole = [seat == table.mole for seat in range(4)]
    assert ["Tell a lie" in buttons(role) for role in roles] == is_mole
    assert [f"misses **{table.game.truth.secret}**" in text(role) for role in roles] == is_mole
    assert all("Your next hint will be **true**" in text(role) for role in roles)
    await world.wait(3)
    before = len(world.env.http_requests)
    await table.members[table.mole].press(roles[table.mole], "Tell a lie")
    await world.wait(3)
    calls = world.env.http_requests[before:]
    assert not [c for c in calls if c.path.startswith("/channels") and c.method != "GET"]
    honest = table.members[table.mole - 1]
    assert "a lie**" not in text(await table.panel(honest))
    (refusal,) = await world.at_once((honest, partial(mole.plan_hint, lies=True), table.number))
    assert isinstance(refusal, OnlyTheMoleLies)
    for command in ("review", "verify", "hint"):
        assert (await honest.says(command, game=table.game_ids[0])).startswith("⚠️")
    await table.reach_the_vote()
    assert table.game.count(Lied) == 1


async def test_the_opening_waits_a_minute_for_roles_and_an_idle_mole_tells_the_truth(world):
    table = await dealt(world)
    await world.wait(58)
    assert table.phase is MolePhase.OPENING
    await world.wait(4)
    assert len(table.game.moves) == 8 and not any(table.game.events)
    await world.wait(46)
    assert len(table.game.board.rows) == 5
    assert len((await table.party()).people) == 4


async def test_hints_that_clash_offer_their_tellers_and_a_suspects_hints_are_left_out(world):
    table = await dealt(world)
    await table.get_ready(lie=True)
    left = table.game.board.implied().parts[0]
    await table.type(left.high if table.game.truth.secret > left.high else left.low)
    assert "cannot all be right" in table.text
    guesser = await table.on_turn()
    suspect = table.mole if table.mole != 1 else 0
    assert f"Suspect p{table.mole}" in buttons(table.card) or guesser is table.members[table.mole]
    onlooker = table.members[2 if suspect != 2 else 3]
    await onlooker.press(await table.panel(onlooker), f"p{suspect}")
    await world.wait(2)
    assert "leaves out" not in table.text
    await guesser.press(await table.panel(guesser), f"p{suspect}")
    await world.wait(2)
    assert f"leaves out the hints that p{suspect} told" in table.text


async def test_a_mark_is_a_vote_unless_it_is_changed_and_the_vote_closes_on_time(world):
    table = await Table.started(world, "mole", people=4)
    first, second = table.members[:2]
    await first.press(await table.panel(first), "p2")
    await second.press(await table.panel(second), "p2")
    await table.reach_the_vote()
    assert "suspect yourself" in text(await table.press(first, "p0"))
    assert "You have no seat" in text(await table.press(world.bob, "p0"))
    await table.press(second, "p0")
    await table.press(second, "p3")
    assert f"<@{second.id}>" not in table.text and f"<@{first.id}>" in table.text
    await world.wait(63)
    assert "The vote named nobody" in table.text
    assert "Votes for **p2**: p0\n🗳️ Votes for **p3**: p1" in table.text


async def test_a_mole_who_leaves_is_revealed_by_name(world):
    table = await Table.started(world, "mole", people=4)
    leaver = table.members[table.mole]
    await leaver.press(await table.panel(leaver), "Leave")
    await world.wait(5)
    if table.stage == "playing":
        await table.hit()
    assert f"the mole was **p{table.mole}**" in table.text


async def test_one_member_plays_it_to_the_end_with_computer_players(world):
    table = await Table.started(world, "mole", people=1)
    (me,) = table.members
    for _ in range(20):
        if table.stage == "playing" and table.phase is MolePhase.VOTE:
            await me.press(table.card, custom_id=f"vote:{table.number}:1")
        elif f"<@{me.id}>" in table.text:
            await table.miss()
        await world.wait(3)
    assert " wins" in table.text
    assert (await table.party()).people == [me.id]


async def test_a_game_from_before_the_opening_goes_on_from_an_untold_hint(world, monkeypatch):
    monkeypatch.setattr(mole_table, "rules_for", lambda seats: Rules(1, 125, 10, (Mole(seats, 2),)))
    table = await dealt(world, 5)
    with monkeypatch.context() as released:
        released.setattr(MoleMode, "follow_up", Mode.follow_up)
        await table.miss()
    await world.restart()
    assert table.phase is MolePhase.WITNESS
    await world.wait(2)
    assert "Waiting for" not in table.text and "<@" not in table.text
    await world.wait(45)
    assert "says p1" in table.text
    await table.reach_the_vote()
    await table.vote(table.mole)
    await table.hit()
    assert "was fair" in await world.bob.says("verify", game=table.game_ids[0])
