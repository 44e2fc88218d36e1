"""Store the steps that a tournament is waiting to take, as deadlines."""

from enum import StrEnum

from hunch.database.base import Tx
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject

_PARKED = "parked"
_PARKED_FOR = 10**9


class Step(StrEnum):
    """When several steps are due together, they are taken in this order."""

    REMIND = "remind"
    START = "start"
    END_ROUND = "end_round"
    JUDGE = "judge"
    NEXT_ROUND = "next_round"
    SETTLE = "settle"


async def pending(tx: Tx, tournament: int) -> dict[str, int]:
    return await deadlines.of(tx, Subject.TOURNAMENT, tournament)


async def at(tx: Tx, tournament: int, step: Step, due: int) -> None:
    """Schedule a step. Downtime extends a round or a break, but not an announced start."""
    pauses = step in (Step.END_ROUND, Step.NEXT_ROUND)
    await deadlines.put(tx, Subject.TOURNAMENT, tournament, step.value, due, pauses=pauses)


async def soon(tx: Tx, tournament: int, step: Step, seconds: int) -> None:
    """Schedule a step, unless it is already waiting."""
    if step not in await pending(tx, tournament):
        await at(tx, tournament, step, tx.now + seconds)


async def park(tx: Tx, tournament: int) -> int:
    """Record when the pause began, and return the offset that suspends the deadlines."""
    await deadlines.put(tx, Subject.TOURNAMENT, tournament, _PARKED, tx.now, pauses=True)
    return _PARKED_FOR


async def unpark(tx: Tx, tournament: int) -> int:
    """Return the offset that resumes the deadlines. Downtime in the pause is not counted twice."""
    marker = (await pending(tx, tournament))[_PARKED]
    await deadlines.remove(tx, Subject.TOURNAMENT, tournament, _PARKED)
    return tx.now - marker


async def clear(tx: Tx, tournament: int) -> None:
    await deadlines.clear(tx, Subject.TOURNAMENT, tournament)


async def drop(tx: Tx, tournament: int, step: Step) -> None:
    await deadlines.remove(tx, Subject.TOURNAMENT, tournament, step.value)
