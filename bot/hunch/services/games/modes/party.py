"""In a party, seats take turns on one board or each has its own. Its games pay nothing."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Move, Pass
from hunch.engine.mole_table import (
    MolePhase,
    MoleTable,
    mole_seat,
    mole_tells,
    opening_guess,
    true_hint,
)
from hunch.services.core.backend import Caller
from hunch.services.games import party_stages, seating
from hunch.services.games.modes.base import Audience, Mode
from hunch.services.games.refusals import NoSeat, NotYourTurn, SeatGivenUp, TableGoesOn
from hunch.services.games.seating import Briefing, Seating
from hunch.solver.modes import mole_players
from hunch.store import parties
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject
from hunch.store.games import doubts
from hunch.store.games import games as stored
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms
from hunch.store.parties import Party, PartyStage


@dataclass(frozen=True, kw_only=True)
class PartyTerms(Terms):
    party: int


@dataclass(frozen=True, kw_only=True)
class CoopTerms(PartyTerms, mode="coop"):
    pass


@dataclass(frozen=True, kw_only=True)
class MoleTerms(PartyTerms, mode="mole"):
    pass


@dataclass(frozen=True, kw_only=True)
class VersusTerms(PartyTerms, mode="versus"):
    pass


class _PartyMode(Mode[PartyTerms]):
    follows_its_player = False

    async def settle(self, tx: Tx, saved: SavedGame[PartyTerms]) -> Reward:
        return Reward()

    async def announce(self, tx: Tx, saved: SavedGame[PartyTerms]) -> None:
        """End the party once its last game is over. Its own card shows the result."""
        party = await seating.load(tx, saved.terms.party)
        if await self.is_sealed(tx, saved):
            await deadlines.remove(tx, Subject.PARTY, party.id, str(party.games.index(saved.id)))
        else:
            await party_stages.advance(tx, party, PartyStage.OVER)


class CoopMode(_PartyMode):
    name = CoopTerms.mode
    audience = Audience.TABLE

    async def admit(
        self, tx: Tx, saved: SavedGame[PartyTerms], caller: Caller, move: Move | None
    ) -> None:
        party = await _require_seat(tx, saved, caller)
        if move is None or saved.game.ending is not None:
            return
        if move is Pass.GIVE_UP:
            raise TableGoesOn(party.id)
        if seating.turn(party, saved) != party.seats.index(caller.player):
            raise NotYourTurn

    async def moved(self, tx: Tx, saved: SavedGame[PartyTerms], at: int) -> Clock:
        await seating.begin_turn(tx, await _mover_is_back(tx, saved), saved)
        return Clock({})

    async def seating(self, tx: Tx, saved: SavedGame[PartyTerms]) -> Seating:
        return await seating.of(tx, await seating.load(tx, saved.terms.party), saved)

    async def briefing(self, tx: Tx, saved: SavedGame[PartyTerms], player: int) -> Briefing:
        seat = (await seating.load(tx, saved.terms.party)).seats.index(player)
        return Briefing(seat, doubts=await doubts.of(tx, saved.id, player))


class MoleMode(CoopMode):
    name = MoleTerms.mode

    async def follow_up(self, tx: Tx, saved: SavedGame[PartyTerms]) -> Move | None:
        """Tell each hint at once, so that no tap or delay can give the mole away."""
        game = saved.game
        if (phase := MoleTable.of(game).phase) is not MolePhase.WITNESS:
            return opening_guess(game.board) if phase is MolePhase.OPENING else None
        if not mole_tells(game):
            return Pass(true_hint(game))
        party = await seating.load(tx, saved.terms.party)
        await parties.save(tx, replace(party, mole_lies=False))
        lies = mole_players.lies(game) if party.is_computer(mole_seat(game)) else party.mole_lies
        return Pass(true_hint(game).opposite if lies else true_hint(game))

    async def briefing(self, tx: Tx, saved: SavedGame[PartyTerms], player: int) -> Briefing:
        seat = (await seating.load(tx, saved.terms.party)).seats.index(player)
        is_mole = seat == mole_seat(saved.game)
        return Briefing(seat, secret=saved.game.truth.secret if is_mole else None)


class VersusMode(_PartyMode):
    name = VersusTerms.mode
    audience = Audience.PRIVATE

    async def admit(
        self, tx: Tx, saved: SavedGame[PartyTerms], caller: Caller, move: Move | None
    ) -> None:
        await _require_seat(tx, saved, caller)
        await super().admit(tx, saved, caller, move)

    async def moved(self, tx: Tx, saved: SavedGame[PartyTerms], at: int) -> Clock:
        party = await _mover_is_back(tx, saved)
        await seating.begin_own_turn(tx, party, party.games.index(saved.id))
        return Clock({})

    async def is_sealed(self, tx: Tx, saved: SavedGame[PartyTerms]) -> bool:
        # Only the party's own games count: a later practice retry may have the same seed.
        still_open = set(await stored.open_on(tx, saved.commitment))
        return bool(
            still_open and still_open & {*(await seating.load(tx, saved.terms.party)).games}
        )

    async def seating(self, tx: Tx, saved: SavedGame[PartyTerms]) -> Seating:
        return await seating.of(tx, await seating.load(tx, saved.terms.party))


async def _require_seat(tx: Tx, saved: SavedGame[PartyTerms], caller: Caller) -> Party:
    party = await seating.load(tx, saved.terms.party)
    if caller.player not in party.seats:
        raise NoSeat
    if party.stage is PartyStage.PLAYING and caller.player not in party.people:
        raise SeatGivenUp(party.id)
    return party


async def _mover_is_back(tx: Tx, saved: SavedGame[PartyTerms]) -> Party:
    """Forget the missed turn of whoever made the latest move, and return the party."""
    party = await seating.load(tx, saved.terms.party)
    idle = frozenset(seat for seat in party.idle if party.seats[seat] != saved.last_mover)
    if idle != party.idle:
        await parties.save(tx, party := replace(party, idle=idle))
    return party
