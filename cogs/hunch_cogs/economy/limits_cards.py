"""A player's own limits."""

from hunch.services.economy.limits import Limits
from hunch_cogs.core.questions import Question
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, Menu, Option, card

BREAKS = (1, 7, 30, 90)


def limits_card(limits: Limits) -> Card:
    own = limits.restrictions
    return card(
        "## Your limits",
        words.lines(
            f"**Daily loss limit:** {_limit(own.loss_limit)}",
            f"It becomes {_limit(own.next_limit)} {words.relative(own.next_limit_at)}."
            if own.next_limit_at
            else None,
            f"**Lost today:** {limits.lost_today:,}",
            f"**Shut out of stakes** until <t:{own.shut_out_until}:f>."
            if own.shut_out_until
            else None,
        ),
        [Button("Set a loss limit", actions.ChooseLossLimit()), home_button()],
        Menu(
            "Take a break from stakes",
            actions.ShutOut(),
            [Option(words.count(days, "day"), str(days)) for days in BREAKS],
        ),
        words.small(
            "Tightening is immediate, loosening waits a"
            " day, and nobody can lift a shut-out early. Free games are never affected."
        ),
    )


def shut_out_question(days: int) -> Question:
    return Question(
        "shut_out",
        f"### Shut yourself out of stakes for {words.count(days, 'day')}?\nThat covers wagers and"
        " entry fees too. Nobody can lift it early, not even an admin. Free games stay open.",
        {"Shut me out": days},
    )


def _limit(coins: int | None) -> str:
    return "none" if coins is None else f"{coins:,}"
