"""Decide a match, by its games or by who turned up.

A match is marked as changed when one of its games ends, a player leaves or time runs out, and
`judge` then looks at it. The solver scores accuracy in the background. A match waits for that only
if the result depends on it; otherwise the game is noted as owed, and `scored` adds it later.
"""

from hunch.competition import skill_score
from hunch.competition.duel import Effort, is_decided, leader
from hunch.database.base import Tx
from hunch.engine.game import Game, Pass
from hunch.services.core import outbox
from hunch.services.games import dealing, efforts, moves
from hunch.services.games.modes import match_report
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.tournaments import formats, lookup
from hunch.services.tournaments.formats import DRAW_POINTS, WIN_POINTS
from hunch.store.games import accuracies as stored_accuracies
from hunch.store.tournaments import entrants, matches, steps
from hunch.store.tournaments.entrants import Entrant, Exit
from hunch.store.tournaments.matches import Match, State
from hunch.store.tournaments.steps import Step
from hunch.store.tournaments.tournaments import Format, Phase, Tournament

MISSES_ALLOWED = 2


async def judge(tx: Tx, tournament: Tournament, match: Match) -> None:
    """Decide as much of the match as can be decided now, and store the result."""
    sides = [await entrants.at(tx, tournament.id, seat) for seat in match.taken]
    time_is_up = tournament.phase is Phase.CLOSING
    walkover = any(side.exit for side in sides)
    if time_is_up or walkover:
        await end_games(tx, match, Pass.STOP if walkover else Pass.TIME_UP)

    match.state, last = State.OPEN, []
    leg = match.legs[-1] if match.legs else None
    if leg and not leg.decided and not walkover:
        if await efforts.any_open(tx, leg.games):
            return await matches.save(tx, tournament.id, match)
        last = [await efforts.if_opened(tx, game) for game in leg.games]
        owed = [
            game
            for game, played in zip(leg.games, last, strict=True)
            if played and not await efforts.are_scored(tx, [game])
        ]
        if owed and _accuracy_decides(tournament, last):
            return await matches.save(tx, tournament.id, match)
        leg.owed = owed
        leg.decided, leg.winner = True, match_report.leg_result(last)[0]
        for side, played in zip(sides, last, strict=True):
            side.games += played is not None
            side.accuracy += played.accuracy if played else 0

    winners = [each.winner for each in match.legs if each.decided]
    if not tournament.plan.format.has_opponents:
        if last and last[0]:
            await _score_board(tx, tournament, match, sides[0], last[0])
        boards = tournament.plan.boards if tournament.plan.is_open else 1
        if len(winners) >= boards or time_is_up or walkover:
            match.state, sides[0].marked_round = State.DECIDED, match.round
            if all(winner is None for winner in winners):
                _miss(sides[0])
    elif walkover or len(sides) < 2:
        _score_match(tournament, match, sides, [side.exit is None for side in sides], None)
    elif time_is_up or is_decided(winners, tournament.plan.best_of):
        present = [await _turned_up(tx, match, side) for side in (0, 1)]
        _score_match(tournament, match, sides, present, leader(winners))
    if leg and len(sides) == 2 and (last or match.state is State.DECIDED):
        for side, game in zip(sides, leg.games, strict=True):
            await outbox.send(tx, side.player, outbox.BoardChanged(game))
    for side in sides:
        await entrants.save(tx, tournament.id, side)
    return await matches.save(tx, tournament.id, match)


async def scored(tx: Tx, game_id: int, accuracy: float) -> None:
    """Add a game's accuracy to its player's total, or wake the match that is waiting for it."""
    saved = await dealing.load(tx, game_id)
    terms = saved.terms
    assert isinstance(terms, TournamentTerms)
    match = await matches.at(tx, terms.tournament, terms.round, terms.slot)
    leg = match.legs[terms.leg - 1]
    if game_id in leg.owed:
        leg.owed.remove(game_id)
        entrant = await entrants.at(tx, terms.tournament, match.taken[leg.games.index(game_id)])
        entrant.accuracy += accuracy
        _mark(await lookup.load(tx, terms.tournament), entrant, saved.game, accuracy)
        await entrants.save(tx, terms.tournament, entrant)
        await matches.save(tx, terms.tournament, match)
    elif match.state is State.OPEN and not (leg.decided or await efforts.any_open(tx, leg.games)):
        await matches.mark_changed(tx, terms.tournament, terms.round, terms.slot)
        await steps.soon(tx, terms.tournament, Step.JUDGE, 1)


async def places_await_scores(tx: Tx, tournament: Tournament, field: list[Entrant]) -> bool:
    """Return whether an accuracy that is still to come may change the final table."""
    plan = tournament.plan
    is_settled = not (plan.by_skill or plan.teams) and len({e.points for e in field}) == len(field)
    if plan.format is Format.KNOCKOUT or is_settled:
        return False
    waiting = await stored_accuracies.unscored_terms(tx, TournamentTerms)
    return any(terms.tournament == tournament.id for terms in waiting)


def _accuracy_decides(tournament: Tournament, made: list[Effort | None]) -> bool:
    there, plan = [effort for effort in made if effort], tournament.plan
    # In an open event, a wait would keep the player from their next board.
    return (plan.by_skill and not plan.is_open) or (len(there) == 2 and efforts.are_level(there))


async def end_games(tx: Tx, match: Match, how: Pass) -> None:
    if match.legs:
        await moves.end_if_open(tx, match.legs[-1].games, how)


async def _score_board(
    tx: Tx, tournament: Tournament, match: Match, entrant: Entrant, played: Effort
) -> None:
    """Score the latest game of an entrant who has no opponent."""
    game = (await dealing.load(tx, match.legs[-1].games[0])).game
    if played.found:
        entrant.points += game.rules.attempts - played.attempts + 1
    if tournament.plan.by_skill:
        entrant.spared += skill_score.spared(game)
    _mark(tournament, entrant, game, played.accuracy)


def _mark(tournament: Tournament, entrant: Entrant, game: Game, accuracy: float) -> None:
    """Add a game's accuracy to the entrant's skill score, and work out their rank afresh."""
    if tournament.plan.by_skill:
        entrant.marks += skill_score.marks(game, accuracy)
    if tournament.plan.is_open:
        entrant.rank_key = formats.rank_key(tournament, entrant)


def _score_match(
    tournament: Tournament,
    match: Match,
    sides: list[Entrant],
    present: list[bool],
    ahead: int | None,
) -> None:
    knockout = tournament.plan.format is Format.KNOCKOUT
    there = [side for side, came in zip(sides, present, strict=True) if came]
    winner = there[0] if len(there) == 1 else sides[ahead] if there and ahead is not None else None
    if knockout and there and winner is None:
        winner = min(there, key=lambda side: side.seed)
    match.state = State.DECIDED
    match.winner = match.seats.index(winner.seat) if winner else None
    for side, came in zip(sides, present, strict=True):
        if side is winner:
            side.points += 1 if knockout else WIN_POINTS
        elif knockout:
            side.exit = side.exit or Exit.KNOCKED_OUT
        elif not came:
            _miss(side)
        elif winner is None:
            side.points += DRAW_POINTS


def _miss(entrant: Entrant) -> None:
    """Count a missed round, and drop an entrant who has missed too many."""
    entrant.missed += 1
    if entrant.missed >= MISSES_ALLOWED:
        entrant.exit = entrant.exit or Exit.DROPPED


async def _turned_up(tx: Tx, match: Match, side: int) -> bool:
    return any([await efforts.if_opened(tx, leg.games[side]) for leg in match.legs])
