"""A game as a value, and the one function that advances it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import reduce

from hunch.engine.board import Board, GameOver, Hint, IllegalMove, Row
from hunch.engine.draws import Draws
from hunch.engine.events import Event, Truth
from hunch.engine.limits import require_whole
from hunch.engine.rules import RaceKind, Rules
from hunch.engine.span import Span
from hunch.engine.twists.liar import Lied
from hunch.engine.twists.mole import Mole, awaits_hint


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
    """What a witness passes on, at a table with a mole."""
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
    """Raises `ValueError`."""
    match str(value).split(" "):
        case ["vote", seat, suspect]:
            return Vote(int(seat), int(suspect))
    return Pass(value)


class OnlyTheMoleLies(IllegalMove):
    pass


class Ending(StrEnum):
    WON = "won"
    OUT_OF_ATTEMPTS = "out_of_attempts"
    OUT_OF_TIME = "out_of_time"
    GAVE_UP = "gave_up"
    EXPIRED = "expired"
    STOPPED = "stopped"
    """Ended from outside, through no act of the player's: neither a win nor a loss."""


_ENDS: dict[Move, Ending] = {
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

    @property
    def votes(self) -> tuple[Vote, ...]:
        return tuple(move for move in self.moves if isinstance(move, Vote))

    @property
    def accused(self) -> int | None:
        """The seat with more votes than any other."""
        ranked = Counter(vote.suspect for vote in self.votes).most_common(2)
        return ranked[0][0] if len({votes for _, votes in ranked}) == len(ranked) > 0 else None

    def count(self, kind: type[Event]) -> int:
        return sum(isinstance(event, kind) for row in self.events for event in row)


def start(rules: Rules, seed: bytes) -> Game:
    draws = Draws(seed)
    secret = rules.low + draws.below(rules.span.size, "secret", 0)
    for twist in rules.twists:
        if (chosen := twist.chosen_secret(draws)) is not None:
            require_whole("number", secret := chosen, rules.low, rules.high)
    return Game(Board(rules), draws, Truth(secret, rules.span))


def step(game: Game, move: Move) -> Game:
    """The game after `move`; `events[-1]` says what a new row set off. Raises `IllegalMove`."""
    if game.ending is not None:
        raise GameOver
    if move in _ENDS:
        return replace(game, moves=(*game.moves, move), ending=_ENDS[move])
    if game.rules.twists and (mole := game.rules.twist(Mole)):
        if awaits_hint(game.board):
            return _witness(game, mole, move)
        if Pass.COUNT_VOTES not in game.moves:
            voting = game.board.attempts_left <= mole.reprieve
            return _vote(game, mole, move) if voting else _guess_for_a_witness(game, move)
    if isinstance(move, int):
        game.board.check(move)
        return _guess(game, move)
    if move is Pass.TIMEOUT:
        return _with_row(game, move, Row(None, None, game.board.span), game.truth, ())
    if move is Pass.CLUE and game.rules.race and game.truth.span.size > 1:
        truth = _clue(game)
        return _with_row(game, move, Row(None, None, truth.span), truth, ())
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


def _guess_for_a_witness(game: Game, move: Move) -> Game:
    if not isinstance(move, int):
        raise IllegalMove(move)
    game.board.check(move)
    row = Row(move, Hint.CORRECT if move == game.truth.secret else None, game.truth.span)
    return _with_row(game, move, row, game.truth, ())


def _witness(game: Game, mole: Mole, move: Move) -> Game:
    """If the witness's time runs out, the true hint is told."""
    if move not in (Pass.HIGHER, Pass.LOWER, Pass.TIMEOUT):
        raise IllegalMove(move)
    rows, true = game.board.rows, true_hint(game)
    said = true if move is Pass.TIMEOUT else Hint(str(move))
    if said is not true and mole.witness(len(rows) - 1) != mole.seat(game.draws):
        raise OnlyTheMoleLies
    told = Board(game.rules, (*rows[:-1], replace(rows[-1], hint=said)))
    events = (*game.events[:-1], () if said is true else (Lied(),))
    return Game(told, game.draws, game.truth, events, (*game.moves, move))


def _vote(game: Game, mole: Mole, move: Move) -> Game:
    """Each seat may vote once, for another."""
    after, seats = replace(game, moves=(*game.moves, move)), range(mole.seats)
    if move is Pass.COUNT_VOTES:
        caught = game.accused == mole.seat(game.draws)
        return after if caught else replace(after, ending=Ending.OUT_OF_ATTEMPTS)
    if not isinstance(move, Vote) or move.seat in (move.suspect, *(v.seat for v in game.votes)):
        raise IllegalMove(move)
    if move.seat not in seats or move.suspect not in seats:
        raise IllegalMove(move)
    return after


def true_hint(game: Game) -> Hint:
    """For the latest miss."""
    return Hint.HIGHER if game.truth.secret > (game.board.rows[-1].guess or 0) else Hint.LOWER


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
