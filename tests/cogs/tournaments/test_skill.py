"""An arena that is ranked by decisions."""

import pytest

from hunch.solver.numbers.strategies import halving
from tests.support.tournaments import Cup, attachments
from tests.support.world import text


async def halve(member, guesses=7):
    for _ in range(guesses):
        if member.game.ending is None:
            await member.do("guess", number=str(halving(member.game.board)))


async def skills(cup):
    found = {row.entrant.player: row.merits[0] for row in (await cup.table()).rows}
    return [found[player.id] for player in cup.players]


async def test_good_guesses_beat_a_lucky_hit(world):
    cup = await Cup.started(world, "arena", ["lucky", "sound"], scoring="skill", rounds=1)
    lucky, sound = cup.players
    assert "best-chosen guesses win" in cup.news
    await cup.open(lucky)
    await lucky.do("guess", number="1" if lucky.game.truth.secret != 1 else "100")
    assert "how well you chose" in text(await lucky.hit())
    await cup.open(sound)
    await halve(sound)
    await cup.judged()
    await cup.run_out()
    of_lucky, of_sound = await skills(cup)
    assert of_lucky < of_sound == 100
    assert "sound wins" in cup.news
    table = await sound.do("tournament standings")
    assert "skill 100" in text(table) and "By skill" in text(table)
    (sheet,) = attachments(await sound.press(table, "CSV"))
    assert b"exit,skill,ranked_by" in await sheet.read()


@pytest.mark.parametrize("way_out", ["gives up", "lets the time run out", "stays away"])
async def test_a_perfect_start_cannot_be_kept_by_stopping(world, way_out):
    cup = await Cup.started(world, "arena", scoring="skill", rounds=2)
    steady, quitter = cup.players
    for player in cup.players:
        await cup.open(player)
        await halve(player)
    await cup.judged()
    assert await skills(cup) == [100, 100]
    earned = len(quitter.game.board.rows)
    await cup.step()
    await cup.open(steady)
    await halve(steady)
    if way_out != "stays away":
        await cup.open(quitter)
        await quitter.do("guess", number="50" if quitter.game.truth.secret != 50 else "51")
        earned += 1
    if way_out == "gives up":
        await quitter.confirms("giveup")
    await cup.run_out()
    counted = earned + (7 if way_out == "stays away" else 6)
    assert await skills(cup) == [100, round(100 * earned / counted, 2)]


async def test_only_an_arena_is_ranked_by_skill_and_the_start_fixes_it(world, admin):
    plan = {"name": "Cup", "start": "in 1 hour", "scoring": "skill"}
    assert "Only an arena" in await admin.says("host create", format="swiss", **plan)
    assert not world.sql("SELECT 1 FROM tournament")
    cup = await Cup.announced(world, "arena")
    assert "Skill arena" in await cup.host("edit", scoring="skill")
    await cup.host("start")
    assert "can no longer change" in await cup.host("edit", scoring="points")
