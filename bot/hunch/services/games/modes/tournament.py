"""Play one entrant's game in a tournament. `services/tournaments` runs the rounds."""

from dataclasses import dataclass
from typing import Annotated

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Move, Pass
from hunch.services.core.backend import Caller
from hunch.services.core.refusals import Refusal
from hunch.services.games.modes import match_report
from hunch.services.games.modes.base import Audience, StartsWhenOpened
from hunch.services.games.modes.match_report import MatchReport
from hunch.store.core.stored_json import ONLY_IF_SET
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import OpeningTerms
from hunch.store.tournaments import matches, tournaments
from hunch.store.tournaments.steps import Step, pending, soon
from hunch.store.tournaments.tournaments import LIVE


@dataclass(frozen=True, kw_only=True)
class TournamentTerms(OpeningTerms, mode="tournament"):
    tournament: int
    name: str
    round: int
    slot: int
    leg: int
    best_of: int
    boards: Annotated[int, ONLY_IF_SET] = 0
    """An open event has this many boards, and `leg` says which this is."""
    same_boards: Annotated[bool, ONLY_IF_SET] = False


class TournamentMode(StartsWhenOpened[TournamentTerms]):
    name = TournamentTerms.mode
    audience = Audience.PRIVATE  # Public boards would bury the round's card.

    async def admit(
        self, tx: Tx, saved: SavedGame[TournamentTerms], caller: Caller, move: Move | None
    ) -> None:
        await super().admit(tx, saved, caller, move)
        if saved.game.ending is None and await tournaments.is_paused(tx, saved.terms.tournament):
            raise Paused

    async def first_clock(self, tx: Tx, saved: SavedGame[TournamentTerms]) -> Clock:
        # Copy the round's end to the game's clock, so that the board shows the time left.
        due = dict(_without_expiry(Clock.start(saved.game.rules, tx.now)).due)
        if ends := (await pending(tx, saved.terms.tournament)).get(Step.END_ROUND):
            due[Pass.TIME_UP] = min(ends, due.get(Pass.TIME_UP, ends))
        return Clock(due)

    async def moved(self, tx: Tx, saved: SavedGame[TournamentTerms], at: int) -> Clock:
        return _without_expiry(Clock.for_attempt(saved.game.rules, at))

    async def contest(self, tx: Tx, saved: SavedGame[TournamentTerms]) -> MatchReport | None:
        terms = saved.terms
        follows_another = terms.leg > 1 and not saved.game.moves
        wanted = saved.game.ending is not None or follows_another
        if not wanted or (tournament := await tournaments.load(tx, terms.tournament)) is None:
            return None
        match = await matches.at(tx, terms.tournament, terms.round, terms.slot)
        side = match.legs[terms.leg - 1].games.index(saved.id)
        return await match_report.of(tx, tournament, match, side)

    async def is_sealed(self, tx: Tx, saved: SavedGame[TournamentTerms]) -> bool:
        """Keep a board that everyone shares sealed until the end, since anyone may still join."""
        if not saved.terms.same_boards:
            return await super().is_sealed(tx, saved)
        tournament = await tournaments.load(tx, saved.terms.tournament)
        return tournament is not None and tournament.phase in LIVE

    async def settle(self, tx: Tx, saved: SavedGame[TournamentTerms]) -> Reward:
        terms = saved.terms
        await matches.mark_changed(tx, terms.tournament, terms.round, terms.slot)
        await soon(tx, terms.tournament, Step.JUDGE, 1)
        return Reward()

    async def announce(self, tx: Tx, saved: SavedGame[TournamentTerms]) -> None:
        """Post nothing, since the round's one card shows the standings."""


def _without_expiry(clock: Clock) -> Clock:
    """Remove the idle timeout, since the end of the round ends the game."""
    return Clock({move: due for move, due in clock.due.items() if move is not Pass.EXPIRE})


class Paused(Refusal):
    pass
