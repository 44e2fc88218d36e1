"""What a table with a mole can see."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate
from typing import Self, cast

from hunch.engine.board import Board
from hunch.engine.game import Game, Pass
from hunch.engine.rules import Rules
from hunch.engine.twists.mole import Mole, awaits_hint

SIZES = {4: (100, 9, 2), 5: (125, 8, 2), 6: (100, 7, 2), 7: (125, 7, 2), 8: (200, 8, 2)}
"""By seats: the highest number, and the attempts before and after the vote.

Everyone is a witness at least once, and `tests/bench/mole.py` finds the sides even.
"""


def rules_for(seats: int) -> Rules:
    high, attempts, reprieve = SIZES[seats]
    return Rules(1, high, attempts + reprieve, (Mole(seats, reprieve),))


class MolePhase(Enum):
    GUESS = auto()
    WITNESS = auto()
    VOTE = auto()


@dataclass(frozen=True, slots=True)
class MoleTable:
    board: Board
    timed_out: frozenset[int] = frozenset()
    """The rows whose witness ran out of time."""
    voted: frozenset[int] = frozenset()
    unmasked: int | None = None
    """The mole's seat, once the vote has named it."""

    @classmethod
    def of(cls, game: Game) -> Self:
        rows = accumulate(isinstance(move, int) for move in game.moves)
        timed_out = (n - 1 for n, m in zip(rows, game.moves, strict=True) if m is Pass.TIMEOUT)
        caught = Pass.COUNT_VOTES in game.moves and game.accused == mole_seat(game)
        voted = frozenset(vote.seat for vote in game.votes)
        return cls(game.board, frozenset(timed_out), voted, game.accused if caught else None)

    @property
    def mole(self) -> Mole:
        return cast(Mole, self.board.rules.twist(Mole))

    @property
    def vote_after(self) -> int:
        return self.board.rules.attempts - self.mole.reprieve

    @property
    def attempts_left(self) -> int:
        """Until the vote, or after it until the end."""
        if self.unmasked is None:
            return self.vote_after - len(self.board.rows)
        return self.board.attempts_left

    @property
    def phase(self) -> MolePhase:
        if awaits_hint(self.board):
            return MolePhase.WITNESS
        return MolePhase.GUESS if self.attempts_left else MolePhase.VOTE

    @property
    def turn(self) -> int:
        """The seat that is to pass on a hint, or to guess."""
        rows = len(self.board.rows)
        return self.mole.witness(rows - 1) if awaits_hint(self.board) else self.guesser(rows)

    def guesser(self, row: int) -> int:
        """An unmasked mole is left out."""
        seats = self.mole.seats
        if row < self.vote_after or self.unmasked is None:
            return row % seats
        in_turn = [(self.vote_after + later) % seats for later in range(seats)]
        return [seat for seat in in_turn if seat != self.unmasked][
            (row - self.vote_after) % (seats - 1)
        ]

    def witness(self, row: int) -> int | None:
        """None if the hint came from the bot, and so is true."""
        return None if row in self.timed_out or row >= self.vote_after else self.mole.witness(row)


def mole_seat(game: Game) -> int:
    return cast(Mole, game.rules.twist(Mole)).seat(game.draws)
