"""Clears a deadline that nothing sets any more."""

from hunch.database.base import Tx
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject


async def cut(tx: Tx, _: int) -> None:
    await deadlines.clear(tx, Subject.BOARDS, 0)
