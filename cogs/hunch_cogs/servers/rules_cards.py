"""A channel's rules in plain words."""

from hunch.engine.rules import Rules
from hunch.engine.twists import Liar
from hunch.services.games.rewards import worth
from hunch.services.servers.channel_rules import SMALLEST_RANKED_RANGE, ChannelRules
from hunch.services.solo.free import Setup
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.game import twists

PLAY_BUTTON = Button("Play", actions.Play(), primary=True)


def rules_card(setup: Setup) -> Card:
    rules = setup.rules
    choice = (
        "🔒 These rules are locked."
        if setup.channel.locked
        else "Pick another difficulty, range or twist with the options of `/play`."
    )
    return card(
        f"## Rules here: {setup.channel.difficulty.name}",
        words.lines(
            _task(rules),
            "After a miss you are told whether the number is higher or lower.",
            "“Correct” is never a lie." if rules.twist(Liar) else None,
        ),
        twists.explained(rules, fully=True),
        _prize(setup),
        [PLAY_BUTTON],
        words.small(choice),
    )


def changed_card(channel: ChannelRules, win_chance: float | None) -> Card:
    where = "the server's default" if channel.scope is None else f"<#{channel.scope}>"
    rules = channel.rules
    return card(
        f"### Saved for {where}",
        words.lines(
            f"**{channel.difficulty.name.capitalize()}.** {_task(rules)}",
            twists.explained(rules) or "No twists.",
            "🔒 Players cannot pick other rules." if channel.locked else None,
        ),
        _warning(win_chance),
        words.small(
            None if channel.ranked else _PRACTICE,
            "Channels with rules of their own keep them." if channel.scope is None else None,
            "Games in progress keep the rules they began with.",
        ),
        tone=Tone.GOOD,
    )


_PRACTICE = f"A range of under {SMALLEST_RANKED_RANGE} numbers is practice: no prize, no boards."


def _warning(win_chance: float | None) -> str | None:
    if win_chance is None:
        return "I am too busy to check how often these rules can be won. `/odds` will tell you."
    if win_chance >= 0.5:
        return None
    return (
        "⚠️ **These rules are won less than half the time**, even with the best known play"
        f" ({words.percent(round(win_chance, 2) or win_chance)}). Add attempts or ease a twist."
    )


def _task(rules: Rules) -> str:
    attempts = words.count(rules.attempts, "attempt")
    return f"Find a number in **{words.span(rules.span)}** within **{attempts}**."


def _prize(setup: Setup) -> str:
    if not setup.channel.ranked:
        return _PRACTICE
    least, most = worth(setup.rules, setup.rules.attempts), worth(setup.rules, 1)
    return f"A win is worth {least}–{most} points, and coins: more for fewer attempts."
