import re

from hunch.services.core import calendar
from hunch.services.core.calendar import DAY
from hunch.services.learn import puzzles
from tests.support.cards import check_card
from tests.support.economy import erase
from tests.support.world import buttons, text


def dealt(world, member):
    ((rating, done),) = world.sql("SELECT rating, puzzles FROM learner") or [(800, 0)]
    rated = puzzles.Rated(done + 1, rating, f"{world.guild.id} {member.id} {done + 1}".encode())
    return rated, puzzles.of_the_member(rated)


async def test_right_answers_raise_the_rating_and_the_level_and_a_wrong_one_is_shown_why(
    world, alice
):
    shown = await alice.press(await alice.do("hunch"), "Puzzle")
    assert await alice.says("puzzle") == text(shown)
    for _ in range(12):
        rated, found = dealt(world, alice)
        await alice.press(check_card(shown), custom_id=f"solve:{rated.number}:{max(found.right)}")
        assert "✅ Right" in text(shown)
        await world.wait(5)
        await alice.press(shown, "Next puzzle")
    rated, found = dealt(world, alice)
    assert rated.level >= 2
    stale, wrong = await alice.do("puzzle"), min(found.wrong)
    await alice.press(shown, custom_id=f"solve:13:{wrong}")
    assert re.search(rf"Not that one\n(Hint|If it were|If you guess) {wrong}\b", text(shown))
    after = dealt(world, alice)[0]
    assert after.rating < rated.rating
    assert "already" in text(await alice.press(stale, custom_id=f"solve:13:{max(found.right)}"))
    assert dealt(world, alice)[0] == after


async def test_the_puzzle_of_the_day_is_everyones_and_its_strip_spoils_nothing(world, alice, bob):
    day = await world.write(calendar.today)
    found = puzzles.of_the_day(day)
    shown = await alice.do("puzzle", daily=True)
    assert text(shown) == text(await bob.press(await bob.do("puzzle"), "Puzzle of the day"))
    await alice.press(shown, custom_id=f"riddle!:{day}:{min(found.wrong)}")
    assert "Not that one" in text(shown) and "Tries left: 2" in text(shown)
    await world.restart()
    await alice.press(shown, custom_id=f"riddle!:{day}:{min(found.right)}")
    await alice.press(shown, "Share")
    (post,) = world.posts()
    assert text(post) == "🧩 **alice** solved the puzzle of the day.\n❌✅"
    assert "Tries left: 3" in text(old := await bob.press(post, "Puzzle of the day"))
    await erase(alice)
    assert buttons(await alice.do("puzzle", daily=True)) == ["More puzzles", "Home"]
    await world.wait(DAY)
    assert "is over" in text(await bob.press(old, custom_id=f"riddle!:{day}:{min(found.wrong)}"))
    assert "Tries left: 3" in await alice.says("puzzle", daily=True)


async def test_the_second_puzzle_is_a_code_and_a_wrong_one_is_shown_the_answer_it_breaks(
    world, alice
):
    first = min(dealt(world, alice)[1].right)
    shown = await alice.press(await alice.do("puzzle"), custom_id=f"solve:1:{first}")
    await alice.press(shown, "Next puzzle")
    found = dealt(world, alice)[1]
    assert "Only one code fits" in text(check_card(shown))
    wrong, clash = min(found.wrong.items())
    said = text(await alice.press(shown, f"{wrong:03}"))
    assert f"The answer to **{clash.guess:03}** was" in said
    assert f"If **{wrong:03}** were the code" in said
    assert f"It must be {found.code:03}." in said
