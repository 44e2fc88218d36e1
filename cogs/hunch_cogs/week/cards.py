"""The card of the weekly post."""

from dataclasses import replace
from datetime import timedelta

from hunch.services.core.types import WAITING, Tournament
from hunch.services.scores.best_games import BestGame
from hunch.services.week import Week, Winners
from hunch_cogs.scores.leaderboard_cards import THIS_WEEK, daily_score
from hunch_cogs.tournaments.actions import join_button
from hunch_cogs.tournaments.standings_cards import standings_button, title, who_won
from hunch_cogs.ui import words
from hunch_cogs.ui.actions import ShowReview
from hunch_cogs.ui.buttons import play_button
from hunch_cogs.ui.card import Beside, Button, Card, Tone, card
from hunch_cogs.ui.translation import _, ngettext


def week_card(week: Week) -> Card:
    winners = week.winners
    tables = words.lines(*_tables(winners))
    cups = [
        Beside(f"🏆 {who_won(table)}", standings_button(table.summary.tournament.id))
        for table in week.finished
    ]
    days = _(
        "{first} to {last}",
        first=words.short_day(week.first_day),
        last=words.short_day(week.last_day),
    )
    next_sunday = words.short_day(week.last_day + timedelta(weeks=1))
    return card(
        words.lines("## " + _("Last week's winners"), words.small(days)),
        tables if winners.players or cups else _("Nobody won points, a daily or a race."),
        *cups,
        _best_game(winners.best_game) if winners.best_game else None,
        words.lines(
            "### " + _("What comes next"),
            _("The next tables start from zero, and count until {day}.", day=next_sunday),
        ),
        *map(_coming, week.coming),
        [play_button(), Button(_("Leaderboard"), THIS_WEEK)],
        tone=Tone.GOOD,
    )


def _tables(winners: Winners) -> list[str]:
    lines = []
    if row := winners.daily:
        said = _("**{name}** won the week's dailies", name=words.name(row.name))
        lines.append(words.dotted(f"👑 {said}", daily_score(row)))
    if row := winners.points:
        name = words.name(row.name)
        lines.append("⭐ " + _("**{name}** won the most points: {n}", name=name, n=row.value))
    if row := winners.races:
        name = words.name(row.name)
        lines.append("🏁 " + _("**{name}** won the most race points: {n}", name=name, n=row.value))
    return lines


def _best_game(best: BestGame) -> Beside:
    said = ngettext(
        "**{name}** played the best game: {n} guess, with an accuracy of {accuracy}.",
        "**{name}** played the best game: {n} guesses, with an accuracy of {accuracy}.",
        best.guesses,
        name=words.name(best.name),
        accuracy=words.decimal(best.accuracy, fixed=False),
    )
    return Beside(f"🎯 {said}", Button(_("Review"), ShowReview(best.game)))


def _coming(tournament: Tournament) -> Beside:
    name = title(tournament)
    said = (
        _("**{name}** starts on {when}.", name=name, when=f"<t:{tournament.plan.start}:F>")
        if tournament.phase in WAITING
        else _("**{name}** has started, and you can still join.", name=name)
    )
    return Beside(said, replace(join_button(tournament), primary=False))
