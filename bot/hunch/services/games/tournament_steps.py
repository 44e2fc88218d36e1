"""The steps that a tournament is waiting to take."""

from enum import StrEnum

from hunch.database.base import Tx
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject


class Step(StrEnum):
    """In the order in which they are taken when several are due together."""

    REDRAW = "redraw"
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
