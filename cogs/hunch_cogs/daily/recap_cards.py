"""The morning's recap, and the cards of its ping."""

from calendar import MONDAY, SUNDAY

from hunch.services.daily.recap import Recap
from hunch.services.daily.recap_pings import Ping
from hunch.services.scores.leaderboards import Measure
from hunch_cogs.daily.actions import OpenDaily, SetPing
from hunch_cogs.daily.game_cards import yesterdays_button
from hunch_cogs.daily.strip_cards import solved_so_far, strip_lines, title
from hunch_cogs.scores.leaderboard_cards import daily_score, standing_line
from hunch_cogs.ui import streaks, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.wording import secrets_of
from hunch_cogs.ui.translation import _


def recap_card(recap: Recap) -> Card:
    rules, yesterday = recap.todays_rules, recap.yesterday
    return card(
        _crown(recap) if yesterday.day.weekday() == MONDAY else None,
        words.lines(
            "## " + _("{daily} is ready", daily=title(recap.today)),
            _("Today: {twists}", twists=words.dotted(secrets_of(rules), twists.summary(rules))),
        ),
        words.lines(
            "**" + _("Yesterday's is open until the end of today") + "**",
            solved_so_far(yesterday) if yesterday.finishers else None,
            strip_lines(yesterday),
        ),
        _table(recap),
        streaks.server_line(recap.server_days),
        [
            # Translators: today's daily game.
            Button(_("Play today's"), OpenDaily(recap.today), primary=True),
            yesterdays_button(yesterday.day),
        ],
        words.small(" ".join(f"<@{player}>" for player in recap.pinged)),
        [ping_button(), no_ping_button()],
    )


def _crown(recap: Recap) -> str | None:
    """Crown last week's winner. This waits for Tuesday, since Sunday's daily is open on Monday."""
    if (champion := recap.champion) is None:
        return None
    news = _("{name} came first in last week's dailies", name=words.name(champion.name))
    return words.lines(f"## 👑 {news}", daily_score(champion))


def _table(recap: Recap) -> str | None:
    weekday, champion = recap.yesterday.day.weekday(), recap.champion
    if weekday == SUNDAY:
        heading, foot = _("Last week, so far"), _("The winner is crowned tomorrow.")
    else:
        heading, foot = _("This week"), None
        if champion and weekday != MONDAY:
            foot = "👑 " + _(
                "{name} came first in last week's dailies", name=words.name(champion.name)
            )
    if not recap.week:
        return words.small(foot) if weekday != SUNDAY else None
    rows = (standing_line(row, Measure.DAILY) for row in recap.week)
    return words.lines(f"**{heading}**", *rows, words.small(foot))


def ping_button() -> Button:
    return Button(_("Ping me"), SetPing(on=True))


def no_ping_button() -> Button:
    return Button(_("Stop pings"), SetPing(on=False))


def ping_setting(ping: Ping) -> Beside | None:
    if ping.on:
        return Beside(_("The morning recap pings you."), no_ping_button())
    return Beside(_("Get a ping from the morning recap."), ping_button()) if ping.channel else None


def ping_card(ping: Ping) -> Card:
    if not ping.on:
        undo = [ping_button()] if ping.channel else []
        return card(f"🔕 {_('The recap will not ping you.')}", [home_button(), *undo])
    return card(
        "🔔 "
        + _("The recap in {channel} will ping you once each morning.", channel=f"<#{ping.channel}>")
        if ping.channel
        else "🔔 " + _("The recap will ping you if an admin turns it on again."),
        [home_button(), no_ping_button()],
    )
