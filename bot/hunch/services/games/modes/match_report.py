"""Report a tournament's match as one player sees it, for the cards of their games.

A match has one leg or more, and a leg is one game for each side on the same seed. Matches are
judged a moment after their games end, so the report works out any result that is certain but not
yet stored.
"""

from dataclasses import dataclass
from enum import Enum, auto

from hunch.competition.duel import Effort, Margin, is_decided, leader, round_winner
from hunch.database.base import Tx
from hunch.services.games import efforts
from hunch.store.tournaments import entrants, steps
from hunch.store.tournaments.entrants import Entrant, Exit
from hunch.store.tournaments.matches import Leg, Match, State
from hunch.store.tournaments.steps import Step
from hunch.store.tournaments.tournaments import Format, Tournament


class MatchStatus(Enum):
    OPPONENT_IS_PLAYING = auto()
    BEING_JUDGED = auto()
    """The sides are level on attempts, and their accuracies are not known yet."""
    GOES_ON = auto()
    WON = auto()
    LOST = auto()
    DRAWN = auto()
    WON_BY_SEED = auto()
    LOST_BY_SEED = auto()
    WALKOVER = auto()
    ABSENT = auto()
    BYE = auto()
    PLAYED_ALONE = auto()
    """An arena or an open event has no opponents."""


@dataclass(frozen=True, slots=True)
class LegReport:
    mine: Effort | None
    """It is None if the board was never opened."""
    theirs: Effort | None
    won: bool | None
    margin: Margin | None


@dataclass(frozen=True, slots=True)
class MatchReport:
    tournament: Tournament
    round: int
    entrant: Entrant
    opponent: str | None
    stands: MatchStatus
    legs: list[LegReport]
    """Only legs whose result is known are listed."""
    round_ends: int | None
    next_round_at: int | None
    dealt: int
    """This counts the legs that have been dealt, whether or not they are over."""
    is_playing: bool
    """This side has not yet finished the latest leg that was dealt."""

    @property
    def score(self) -> tuple[int, int]:
        results = [leg.won for leg in self.legs]
        return results.count(True), results.count(False)


def leg_result(made: list[Effort | None]) -> tuple[int | None, Margin | None]:
    """Return the winning side, and the margin if both sides played."""
    if len(there := [effort for effort in made if effort]) == 2:
        return round_winner(*there) or (None, None)
    return (made.index(there[0]) if there else None), None


async def of(tx: Tx, tournament: Tournament, match: Match, side: int) -> MatchReport:
    sides = [await entrants.at(tx, tournament.id, seat) for seat in match.taken]
    due = {} if tournament.paused_at else await steps.pending(tx, tournament.id)
    opponent, legs = None, []
    if len(sides) == 2:
        opponent = sides[1 - side].name
        legs = [report for leg in match.legs if (report := await _leg(tx, leg, side))]
        stands = await _status(tx, tournament, match, sides[side], sides[1 - side], legs)
    elif tournament.plan.format.has_opponents:
        stands = MatchStatus.BYE
    else:
        stands = MatchStatus.PLAYED_ALONE if match.legs else MatchStatus.ABSENT
    return MatchReport(
        tournament,
        match.round,
        sides[side],
        opponent,
        stands,
        legs,
        due.get(Step.END_ROUND),
        due.get(Step.NEXT_ROUND),
        len(match.legs),
        await efforts.any_open(tx, [leg.games[side] for leg in match.legs[-1:]]),
    )


async def _leg(tx: Tx, leg: Leg, side: int) -> LegReport | None:
    if not leg.decided and await efforts.any_open_or_stopped(tx, leg.games):
        return None
    made = [await efforts.if_opened(tx, game) for game in leg.games]
    winner, margin = leg_result(made)
    if leg.decided and winner != leg.winner:  # A side has since been erased.
        winner, margin = leg.winner, None
    level = all(made) and efforts.are_level([effort for effort in made if effort])
    if level and not (leg.decided or await efforts.are_scored(tx, leg.games)):
        return None
    return LegReport(made[side], made[1 - side], None if winner is None else winner == side, margin)


async def _status(
    tx: Tx, tournament: Tournament, match: Match, me: Entrant, them: Entrant, legs: list[LegReport]
) -> MatchStatus:
    winners = [None if leg.won is None else int(not leg.won) for leg in legs]
    played_out = is_decided(winners, tournament.plan.best_of)
    if match.state is not State.DECIDED and not played_out:
        if len(legs) == len(match.legs):
            return MatchStatus.GOES_ON
        waits = await efforts.any_open(tx, match.legs[-1].games)
        return MatchStatus.OPPONENT_IS_PLAYING if waits else MatchStatus.BEING_JUDGED
    walked_out = them.exit in (Exit.LEFT, Exit.DISQUALIFIED) and not played_out
    if match.winning_seat == me.seat and (walked_out or not any(leg.theirs for leg in legs)):
        return MatchStatus.WALKOVER
    if not any(leg.mine for leg in legs):
        return MatchStatus.ABSENT
    if (ahead := leader(winners)) is not None:
        return MatchStatus.LOST if ahead else MatchStatus.WON
    if tournament.plan.format is not Format.KNOCKOUT:
        return MatchStatus.DRAWN
    return MatchStatus.WON_BY_SEED if me.seed < them.seed else MatchStatus.LOST_BY_SEED
