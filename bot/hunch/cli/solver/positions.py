"""Boards from the JSON lines and typed answers that `hunch solve` reads."""

import json
from collections.abc import Iterator
from typing import BinaryIO, TypeGuard

from hunch.cli.solver import faults
from hunch.cli.solver.notations import BadPosition, notation_for
from hunch.engine.board import AlreadyGuessed, Board, GameOver, Hint, Malformed, OutOfRange, Row
from hunch.engine.hints import Answer
from hunch.engine.kinds import Kind
from hunch.engine.limits import InvalidRules
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.solver.base import ImpossibleHistory
from hunch.solver.kinds import has_models, solver_for

MAX_LINE_BYTES = 65_536


def lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yield each line as it arrives. One that is too long is cut just past the limit."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while len(rest) > MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES + 1)
        yield line


def read_position(line: bytes) -> Board:
    """Read a board that still has a move to make, or raise `BadPosition`."""
    if len(line) > MAX_LINE_BYTES:
        raise BadPosition(f"the line is longer than {MAX_LINE_BYTES:,} bytes")
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadPosition("the line is not UTF-8") from None
    except (ValueError, RecursionError):
        raise BadPosition("the line is not JSON") from None
    if not isinstance(data, dict) or "rules" not in data:
        raise BadPosition('a position is an object with "rules" and "history"')
    try:
        board = Board(Rules.from_json(data["rules"]))
    except InvalidRules as error:
        raise BadPosition(faults.of_rules(error)) from None
    if not has_models(board.rules):
        raise BadPosition(faults.NO_MODEL)

    history = data.get("history", [])
    if not isinstance(history, list):
        raise BadPosition("history must be a list")
    for number, entry in enumerate(history, 1):
        try:
            board = extended(board, *_entry(board.rules.kind, entry))
        except BadPosition as error:
            raise BadPosition(f"history entry {number}: {error}") from None
    if board.over:
        raise BadPosition("the game is over")
    return board


def extended(board: Board, guess: int | None, hint: Answer | None, span: Span | None) -> Board:
    """Return the board with one more row. `span` may be left out where the rules allow only one."""
    kind, notation = board.rules.kind, notation_for(board.rules.kind)
    try:
        if board.over:
            raise GameOver
        if guess is not None:
            board.check(guess)
    except GameOver:
        raise BadPosition("the game was already over") from None
    except OutOfRange as error:
        raise BadPosition(f"the guess must be from {spell(error.accepted)}") from None
    except Malformed as error:
        raise BadPosition(f"{kind.text(error.guess)} {notation.malformed}") from None
    except AlreadyGuessed as error:
        raise BadPosition(f"{kind.text(error.guess)} was already guessed") from None

    allowed = notation.ranges_after(board, guess, hint)
    if span is None and len(allowed) == 1:
        span = allowed[0]
    if span is None or span not in allowed:
        raise BadPosition(f"the range after it must be given as {' or '.join(map(spell, allowed))}")
    board = board.after(Row(guess, hint, span))
    try:
        solver_for(board.rules).believe(board)
    except ImpossibleHistory:
        raise BadPosition(f"no {notation.secret} fits that answer and those before it") from None
    return board


def spell(span: Span) -> str:
    return f"{span.low:,} to {span.high:,}"


def _entry(kind: Kind, entry: object) -> tuple[int | None, Answer | None, Span | None]:
    match entry:
        case None | [None, None]:
            return None, None, None
        case [written, str(word), *announced] if len(announced) <= 1:
            notation, word = notation_for(kind), word.lower()
            if (guess := kind.from_json(written)) is None:
                example = json.dumps(kind.to_json(kind.secrets(kind.fixed_span or Span(50, 50))[0]))
                raise BadPosition(f"the guess must be a {notation.secret}, written like {example}")
            hint = Hint.CORRECT if word == Hint.CORRECT else notation.answer(kind, word)
            if hint is None or hint.value != word:
                raise BadPosition(notation.in_json)
            return guess, hint, _span(announced[0] if announced else None)
    raise BadPosition("it must be [guess, hint], [guess, hint, [low, high]] or null")


def _span(announced: object) -> Span | None:
    match announced:
        case None:
            return None
        case [low, high] | {"low": low, "high": high} if _whole(low) and _whole(high):
            return Span(low, high)
    raise BadPosition("the new range must be [low, high]")


def _whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)
