"""A doubt is the player's own, and stays until they take it back or the game ends."""

import pytest

from tests.support.parties import Table
from tests.support.world import components, text, walk


@pytest.fixture(autouse=True)
async def with_lies(admin):
    await admin.do("twist on", name="liar")
    await admin.do("difficulty set", preset="hard")


async def test_a_doubt_stays_through_every_way_back_to_the_board(world, alice):
    await alice.do("play")
    board = await alice.choose(await alice.miss(), "0")
    for aside in ("Hint", "Rules", "Any number", "Give up"):
        board = await alice.press(await alice.press(board, aside), "Back to the board")
        assert "doubted" in text(board)
    assert "doubted" in text(await alice.submit(await alice.press(board, "Type"), alice.wrong))
    await world.restart()
    assert "doubted" in text(await alice.press(await alice.do("hunch"), "Continue"))
    assert "doubted" in await alice.says("play")
    board = await alice.miss()
    assert text(board).count("doubted") == 1
    assert "doubted" not in text(await alice.choose(board))
    await alice.hit()
    assert not world.sql("SELECT 1 FROM doubt")


async def test_a_menu_that_may_be_emptied_is_not_required(world, alice):
    await alice.do("play")
    await alice.miss()
    sent = walk(world.env.http_requests[-1].json["data"]["components"])
    assert [(c["min_values"], c["required"]) for c in sent if "options" in c] == [(0, False)]


async def test_a_table_follows_the_doubts_of_whoever_is_on_turn(world):
    def doubted(shown):
        (menu,) = [part for part in components(shown) if "options" in part]
        return [option["value"] for option in menu["options"] if option.get("default")]

    async def miss():
        await table.type(next(misses))
        await world.wait(3)

    table = await Table.started(world, "coop")
    misses = (n for n in range(1, 9) if n != table.game.truth.secret)
    waiting = await table.on_turn()
    await miss()
    panel = await waiting.choose(table.card, "0")
    assert "on your turn" in text(panel)
    assert (doubted(table.card), doubted(panel)) == ([], ["0"])
    await miss()
    assert doubted(table.card) == ["0"] and "the hints that p0 doubts" in table.text
    await miss()
    assert (doubted(table.card), doubted(panel)) == ([], ["0"])
