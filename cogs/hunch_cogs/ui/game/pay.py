"""What a win in a free game will pay, worked out by the code that pays it."""

from hunch.engine.rules import Rules
from hunch.services.core.types import Economy
from hunch.services.games.rewards import SCORED_GAMES_PER_DAY, worth
from hunch.services.servers.channel_rules import SMALLEST_RANKED_RANGE, is_ranked
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import _, ngettext


def for_a_win(rules: Rules, economy: Economy) -> str:
    """Say what a win pays, from one on the last attempt to one on the first."""
    if not is_ranked(rules):
        return practice_only()
    least, most = worth(rules, rules.attempts), worth(rules, 1)
    # Translators: {amount} is a number, or a range such as 40–70.
    points = ngettext("{amount} point", "{amount} points", most, amount=words.between(least, most))
    if not economy.prize(most):
        return _("A win pays {points}.", points=points)
    money = words.money_between(economy.prize(least), economy.prize(most), economy.currency)
    return _("A win pays {points} and {money}.", points=points, money=money)


def conditions(economy: Economy) -> str:
    """Say what raises the pay for a win, and where it stops for the day."""
    return words.small(
        _("A quicker win pays more."),
        _("Points count the first {games} games of a day.", games=SCORED_GAMES_PER_DAY),
        daily_cap(economy) if economy.prize_percent else None,
    )


def daily_cap(economy: Economy) -> str:
    cap = words.money(economy.daily_cap, economy.currency)
    return _("Prizes stop at the daily cap of {money}.", money=cap)


def unranked_notice() -> str:
    return _(
        "An admin has unranked you, so you are on no board and win no prizes. You can still"
        " play. Ask an admin if this is a mistake."
    )


def practice_only() -> str:
    return ngettext(
        "A range of under {n} number is practice: no prize, no boards.",
        "A range of under {n} numbers is practice: no prize, no boards.",
        SMALLEST_RANKED_RANGE,
    )
