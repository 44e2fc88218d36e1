"""Starting a game, and `step`, the one function that advances it.

A game is its rules, a seed and its moves, so replaying the moves gives the same game again. On a
miss, each twist may first make the answer false, and then move the secret or the range.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

from hunch.engine import mole_table
from hunch.engine.board import Board, GameOver, Hint, IllegalMove, Row
from hunch.engine.draws import Draws
from hunch.engine.events import Event, Truth
from hunch.engine.hints import Answer
from hunch.engine.limits import require_whole
from hunch.engine.rules import RaceKind, Rules
from hunch.engine.span import Span
from hunch.engine.state import Ending, Game, Move, Pass, Vote, read_move
from hunch.engine.twists import Mole, Twist
from hunch.engine.twists.base import Miss

__all__ = ["Ending", "Game", "Move", "Pass", "Vote", "read_move", "replay", "start", "step"]

_REFEREES: dict[type[Twist], Callable[[Game, Move], Game | None]] = {Mole: mole_table.referee}
"""A twist with moves of its own has a referee, which plays a move or leaves it to `step`."""

_ENDS: dict[Move, Ending] = {
    Pass.TIME_UP: Ending.OUT_OF_TIME,
    Pass.GIVE_UP: Ending.GAVE_UP,
    Pass.EXPIRE: Ending.EXPIRED,
    Pass.STOP: Ending.STOPPED,
}


def start(rules: Rules, seed: bytes) -> Game:
    draws, secrets = Draws(seed), rules.secrets
    secret = secrets[draws.below(len(secrets), "secret", 0)]
    for twist in rules.twists:
        if (chosen := twist.chosen_secret(draws)) is not None:
            require_whole("number", secret := chosen, rules.low, rules.high)
    return Game(Board(rules), draws, Truth(secret, rules.span))


def step(game: Game, move: Move) -> Game:
    """Return the game after `move`, or raise `IllegalMove`."""
    if game.ending is not None:
        raise GameOver
    if move in _ENDS:
        return replace(game, moves=(*game.moves, move), ending=_ENDS[move])
    for twist in game.rules.twists:
        if (referee := _REFEREES.get(type(twist))) and (after := referee(game, move)):
            return after
    if isinstance(move, int):
        game.board.check(move)
        return _guess(game, move)
    if move is Pass.TIMEOUT:
        return game.with_row(move, Row(None, None, game.board.span), game.truth)
    if move is Pass.CLUE and game.rules.has_clues and game.truth.span.size > 1:
        truth = _clue(game)
        return game.with_row(move, Row(None, None, truth.span), truth)
    raise IllegalMove(move)


def replay(rules: Rules, seed: bytes, moves: Iterable[Move]) -> Game:
    return reduce(step, moves, start(rules, seed))


def _guess(game: Game, guess: int) -> Game:
    truth = game.truth
    if guess == truth.secret:
        return game.with_row(guess, Row(guess, Hint.CORRECT, truth.span), truth)

    turn = len(game.board.guesses) + 1
    miss = Miss(turn, game.rules.span, game.rules.twists, game.draws, game.events)
    hint: Answer | None = None
    events: list[Event] = []
    if game.rules.race is not RaceKind.HUNT:
        hint = game.rules.kind.answer(truth.secret, guess)
        for twist in game.rules.twists:
            if (reversal := twist.reverse_hint(miss)) is not None:
                hint = game.rules.kind.false_answer(hint, game.draws, turn)
                events.append(reversal)

    # After the last attempt nothing moves: the secret revealed is the one that was missed.
    if game.board.attempts_left > 1 and game.rules.twists:
        history = game.board.after(Row(guess, hint, truth.span)).history
        for twist in game.rules.twists:
            for event in twist.after_miss(miss, history, truth):
                truth = event.apply(truth)
                events.append(event)
    return game.with_row(guess, Row(guess, hint, truth.span), truth, tuple(events))


def _clue(game: Game) -> Truth:
    """Split the range in the middle of what the hints imply, and keep the secret's side."""
    truth, span, left = game.truth, game.truth.span, game.board.implied()
    if truth.secret > span.high:  # The range grew unannounced, and a clue is never false.
        return Truth(truth.secret, Span(span.high + 1, truth.real_span.high))
    split = left.nth(left.size // 2 - 1) if left.size > 1 else span.low + span.size // 2 - 1
    side = Span(span.low, split) if truth.secret <= split else Span(split + 1, span.high)
    return replace(truth, span=side)
