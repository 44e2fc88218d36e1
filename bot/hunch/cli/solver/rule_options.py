"""The options that describe a game, shared by the solver's commands."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import wraps
from typing import Any

import click

from hunch.cli.solver import faults
from hunch.engine.limits import InvalidRules
from hunch.engine.rules import Rules, twist_from_json
from hunch.engine.twists import TWISTS, Trait
from hunch.services.core.parsing.numbers import parse_number
from hunch.services.core.refusals import Refusal
from hunch.services.servers.presets import DEFAULT, PRESETS
from hunch_cogs.ui.game import twists


def number(text: str | int) -> int:
    """Read an option's whole number as the bot reads one, so `1,000` and `2k` are accepted."""
    try:
        return parse_number(str(text))
    except Refusal:
        raise click.BadParameter(f"{str(text)[:40]!r} is not a whole number of 0 or more") from None


def number_from(least: int, most: int) -> Callable[[str | int], int]:
    """Make an option's type that reads a `number`, and refuses one outside these bounds."""

    def bounded_number(text: str | int) -> int:
        if not least <= (value := number(text)) <= most:
            raise click.BadParameter(f"it must be from {least:,} to {most:,}")
        return value

    return bounded_number


_FLAGS = {
    name: {
        key: (s.flag or f"{name}-{key}").replace("_", "-")
        for key, s in twist.all_settings().items()
    }
    # Timers are left out, since the solver never runs out of time.
    if Trait.TIMED not in twist.traits
    else {}
    for name, twist in TWISTS.items()
}
"""For each twist, the flag of each setting. Any of them turns the twist on."""
_HELP = {
    "lie-chance": "The chance of each lie",
    "max-lies": "The most lies in a game",
    "lies-within": "Tell exactly --max-lies lies, or one, within this many hints",
    "chaos-within": "Surely invert the hints within this many misses",
    "drift-sure": "Never let the secret stay put at a drift",
    "drift-every": "Misses between moves",
    "drift-step": "How far the secret moves",
    "shift-every": "Misses between shifts",
    "level": "The player's adaptive level",
}


def _twist_options() -> Iterator[Callable[..., Any]]:
    for name, twist in TWISTS.items():
        yield click.option(f"--{name}", is_flag=True, help=f"{twists.teaser(name)}.")
        for key, flag in _FLAGS[name].items():
            setting, default = twist.all_settings()[key], getattr(twist(), key)
            about = _HELP.get(flag, f"A setting of --{name}")
            if setting.is_switch:
                yield click.option(f"--{flag}", is_flag=True, default=None, help=f"{about}.")
                continue
            reader = float if setting.is_chance else int if setting.least < 0 else number
            said = f"{about}: {setting.least:,} to {setting.most:,}."
            said += "" if default is None else f"  [default: {default}]"
            yield click.option(f"--{flag}", type=reader, help=said)


_OPTIONS = (
    click.option(
        "--difficulty", type=click.Choice(list(PRESETS)), help=f"[default: {DEFAULT.name}]"
    ),
    click.option("--low", type=number, help="The bottom of a custom range."),
    click.option("--high", type=number, help="The top of a custom range."),
    click.option("--attempts", type=number, help="The final count: twists add nothing to it."),
    *_twist_options(),
)


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command these options, and hand it the `rules` that they describe."""

    @wraps(command)
    def with_rules(**options: Any) -> None:
        from hunch.solver.kinds import has_models

        try:
            rules = _take_rules(options)
        except InvalidRules as error:
            raise click.UsageError(faults.of_rules(error)) from None
        if not has_models(rules):
            raise click.UsageError(faults.NO_MODEL)
        command(rules=rules, **options)

    decorated: Callable[..., None] = with_rules
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def describe(rules: Rules) -> str:
    attempts = f"{rules.attempts} attempt{'s' * (rules.attempts != 1)}"
    named = [
        f"{twist.name} ({settings})" if settings else twist.name
        for twist in rules.twists
        for settings in [", ".join(f"{k} {v}" for k, v in twist.to_json().items() if v is not None)]
    ]
    secrets = rules.kind.name if rules.kind.fixed_span else f"{rules.low:,} to {rules.high:,}"
    return ", ".join([secrets, attempts, *named])


def _take_rules(options: dict[str, Any]) -> Rules:
    chosen = []
    for name in TWISTS:
        given = {key: options.pop(flag.replace("-", "_")) for key, flag in _FLAGS[name].items()}
        settings = {key: value for key, value in given.items() if value is not None}
        if options.pop(name, False) or settings:
            chosen.append(twist_from_json(name, TWISTS[name].meant_by(settings)))

    difficulty, low, high, attempts = map(options.pop, ("difficulty", "low", "high", "attempts"))
    if low is None and high is None:
        rules = PRESETS[difficulty or DEFAULT.name].rules(chosen)
    elif difficulty is None:
        low, high = DEFAULT.low if low is None else low, DEFAULT.high if high is None else high
        rules = Rules.build(low, high, twists=chosen)
    else:
        raise click.UsageError("give --difficulty or a range with --low and --high, not both")
    return rules if attempts is None else replace(rules, attempts=attempts)
