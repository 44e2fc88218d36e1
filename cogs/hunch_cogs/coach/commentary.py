"""What a review says beyond its grades, and the sentences that suit every kind of game."""

from collections.abc import Mapping
from typing import NamedTuple

from hunch_cogs.ui import words
from hunch_cogs.ui.translation import Message, _

ONLY_A_HIT = Message("On the last attempt only a hit counts.")
SHOWS_LATER = Message(
    "The difference shows only later: {better} leaves an easier search for the attempts that"
    " remain."
)


class Commentary(NamedTuple):
    moments: Mapping[int, str]
    """Why a guess mattered, by its row. Each of these can be retried."""
    notes: Mapping[int, str]
    """The small print under a guess, by its row."""


def title(row: int, played: str, better: str) -> str:
    return _(
        "**Attempt {attempt}: {better} was better than {played}.**",
        attempt=row + 1,
        better=better,
        played=played,
    )


def hits(played: str, chance: float, better: str, better_chance: float) -> str:
    return _(
        "The chance of a hit was {chance} with {played}, and {better_chance} with {better}.",
        chance=words.percent(chance),
        played=played,
        better_chance=words.percent(better_chance),
        better=better,
    )
