"""The odds of a set of rules."""

from hunch.engine.rules import Rules
from hunch.solver.odds import Odds, StrategyOdds
from hunch_cogs.ui import names, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Attachment, Card, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.wording import secrets_of
from hunch_cogs.ui.translation import Message, _, ngettext, pgettext

_STRATEGIES = {
    "best": Message("Looks ahead"),
    "median": Message("Weighs lies, then halves"),
    "halving": Message("Trusts every hint"),
    "fitting": Message("Trusts every hint"),
    "likeliest": Message("Makes the likeliest guess"),
    "blind": Message("Ignores hints"),
}


def odds_card(rules: Rules, odds: Odds, chart: bytes, prize: int, cost: int) -> Card:
    rows = (
        _strategy(name, odds.strategies[name], prize, cost)
        for name in _STRATEGIES
        if name in odds.strategies
    )
    simulated = not all(strategy.exact for strategy in odds.strategies.values())
    return card(
        words.lines(
            "## "
            + ngettext(
                "Odds: {range} in {n} attempt",
                "Odds: {range} in {n} attempts",
                rules.attempts,
                range=secrets_of(rules),
            ),
            twists.explained(rules),
            _ceiling(odds),
            _("With a prize of {prize} and a cost of {cost}:", prize=prize, cost=cost)
            if prize or cost
            else None,
        ),
        words.lines(*rows),
        Attachment("odds.png", chart, _("Each strategy's chance to have won by each attempt")),
        [home_button()],
        words.small(_("Simulated figures come with a 95% interval.") if simulated else None),
    )


def _ceiling(odds: Odds) -> str:
    if odds.ceiling is None:
        return _("No ceiling is proved for these rules.")
    if odds.ceiling > 1 - 1e-9:
        return _("Ceiling: **100%**, so nothing rules out winning every time.")
    return _(
        "Ceiling: no strategy can win more than **{ceiling}**.", ceiling=words.percent(odds.ceiling)
    )


def _strategy(name: str, odds: StrategyOdds, prize: int, cost: int) -> str:
    low, high = map(words.percent, odds.interval)
    method = (
        pgettext("worked out, not simulated", "exact")
        if odds.exact
        else ngettext(
            "simulated, {n} game: {low}–{high}",
            "simulated, {n} games: {low}–{high}",
            odds.games,
            low=low,
            high=high,
        )
    )
    money = None
    if prize or cost:
        value = odds.expected_value(prize, cost)
        edge = odds.house_edge(prize, cost)
        money = words.dotted(
            _(
                "Expected value {value}",
                value=("+" if value >= 0 else "") + words.decimal(value, 2),
            ),
            None if edge is None else _("house edge {share}", share=words.share(edge)),
        )
    return words.lines(
        _(
            "**{strategy}** wins **{chance}**",
            strategy=names.strategy(name),
            chance=words.percent(odds.win),
        ),
        words.small(words.dotted(_STRATEGIES[name](), method), money),
    )
