import json

from hunch.engine.mole_table import MolePhase, MoleTable
from hunch.services.parties import mole
from hunch.services.parties.refusals import HasVoted
from tests.support.cards import WORST_NAME
from tests.support.parties import Table, shape
from tests.support.taps import numbers
from tests.support.world import buttons, text


async def until_the_mole_is_witness(table):
    await table.miss()
    while MoleTable.of(table.game).turn != table.mole:
        await table.witness()
        await table.miss()


async def test_the_first_card_teaches_the_game_in_three_lines(world):
    table = await Table.gathered(world, "mole")
    assert [line[:2] for line in table.text.splitlines()[1:5]] == ["1.", "2.", "3.", "**"]


async def test_a_lie_is_caught_by_the_vote_with_a_restart_in_every_phase(world):
    table = await Table.gathered(world, "mole", people=4)
    await world.restart()
    await table.press(table.members[0], "Start")
    await world.restart()
    await until_the_mole_is_witness(table)
    await world.restart()
    await table.witness(lie=True)
    assert "lie" not in table.text
    await table.reach_the_vote()
    await world.restart()
    await table.vote(table.mole)
    assert f"The vote caught **p{table.mole}**" in table.text
    await world.restart()
    assert await table.on_turn() is not table.members[table.mole]
    await table.miss()
    assert "says Hunch" in table.text
    await table.hit()
    assert "The table wins" in table.text
    assert f"says p{table.mole} · 🤥 lie" in table.text
    assert table.text.count("🤥") == 1
    assert "hint by hint" in table.text
    review = await table.press(world.bob, "Review")
    assert text(review).count("voted for") == 4
    assert "was fair" in text(await world.bob.press(review, "Verify"))
    assert {member.coins for member in table.members} == {0}


async def test_the_mole_wins_if_the_vote_names_another_and_the_fullest_table_fits(world):
    table = await Table.started(world, "mole", people=[WORST_NAME] * 8)
    await table.reach_the_vote()
    await table.vote((table.mole + 1) % 8)
    assert "The mole wins" in table.text
    assert "who was honest" in table.text
    assert "never gave" in table.text
    assert "Verify" in buttons(await table.press(world.bob, "Review"))


async def test_nothing_but_the_play_gives_the_mole_away(world):
    table = await Table.started(world, "mole", people=4)
    roles = [await table.press(member, "My role") for member in table.members]
    assert ["You are the mole" in text(role) for role in roles] == [
        s == table.mole for s in range(4)
    ]
    assert all(shape(role) == shape(roles[0]) for role in roles)
    assert [str(table.game.truth.secret) + "**" in text(r) for r in roles].count(True) == 1
    briefings, cards, clocks = [], [], []
    for row in range(1, 5):
        await table.miss()
        witness = await table.on_turn()
        briefing = await table.press(witness, "See the hint")
        briefings.append(json.dumps(shape(briefing)).replace(f":{row}:", ":"))
        cards.append([part[:6] for part in shape(table.card)])
        clocks.append(world.sql("SELECT due FROM deadline WHERE kind = 'turn'")[0][0] - world.now)
        for other in (m for m in table.members if m is not witness):
            assert "true hint" not in text(await table.press(other, "See the hint"))
        await table.witness()
    assert len(set(briefings)) == 1
    assert all(card == cards[0] for card in cards)
    assert max(clocks) - min(clocks) <= 1
    for command in ("review", "verify", "hint"):
        assert (await table.members[0].says(command, game=table.game_ids[0])).startswith("⚠️")


async def test_an_honest_witness_cannot_lie_nor_guess_first_and_is_then_given_the_buttons(world):
    table = await Table.started(world, "mole", people=4)
    await table.miss()
    if table.mole == 1:
        await table.witness()
        await table.miss()
    witness, before = await table.on_turn(), table.game.moves
    assert "Only the mole may lie" in text(await table.witness(lie=True))
    assert "hint first" in await witness.says("guess", number="50")
    assert table.game.moves == before
    twice = await table.press(witness, "See the hint")
    assert numbers(await table.witness())
    assert "changed nothing" in text(await witness.press(twice, "Say Higher"))
    assert len(table.game.moves) == len(before) + 1


async def test_an_idle_witness_tells_the_truth_even_if_they_are_the_mole(world):
    table = await Table.started(world, "mole", people=4)
    await until_the_mole_is_witness(table)
    await world.wait(48)
    assert "says Hunch" in table.text
    assert table.phase is MolePhase.GUESS
    assert not any(table.game.events)


async def test_each_votes_once_for_another_and_the_vote_closes_on_time(world):
    table = await Table.started(world, "mole", people=4)
    await table.reach_the_vote()
    first, second = table.members[:2]
    assert "for yourself" in text(await table.press(first, "p0"))
    assert "You have no seat" in text(await table.press(world.bob, "p0"))
    outcomes = await world.at_once(*((first, mole.vote, table.number, seat) for seat in (1, 2)))
    assert isinstance(outcomes[1], HasVoted)
    await table.press(second, "p0")
    assert "Still to vote: p2, p3" in table.text
    await world.wait(63)
    assert "The vote named nobody" in table.text


async def test_one_member_plays_it_to_the_end_with_computer_players(world):
    table = await Table.started(world, "mole", people=1)
    (me,) = table.members
    for _ in range(60):
        if table.stage == "over":
            break
        if table.phase is MolePhase.VOTE and "Still to vote: p0" in table.text:
            await me.press(table.card, custom_id=f"vote:{table.number}:1")
        elif f"<@{me.id}>" in table.text:
            await (table.witness() if table.phase is MolePhase.WITNESS else table.miss())
        await world.wait(6)
    assert " wins" in table.text
    assert (await table.party()).people == [me.id]
