"""Put teams into words: their table, and how near each player's score is to counting."""

from hunch.services.core.types import Phase, Team, Tournament
from hunch.services.tournaments.standings import Placing, Standings
from hunch.services.tournaments.teams import TeamPlacing
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import _, ngettext

MAX_NAME_SHOWN = 20


def name(team: Team) -> str:
    return words.plain(team.name, MAX_NAME_SHOWN)


def rule(tournament: Tournament) -> str | None:
    if not tournament.plan.teams:
        return None
    return ngettext(
        "A team's score is that of its best {n} player.",
        "A team's score is that of its best {n} players, added up.",
        tournament.plan.team_best,
    )


def line_up(tournament: Tournament) -> str | None:
    if not (teams := tournament.plan.teams):
        return None
    return _("**Teams:** {teams}", teams=words.all_of(map(name, teams)))


def score(tournament: Tournament, value: float) -> str:
    """Write a score in points or in skill, whichever the tournament is ranked by."""
    if tournament.plan.by_skill:
        return _("skill {score}", score=words.decimal(value, 2, fixed=False))
    return ngettext("{n} point", "{n} points", int(value))


def table_lines(table: Standings) -> str | None:
    tournament = table.summary.tournament
    if not (table.teams and tournament.round):
        return None
    return words.lines(*(_line(tournament, row) for row in table.teams))


def nearness(table: Standings, row: Placing) -> str | None:
    """Say which team a player is in, and whether their score counts for it or how far off it is."""
    tournament, entrant = table.summary.tournament, row.entrant
    if (own := team_of(table, row)) is None:
        return None
    team, is_over = name(own.team), tournament.phase is Phase.FINISHED
    if entrant.seat in own.counted:
        return _("Counts for {team}", team=team)
    if is_over or entrant.exit or not tournament.round:
        return _("In team {team}", team=team)
    if own.cut_off is None:
        return _("Will count for {team} after playing one game", team=team)
    if (gap := round(own.cut_off - row.merits[0], 2)) <= 0:
        return _("Tied with the lowest score that counts for {team}", team=team)
    if tournament.plan.by_skill:
        behind = words.decimal(gap, 2, fixed=False)
        return _("{gap} behind the lowest score that counts for {team}", gap=behind, team=team)
    return ngettext(
        "{n} point behind the lowest score that counts for {team}",
        "{n} points behind the lowest score that counts for {team}",
        int(gap),
        team=team,
    )


def team_of(table: Standings, row: Placing) -> TeamPlacing | None:
    return next((each for each in table.teams if each.team.role == row.entrant.team), None)


def _line(tournament: Tournament, row: TeamPlacing) -> str:
    counted, best = len(row.counted), tournament.plan.team_best
    return words.dotted(
        f"`{row.place or '–'}` **{name(row.team)}**",
        score(tournament, row.score),
        # Translators: how many players count for a team, out of how many could.
        _("{counted}/{best} players", counted=counted, best=best) if counted < best else None,
    )
