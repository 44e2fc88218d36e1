import pytest

from hunch.cli.demo.stand_ins import StandIns
from tests.support.economy import allow_stakes, books_balance
from tests.support.world import text


@pytest.fixture
def pseudo_languages():
    """The demo's own command is in English."""


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("format_", ["arena", "swiss", "knockout"])
async def test_the_demos_computer_players_play_a_tournament_to_its_end(world, admin, format_):
    with world.env._bot_scope():
        await world.bot.add_cog(StandIns(world.bot.app))
        await world.bot.tree.sync()
    await allow_stakes(world)
    rounds = {} if format_ == "knockout" else {"rounds": 2}
    await admin.do("host create", name="Cup", format=format_, start="in 1 hour", fee="10", **rounds)
    assert "3 computer players" in await admin.says("fill", players=3)
    await admin.do("host start")
    await world.wait(55)
    assert "🏆" in text(world.posts()[-1])
    assert "Computer" in text(world.posts()[-1])
    assert await books_balance(world)
