"""What the tests of duels share."""

from tests.support.world import text


def duel_card(world):
    return world.posts()[-1]


def stages(world):
    return [stage for (stage,) in world.sql("SELECT stage FROM duel ORDER BY id")]


async def begin(first, second, opened=True, **options):
    assert "is posted" in await first.says("duel", member=second, **options)
    board = await second.press(duel_card(first.world), "Accept")
    if opened:
        await open_boards(first)
    return board


async def open_boards(*members):
    for member in members:
        cards = [post for post in member.world.posts() if "-# Duel " in text(post)]
        await member.press(cards[-1], "Open my board")


async def beat(winner, loser):
    await open_boards(winner, loser)
    await winner.hit()
    await loser.confirms("giveup")
    await winner.world.wait(2)
    return text(duel_card(winner.world))


async def duel(winner, loser, **options):
    await begin(winner, loser, **options)
    return await beat(winner, loser)
