"""/help."""

from hunch_cogs.ui.card import Card, card
from hunch_cogs.ui.rules import PLAY_BUTTON

_PLAYERS = """\
**Play**
`/play` start or resume a game
`/guess` or the board's button
`/giveup` end it as a loss
`/rules` what applies here
`/reverse` I guess, and you lie

**Learn**
`/hint` the best guess, and why
`/review` grade your last game
`/odds` your true chances
`/verify` proof of a fair game

**Keep score**
`/leaderboard` who leads
`/balance` your coins"""

_ADMINS = """\
**For admins**
`/difficulty` range and attempts
`/twist` twists on and off
`/settings` channels, time, log"""


def help_card(*, admin: bool) -> Card:
    return card(
        "## Hunch\nFind the secret number. Twists make hints lie, ranges shift and clocks tick.",
        _PLAYERS,
        _ADMINS if admin else None,
        [PLAY_BUTTON],
        "-# Each game shows a hash at the start and its seed at the end, which proves that it was"
        " fixed before you guessed. Coins are for play and have no cash value.",
    )
