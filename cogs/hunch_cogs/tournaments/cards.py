"""Draw what a member sees as they find, join, leave and wait in a tournament."""

from hunch.services.core.types import RUNNING, WAITING, Phase, Team, Tournament
from hunch.services.tournaments.entering import Leaving, Waiting, admits
from hunch.services.tournaments.running import MAX_MENTIONED
from hunch.services.tournaments.standings import Summary
from hunch_cogs.core.questions import Question
from hunch_cogs.tournaments import match_cards, team_words
from hunch_cogs.tournaments.actions import (
    ChooseTournament,
    JoinTeam,
    join_button,
    leave_button,
    play_button,
)
from hunch_cogs.tournaments.match_cards import continue_button
from hunch_cogs.tournaments.plan_words import (
    format_name,
    how_to_play,
    lead_time,
    player_count,
    timing,
)
from hunch_cogs.tournaments.standings_cards import standings_button, title
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Menu, Option, Tone, card, rows_of
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _

MAX_TEAM_LABEL = 40


def fee_card(summary: Summary) -> Card:
    tournament = summary.tournament
    fee = words.money(tournament.plan.fee, summary.currency)
    return card(
        words.lines(
            "### " + _("{name} costs {fee}", name=title(tournament), fee=fee),
            _(
                "It is refunded only if you leave before the start, or the tournament is called"
                " off."
            ),
        ),
        [join_button(tournament), home_button()],
    )


def fee_changed_card(summary: Summary, shown_fee: int) -> Card:
    tournament = summary.tournament
    said = _(
        "The fee for {name} has changed from {old} to {new}, so you have not joined and nothing"
        " was paid. You can join at the new fee.",
        name=title(tournament),
        old=words.money(shown_fee, summary.currency),
        new=words.money(tournament.plan.fee, summary.currency),
    )
    return warning(said, join_button(tournament), home_button())


def which_team_card(tournament: Tournament, teams: list[Team]) -> Card:
    buttons = [
        Button(team.name[:MAX_TEAM_LABEL], JoinTeam(tournament.id, tournament.plan.fee, team.role))
        for team in teams
    ]
    return card(
        words.lines(
            "### " + _("Which team do you play for?"),
            _(
                "Press one to join {name}. You cannot change teams afterwards.",
                name=title(tournament),
            ),
        ),
        *rows_of(buttons, 2),
    )


def joined_card(joined: Waiting) -> Card:
    tournament = joined.summary.tournament
    team = next((t for t in tournament.plan.teams if t.role == joined.entrant.team), None)
    must_check_in = tournament.plan.check_in and not joined.entrant.checked_in
    return card(
        words.lines(
            "### " + _("You are in {name}", name=title(tournament)),
            _("You play for **{team}**.", team=team_words.name(team)) if team else None,
            timing(joined.summary),
            _("Check in during the last {time}, with the same button.", time=lead_time())
            if must_check_in
            else None,
            _("You are checked in.") if tournament.phase is Phase.CHECK_IN else None,
            _("I will mention you when it starts.")
            if tournament.phase in WAITING and joined.summary.entered <= MAX_MENTIONED
            else None,
            how_to_play(tournament) if tournament.phase in WAITING else None,
        ),
        [play_button(tournament), home_button()] if tournament.round else [home_button()],
        tone=Tone.GOOD,
    )


def bystander_card(tournament: Tournament) -> Card:
    """Answer a member who presses a round's Play without having joined."""
    name = title(tournament)
    if admits(tournament):
        said = _("You have not joined {name} yet. Press **Join** to get in now.", name=name)
        return card(said, [join_button(tournament), standings_button(tournament.id), home_button()])
    said = _(
        "{name} has started, and takes no more players. Press **Standings** to follow it.",
        name=name,
    )
    return card(said, [standings_button(tournament.id, primary=True), home_button()])


def left_card(summary: Summary) -> Card:
    tournament = summary.tournament
    said = _("You have left {name}.", name=title(tournament))
    if tournament.plan.fee and not tournament.round:
        said += " " + _("Your fee is refunded.")
    return card(said, [home_button()])


def waiting_card(waiting: Waiting) -> Card:
    tournament, report = waiting.summary.tournament, waiting.match
    if report is None:
        late = _("You join in at the next round.") if tournament.phase in RUNNING else None
        early = _("It has not started yet.") if tournament.phase in WAITING else None
        said = words.lines(f"### {title(tournament)}", early or late, timing(waiting.summary))
        return card(said, [standings_button(tournament.id), home_button()])
    if tournament.plan.is_open:
        said = words.lines(f"### {title(tournament)}", match_cards.what_is_next(report))
        return card(said, [standings_button(tournament.id), home_button()])
    carry_on = [continue_button(report)] if match_cards.has_more(report) else []
    return card(
        match_cards.news(report),
        match_cards.what_is_next(report),
        [*carry_on, standings_button(tournament.id), home_button()],
        words.small(_("{name}, round {round}", name=title(tournament), round=report.round)),
        tone=match_cards.tone(report),
    )


def leave_question(leaving: Leaving) -> Question:
    fee = words.money(leaving.fee, leaving.currency)
    return Question(
        "leave",
        words.lines(
            "### " + _("Leave {name}?", name=title(leaving.tournament)),
            _("It has started, so you lose your match and any prize, and cannot come back.")
            if leaving.tournament.plan.format.has_opponents
            else _("It has started, so you lose your place and any prize, and cannot come back."),
            _("Your fee of {fee} stays in the pool.", fee=fee) if leaving.fee else None,
        ),
        {_("Leave"): leaving.tournament.id},
    )


def list_card(summaries: list[Summary]) -> Card:
    rows = (
        words.lines(
            f"**{title(s.tournament)}** `#{s.tournament.id}`",
            words.small(
                words.dotted(format_name(s.tournament.plan.format), player_count(s.entered)),
                timing(s),
            ),
        )
        for s in summaries
    )
    options = [
        Option(f"{s.tournament.plan.name} (#{s.tournament.id})", str(s.tournament.id))
        for s in summaries
    ]
    return card(
        f"## {_('Tournaments')}",
        words.lines(*rows) or _("There are none yet. An admin can schedule one under Set up."),
        Menu(_("Open a tournament"), ChooseTournament(), options) if options else None,
        [home_button()],
    )


def way_in(summary: Summary, *, entered: bool) -> Beside:
    """Build a tournament's line in a list, with the button that the member needs next."""
    tournament = summary.tournament
    if not entered or tournament.phase is Phase.CHECK_IN:
        button = join_button(tournament)
    elif tournament.round and tournament.plan.is_open:
        button = play_button(tournament)
    elif tournament.round:
        button = Button(_("Play round"), actions.PlayRound(tournament.id), primary=True)
    else:
        button = leave_button(tournament)
    about = words.small(_("You are in.") if entered else None, timing(summary))
    return Beside(words.lines(f"🏆 **{title(tournament)}**", about), button)
