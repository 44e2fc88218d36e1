"""The home, and its pages."""

from collections.abc import Callable

from hunch.services.games.views import InPlay
from hunch.services.home import HomeView
from hunch.services.solo.recap_pings import Ping
from hunch_cogs.economy.wallet_cards import bonus_button
from hunch_cogs.learn.practice_cards import way_in as ways_to_learn
from hunch_cogs.parties.gathering_cards import way_in as party_line
from hunch_cogs.scores.leaderboard_cards import THIS_WEEK
from hunch_cogs.solo.ping_cards import ping_setting
from hunch_cogs.tournaments.cards import way_in
from hunch_cogs.traps.cards import way_in as trap_line
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.buttons import home_button, party_button, play_button
from hunch_cogs.ui.card import Beside, Block, Button, Card, card
from hunch_cogs.ui.translation import _, ngettext, pgettext


def home_card(home: HomeView, player: int, label: Callable[[InPlay], str]) -> Card:
    coins = _("You have **{money}**.", money=words.money(home.balance.coins, home.balance.currency))
    return card(
        words.lines(
            "## Hunch",
            _("I think of a number, and you find it. One tap is one guess."),
            streaks.at_home(home.played),
        ),
        [
            play_button(),
            Button(f"{_('Daily')} ✓" if home.daily_done else _("Daily"), actions.Daily()),
            Button(_("More games"), actions.MoreGames()),
        ],
        ways_to_learn(home.next_lesson),
        *(_open_game(view, label(view)) for view in home.games),
        _race(home),
        party_line(home.party, player) if home.party else None,
        trap_line(home.trap) if home.trap else None,
        *(way_in(summary, entered=entered) for summary, entered in home.tournaments),
        Beside(words.lines(coins, _("Today's bonus is ready.")), bonus_button())
        if home.balance.bonus_waits
        else coins,
        [
            Button(_("Scores"), THIS_WEEK),
            Button(_("Wallet"), actions.ShowBalance()),
            Button(_("Settings"), actions.OwnSettings()),
        ],
    )


def more_games_card(*, stakes: bool) -> Card:
    return card(
        "## " + _("More games"),
        Beside(
            _titled(_("With friends"), _("The Mole, co-op, versus, and traps.")), party_button()
        ),
        Beside(
            _titled(_("Twists"), _("Hints lie, the number moves, or a clock runs.")),
            Button(_("Twists"), actions.TwistMenu()),
        ),
        Beside(
            _titled(_("Duel"), _("Race a friend, or me, to the same number.")),
            Button(_("Duel"), actions.ChooseDuel()),
        ),
        Beside(
            _titled(_("Ladder"), _("Each win makes the next game harder. Stop when you like.")),
            Button(_("Ladder"), actions.Ladder()),
        ),
        Beside(
            _titled(_("Reverse"), _("You think of a number. I find it, though you may lie once.")),
            Button(_("Reverse"), actions.StartReverse(1, 1, 100)),
        ),
        Beside(
            _titled(_("Tournaments"), _("The whole server plays, round by round.")),
            Button(_("See all"), actions.ListTournaments()),
        ),
        Beside(
            _titled(
                pgettext("game with a stake", "Stake"),
                _("Risk some of your balance on a game. You see the odds first."),
            ),
            Button(pgettext("game with a stake", "Stake"), actions.ChooseStake()),
        )
        if stakes
        else None,
        [home_button()],
    )


def settings_card(ping: Ping, *, admin: bool) -> Card:
    return card(
        "## " + _("Settings"),
        Beside(
            _("The rules of games in this channel."), Button(_("Rules"), actions.ChannelRules())
        ),
        Beside(_("Limit what you can lose in a day."), Button(_("Limits"), actions.ShowLimits())),
        ping_setting(ping),
        Beside(
            _("Get a copy of your data, or delete it."), Button(_("Privacy"), actions.PrivacyMenu())
        ),
        Beside(_("Choose how this server plays."), Button(_("Set up"), actions.SetUp()))
        if admin
        else None,
        [home_button()],
    )


def _open_game(view: InPlay, label: str) -> Beside:
    left = ngettext(
        "Your game has {n} attempt left.",
        "Your game has {n} attempts left.",
        view.board.attempts_left,
    )
    return Beside(
        words.lines(f"🎯 {left}", words.small(label)),
        Button(_("Continue"), actions.ShowBoard(view.heading.id)),
    )


def _race(home: HomeView) -> Block:
    if home.race:
        return Beside(
            "🏁 " + _("A race is on here."),
            Button(pgettext("open the race", "Race"), actions.ShowBoard(home.race)),
        )
    return (
        "🏁 " + _("Everyone meets in {channel}.", channel=f"<#{home.lobby}>")
        if home.lobby
        else None
    )


def _titled(title: str, text: str) -> str:
    return words.lines(f"**{title}**", text)
