"""What the tests of the daily share."""

from datetime import UTC, datetime

from hunch.solver.kinds import solver_for
from tests.support.economy import until_midnight

MONDAY, TUESDAY, SUNDAY = 0, 1, 6


async def until(world, weekday):
    """Wait for ten in the morning of the next such day."""
    await until_midnight(world, plus=10 * 3_600)
    while datetime.fromtimestamp(world.now, UTC).weekday() != weekday:
        await until_midnight(world, plus=10 * 3_600)


async def solve(member, misses=0):
    await member.do("daily")
    for _ in range(misses):
        await member.miss()
    return await member.hit()


async def play_well(member, guesses=99):
    """Make the solver's guesses in the member's newest game, and return the last answer."""
    while guesses and (game := member.game).ending is None:
        best = solver_for(game.rules).best(game.board)
        shown = await member.do("guess", number=game.rules.kind.text(best))
        guesses -= 1
    return shown
