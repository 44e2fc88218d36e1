"""Gather every entrant's guesses in an open event that is over, and grade them for its host."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.game import Game
from hunch.services.core.backend import Caller
from hunch.services.core.queues.workers import takes_long
from hunch.services.scores.accuracy import take_for
from hunch.services.tournaments import lookup
from hunch.services.tournaments.lookup import Named
from hunch.services.tournaments.refusals import NotForThisFormat, NotOverYet
from hunch.solver.grades import Review
from hunch.solver.kinds import has_models
from hunch.solver.review import review
from hunch.store.games import games
from hunch.store.tournaments import entrants, matches, tournaments
from hunch.store.tournaments.entrants import Entrant
from hunch.store.tournaments.tournaments import LIVE, Tournament

GAMES_PER_PART = 1_000
TURN_SECONDS = 0.5
"""After this long the worker starts on no further game, so that other requests get a turn."""


@dataclass(frozen=True, slots=True)
class PlayedBoard:
    entrant: Entrant
    board: int
    game_id: int
    game: Game


@dataclass(frozen=True, slots=True)
class Part:
    """The games of some of the entrants. A large event is exported in several parts."""

    tournament: Tournament
    number: int
    count: int
    boards: list[PlayedBoard]


async def exportable(tx: Tx) -> list[Tournament]:
    """List the open events that have finished, newest first."""
    return [t for t in await tournaments.finished(tx, lookup.MAX_PAST_SEARCHED) if t.plan.is_open]


async def part(tx: Tx, host: Caller, named: Named, wanted: int) -> Part:
    """Load one part. Games that have since been erased or pruned are left out."""
    over = (t for t in await exportable(tx) if lookup.matches(t, named))
    tournament = next(over, None) or await lookup.live_or_past(tx, named)
    plan = tournament.plan
    if not plan.is_open:
        raise NotForThisFormat("/host export", plan.format)
    if tournament.phase in LIVE:
        raise NotOverYet(plan.name)
    size = GAMES_PER_PART // plan.boards
    count = max(1, -(-(await entrants.totals(tx, tournament.id)).entered // size))
    number, boards = max(1, min(wanted, count)), []
    for entrant in await entrants.by_rank(tx, tournament.id, (number - 1) * size, size):
        match = await matches.of(tx, tournament.id, 1, entrant.seat)
        for board, leg in enumerate(match.legs if match else (), 1):
            if saved := await games.load(tx, leg.games[0]):
                boards.append(PlayedBoard(entrant, board, saved.id, saved.game))
    return Part(tournament, number, count, boards)


@takes_long()
def some_reviews(played: list[Game]) -> list[Review | None]:
    """Grade as many games as there is time for, and at least the first. This runs in a worker."""
    return take_for(
        TURN_SECONDS,
        (review(game.board, game.forfeited) if has_models(game.rules) else None for game in played),
    )
