"""Run with `-s` to see the figures."""

import pytest

from hunch.services.games.modes.race import RESTART_SECONDS
from tests.support.channel import lobby, race, race_id, sent
from tests.support.duels import duel
from tests.support.games import halve
from tests.support.world import text

SITTINGS = 8
APART_SECONDS = 90 * 60


async def play(member, command, **options):
    await member.do(command, **options)
    await finish(member)


async def finish(member):
    while (game := member.game).ending is None:
        await member.do("guess", number=str(halve(game.board)))


async def run_a_race(world, members):
    while (now := race(world)).ending is None:
        guesser = members[len(now.moves) % len(members)]
        await guesser.do("guess", number=str(halve(now.board)), game=race_id(world))
        await world.wait(2)
    await world.wait(RESTART_SECONDS + 1)


async def first_day(world, **settings):
    """Each of six plays 8 free games, the daily and a rung; they run 8 races and 2 duels."""
    members = [world.member(f"member{number}") for number in range(6)]
    await world.admin.do("settings", lobby_channel=world.channel, **settings)
    await world.admin.do("race start", repeat=True)
    for sitting in range(SITTINGS):
        for member in members:
            await play(member, "play", **({"twist": "liar"} if sitting % 2 else {}))
        if sitting < len(members):
            await play(members[sitting], "daily")
            await play(members[sitting], "ladder")
        await run_a_race(world, members)
        if sitting in (2, 5):
            await duel(members[sitting], members[0])
        await world.wait(15 * 60)
        assert [post.id for post in world.posts()].index(lobby(world).id) >= len(world.posts()) - 3
        await world.wait(APART_SECONDS - 15 * 60)
    said = [text(post) for post in world.posts()]
    lines = sum(len(each.splitlines()) for each in said)
    print(f"{settings}: {len(said)} posts, {lines} lines, {sent(world)} sent with deleted ones")
    return said


@pytest.mark.slow
async def test_six_members_first_day_takes_at_most_15_posts(world):
    said = await first_day(world)
    assert len(said) <= sent(world) <= 15
    told = sum(each.count("member") for each in said if each.startswith("### Latest games"))
    assert told >= 6 * (SITTINGS // 2 + 1) + SITTINGS - 3  # Half of the free games are plain.


@pytest.mark.slow
async def test_the_same_day_in_full_has_a_card_for_every_game(world):
    assert len(await first_day(world, results="full")) > 6 * (SITTINGS + 1) + SITTINGS
