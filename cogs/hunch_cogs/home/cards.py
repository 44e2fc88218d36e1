"""The home, and its pages."""

from collections.abc import Callable

from hunch.services.games.views import InPlay
from hunch.services.home import Home
from hunch.services.solo.recap_pings import Ping
from hunch_cogs.economy.wallet_cards import BONUS_BUTTON
from hunch_cogs.learn.practice_cards import way_in as ways_to_learn
from hunch_cogs.parties.gathering_cards import way_in as party_line
from hunch_cogs.scores.leaderboard_cards import THIS_WEEK
from hunch_cogs.solo.ping_cards import ping_setting
from hunch_cogs.tournaments.cards import way_in
from hunch_cogs.traps.cards import way_in as trap_line
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.buttons import home_button, party_button, play_button
from hunch_cogs.ui.card import Beside, Block, Button, Card, card


def home_card(home: Home, player: int, label: Callable[[InPlay], str]) -> Card:
    coins = f"You have **{words.money(home.balance.coins, home.balance.currency)}**."
    return card(
        words.lines(
            "## Hunch\nI think of a number, and you find it. One tap is one guess.",
            streaks.at_home(home.played),
        ),
        [
            play_button(),
            Button("Daily ✓" if home.daily_done else "Daily", actions.Daily()),
            Button("More games", actions.MoreGames()),
        ],
        ways_to_learn(home.next_lesson),
        *(_open_game(view, label(view)) for view in home.games),
        _race(home),
        party_line(home.party, player) if home.party else None,
        trap_line(home.trap) if home.trap else None,
        *(way_in(summary, entered=entered) for summary, entered in home.tournaments),
        Beside(words.lines(coins, "Today's bonus is ready."), BONUS_BUTTON)
        if home.balance.bonus_waits
        else coins,
        [
            Button("Scores", THIS_WEEK),
            Button("Wallet", actions.ShowBalance()),
            Button("Settings", actions.OwnSettings()),
        ],
    )


def more_games_card(*, stakes: bool) -> Card:
    return card(
        "## More games",
        Beside("**With friends**\nThe Mole, co-op, versus, and traps.", party_button()),
        Beside(
            "**Twists**\nHints lie, the number moves, or a clock runs.",
            Button("Twists", actions.TwistMenu()),
        ),
        Beside(
            "**Duel**\nRace a friend, or me, to the same number.",
            Button("Duel", actions.ChooseDuel()),
        ),
        Beside(
            "**Ladder**\nEach win makes the next game harder. Stop when you like.",
            Button("Ladder", actions.Ladder()),
        ),
        Beside(
            "**Reverse**\nYou think of a number. I find it, though you may lie once.",
            Button("Reverse", actions.StartReverse(1, 1, 100)),
        ),
        Beside(
            "**Tournaments**\nThe whole server plays, round by round.",
            Button("See all", actions.ListTournaments()),
        ),
        Beside(
            "**Stake**\nRisk some of your balance on a game. You see the odds first.",
            Button("Stake", actions.ChooseStake()),
        )
        if stakes
        else None,
        [home_button()],
    )


def settings_card(ping: Ping, *, admin: bool) -> Card:
    return card(
        "## Settings",
        Beside("The rules of games in this channel.", Button("Rules", actions.ChannelRules())),
        Beside("Limit what you can lose in a day.", Button("Limits", actions.ShowLimits())),
        ping_setting(ping),
        Beside("Get a copy of your data, or delete it.", Button("Privacy", actions.PrivacyMenu())),
        Beside("Choose how this server plays.", Button("Set up", actions.SetUp()))
        if admin
        else None,
        [home_button()],
    )


def _open_game(view: InPlay, label: str) -> Beside:
    left = words.count(view.board.attempts_left, "attempt")
    return Beside(
        words.lines(f"🎯 Your game has {left} left.", words.small(label)),
        Button("Continue", actions.ShowBoard(view.heading.id)),
    )


def _race(home: Home) -> Block:
    if home.race:
        return Beside("🏁 A race is on here.", Button("Race", actions.ShowBoard(home.race)))
    return f"🏁 Everyone meets in <#{home.lobby}>." if home.lobby else None
