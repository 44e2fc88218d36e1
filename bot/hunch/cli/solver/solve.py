"""`hunch solve`: the best guess for any position."""

import json
import sys
from collections.abc import Iterator
from typing import Any

import click
from click.core import ParameterSource

from hunch.cli.solver.rule_options import describe, rule_options
from hunch.engine.board import Board, Hint
from hunch.engine.hints import Answer
from hunch.engine.rules import Rules
from hunch.engine.span import Span

_WORDS = ("correct", "timeout", "undo", "quit")


@click.command()
@rule_options
@click.option("--json", "as_json", is_flag=True, help="Read positions as JSON, one a line.")
def solve(rules: Rules, as_json: bool) -> None:
    """Get the best guess, turn by turn or for a stream of positions."""
    from hunch.cli.solver.positions import lines

    if not as_json:
        _converse(rules, (line.decode("utf-8-sig", "replace") for line in lines(sys.stdin.buffer)))
        return
    context = click.get_current_context()
    given = {
        n for n in context.params if context.get_parameter_source(n) is ParameterSource.COMMANDLINE
    }
    if given != {"as_json"}:
        raise click.UsageError("--json takes no other option: each position has its own rules")
    for line in lines(sys.stdin.buffer):
        click.echo(json.dumps(_answer(line)))


def _answer(line: bytes) -> dict[str, Any]:
    from hunch.cli.solver.notations import BadPosition, notation_for
    from hunch.cli.solver.positions import read_position
    from hunch.solver.kinds import solver_for

    try:
        board = read_position(line)
    except BadPosition as error:
        return {"error": str(error)}
    kind, advice = board.rules.kind, solver_for(board.rules).advise(board)
    return {
        "guess": kind.to_json(advice.guess),
        "hit": advice.hit,
        **notation_for(kind).facts(advice),
        "sure": advice.sure,
        "bits": advice.bits,
        "attempts_left": board.attempts_left,
    }


def _converse(rules: Rules, typed: Iterator[str]) -> None:
    from hunch.cli.solver.notations import BadPosition, notation_for
    from hunch.cli.solver.positions import extended

    kind, notation = rules.kind, notation_for(rules.kind)
    how = f"{notation.help} You can also type timeout, undo or quit."
    click.echo(f"{describe(rules)}\n{how}")
    board = Board(rules)
    while not board.over:
        guess = _suggest(board)
        *other, last = _ask(typed, "> ").lower().split() or ["?"]
        word = next((word for word in _WORDS if word.startswith(last)), None)
        hint = Hint.CORRECT if word == "correct" else notation.answer(kind, last)
        try:
            if word == "quit":
                return
            if word == "undo":
                board = Board(rules, board.rows[:-1])
            elif word == "timeout":
                board = extended(board, None, None, None)
            elif hint is None:
                click.echo(how)
            else:
                guess = notation.guess(kind, " ".join(other)) if other else guess
                board = extended(board, guess, hint, _ask_range(board, guess, hint, typed))
        except BadPosition as error:
            click.echo(f"Not taken: {error}. Answer again, or undo.")
    if board.won:
        click.echo(f"Found {kind.text(board.rows[-1].guess or 0)} on attempt {len(board.rows)}.")
    else:
        click.echo("Out of attempts.")


def _suggest(board: Board) -> int:
    from hunch.cli.solver.notations import notation_for
    from hunch.solver.kinds import solver_for

    kind, advice = board.rules.kind, solver_for(board.rules).advise(board)
    if board.rows and board.span != Board(board.rules, board.rows[:-1]).span:
        click.echo(f"The range is now {board.span.low:,} to {board.span.high:,}.")
    for remark in notation_for(kind).remarks(advice):
        click.echo(remark)
    click.echo(
        f"Attempt {len(board.rows) + 1} of {board.rules.attempts}: guess {kind.text(advice.guess)} "
        f"(correct {advice.hit:.1%}, {notation_for(kind).chances(advice)})"
    )
    return advice.guess


def _ask_range(board: Board, guess: int, hint: Answer, typed: Iterator[str]) -> Span | None:
    """Ask which end was cut, when the rules alone do not say."""
    from hunch.cli.solver.notations import notation_for
    from hunch.cli.solver.positions import spell

    spans = notation_for(board.rules.kind).ranges_after(board, guess, hint)
    choices = {str(number): span for number, span in enumerate(spans, 1)}
    menu = " or ".join(f"({key}) {spell(span)}" for key, span in choices.items())
    while len(choices) > 1:
        if (key := _ask(typed, f"Is the range now {menu}? ").strip()) in choices:
            return choices[key]
    return None


def _ask(typed: Iterator[str], prompt: str) -> str:
    click.echo(prompt, nl=False)
    try:
        return next(typed)
    except StopIteration:
        click.echo()
        raise click.exceptions.Exit from None
