"""Each format decides the number of rounds, who meets whom, and who ranks above whom."""

from abc import ABC, abstractmethod
from collections import defaultdict
from itertools import accumulate
from typing import ClassVar

from hunch.competition import pairing, skill_score, standings
from hunch.services.tournaments import planning
from hunch.store.tournaments.entrants import Entrant
from hunch.store.tournaments.matches import Match
from hunch.store.tournaments.tournaments import Format, Phase, Plan, Tournament

Seats = tuple[int | None, int | None]
Merits = dict[int, tuple[float, ...]]

WIN_POINTS = 2
DRAW_POINTS = 1


class System(ABC):
    max_players: ClassVar[int] = 1_024

    @abstractmethod
    def rounds(self, plan: Plan, players: int) -> int: ...

    @abstractmethod
    def pairings(self, field: list[Entrant], so_far: list[Match]) -> list[Seats]:
        """Return the next round's matches. `field` includes those who are already out."""

    @abstractmethod
    def merits(self, field: list[Entrant], so_far: list[Match]) -> Merits:
        """Return what each seat is ranked by: points first, then the tie-breaks."""


class Arena(System):
    max_players = 2_000

    def rounds(self, plan: Plan, players: int) -> int:
        return plan.boards

    def pairings(self, field: list[Entrant], so_far: list[Match]) -> list[Seats]:
        return [(entrant.seat, None) for entrant in field if entrant.exit is None]

    def merits(self, field: list[Entrant], so_far: list[Match]) -> Merits:
        return {entrant.seat: (entrant.points, mean_accuracy(entrant)) for entrant in field}


class Open(Arena):
    """An open event is an arena of one round, in which a match has a leg for each board."""

    max_players = 10_000

    def rounds(self, plan: Plan, players: int) -> int:
        return 1


class Swiss(System):
    def rounds(self, plan: Plan, players: int) -> int:
        return plan.rounds or pairing.rounds_needed(players)

    def pairings(self, field: list[Entrant], so_far: list[Match]) -> list[Seats]:
        met = _opponents(so_far)
        byes = {match.taken[0] for match in so_far if len(match.taken) == 1}
        playing = sorted((e for e in field if e.exit is None), key=lambda e: (-e.points, e.seed))
        contenders = [
            pairing.Contender(e.seat, e.points, frozenset(met[e.seat]), e.seat in byes)
            for e in playing
        ]
        return list(pairing.pair(contenders))

    def merits(self, field: list[Entrant], so_far: list[Match]) -> Merits:
        met, points = _opponents(so_far), {entrant.seat: entrant.points for entrant in field}
        buchholz = standings.buchholz({seat: met[seat] for seat in points}, points)
        return {e.seat: (e.points, buchholz[e.seat], mean_accuracy(e)) for e in field}


class Knockout(System):
    def rounds(self, plan: Plan, players: int) -> int:
        return pairing.rounds_needed(players)

    def pairings(self, field: list[Entrant], so_far: list[Match]) -> list[Seats]:
        if not so_far:
            return pairing.first_round([e.seat for e in sorted(field, key=lambda e: e.seed)])
        still_in = {entrant.seat for entrant in field if entrant.exit is None}
        winners = (match.winning_seat for match in so_far if match.round == so_far[-1].round)
        return pairing.next_round([seat if seat in still_in else None for seat in winners])

    def merits(self, field: list[Entrant], so_far: list[Match]) -> Merits:
        return {entrant.seat: (entrant.points,) for entrant in field}


SYSTEMS = {
    Format.ARENA: Arena(),
    Format.SWISS: Swiss(),
    Format.KNOCKOUT: Knockout(),
    Format.OPEN: Open(),
}


def merits(tournament: Tournament, field: list[Entrant], so_far: list[Match]) -> Merits:
    if tournament.plan.by_skill:
        return _by_skill(tournament, field)
    return SYSTEMS[tournament.plan.format].merits(field, so_far)


def rank_key(tournament: Tournament, entrant: Entrant) -> int:
    """Fold an entrant's merits, which have two decimals at most, into one number to sort by."""
    score, tie_break, *_ = (*merits(tournament, [entrant], [])[entrant.seat], 0)
    return 1 + round(100 * score) * 100_000 + round(100 * tie_break)


def _by_skill(tournament: Tournament, field: list[Entrant]) -> Merits:
    """Rank by skill. A round counts for those who have played it, and for all once it is over.

    All of an open event's boards count from its start, so that stopping early keeps no lead.
    """
    if tournament.plan.is_open:
        begun = over = tournament.plan.boards
    else:
        begun = tournament.round
        over = begun - (tournament.phase in (Phase.ROUND, Phase.CLOSING))
    rounds = range(1, begun + 1)
    offered = [0, *accumulate(planning.rules_for(tournament.plan, n).attempts for n in rounds)]
    return {
        e.seat: (skill_score.score(e.marks, offered[max(over, e.marked_round)], e.spared),)
        for e in field
    }


def mean_accuracy(entrant: Entrant) -> float:
    return round(entrant.accuracy / entrant.games, 1) if entrant.games else 0


def _opponents(matches: list[Match]) -> dict[int, list[int]]:
    met = defaultdict(list)
    for first, second in (match.taken for match in matches if len(match.taken) == 2):
        met[first].append(second)
        met[second].append(first)
    return met
