"""The options that describe a game, shared by the solver's commands."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

import click

from hunch.engine.limits import InvalidRules
from hunch.engine.rules import Rules, twist_from_json
from hunch.engine.twists import TWISTS
from hunch.services.core.numbers import parse_number
from hunch.services.core.refusals import Refusal
from hunch.services.servers.presets import DEFAULT, PRESETS


def number(text: str | int) -> int:
    """An option's whole number, read as the bot reads one: `1,000` and `2k` will do."""
    try:
        return parse_number(str(text))
    except Refusal:
        raise click.BadParameter(f"{str(text)[:40]!r} is not a whole number of 0 or more") from None


_SETTINGS = {
    "liar": {"lie_chance": "chance", "max_lies": "max_lies"},
    "shift": {"shift_every": "every"},
    "drift": {"drift_every": "every", "drift_step": "step"},
    "adaptive": {"level": "level"},
}
"""For each twist, its options and the settings that they give. Any of them turns it on."""

_OPTIONS = (
    click.option(
        "--difficulty", type=click.Choice(list(PRESETS)), help=f"[default: {DEFAULT.name}]"
    ),
    click.option("--low", type=number, help="The bottom of a custom range."),
    click.option("--high", type=number, help="The top of a custom range."),
    click.option("--attempts", type=number, help="The final count: twists add nothing to it."),
    click.option("--liar", is_flag=True, help="Hints may be false."),
    click.option("--lie-chance", type=float, help="The chance of each lie, from 0 to 0.4."),
    click.option("--max-lies", type=number, help="The most lies in a game."),
    click.option("--shift", is_flag=True, help="The range widens or is cut."),
    click.option("--shift-every", type=number, help="Misses between shifts."),
    click.option("--drift", is_flag=True, help="The secret wanders."),
    click.option("--drift-every", type=number, help="Misses between moves."),
    click.option("--drift-step", type=number, help="How far the secret moves."),
    click.option("--chaos", is_flag=True, help="One rule changes unannounced."),
    click.option("--timer", is_flag=True, help="Guesses are timed; the solver is never late."),
    click.option("--adaptive", is_flag=True, help="The range follows the player's level."),
    click.option("--level", type=int, help="The player's adaptive level."),
)


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command these options, and hand it the `rules` that they describe."""

    @wraps(command)
    def with_rules(**options: Any) -> None:
        try:
            rules = _take_rules(options)
        except InvalidRules as error:
            raise click.UsageError(str(error)) from None
        command(rules=rules, **options)

    decorated: Callable[..., None] = with_rules
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def describe(rules: Rules) -> str:
    attempts = f"{rules.attempts} attempt{'s' * (rules.attempts != 1)}"
    twists = [
        f"{twist.name} ({settings})" if settings else twist.name
        for twist in rules.twists
        for settings in [", ".join(f"{k} {v}" for k, v in vars(twist).items() if v is not None)]
    ]
    return ", ".join([f"{rules.low:,} to {rules.high:,}", attempts, *twists])


def _take_rules(options: dict[str, Any]) -> Rules:
    twists = []
    for name in TWISTS:
        given = {key: options.pop(option) for option, key in _SETTINGS.get(name, {}).items()}
        settings = {key: value for key, value in given.items() if value is not None}
        if options.pop(name, False) or settings:
            twists.append(twist_from_json(name, settings))

    difficulty, low, high, attempts = map(options.pop, ("difficulty", "low", "high", "attempts"))
    if low is None and high is None:
        rules = PRESETS[difficulty or DEFAULT.name].rules(twists)
    elif difficulty is None:
        low, high = DEFAULT.low if low is None else low, DEFAULT.high if high is None else high
        rules = Rules.build(low, high, twists=twists)
    else:
        raise InvalidRules("give --difficulty or a range with --low and --high, not both")
    return rules if attempts is None else replace(rules, attempts=attempts)
