"""/help."""

import re
from collections.abc import Mapping

from hunch.services.core.types import Currency
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Card, card

_COMMAND = re.compile(r"`/(\w+)`")


def help_card(currency: Currency, command_ids: Mapping[str, int], *, admin: bool) -> Card:
    def clickable(found: re.Match[str]) -> str:
        name = found[1]
        return f"</{name}:{command_ids[name]}>" if name in command_ids else found[0]

    commands = words.lines(
        "`/hunch` has everything, by buttons.",
        "`/play` starts a game.",
        "`/daily` is today's game.",
        "`/learn` teaches you to beat the liar.",
        "`/duel` challenges a friend.",
        "`/party` opens a game for friends.",
        "`/leaderboard` shows who leads.",
        "`/privacy` gets or deletes your data.",
        "`/setup` sets this server up." if admin else None,
    )
    return card(
        "## How to play\nI think of a number. Tap a guess, and I say higher or lower."
        " Twists make hints lie, ranges shift and clocks tick.",
        _COMMAND.sub(clickable, commands),
        [play_button(), home_button()],
        words.small(
            "Every game is fixed before you guess. Review, then Verify, proves it.",
            f"Your {words.currency_name(currency)} are for play, and have no cash value.",
        ),
    )
