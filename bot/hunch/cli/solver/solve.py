"""`hunch solve`: the best guess for any position."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click
from click.core import ParameterSource

from hunch.cli.solver.rule_options import describe, rule_options
from hunch.engine.board import Board, Hint
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.services.core.parsing.numbers import parse_number
from hunch.services.core.refusals import Refusal

_WORDS = ("higher", "lower", "correct", "timeout", "undo", "quit")
_HELP = (
    "Answer higher, lower or correct (h, l, c); put a number first if you guessed another. "
    "You can also type timeout, undo or quit."
)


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
    from hunch.cli.solver.positions import BadPosition, read_position
    from hunch.solver.advice import advise

    try:
        board = read_position(line)
    except BadPosition as error:
        return {"error": str(error)}
    advice = advise(board)
    shown = ("guess", "hit", "higher", "lower", "reason", "sure", "bits")
    return {name: getattr(advice, name) for name in shown} | {
        "attempts_left": board.attempts_left,
        "suspects": [asdict(suspect) for suspect in advice.suspects],
    }


def _converse(rules: Rules, typed: Iterator[str]) -> None:
    from hunch.cli.solver.positions import BadPosition, extended

    click.echo(f"{describe(rules)}\n{_HELP}")
    board = Board(rules)
    while not board.over:
        guess = _suggest(board)
        *number, last = _ask(typed, "> ").lower().split() or ["?"]
        word = next((word for word in _WORDS if word.startswith(last)), None)
        try:
            if word == "quit":
                return
            if word == "undo":
                board = Board(rules, board.rows[:-1])
            elif word == "timeout":
                board = extended(board, None, None, None)
            elif word is None:
                click.echo(_HELP)
            else:
                guess, hint = parse_number(" ".join(number)) if number else guess, Hint(word)
                board = extended(board, guess, hint, _ask_range(board, guess, hint, typed))
        except Refusal:
            click.echo(f"That is not a whole number. {_HELP}")
        except BadPosition as error:
            click.echo(f"Not taken: {error}. Answer again, or undo.")
    found = f"Found {board.rows[-1].guess:,} on attempt {len(board.rows)}." if board.won else None
    click.echo(found or "Out of attempts.")


def _suggest(board: Board) -> int:
    from hunch.solver.advice import advise

    advice = advise(board)
    if board.rows and board.span != Board(board.rules, board.rows[:-1]).span:
        click.echo(f"The range is now {board.span.low:,} to {board.span.high:,}.")
    if advice.suspects and (top := advice.suspects[0]).after_turn is not None:
        click.echo(f"Chaos: {top.change} ({top.chance:.0%}), likely after miss {top.after_turn}.")
    click.echo(
        f"Attempt {len(board.rows) + 1} of {board.rules.attempts}: guess {advice.guess:,} "
        f"(correct {advice.hit:.1%}, higher {advice.higher:.1%}, lower {advice.lower:.1%})"
    )
    return advice.guess


def _ask_range(board: Board, guess: int, hint: Hint, typed: Iterator[str]) -> Span | None:
    """Ask which end of the range was cut, if the rules alone do not say."""
    from hunch.cli.solver.positions import spell
    from hunch.solver.belief import announcements

    spans = announcements(board, guess, hint)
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
