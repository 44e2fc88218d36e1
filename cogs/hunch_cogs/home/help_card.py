"""/help."""

import re
from collections.abc import Mapping

from hunch.services.core.types import Currency
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Card, card
from hunch_cogs.ui.translation import _

_COMMAND = re.compile(r"`/(\w+)`")


def help_card(currency: Currency, command_ids: Mapping[str, int], *, admin: bool) -> Card:
    def clickable(found: re.Match[str]) -> str:
        name = found[1]
        return f"</{name}:{command_ids[name]}>" if name in command_ids else found[0]

    commands = words.lines(
        _("`/hunch` has everything, by buttons."),
        _("`/play` starts a game."),
        _("`/daily` is today's game."),
        _("`/learn` teaches you to beat the liar."),
        _("`/duel` challenges a friend."),
        _("`/party` opens a game for friends."),
        _("`/leaderboard` shows who leads."),
        _("`/privacy` gets or deletes your data."),
        _("`/setup` sets this server up.") if admin else None,
    )
    return card(
        words.lines(
            "## " + _("How to play"),
            _(
                "I think of a number. Tap a guess, and I say higher or lower. Twists make hints"
                " lie, ranges shift and clocks tick."
            ),
        ),
        _COMMAND.sub(clickable, commands),
        [play_button(), home_button()],
        words.small(
            _("Every game is fixed before you guess. Review, then Verify, proves it."),
            # Translators: {currency} is the name of the server's money, such as "coins".
            _(
                "Your {currency} are for play, and have no cash value.",
                currency=words.currency_name(currency),
            ),
        ),
    )
