"""A channel's rules in plain words."""

from hunch.engine.rules import Rules
from hunch.engine.twists import Liar
from hunch.services.core.types import Currency
from hunch.services.games.modes.solo import SoloTerms
from hunch.services.games.rewards import worth
from hunch.services.games.views import InPlay
from hunch.services.servers.channel_rules import (
    SMALLEST_RANKED_RANGE,
    Changed,
    is_ranked,
)
from hunch.services.solo.free import Setup
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Card, Tone, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.board import game_rules


def rules_card(setup: Setup, currency: Currency, own: InPlay | None, label: str) -> Card:
    """`own` is the reader's open game, and `label` what it is called."""
    rules = setup.rules
    if own is not None and (
        own.board.rules != rules or not isinstance(own.heading.terms, SoloTerms)
    ):
        here = words.dotted(
            words.span(rules.span), words.count(rules.attempts, "attempt"), twists.summary(rules)
        )
        return card(game_rules(own, label), words.small(f"A new game here would have: {here}"))
    choice = (
        "🔒 These rules are locked."
        if setup.channel.locked
        else "Pick another difficulty, range or twist with the options of `/play`."
    )
    return card(
        f"## Rules here: {setup.channel.difficulty.name}",
        words.lines(
            task(rules),
            "After a miss you are told whether the number is higher or lower.",
            "“Correct” is never a lie." if rules.twist(Liar) else None,
        ),
        twists.explained(rules, fully=True),
        _prize(setup, currency),
        [play_button(), home_button()],
        words.small(choice),
    )


def changed_card(changed: Changed, win_chance: float | None) -> Card:
    channel = changed.rules
    where = "the server's default" if channel.scope is None else f"<#{channel.scope}>"
    rules = channel.rules
    return card(
        f"### Saved for {where}",
        "Play is the same as before, but these settings are no longer inherited."
        if changed.same_play and changed.is_own
        else "Play is the same as before, since the inherited settings are the same."
        if changed.same_play
        else None,
        words.lines(
            f"**{channel.difficulty.name.capitalize()}.** {task(rules)}",
            twists.explained(rules) or "No twists.",
            "🔒 Players cannot pick other rules." if channel.locked else None,
            None if channel.party_games else "Parties and traps are off.",
        ),
        win_warning(win_chance),
        words.small(
            None if channel.ranked else _PRACTICE,
            "Channels with rules of their own keep them." if channel.scope is None else None,
            "Games in progress keep the rules they began with.",
        ),
        tone=Tone.GOOD,
    )


_PRACTICE = f"A range of under {SMALLEST_RANKED_RANGE} numbers is practice: no prize, no boards."


def win_warning(win_chance: float | None) -> str | None:
    if win_chance is None:
        return "I am too busy to check how often these rules can be won. `/odds` will tell you."
    if win_chance >= 0.5:
        return None
    return (
        "⚠️ **These rules are won less than half the time**, even with the best known play"
        f" ({words.percent(round(win_chance, 2) or win_chance)}). Add attempts or ease a twist."
    )


def task(rules: Rules) -> str:
    attempts = words.count(rules.attempts, "attempt")
    return f"Find a number in **{words.span(rules.span)}** within **{attempts}**."


def _prize(setup: Setup, currency: Currency) -> str:
    if not is_ranked(setup.rules):
        return _PRACTICE
    least, most = worth(setup.rules, setup.rules.attempts), worth(setup.rules, 1)
    money = words.currency_name(currency)
    return f"A win is worth {least}–{most} points, and {money}: more for fewer attempts."
