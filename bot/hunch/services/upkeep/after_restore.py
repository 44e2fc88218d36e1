"""Making a restored backup fair to play on.

A game that is open in a backup may have ended since, and its result showed the seed. So no
seed from the backup stays in play. What was set to repeat goes on, with new seeds.
"""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.game import Pass
from hunch.services.daily import playing as daily
from hunch.services.duels import rounds
from hunch.services.games import dealing, moves
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.races import racing
from hunch.services.tournaments import running
from hunch.services.tournaments.phases import TournamentEvent
from hunch.store.games import games as stored
from hunch.store.games.terms import RESTORED
from hunch.store.tournaments import tournaments


@dataclass(frozen=True, slots=True)
class Stopped:
    games: int
    tournaments: int


async def stop_open_games(tx: Tx) -> Stopped:
    """End every open game as neither won nor lost, and refund stakes, wagers and entry fees."""
    open_games = await stored.all_open(tx)
    for game in open_games:
        saved = await dealing.load(tx, game.id)
        await stored.save_terms(tx, saved, replace(saved.terms, stopped_for=RESTORED))
    # A round whose games were stopped would knock out players who had no chance to play.
    mid_round = {t.tournament for _, t in await stored.open_terms(tx, TournamentTerms)}
    # Boards that everyone shares are shown at the end, even if none was open in the backup.
    mid_round |= {t.id for t in await tournaments.live(tx) if t.plan.same_boards and t.round}
    for tournament in await tournaments.live(tx):
        if tournament.id in mid_round:
            await running.call_off(tx, tournament, TournamentEvent.CANCEL)
            await running.announce_repeat(tx, tournament.plan)
    await rounds.call_off_all(tx)
    await racing.replace_open(tx)
    await daily.draw_again(tx)
    await moves.end_if_open(tx, [game.id for game in open_games], Pass.STOP)
    return Stopped(len(open_games), len(mid_round))
