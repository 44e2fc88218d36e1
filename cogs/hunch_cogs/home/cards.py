"""The home card, the pages that it leads to, and the card of /help."""

import re
from collections.abc import Callable, Mapping

from hunch.services.core.types import Currency, Place
from hunch.services.daily.recap_pings import Ping
from hunch.services.economy.wallet import Balance
from hunch.services.games.modes.duel import DuelTerms
from hunch.services.games.views import InPlay
from hunch.services.home import HomeView
from hunch_cogs.daily.recap_cards import ping_setting
from hunch_cogs.duels.actions import ResumeDuel
from hunch_cogs.economy.wallet_cards import bonus_button
from hunch_cogs.learn.practice_cards import way_in as ways_to_learn
from hunch_cogs.parties.gathering_cards import way_in as party_line
from hunch_cogs.scores.leaderboard_cards import THIS_WEEK
from hunch_cogs.tournaments.cards import way_in
from hunch_cogs.traps.cards import way_in as trap_line
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.buttons import home_button, party_button, play_button
from hunch_cogs.ui.card import Beside, Block, Button, Card, Menu, Option, card
from hunch_cogs.ui.custom_ids import Action
from hunch_cogs.ui.translation import Message, _, ngettext, pgettext

MAX_CONTINUE_BUTTONS = 2
"""With more, a full home would pass Discord's 40 components, so they go in a menu."""
MAX_OPTION_LENGTH = 100
_COMMAND = re.compile(r"`/(\w+)`")
_FAIR = Message("Every game is fixed before you guess. Review, then Verify, proves it.")


def home_card(
    home: HomeView, player: int, label: Callable[[InPlay], str], install_link: str | None
) -> Card:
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
        *_open_games(home.games, label),
        _race(home),
        party_line(home.party, player) if home.party else None,
        trap_line(home.trap) if home.trap else None,
        *(way_in(summary, entered=entered) for summary, entered in home.tournaments),
        _coins(home.balance) if home.balance else None,
        [
            Button(_("Scores"), THIS_WEEK),
            Button(_("Wallet"), actions.ShowBalance())
            if home.balance
            else Button(_("Help"), actions.Help()),
            Button(_("Settings"), actions.OwnSettings()),
        ],
        words.small(_install_line(install_link)),
    )


def _coins(balance: Balance) -> Block:
    coins = _("You have **{money}**.", money=words.money(balance.coins, balance.currency))
    if balance.bonus_waits:
        return Beside(words.lines(coins, _("Today's bonus is ready.")), bonus_button())
    return coins


def _install_line(link: str | None) -> str | None:
    return link and _(
        "[Add Hunch to your account]({link}) to play in any DM or group chat.", link=f"<{link}>"
    )


def more_games_card(place: Place, *, stakes: bool) -> Card:
    return card(
        "## " + _("More games"),
        Beside(
            _titled(_("With friends"), _("The Mole, co-op, versus, and traps.")), party_button()
        ),
        Beside(
            _titled(_("Code and twists"), _("Crack a code, or play with hints that lie.")),
            Button(_("Choose"), actions.ChooseGame()),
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
        )
        if place.has_admins
        else None,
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


def settings_card(ping: Ping, *, admin: bool, limits: bool) -> Card:
    return card(
        "## " + _("Settings"),
        Beside(_("The rules of games here."), Button(_("Rules"), actions.ChannelRules())),
        Beside(_("Limit what you can lose in a day."), Button(_("Limits"), actions.ShowLimits()))
        if limits
        else None,
        ping_setting(ping),
        Beside(_("Get a copy of your data, or delete it."), _privacy_button()),
        Beside(_("Choose how this server plays."), Button(_("Set up"), actions.SetUp()))
        if admin
        else None,
        [home_button()],
    )


def _privacy_button() -> Button:
    return Button(_("Privacy"), actions.PrivacyMenu())


def _way_back(view: InPlay) -> Action:
    """Return the action that leads to an open game. For a duel, it asks before a round starts."""
    terms = view.heading.terms
    return (
        ResumeDuel(terms.duel)
        if isinstance(terms, DuelTerms)
        else actions.ShowBoard(view.heading.id)
    )


def _open_games(games: list[InPlay], label: Callable[[InPlay], str]) -> list[Block]:
    if len(games) <= MAX_CONTINUE_BUTTONS:
        return [
            Beside(
                words.lines(f"🎯 {_attempts_left(view)}", words.small(label(view))),
                Button(_("Continue"), _way_back(view)),
            )
            for view in games
        ]
    named = [
        _("Game {game}: {mode}", game=str(view.heading.id), mode=label(view)) for view in games
    ]
    count = ngettext("You have {n} game open.", "You have {n} games open.", len(games))
    options = [
        Option(name[:MAX_OPTION_LENGTH], str(view.heading.id), _attempts_left(view))
        for name, view in zip(named, games, strict=True)
    ]
    return [
        words.lines(f"🎯 {count}", words.small(*named)),
        Menu(_("Continue a game"), actions.ChooseBoard(), options),
    ]


def _attempts_left(view: InPlay) -> str:
    return ngettext(
        "Your game has {n} attempt left.",
        "Your game has {n} attempts left.",
        view.board.attempts_left,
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


def help_card(currency: Currency, commands: str | None) -> Card:
    return card(
        _how_to_play(),
        commands,
        [play_button(), home_button()],
        words.small(
            _FAIR(),
            # Translators: {currency} is the name of the server's money, such as "coins".
            _(
                "Your {currency} are for play, and have no cash value.",
                currency=words.currency_name(currency),
            ),
        ),
    )


def chat_help_card(commands: str | None, install_link: str | None) -> Card:
    return card(
        _how_to_play(),
        words.lines(
            "### " + _("In a chat"),
            _("Anyone here can play by the buttons. **Home** leads to every game."),
            _("Each chat has its own daily, streaks and scores."),
            _(
                "I can only answer presses here, so a shared card can fall behind. Press any of"
                " its buttons to bring it up to date."
            ),
        ),
        commands,
        [play_button(), _privacy_button(), home_button()],
        words.small(_FAIR(), _install_line(install_link)),
    )


def command_list(command_ids: Mapping[str, int], *, admin: bool) -> str:
    """List the main commands, each of which can be clicked if its id is known."""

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
    return _COMMAND.sub(clickable, commands)


def _how_to_play() -> str:
    return words.lines(
        "## " + _("How to play"),
        _(
            "I think of a number. Tap a guess, and I say higher or lower. Twists make hints"
            " lie, ranges shift and clocks tick."
        ),
    )
