"""How a tournament's match stands, from one side. It looks ahead of the judging where it can."""

from dataclasses import dataclass
from enum import Enum, auto

from hunch.competition.duel import Effort, Margin, is_decided, leader, round_winner
from hunch.database.base import Tx
from hunch.services.games import efforts, tournament_steps
from hunch.services.games.tournament_steps import Step
from hunch.store.tournaments import entrants
from hunch.store.tournaments.entrants import Entrant, Exit
from hunch.store.tournaments.matches import Leg, Match, State
from hunch.store.tournaments.tournaments import Format, Tournament


class HowItStands(Enum):
    OPPONENT_IS_PLAYING = auto()
    BEING_JUDGED = auto()
    """Level on attempts, and the accuracies are not known yet."""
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
    """In an arena."""


@dataclass(frozen=True, slots=True)
class LegReport:
    mine: Effort | None
    """None for a board that was never opened."""
    theirs: Effort | None
    won: bool | None
    margin: Margin | None


@dataclass(frozen=True, slots=True)
class MatchReport:
    tournament: Tournament
    round: int
    entrant: Entrant
    opponent: str | None
    stands: HowItStands
    legs: list[LegReport]
    """Those whose result is known."""
    round_ends: int | None
    next_round_at: int | None

    @property
    def score(self) -> tuple[int, int]:
        results = [leg.won for leg in self.legs]
        return results.count(True), results.count(False)


def leg_result(made: list[Effort | None]) -> tuple[int | None, Margin | None]:
    """The winning side, and the margin if both played."""
    if len(there := [effort for effort in made if effort]) == 2:
        return round_winner(*there) or (None, None)
    return (made.index(there[0]) if there else None), None


async def of(tx: Tx, tournament: Tournament, match: Match, side: int) -> MatchReport:
    sides = [await entrants.at(tx, tournament.id, seat) for seat in match.taken]
    due = {} if tournament.paused_at else await tournament_steps.pending(tx, tournament.id)
    opponent, legs = None, []
    if len(sides) == 2:
        opponent = sides[1 - side].name
        legs = [report for leg in match.legs if (report := await _leg(tx, leg, side))]
        stands = await _how_it_stands(tx, tournament, match, sides[side], sides[1 - side], legs)
    elif tournament.plan.format is not Format.ARENA:
        stands = HowItStands.BYE
    else:
        stands = HowItStands.PLAYED_ALONE if match.legs else HowItStands.ABSENT
    return MatchReport(
        tournament,
        match.round,
        sides[side],
        opponent,
        stands,
        legs,
        due.get(Step.END_ROUND),
        due.get(Step.NEXT_ROUND),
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


async def _how_it_stands(
    tx: Tx, tournament: Tournament, match: Match, me: Entrant, them: Entrant, legs: list[LegReport]
) -> HowItStands:
    winners = [None if leg.won is None else int(not leg.won) for leg in legs]
    played_out = is_decided(winners, tournament.plan.best_of)
    if match.state is not State.DECIDED and not played_out:
        if len(legs) == len(match.legs):
            return HowItStands.GOES_ON
        waits = await efforts.any_open(tx, match.legs[-1].games)
        return HowItStands.OPPONENT_IS_PLAYING if waits else HowItStands.BEING_JUDGED
    walked_out = them.exit in (Exit.LEFT, Exit.DISQUALIFIED) and not played_out
    if match.winning_seat == me.seat and (walked_out or not any(leg.theirs for leg in legs)):
        return HowItStands.WALKOVER
    if not any(leg.mine for leg in legs):
        return HowItStands.ABSENT
    if (ahead := leader(winners)) is not None:
        return HowItStands.LOST if ahead else HowItStands.WON
    if tournament.plan.format is not Format.KNOCKOUT:
        return HowItStands.DRAWN
    return HowItStands.WON_BY_SEED if me.seed < them.seed else HowItStands.LOST_BY_SEED
