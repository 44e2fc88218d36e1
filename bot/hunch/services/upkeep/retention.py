"""Deleting the moves of old games, and their parties, if the host asks. Results stay."""

import asyncio
import logging
from collections import deque

from hunch.database.base import Busy, StorageUnavailable, Tx
from hunch.services.core import posts
from hunch.services.core.backend import Backend
from hunch.services.core.calendar import DAY
from hunch.services.games.giveaway_places import WinnersPost
from hunch.services.games.modes.daily import DailyTerms
from hunch.services.games.modes.duel import DuelTerms
from hunch.services.games.modes.party import PartyTerms
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.games.modes.trap import TrapTerms, TryTerms
from hunch.services.games.race_terms import RaceTerms
from hunch.store import duels, parties
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject
from hunch.store.duels import Stage
from hunch.store.games import games, pruning, results
from hunch.store.games.pruning import OldGame
from hunch.store.tournaments import tournaments
from hunch.store.tournaments.tournaments import RUNNING

log = logging.getLogger(__name__)

GAMES_PER_STEP = 50
MOVES_PER_STEP = 1_000
"""A step stops after the game that takes it past this many moves."""
PAUSE_SECONDS = 0.05
_HOUR = 3_600


async def prune(backend: Backend, days: int) -> None:
    """Prune games older than `days`. Servers take turns, a step each, until none has more."""
    # Round to the hour, so that a server is not written to every minute.
    before = (backend.clock() - days * DAY) // _HOUR * _HOUR
    waiting = deque(await backend.survey(pruning.servers_due, before))
    while waiting:
        guild = waiting.popleft()
        try:
            if await backend.write(guild, step, before):
                waiting.append(guild)
        except (Busy, StorageUnavailable):
            raise
        except Exception:
            log.exception("Could not prune the games of server %d", guild)
        await asyncio.sleep(PAUSE_SECONDS)


async def step(tx: Tx, before: int) -> bool:
    """Prune a few of the server's games, and return whether there may be more to do."""
    found, moves, last = await pruning.due(tx, before, GAMES_PER_STEP), 0, 0
    for game in found:
        if moves >= MOVES_PER_STEP:
            break
        if game.ended_at is None or game.ended_at >= before or await _is_needed(tx, game):
            await pruning.spare(tx, game.id, tx.now + DAY)
        else:
            moves += await pruning.prune(tx, game.id)
            if isinstance(game.terms, PartyTerms):
                await _expire_if_all_pruned(tx, game.terms.party)
        last = max(last, game.id)
    if last:
        await pruning.passed(tx, last)
    return len(found) == GAMES_PER_STEP or moves >= MOVES_PER_STEP


async def _expire_if_all_pruned(tx: Tx, party_id: int) -> None:
    """Let a party expire once none of its games can be shown."""
    party = await parties.load(tx, party_id)
    if party and all([await pruning.remains(tx, game) for game in party.games]):
        await parties.expire(tx, party_id)


async def _is_needed(tx: Tx, game: OldGame) -> bool:
    """Say whether scoring, a posted card or anything still under way needs the moves."""
    if not game.scored or await results.has_line(tx, game.id):
        return True
    match game.terms:
        case DuelTerms(duel=number):
            duel = await duels.load(tx, number)
            return duel is not None and duel.stage is Stage.PLAYING
        case TournamentTerms(tournament=number):
            tournament = await tournaments.load(tx, number)
            return tournament is not None and tournament.phase in RUNNING
        case DailyTerms(sealed_until=until):
            return tx.now < until
        case RaceTerms() if await posts.is_kept(tx, WinnersPost(game.id)):
            return True
        case RaceTerms():
            return str(game.id) in await deadlines.of(tx, Subject.RACE_AGAIN, game.channel)
        case PartyTerms(party=number):
            return await _is_awaited(tx, game, Subject.PARTY, number)
        case TrapTerms():
            return await _is_awaited(tx, game, Subject.TRAP, game.id)
        case TryTerms(trap=number):
            return await _is_awaited(tx, game, Subject.TRAP, number)
    return False


async def _is_awaited(tx: Tx, game: OldGame, subject: Subject, number: int) -> bool:
    return bool(await games.open_on(tx, game.commitment) or await deadlines.of(tx, subject, number))
