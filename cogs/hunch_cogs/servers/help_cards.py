"""/help."""

from hunch.services.core.types import Currency
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import PLAY_BUTTON
from hunch_cogs.ui.card import Card, card

_PLAYERS = """\
**Play**
`/play` start or resume a game
`/guess` or the board's button
`/giveup` end it as a loss
`/rules` what applies here
`/daily` one puzzle a day
`/duel` a member or the bot
`/tournament` join and play
`/ladder` bank or climb
`/reverse` I guess, and you lie

**Learn**
`/hint` the best guess, and why
`/review` grade your last game
`/odds` your true chances
`/verify` proof of a fair game

**{Money} and scores**
`/leaderboard` and `/profile`
`/balance` and `/history`
`/bonus` once a day
`/pay` another member
`/shop` roles for {money}

**Look after yourself**
`/limits` on stakes
`/privacy` export or delete"""

_ADMINS = """\
**For admins**
`/difficulty` range and attempts
`/twist` twists on and off
`/race` one number for everyone
`/host` tournaments, weekly too
`/season` crown the leaders
`/economy` {money}, stakes, shop
`/settings` time zone, channels
`/permissions` check my access"""


def help_card(currency: Currency, *, admin: bool) -> Card:
    money = words.currency_name(currency)
    named = {"money": money, "Money": money.capitalize()}
    return card(
        "## Hunch\nFind the secret number. Twists make hints lie, ranges shift and clocks tick.",
        _PLAYERS.format(**named),
        _ADMINS.format(**named) if admin else None,
        [PLAY_BUTTON],
        "-# Each game shows a hash at the start and its seed at the end, which proves that it was"
        f" fixed before you guessed. {money.capitalize()} are for play and have no cash value.",
    )
