"""An announcement that fails holds up no other."""

import pytest

from hunch.services.games.results import GameEnded
from tests.support.world import text


@pytest.mark.usefixtures("full_results")
async def test_a_bug_in_one_announcement_stops_neither_the_next_nor_its_own_retry(
    world, alice, bob, caplog
):
    handlers = world.bot.app.sender.handlers
    post = handlers[GameEnded]

    async def fails_at_first(delivery, note):
        assert note.game != 1 or delivery.tries
        await post(delivery, note)

    handlers[GameEnded] = fails_at_first
    await alice.win()
    await bob.win()
    (first,) = world.posts()
    assert "bob found" in text(first)
    await world.wait(7)
    assert "alice found" in text(world.posts()[1])
    assert caplog.text.count("Could not deliver") == 1
    caplog.clear()


async def test_a_channel_that_keeps_failing_holds_up_no_other(world, alice, bob):
    broken = world.guild.create_text_channel("broken")
    world.env.inject_error("POST", f"/channels/{broken.id}/messages", status=503, times=None)
    await alice.win(where=broken)
    await bob.win()
    assert world.posts(broken) == []
    assert "bob found" in text(world.posts()[-1])
