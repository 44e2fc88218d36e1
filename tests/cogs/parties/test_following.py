"""A party in a busy channel: its card comes to its players, and each has one panel."""

from itertools import pairwise

import pytest

from hunch.services.core.types import COMPUTER
from tests.support.channel import hide_private_replies, sent
from tests.support.parties import Table, panels, pinged
from tests.support.taps import numbers
from tests.support.world import buttons, text


@pytest.fixture(autouse=True)
def _as_on_discord(monkeypatch):
    hide_private_replies(monkeypatch)


def from_the_bot(world):
    return [post for post in world.posts() if post.author.bot]


@pytest.mark.parametrize("kind", ["coop", "versus", "mole"])
async def test_the_card_comes_down_after_chat_with_no_second_ping_and_no_old_copy(world, kind):
    table = await Table.started(world, kind, people=4)
    calls, posted = pinged(world), sent(world)
    assert table.members[0].id in calls[-1]
    await world.wait(12)
    assert sent(world) == posted
    await world.bob.actor.send(world.channel, "it was you!")
    await world.wait(6)
    assert from_the_bot(world) == world.posts()[-1:]
    assert (pinged(world), sent(world)) == (calls, posted + 1)


@pytest.mark.slow
async def test_a_party_that_nobody_joins_follows_chat_less_and_less(world):
    await Table.gathered(world, "coop", people=1)
    moves = []
    for _ in range(8):
        before = sent(world)
        await world.bob.actor.send(world.channel, "anyway")
        await world.wait(17)
        moves.append(sent(world) - before)
    assert moves == [1, 1, 0, 1, 0, 0, 0, 1]


async def test_two_tables_do_not_push_each_other_down_even_after_a_restart(world):
    for kind in ("coop", "versus"):
        await Table.started(world, kind)
    await world.wait(3)
    await world.restart()
    before = sent(world)
    await world.bob.actor.send(world.channel, "two games at once?")
    for _ in range(6):
        await world.wait(5)
    assert sent(world) == before + 2 and len(from_the_bot(world)) == 2


@pytest.mark.parametrize("kind", ["coop", "versus", "mole"])
async def test_again_works_after_a_restart(world, kind):
    table = await Table.started(world, kind)
    for member in table.members:
        if table.stage == "playing":
            await (member.hit() if kind == "versus" else table.hit())
    await world.restart()
    await table.press(table.members[0], "Again")
    assert (await Table(world, 2, []).party()).people == [member.id for member in table.members]


async def test_each_turn_pings_its_player_alone_and_a_computers_turn_pings_nobody(world):
    await world.admin.do("difficulty set", high=10**6)
    table = await Table.started(world, "coop", computers=1)
    first, second = table.members
    await table.miss()
    await table.miss()
    await world.wait(5)
    assert pinged(world) == [[first.id], [second.id], [first.id]]
    assert len(world.posts()) == 1


async def test_three_tables_in_a_channel_post_in_different_seconds(world):
    tables = [await Table.started(world, "coop") for _ in range(3)]
    await world.redrawn()
    counts = [sent(world)]
    for table in tables:
        await table.miss()
    for _ in range(4):
        counts.append(sent(world))
        await world.wait(1)
    assert max(after - before for before, after in pairwise(counts)) == 1
    assert counts[-1] == counts[0] + 3


async def test_a_player_has_one_panel_which_takes_a_move_and_keeps_up_with_the_table(world):
    table = await Table.started(world, "coop")
    first, second = table.members
    await table.panel(first)
    panel = await first.press(await first.do("hunch"), "My seat")
    assert len(panels(world, first)) == 1
    waiting = await table.panel(second)
    assert not numbers(waiting)
    wrong = next(n for n in numbers(panel) if n != table.game.truth.secret)
    await first.press(panel, str(wrong))
    await world.wait(2)
    assert not numbers(panel) and numbers(waiting) and f"**{wrong}**" in text(waiting)
    await table.miss()
    await world.wait(2)
    assert numbers(panel) and not numbers(waiting)
    await world.restart()
    await table.miss()
    assert "not your turn" in text(await first.press(panel, str(numbers(panel)[0])))
    assert not numbers(panel) and len(panels(world, first)) == 1
    await table.hit()
    await world.wait(2)
    assert "Again" in buttons(panel)


async def replace_the_first_player(world):
    await world.admin.do("difficulty set", high=10**6)
    table = await Table.started(world, "coop")
    for _ in range(2):
        await world.wait(61)
        await table.miss()
    return table


async def test_a_replaced_player_is_told_and_takes_their_seat_back(world):
    table = await replace_the_first_player(world)
    idler = table.members[0]
    (told,) = (post for post in world.posts() if "missed two turns" in text(post))
    assert pinged(world).count([idler.id]) == 3 and f"<@{idler.id}>" in text(told)
    assert "p0 🤖" in table.text
    await world.restart()
    assert "no seat" in text(await world.bob.press(told, "Take my seat back"))
    await idler.press(told, "Take my seat back")
    await world.wait(4)
    assert len((await table.party()).people) == 2 and len(world.posts()) == 1


async def test_a_replaced_player_takes_their_seat_back_after_again(world):
    table = await replace_the_first_player(world)
    idler, other = table.members
    await world.wait(5)
    await table.hit()
    await table.press(other, "Again")
    following = Table(world, 2, table.members)
    await following.press(other, "Start")
    await table.press(idler, "Again")
    party = await following.party()
    assert party.people == [idler.id, other.id] and COMPUTER not in party.seats


async def test_a_seat_cannot_be_taken_back_from_another_party(world):
    table = await Table.started(world, "coop")
    leaver = table.members[1]
    panel = await leaver.press(await table.panel(leaver), "Leave")
    other = await Table.gathered(world, "coop")
    await other.press(leaver, "Join")
    await other.press(leaver, "Start")
    assert "already have a seat at party 2" in text(await leaver.press(panel, "Take my seat back"))
