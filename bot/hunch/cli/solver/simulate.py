"""`hunch simulate`: strategies playing the same games on the real engine."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from hunch.cli.solver.odds import ceiling_line, side_by_side
from hunch.cli.solver.rule_options import describe, number, number_from, rule_options
from hunch.engine.rules import Rules
from hunch_cogs.ui.chart_labels import labels

MAX_GAMES = 1_000_000


@click.command()
@rule_options
@click.option(
    "--games",
    type=number_from(1, MAX_GAMES),
    metavar="NUMBER",
    default=1000,
    show_default=True,
    help=f"How many games each strategy plays: 1 to {MAX_GAMES:,}.",
)
@click.option(
    "--strategy",
    "names",
    multiple=True,
    metavar="NAME",
    help="blind, halving, likeliest, median or best, or for a code blind, fitting, likeliest or"
    " best. Repeat it for several.  [default: all]",
)
@click.option("--seed", type=number, default=0, help="Play another series of games.")
@click.option(
    "--chart",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Draw the results in this PNG file.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def simulate(
    rules: Rules, games: int, names: tuple[str, ...], seed: int, chart: Path | None, as_json: bool
) -> None:
    """Let strategies play the same games, and compare them."""
    from hunch.solver.kinds import solver_for
    from hunch.solver.trials import StrategyOdds, play

    solver = solver_for(rules)
    if unknown := [name for name in names if name not in solver.strategies]:
        known = ", ".join(solver.strategies)
        raise click.UsageError(f"there is no strategy {unknown[0][:40]!r}; choose from {known}")
    if chart is not None and not chart.parent.is_dir():
        raise click.UsageError(f"there is no folder {chart.parent} for the chart")

    results = {}
    for name in dict.fromkeys(names or solver.strategies):
        with click.progressbar(range(games), games, f"{name:<10}", file=sys.stderr) as series:
            played = (play(rules, solver.strategies[name], game, seed) for game in series)
            results[name] = StrategyOdds.sampled(rules, played)
    bound = solver.ceiling(rules)
    if as_json:
        strategies = {name: asdict(result) for name, result in results.items()}
        click.echo(
            json.dumps({"rules": rules.to_json(), "ceiling": bound, "strategies": strategies})
        )
    else:
        click.echo(f"{describe(rules)}\n{ceiling_line(bound)}\n\n{side_by_side(results)}")

    if chart is not None:
        from hunch.charts.odds import win_curves

        picture = win_curves(
            {name: result.by_attempt for name, result in results.items()}, bound, labels()
        )
        try:
            chart.write_bytes(picture)
        except OSError as error:
            raise click.UsageError(f"cannot write {chart}: {error.strerror}") from None
