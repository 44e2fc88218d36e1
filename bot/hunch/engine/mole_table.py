"""The rules of the Mole, and what the players at its table can see.

A miss gets its hint from its witnesses, as a move of its own. The hint may be false only if the
mole is one of them. The first guesses are the opening, which is fixed and gives every seat a hint
to tell. When only the reprieve is left, the table votes. If it names the mole, it plays those last
attempts under the ordinary rules, and otherwise it loses.
"""

from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate
from typing import Self, cast

from hunch.engine.board import Board, Hint, IllegalMove, Row
from hunch.engine.kinds import NUMBER
from hunch.engine.rules import Rules
from hunch.engine.state import Ending, Game, Move, Pass, Vote
from hunch.engine.twists.liar import Lied
from hunch.engine.twists.mole import HIGHEST, Mole

VOTE_AFTER, REPRIEVE = 9, 2
"""The attempts before the vote, with the opening, and after it.

`tests/bench/mole.py` shows that the sides are even at every size.
"""


def rules_for(seats: int) -> Rules:
    return Rules(1, HIGHEST, VOTE_AFTER + REPRIEVE, (Mole(seats, REPRIEVE, opening=True),))


class OnlyTheMoleLies(IllegalMove):
    pass


class MolePhase(Enum):
    OPENING = auto()
    GUESS = auto()
    WITNESS = auto()
    VOTE = auto()


@dataclass(frozen=True, slots=True)
class MoleTable:
    board: Board
    timed_out: frozenset[int] = frozenset()
    """The rows whose witness ran out of time, which only `hunch/2` games have."""
    voted: frozenset[int] = frozenset()
    unmasked: int | None = None
    """The mole's seat, once the vote has named it."""

    @classmethod
    def of(cls, game: Game) -> Self:
        rows = accumulate(isinstance(move, int) for move in game.moves)
        timed_out = (n - 1 for n, m in zip(rows, game.moves, strict=True) if m is Pass.TIMEOUT)
        caught = Pass.COUNT_VOTES in game.moves and accused(game) == mole_seat(game)
        voted = frozenset(vote.seat for vote in votes(game))
        return cls(game.board, frozenset(timed_out), voted, accused(game) if caught else None)

    @property
    def mole(self) -> Mole:
        return cast(Mole, self.board.rules.twist(Mole))

    @property
    def vote_after(self) -> int:
        return self.board.rules.attempts - self.mole.reprieve

    @property
    def attempts_left(self) -> int:
        """The attempts left before the vote, or once the mole is unmasked, before the end."""
        if self.unmasked is None:
            return self.vote_after - len(self.board.rows)
        return self.board.attempts_left

    @property
    def phase(self) -> MolePhase:
        if awaits_hint(self.board):
            return MolePhase.WITNESS
        if len(self.board.rows) < self.mole.opening_guesses:
            return MolePhase.OPENING
        return MolePhase.GUESS if self.attempts_left else MolePhase.VOTE

    @property
    def turn(self) -> int | None:
        """The seat that is to guess now, if one is."""
        return self.guesser(len(self.board.rows)) if self.phase is MolePhase.GUESS else None

    def guesser(self, row: int) -> int | None:
        """Return the seat that guesses on this row, or None in the opening.

        An unmasked mole is skipped.
        """
        seats, opening = self.mole.seats, self.mole.opening_guesses
        if row < opening:
            return None
        if row < self.vote_after or self.unmasked is None:
            return (row - opening) % seats
        in_turn = [(self.vote_after - opening + later) % seats for later in range(seats)]
        return [seat for seat in in_turn if seat != self.unmasked][
            (row - self.vote_after) % (seats - 1)
        ]

    def witnesses(self, row: int) -> tuple[int, ...]:
        """Return the seats that tell this row's hint. There are none if the bot tells the truth."""
        return () if row in self.timed_out or row >= self.vote_after else self.mole.witnesses(row)

    def told_by(self, seat: int | None) -> frozenset[int]:
        """Return the rows whose hints this seat told."""
        return frozenset(row for row in range(len(self.board.rows)) if seat in self.witnesses(row))


def mole_seat(game: Game) -> int:
    return cast(Mole, game.rules.twist(Mole)).seat(game.draws)


def awaits_hint(board: Board) -> bool:
    return bool(board.rows) and board.rows[-1].hint is None and not board.over


def opening_guess(board: Board) -> int:
    """Return the middle of what the hints leave."""
    left = board.implied()
    return left.nth(left.size // 2)


def true_hint(game: Game) -> Hint:
    """Return the true hint for the latest miss."""
    return NUMBER.answer(game.truth.secret, game.board.rows[-1].guess or 0)


def mole_tells(game: Game) -> bool:
    """Return whether the mole is a witness of the latest miss."""
    return mole_seat(game) in MoleTable.of(game).witnesses(len(game.board.rows) - 1)


def votes(game: Game) -> tuple[Vote, ...]:
    return tuple(move for move in game.moves if isinstance(move, Vote))


def accused(game: Game) -> int | None:
    """Return the seat with more votes than any other, if there is one."""
    ranked = Counter(vote.suspect for vote in votes(game)).most_common(2)
    return ranked[0][0] if len({count for _, count in ranked}) == len(ranked) > 0 else None


def referee(game: Game, move: Move) -> Game | None:
    """Play a move by the Mole's rules. Return None after the vote, when the ordinary ones apply."""
    mole = cast(Mole, game.rules.twist(Mole))
    if awaits_hint(game.board):
        return _pass_on_hint(game, mole, move)
    if Pass.COUNT_VOTES in game.moves:
        return None
    if game.board.attempts_left <= mole.reprieve:
        return _vote(game, mole, move)
    if not isinstance(move, int):
        raise IllegalMove(move)
    if len(game.board.rows) < mole.opening_guesses and move != opening_guess(game.board):
        raise IllegalMove(move)
    game.board.check(move)
    hint = Hint.CORRECT if move == game.truth.secret else None
    return game.with_row(move, Row(move, hint, game.truth.span), game.truth)


def _pass_on_hint(game: Game, mole: Mole, move: Move) -> Game:
    """Fill in the last row's hint. If the witness's time runs out, the true hint is told."""
    if move not in (Pass.HIGHER, Pass.LOWER, Pass.TIMEOUT):
        raise IllegalMove(move)
    rows, true = game.board.rows, true_hint(game)
    said = true if move is Pass.TIMEOUT else Hint(str(move))
    if said is not true and mole.seat(game.draws) not in mole.witnesses(len(rows) - 1):
        raise OnlyTheMoleLies
    told = Board(game.rules, (*rows[:-1], replace(rows[-1], hint=said)))
    events = (*game.events[:-1], () if said is true else (Lied(),))
    return Game(told, game.draws, game.truth, events, (*game.moves, move))


def _vote(game: Game, mole: Mole, move: Move) -> Game:
    """Record a vote, or count them all. Each seat may vote once, for another seat."""
    after, seats = replace(game, moves=(*game.moves, move)), range(mole.seats)
    if move is Pass.COUNT_VOTES:
        caught = accused(game) == mole.seat(game.draws)
        return after if caught else replace(after, ending=Ending.OUT_OF_ATTEMPTS)
    if not isinstance(move, Vote) or move.seat in (move.suspect, *(v.seat for v in votes(game))):
        raise IllegalMove(move)
    if move.seat not in seats or move.suspect not in seats:
        raise IllegalMove(move)
    return after
