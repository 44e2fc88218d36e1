"""A game as an immutable value, and the moves that can be made in it."""

from dataclasses import dataclass, field
from enum import StrEnum

from hunch.engine.board import Board, Row
from hunch.engine.draws import Draws
from hunch.engine.events import Event, Truth
from hunch.engine.rules import Rules


class Pass(StrEnum):
    """A move that is not a guess."""

    TIMEOUT = "timeout"
    TIME_UP = "time_up"
    GIVE_UP = "give_up"
    EXPIRE = "expire"
    STOP = "stop"
    CLUE = "clue"
    HIGHER = "higher"
    LOWER = "lower"
    """A witness passes on `HIGHER` or `LOWER` at a table with a mole."""
    COUNT_VOTES = "count_votes"


@dataclass(frozen=True, slots=True)
class Vote:
    seat: int
    suspect: int

    @property
    def value(self) -> str:
        return f"vote {self.seat} {self.suspect}"


Move = int | Pass | Vote


def read_move(value: str) -> Pass | Vote:
    """Parse a stored move that is not a guess, or raise `ValueError`."""
    match str(value).split(" "):
        case ["vote", seat, suspect]:
            return Vote(int(seat), int(suspect))
    return Pass(value)


class Ending(StrEnum):
    WON = "won"
    OUT_OF_ATTEMPTS = "out_of_attempts"
    OUT_OF_TIME = "out_of_time"
    GAVE_UP = "gave_up"
    EXPIRED = "expired"
    STOPPED = "stopped"
    """The game was ended from outside, so it is neither a win nor a loss."""


@dataclass(frozen=True, slots=True)
class Game:
    board: Board
    draws: Draws = field(repr=False)
    truth: Truth = field(repr=False)
    events: tuple[tuple[Event, ...], ...] = field(default=(), repr=False)
    """What happened on each row of the board."""
    moves: tuple[Move, ...] = ()
    ending: Ending | None = None

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def forfeited(self) -> bool:
        """Whether the attempts that were not used count against the player."""
        return self.ending in (Ending.GAVE_UP, Ending.EXPIRED, Ending.OUT_OF_TIME)

    def count(self, kind: type[Event]) -> int:
        return sum(isinstance(event, kind) for row in self.events for event in row)

    def with_row(
        self, move: Move, row: Row, truth: Truth, events: tuple[Event, ...] = ()
    ) -> "Game":
        """Return the game after a move that used an attempt. A hit or the last attempt ends it."""
        board = self.board.after(row)
        ending = Ending.WON if board.won else Ending.OUT_OF_ATTEMPTS if board.over else None
        return Game(board, self.draws, truth, (*self.events, events), (*self.moves, move), ending)
