"""A match that ends level says why."""

from tests.support.tournaments import Cup


async def test_two_equal_games_are_a_draw_with_its_reason(world):
    cup = await Cup.started(world, "swiss", players=4)
    for player in cup.players:
        await cup.play(player)
    await cup.judged()
    said = await cup.open(cup.players[0])
    assert "You drew with" in said
    assert "Attempts, accuracy and time were all level" in said
