"""The steps that a tournament is waiting to take."""

from enum import StrEnum

from hunch.database.base import Tx
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject

_PARKED = "parked"
_PARKED_FOR = 10**9


class Step(StrEnum):
    """In the order in which they are taken when several are due together."""

    REMIND = "remind"
    START = "start"
    END_ROUND = "end_round"
    JUDGE = "judge"
    NEXT_ROUND = "next_round"


async def pending(tx: Tx, tournament: int) -> dict[str, int]:
    return await deadlines.of(tx, Subject.TOURNAMENT, tournament)


async def at(tx: Tx, tournament: int, step: Step, due: int) -> None:
    """Downtime extends a round or a break, but does not move an announced start."""
    pauses = step in (Step.END_ROUND, Step.NEXT_ROUND)
    await deadlines.put(tx, Subject.TOURNAMENT, tournament, step.value, due, pauses=pauses)


async def soon(tx: Tx, tournament: int, step: Step, seconds: int) -> None:
    """However often this is asked meanwhile, the step is taken once."""
    if step not in await pending(tx, tournament):
        await at(tx, tournament, step, tx.now + seconds)


async def park(tx: Tx, tournament: int) -> int:
    """How far to move the clocks to put them out of reach. A marker of now moves with them."""
    await deadlines.put(tx, Subject.TOURNAMENT, tournament, _PARKED, tx.now, pauses=True)
    return _PARKED_FOR


async def unpark(tx: Tx, tournament: int) -> int:
    """How far to move them back. Downtime has moved the marker too, so it is not given twice."""
    marker = (await pending(tx, tournament))[_PARKED]
    await deadlines.remove(tx, Subject.TOURNAMENT, tournament, _PARKED)
    return tx.now - marker


async def clear(tx: Tx, tournament: int) -> None:
    await deadlines.clear(tx, Subject.TOURNAMENT, tournament)


async def drop(tx: Tx, tournament: int, step: Step) -> None:
    await deadlines.remove(tx, Subject.TOURNAMENT, tournament, step.value)
