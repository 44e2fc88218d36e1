"""`hunch odds`, and the table of strategies that `hunch simulate` prints too."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import accumulate
from typing import TYPE_CHECKING

import click

from hunch.cli.solver.rule_options import describe, number_from, rule_options
from hunch.engine.rules import Rules
from hunch.store.economy.ledger import MAX_BALANCE

if TYPE_CHECKING:
    from hunch.solver.pricing import NoOffer, Offer
    from hunch.solver.trials import StrategyOdds

_PATIENCE = 10
"""The solver gets this many times as long here, since a terminal can wait longer than Discord."""
_COINS = number_from(0, MAX_BALANCE)


@click.command()
@rule_options
@click.option(
    "--prize", type=_COINS, metavar="COINS", help="What a win pays, for the expected value."
)
@click.option("--cost", type=_COINS, metavar="COINS", help="What a game costs; needs --prize.")
@click.option("--stake", type=_COINS, metavar="COINS", help="Show the pay table for this stake.")
@click.option("--edge", type=float, help="The house edge on a stake, 0.01 to 0.1.  [default: 0.03]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def odds(
    rules: Rules,
    prize: int | None,
    cost: int | None,
    stake: int | None,
    edge: float | None,
    as_json: bool,
) -> None:
    """Show each strategy's chance of winning, and the ceiling on them all."""
    from hunch.solver import pricing
    from hunch.solver.odds import odds as odds_of

    if cost is not None and prize is None:
        raise click.UsageError("--cost needs --prize")
    if edge is not None and stake is None:
        raise click.UsageError("--edge needs --stake")
    edge = pricing.DEFAULT_EDGE if edge is None else edge
    if not pricing.MIN_EDGE <= edge <= pricing.MAX_EDGE:
        raise click.UsageError(f"--edge must be from {pricing.MIN_EDGE} to {pricing.MAX_EDGE}")

    found = odds_of(rules, patience=_PATIENCE)
    offer = None if stake is None else pricing.price(rules, stake, edge)
    values = {
        name: {
            "expected_value": None if prize is None else result.expected_value(prize, cost or 0),
            "house_edge": None if prize is None else result.house_edge(prize, cost or 0),
        }
        for name, result in found.strategies.items()
    }
    if as_json:
        report = {
            "rules": rules.to_json(),
            "ceiling": found.ceiling,
            "strategies": {name: asdict(o) | values[name] for name, o in found.strategies.items()},
            "stake": asdict(offer) if isinstance(offer, pricing.Offer) else None,
            "no_stake": offer.reason if isinstance(offer, pricing.NoOffer) else None,
        }
        click.echo(json.dumps(report))
        return

    more = {}
    if prize is not None:
        more["expected value"] = [f"{value['expected_value']:+,.2f}" for value in values.values()]
    if cost:
        more["house edge"] = [f"{value['house_edge']:+,.1%}" for value in values.values()]
    click.echo(f"{describe(rules)}\n{ceiling_line(found.ceiling)}\n")
    click.echo(side_by_side(found.strategies, more))
    if offer is not None:
        click.echo(f"\n{_stake_text(offer)}")


def _stake_text(offer: "Offer | NoOffer") -> str:
    from hunch.solver.pricing import MIN_RETURN, MIN_STAKE, NoOffer, Obstacle

    if isinstance(offer, NoOffer):
        why = {
            Obstacle.STAKE_TOO_SMALL: f"the least stake is {MIN_STAKE}",
            Obstacle.NO_CEILING: "no ceiling is proved for these rules",
            Obstacle.POOR_RETURN: f"the best known play gets back under {MIN_RETURN:.0%}",
        }
        return f"No stake is offered: {why[offer.reason]}."
    about = "" if offer.exact else "about "
    rows = enumerate(zip(offer.payouts, offer.by_attempt, strict=True), 1)
    return "\n".join(
        [
            f"Attempts in a staked game: {offer.attempts}. The best known play wins "
            f"{about}{offer.win:.1%} and gets back {about}{offer.best_return:.1%} of the stake; "
            f"no play gets back more than {offer.ceiling_return:.1%}.",
            f"{'attempt':>7}{'pays':>18}{'chance':>9}",
            *(f"{attempt:>7}{payout:>18,}{chance:>9.2%}" for attempt, (payout, chance) in rows),
        ]
    )


def side_by_side(
    results: Mapping[str, "StrategyOdds"], more: Mapping[str, Sequence[str]] | None = None
) -> str:
    """Lay out a table with one column for each strategy. `more` adds labelled rows."""
    found = list(results.values())
    rows = {
        "": list(results),
        "wins": [f"{odds.win:.2%}" for odds in found],
        "95% interval": [
            "exact" if odds.exact else "{:.1%}-{:.1%}".format(*odds.interval) for odds in found
        ],
        "games played": ["-" if odds.exact else f"{odds.games:,}" for odds in found],
        "attempts a win": [f"{o.mean_attempts:.3f}" if o.mean_attempts else "-" for o in found],
        **(more or {}),
    }
    totals = zip(*(accumulate(odds.by_attempt) for odds in found), strict=True)
    for attempt, won in enumerate(totals, 1):
        rows[f"won by attempt {attempt}"] = [f"{chance:.2%}" for chance in won]
    label_width = max(map(len, rows))
    width = 2 + max(len(cell) for cells in rows.values() for cell in cells)
    return "\n".join(
        label.ljust(label_width) + "".join(cell.rjust(width) for cell in cells)
        for label, cells in rows.items()
    )


def ceiling_line(ceiling: float | None) -> str:
    if ceiling is None:
        return "No ceiling is proved for these rules."
    return f"Ceiling: no strategy wins more than {ceiling:.2%} of games."
