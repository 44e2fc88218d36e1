import re

from tests.support.world import text


def asked(shown):
    found = re.search(r"Is it ([\d,]+)\?", text(shown))
    return found and int(found[1].replace(",", ""))


async def play(member, number, lie_on=(), **options):
    """Answer until the game ends. Returns its last card and the guesses that were lied about."""
    shown, lied, turn = await member.do("reverse", **options), [], 0
    while (guess := asked(shown)) is not None:
        if turn in lie_on and guess != number:
            lied.append(guess)
        higher = (number > guess) != (turn in lie_on)
        await member.press(
            shown, "That's it" if guess == number else "Higher" if higher else "Lower"
        )
        turn += 1
    return text(shown), lied


async def test_the_bot_finds_the_number_and_names_the_lies(world, alice):
    ending, lied = await play(alice, 777_777, lie_on=(1, 9), lies=2, high=10**6)
    assert "Your number is 777,777" in ending
    assert re.findall(r"\*\*([\d,]+)\*\*.*lie", ending) == [f"{guess:,}" for guess in lied]
    assert len(lied) == 2
    assert world.sql("SELECT * FROM transfer") == []


async def test_too_many_lies_are_shown_not_to_fit(alice):
    ending, _ = await play(alice, 90, lie_on=(0,), lies=0)
    assert "cannot all fit" in ending
    assert "needs 1 lie, and we agreed on 0" in ending


async def test_denying_every_number_is_shown_not_to_fit(alice):
    ending, _ = await play(alice, 3, high=2, lies=3)
    assert "denied them all" in ending


async def test_a_servers_favourite_number_is_found_sooner(alice):
    took = [re.search(r"took (\d+)", (await play(alice, 7, lies=0))[0])[1] for _ in range(12)]
    assert int(took[-1]) < int(took[0])


async def test_a_game_survives_a_restart_and_a_replaced_one_is_over(world, alice):
    old, new = await alice.do("reverse"), await alice.do("reverse", lies=0)
    await world.restart()
    assert "is over" in text(await alice.press(old, "Higher"))
    assert asked(await alice.press(new, "Higher")) > 50
    assert "greater than `low`" in await alice.says("reverse", low=500)


async def test_the_next_game_can_have_another_number_of_lies(alice):
    found = await alice.press(await alice.do("reverse", high=20), "That's it")
    assert "**1–20**. You may tell up to 3 lies" in text(await alice.press(found, "With 3 lies"))
