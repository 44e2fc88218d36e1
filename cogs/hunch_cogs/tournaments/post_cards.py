"""Draw what a tournament posts in its channel, from sign-up to its rounds."""

from dataclasses import replace

from hunch.services.core.types import WAITING, Entrant, Format, Phase, Tournament
from hunch.services.tournaments.entering import admits
from hunch.services.tournaments.standings import Standings, Summary
from hunch_cogs.tournaments import team_words
from hunch_cogs.tournaments.actions import join_button, leave_button, play_button
from hunch_cogs.tournaments.plan_words import player_count, terms, timing
from hunch_cogs.tournaments.standings_cards import (
    heading,
    row_line,
    standings_button,
    title,
)
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.wording import secrets_of
from hunch_cogs.ui.translation import _, ngettext

LEADERS_SHOWN = 5


def sign_up_card(summary: Summary) -> Card:
    tournament = summary.tournament
    waiting = tournament.phase in WAITING
    entered = words.dotted(
        f"**{player_count(summary.entered)}**",
        ngettext("{n} checked in", "{n} checked in", summary.checked_in)
        if tournament.phase is Phase.CHECK_IN
        else None,
    )
    buttons = (
        [join_button(summary.tournament), leave_button(tournament)]
        if waiting
        else [join_button(summary.tournament)]
        if admits(tournament) and not tournament.paused_at
        else []
    )
    if tournament.plan.is_open and buttons and not waiting:
        buttons.append(play_button(tournament))
    return card(
        f"## 🏆 {title(tournament)}\n{timing(summary)}",
        terms(summary),
        entered,
        [*buttons, *([] if waiting or not tournament.round else [standings_button(tournament.id)])],
    )


def reminder_card(summary: Summary) -> Card:
    tournament, plan = summary.tournament, summary.tournament.plan
    return card(
        words.lines(
            "### "
            + _("{name} starts {when}", name=title(tournament), when=words.relative(plan.start)),
            f"<@&{plan.remind_role}>" if plan.remind_role else None,
            _("Check in now to keep your place.") if tournament.phase is Phase.CHECK_IN else None,
        ),
        [join_button(summary.tournament)],
    )


def start_card(tournament: Tournament, called: list[Entrant]) -> Card:
    said = _("**{name}** has started. You joined it, so press **Play**.", name=title(tournament))
    mentions = " ".join(f"<@{entrant.player}>" for entrant in called)
    return card(words.lines(said, mentions), [play_button(tournament)])


def round_card(table: Standings, role: int | None) -> Card:
    summary, tournament = table.summary, table.summary.tournament
    if tournament.paused_at is not None:
        return _paused_card(tournament)
    if tournament.phase is not Phase.ROUND:
        return _between_rounds_card(summary)
    if tournament.plan.is_open:
        return _open_event_card(table, role)
    rules, ends = summary.rules, summary.round_ends
    still_in = sum(row.entrant.exit is None for row in table.rows)
    leads = tournament.round > 1 and tournament.plan.format is not Format.KNOCKOUT
    return card(
        words.lines(
            f"## {heading(tournament)}",
            f"<@&{role}>" if role else None,
            ngettext(
                "**{range}** in **{n} attempt**",
                "**{range}** in **{n} attempts**",
                rules.attempts,
                range=secrets_of(rules),
            ),
            twists.explained(rules),
            _("The best-chosen guesses win, not the luckiest.")
            if tournament.plan.by_skill
            else None,
            words.dotted(
                player_count(still_in),
                _("ends {when}", when=words.relative(ends)) if ends else None,
            ),
        ),
        team_words.table_lines(table),
        words.lines(*(row_line(table, row) for row in table.rows[:3])) if leads else None,
        [play_button(tournament), standings_button(tournament.id)],
    )


def _open_event_card(table: Standings, role: int | None) -> Card:
    summary, tournament = table.summary, table.summary.tournament
    leaders = [row_line(table, row) for row in table.rows if row.place][:LEADERS_SHOWN]
    return card(
        words.lines(f"## 🏆 {title(tournament)}", timing(summary), f"<@&{role}>" if role else None),
        team_words.table_lines(table),
        words.lines(
            f"**{player_count(summary.entered)}**",
            *leaders or [_("Nobody has finished a board yet. Press **Join**, then **Play**.")],
        ),
        terms(summary),
        [
            join_button(tournament),
            replace(play_button(tournament), primary=False),
            standings_button(tournament.id),
        ],
    )


def _between_rounds_card(summary: Summary) -> Card:
    tournament, opens = summary.tournament, summary.next_round_at
    if opens and tournament.round < tournament.rounds:
        following = _(
            "Round {round} opens {when}.", round=tournament.round + 1, when=words.relative(opens)
        )
    else:
        following = _("I am working out the results.")
    over = (
        _("**{name}** is over.", name=title(tournament))
        if tournament.plan.is_open
        else _("**{name}:** round {round} is over.", name=title(tournament), round=tournament.round)
    )
    return card(words.lines(over, following), [standings_button(tournament.id)])


def _paused_card(tournament: Tournament) -> Card:
    return card(
        words.lines(
            "⏸️ " + _("{name} is paused. No clock is running.", name=title(tournament)),
            _("I will post here when it is on again."),
        ),
        [standings_button(tournament.id)],
        tone=Tone.WARNING,
    )


def called_off_card(summary: Summary) -> Card:
    tournament = summary.tournament
    refunds = _("Every fee is refunded.") if tournament.plan.fee else None
    said = words.lines(f"### {title(tournament)}", timing(summary), refunds)
    return card(said, tone=Tone.WARNING)
