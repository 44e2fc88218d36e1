"""What a review finds about a game and each of its guesses."""

from dataclasses import dataclass
from enum import StrEnum


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    TIMED_OUT = "timed_out"


@dataclass(frozen=True, slots=True)
class Graded:
    guess: int | None
    best: int
    score: float
    """This guess's gain over a wasted attempt, as a percentage of the best guess's gain."""
    grade: Grade
    luck: float
    """The doubt that the answer removed beyond this guess's average, in good guesses' worth."""


@dataclass(frozen=True, slots=True)
class Review:
    accuracy: float
    luck: float
    """The rows' luck added up. It averages zero for good and bad players alike."""
    grades: tuple[Graded, ...]
    left: tuple[int, ...]
    """How many secrets were left before each row, and after the last.

    Where they are not equally likely, it is the number of equally likely ones that would leave
    the same doubt.
    """
