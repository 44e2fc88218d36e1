"""/help."""

from hunch_cogs.ui.card import Card, card
from hunch_cogs.ui.rules import PLAY_BUTTON

_PLAYERS = """\
**Play**
`/play` start a game, or bring yours back
`/guess` guess, or use the board's button
`/giveup` end your game as a loss
`/rules` this channel's range and twists

**Keep score**
`/balance` your coins
`/leaderboard` points, wins, coins and streaks"""

_ADMINS = """\
**For admins**
`/difficulty` and `/twist` set a channel's rules
`/settings` time zone, channels, boards and log"""


def help_card(*, admin: bool) -> Card:
    return card(
        "## Hunch\nFind the secret number. Twists make hints lie, ranges shift and clocks tick.",
        _PLAYERS,
        _ADMINS if admin else None,
        [PLAY_BUTTON],
        "-# Each game shows a hash at the start and its seed at the end, which proves that it was"
        " fixed before you guessed. Coins are for play and have no cash value.",
    )
