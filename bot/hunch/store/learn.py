"""Store how far each member has got with the lessons and the puzzles."""

import json
from dataclasses import dataclass

from hunch.database.base import Tx


@dataclass(frozen=True, slots=True)
class Learner:
    lessons: int = 0
    """One bit is set for each lesson that they have finished."""
    rating: int = 800
    puzzles: int = 0
    """They have answered this many rated puzzles."""
    day: str = ""
    answers: tuple[int, ...] = ()
    """These are their answers to the puzzle of `day`."""


async def get(tx: Tx, player: int) -> Learner:
    row = await tx.one(
        """SELECT lessons, rating, puzzles, day, answers FROM learner
           WHERE guild_id = $1 AND player_id = $2""",
        *(tx.guild, player),
    )
    if row is None:
        return Learner()
    lessons, rating, puzzles, day, answers = row
    return Learner(lessons, rating, puzzles, day, tuple(json.loads(answers)))


async def save(tx: Tx, player: int, new: Learner) -> None:
    await tx.run(
        """INSERT INTO learner VALUES ($1, $2, $3, $4, $5, $6, $7)
           ON CONFLICT (guild_id, player_id) DO UPDATE SET
               lessons = $3, rating = $4, puzzles = $5, day = $6, answers = $7""",
        *(tx.guild, player, new.lessons, new.rating, new.puzzles, new.day, json.dumps(new.answers)),
    )
