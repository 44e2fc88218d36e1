"""What the solver of each kind of hint must provide. `hunch.solver.kinds` lists the solvers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol

from hunch.engine.board import Board
from hunch.engine.hints import Answer
from hunch.engine.rules import Rules
from hunch.solver.trials import Strategy, StrategyOdds

TIE = 1e-9
"""Chances within this share of each other count as equal, so that rounding breaks no tie."""


class NoModel(ValueError):
    """A twist touches the secret or the hints, and the solver does not know how."""


@dataclass
class ImpossibleHistory(ValueError):
    """No secret and no run of draws leads to this board."""

    attempt: int


class AnyBelief(Protocol):
    """Each secret's exact chance, given only the board."""

    @property
    def bits(self) -> float:
        """The doubt that is left, as entropy."""

    def chance(self, secret: int, /) -> float: ...

    def answers(self, guess: int) -> Mapping[Answer, float]:
        """Return the chance of each answer to this guess."""

    def bits_after(self, guess: int, hint: Answer) -> float:
        """Return the entropy that this answer would leave."""


@dataclass(frozen=True, slots=True)
class AnyAdvice:
    """The best guess. Each kind's subclass adds the facts that explain it."""

    guess: int
    hit: float
    bits: float
    sure: bool
    """Whether a win is proved from here."""


class Solver(ABC):
    """Play and judge one kind of game. Equal boards always get equal results.

    A method that takes a board may raise `GameOver`, `ImpossibleHistory` or `NoModel`.
    """

    strategies: ClassVar[Mapping[str, Strategy]]
    """Ways to play, weakest first. The last is named "best"."""
    bits_per_guess: ClassVar[float]
    """About how much a good guess learns, which turns luck from bits into guesses."""

    @abstractmethod
    def has_models(self, rules: Rules) -> bool:
        """Return whether the solver knows what every one of these twists does."""

    @abstractmethod
    def believe(self, board: Board) -> AnyBelief: ...

    @abstractmethod
    def advise(self, board: Board) -> AnyAdvice: ...

    def best(self, board: Board) -> int:
        return self.strategies["best"](board)

    @abstractmethod
    def score(self, board: Board, guess: int) -> float:
        """Return the guess's gain over a wasted attempt, as a percentage of the best guess's."""

    @abstractmethod
    def odds(self, rules: Rules, name: str, budget: int, patience: int) -> StrategyOdds:
        """Return a strategy's odds: exact if `budget * patience` allows, or else simulated."""

    @abstractmethod
    def casual_guess(self, board: Board, sloppiness: float, noise: float) -> int:
        """Guess as a person might. `sloppiness` is from 0 to 0.5, and `noise` from 0 to 1."""

    def quick_guess(self, board: Board, sloppiness: float, noise: float) -> int:
        """Make a casual guess cheaply enough for a transaction, and without needing a model."""
        return self.casual_guess(board, sloppiness, noise)

    def has_ceiling(self, rules: Rules) -> bool:
        """Return whether a bound on every strategy is proved. Stakes need one."""
        return False

    def ceiling(self, rules: Rules, payouts: Sequence[float] | None = None) -> float | None:
        """Bound any play's chance of a win, or with `payouts` its return. None means unproved."""
        return None

    def telltale_guess(self, board: Board) -> int | None:
        """Return the best guess if it differs from the one that a person would naturally make."""
        return None
