"""A game as a value, and the one function that advances it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import reduce

from hunch.engine.board import Board, GameOver, Hint, IllegalMove, Row
from hunch.engine.draws import Draws
from hunch.engine.events import Event, Truth
from hunch.engine.rules import RaceKind, Rules
from hunch.engine.span import Span


class Pass(StrEnum):
    """A move that is not a guess."""

    TIMEOUT = "timeout"
    TIME_UP = "time_up"
    GIVE_UP = "give_up"
    EXPIRE = "expire"
    STOP = "stop"
    CLUE = "clue"


Move = int | Pass


class Ending(StrEnum):
    WON = "won"
    OUT_OF_ATTEMPTS = "out_of_attempts"
    OUT_OF_TIME = "out_of_time"
    GAVE_UP = "gave_up"
    EXPIRED = "expired"
    STOPPED = "stopped"
    """Ended from outside, through no act of the player's: neither a win nor a loss."""


_ENDS = {
    Pass.TIME_UP: Ending.OUT_OF_TIME,
    Pass.GIVE_UP: Ending.GAVE_UP,
    Pass.EXPIRE: Ending.EXPIRED,
    Pass.STOP: Ending.STOPPED,
}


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


def start(rules: Rules, seed: bytes) -> Game:
    draws = Draws(seed)
    secret = rules.low + draws.below(rules.span.size, "secret", 0)
    return Game(Board(rules), draws, Truth(secret, rules.span))


def step(game: Game, move: Move) -> Game:
    """The game after `move`; `events[-1]` says what a new row set off. Raises `IllegalMove`."""
    if game.ending is not None:
        raise GameOver
    if isinstance(move, int):
        game.board.check(move)
        return _guess(game, move)
    if move is Pass.TIMEOUT:
        return _with_row(game, move, Row(None, None, game.board.span), game.truth, ())
    if move is Pass.CLUE and game.rules.race and game.truth.span.size > 1:
        truth = _clue(game)
        return _with_row(game, move, Row(None, None, truth.span), truth, ())
    if move in _ENDS:
        return replace(game, moves=(*game.moves, move), ending=_ENDS[move])
    raise IllegalMove(move)


def replay(rules: Rules, seed: bytes, moves: Iterable[Move]) -> Game:
    return reduce(step, moves, start(rules, seed))


def _guess(game: Game, guess: int) -> Game:
    truth = game.truth
    if guess == truth.secret:
        return _with_row(game, guess, Row(guess, Hint.CORRECT, truth.span), truth, ())

    turn = len(game.board.guesses) + 1
    hint: Hint | None = None
    events: list[Event] = []
    if game.rules.race is not RaceKind.HUNT:
        hint = Hint.HIGHER if truth.secret > guess else Hint.LOWER
        for twist in game.rules.twists:
            if (reversal := twist.reverse_hint(game, turn)) is not None:
                hint = hint.opposite
                events.append(reversal)

    # After the last attempt nothing moves: the secret revealed is the one that was missed.
    if game.board.attempts_left > 1 and game.rules.twists:
        board = game.board.after(Row(guess, hint, truth.span))
        for twist in game.rules.twists:
            for event in twist.after_miss(board, truth, game.draws, turn):
                truth = event.apply(truth)
                events.append(event)
    return _with_row(game, guess, Row(guess, hint, truth.span), truth, tuple(events))


def _clue(game: Game) -> Truth:
    """The side that holds the secret, when the range is split amid what the hints imply."""
    truth, span, left = game.truth, game.truth.span, game.board.implied()
    if truth.secret > span.high:  # The range grew unannounced, and a clue is never false.
        return Truth(truth.secret, Span(span.high + 1, truth.real_span.high))
    split = left.nth(left.size // 2 - 1) if left.size > 1 else span.low + span.size // 2 - 1
    side = Span(span.low, split) if truth.secret <= split else Span(split + 1, span.high)
    return replace(truth, span=side)


def _with_row(game: Game, move: Move, row: Row, truth: Truth, events: tuple[Event, ...]) -> Game:
    board = game.board.after(row)
    ending = Ending.WON if board.won else None if board.attempts_left else Ending.OUT_OF_ATTEMPTS
    return Game(board, game.draws, truth, (*game.events, events), (*game.moves, move), ending)
