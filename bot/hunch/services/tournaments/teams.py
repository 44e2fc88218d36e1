"""Put entrants in teams, and rank the teams.

A team's score is the sum of its best few players' scores, so a larger role has more chances but no
more scores. Ties go to the sum of those players' tie-breaks.
"""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, replace

from hunch.competition import standings
from hunch.services.tournaments.refusals import InNoTeam, WhichTeam
from hunch.store.tournaments.entrants import Entrant
from hunch.store.tournaments.tournaments import Plan, Team, Tournament

MIN_TEAMS, MAX_TEAMS = 2, 8
MAX_COUNTED = 10


@dataclass(frozen=True, slots=True)
class TeamPlacing:
    place: int | None
    """It is None if nobody has played for the team."""
    team: Team
    score: float
    counted: list[int]
    """These are the seats whose scores count, best first."""
    cut_off: float | None
    """This is the lowest score that counts, or None while there is room for another."""


def ranked(
    plan: Plan, best_first: Iterable[Entrant], merits: Mapping[int, tuple[float, ...]]
) -> list[TeamPlacing]:
    """Rank the teams, given at least the best of each team's players who have a place."""
    counted: dict[int | None, list[int]] = {team.role: [] for team in plan.teams}
    for entrant in best_first if plan.teams else ():
        if entrant.games and len(counted[entrant.team]) < plan.team_best:
            counted[entrant.team].append(entrant.seat)
    sums = {
        at: tuple(round(sum(each), 2) for each in zip(*map(merits.__getitem__, seats), strict=True))
        for at, seats in enumerate(counted.values())
        if seats
    }
    places, rows = standings.places(sums), []
    for at, team in enumerate(plan.teams):
        seats = counted[team.role]
        cut_off = merits[seats[-1]][0] if len(seats) == plan.team_best else None
        rows.append(TeamPlacing(places.get(at), team, sums[at][0] if seats else 0, seats, cut_off))
    return sorted(rows, key=lambda row: row.place or MAX_TEAMS + 1)


def require_one(tournament: Tournament, roles: Set[int]) -> None:
    teams = tournament.plan.teams
    if teams and not any(team.role in roles for team in teams):
        raise InNoTeam([team.name for team in teams if not team.deleted])


def to_join(tournament: Tournament, roles: Set[int], chosen: int | None) -> int | None:
    """Return the team of a member who has these roles. With several, they must have chosen one."""
    if not (teams := tournament.plan.teams):
        return None
    own = [team for team in teams if team.role in roles]
    meant = [team for team in own if chosen in (None, team.role)]
    if len(meant) != 1:
        raise WhichTeam(tournament, own)
    return meant[0].role


def mark_deleted(plan: Plan, roles: Set[int]) -> Plan:
    teams = (replace(team, deleted=team.deleted or team.role in roles) for team in plan.teams)
    return replace(plan, teams=tuple(teams))


def for_a_repeat(plan: Plan) -> Plan:
    """Drop the teams whose roles were deleted. With too few left, players compete on their own."""
    left = tuple(team for team in plan.teams if not team.deleted)
    return replace(plan, teams=left if len(left) >= MIN_TEAMS else ())
