"""The odds of a set of rules."""

from hunch.engine.rules import Rules
from hunch.solver.odds import Odds, StrategyOdds
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Attachment, Card, card
from hunch_cogs.ui.game import twists

_STRATEGIES = {
    "best": "looks ahead",
    "median": "weighs lies, then halves",
    "halving": "trusts every hint",
    "likeliest": "guesses the likeliest number",
    "blind": "ignores hints",
}


def odds_card(rules: Rules, odds: Odds, chart: bytes, prize: int, cost: int) -> Card:
    rows = (_strategy(name, odds.strategies[name], prize, cost) for name in _STRATEGIES)
    simulated = not all(strategy.exact for strategy in odds.strategies.values())
    return card(
        words.lines(
            f"## Odds: {words.span(rules.span)} in {words.count(rules.attempts, 'attempt')}",
            twists.explained(rules),
            _ceiling(odds),
            f"With a prize of {prize:,} and a cost of {cost:,}:" if prize or cost else None,
        ),
        words.lines(*rows),
        Attachment("odds.png", chart, "Each strategy's chance to have won by each attempt"),
        words.small("Simulated figures come with a 95% interval." if simulated else None),
    )


def _ceiling(odds: Odds) -> str:
    if odds.ceiling is None:
        return "No ceiling is proved for these twists."
    if odds.ceiling > 1 - 1e-9:
        return "Ceiling: **100%**, so nothing rules out winning every time."
    return f"Ceiling: no strategy can win more than **{words.percent(odds.ceiling)}**."


def _strategy(name: str, odds: StrategyOdds, prize: int, cost: int) -> str:
    low, high = map(words.percent, odds.interval)
    method = (
        "exact" if odds.exact else f"simulated, {words.count(odds.games, 'game')}: {low}–{high}"
    )
    money = None
    if prize or cost:
        edge = odds.house_edge(prize, cost)
        money = words.dotted(
            f"Expected value {odds.expected_value(prize, cost):+,.2f}",
            None if edge is None else f"house edge {edge:,.1%}",
        )
    return words.lines(
        f"**{name.capitalize()}** wins **{words.percent(odds.win)}**",
        words.small(words.dotted(_STRATEGIES[name].capitalize(), method), money),
    )
