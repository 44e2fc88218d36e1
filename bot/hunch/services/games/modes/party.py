"""In a party, seats take turns on one board or each has its own. Its games pay nothing."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Move, Pass, Vote
from hunch.engine.mole_table import awaits_hint
from hunch.services.core.backend import Caller
from hunch.services.games import party_stages, seating
from hunch.services.games.modes.base import Audience, Mode
from hunch.services.games.refusals import HintFirst, NoSeat, NotYourTurn, TableGoesOn
from hunch.services.games.seating import Seating
from hunch.store import parties
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject
from hunch.store.games import games as stored
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms
from hunch.store.parties import PartyStage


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
        party = await seating.load(tx, saved.terms.party)
        if caller.player not in party.seats:
            raise NoSeat
        if move is None or saved.game.ending is not None:
            return
        if move is Pass.GIVE_UP:
            raise TableGoesOn(party.id)
        mover = move.seat if isinstance(move, Vote) else seating.turn(party, saved)
        if mover != party.seats.index(caller.player):
            raise NotYourTurn
        if isinstance(move, int) and awaits_hint(saved.game.board):
            raise HintFirst

    async def moved(self, tx: Tx, saved: SavedGame[PartyTerms], at: int) -> Clock:
        party = await seating.load(tx, saved.terms.party)
        idle = frozenset(seat for seat in party.idle if party.seats[seat] != saved.last_mover)
        if idle != party.idle:
            await parties.save(tx, replace(party, idle=idle))
        await seating.begin_turn(tx, party, saved)
        return Clock({})

    async def seating(self, tx: Tx, saved: SavedGame[PartyTerms]) -> Seating:
        return await seating.of(tx, await seating.load(tx, saved.terms.party), saved)


class MoleMode(CoopMode):
    name = MoleTerms.mode


class VersusMode(_PartyMode):
    name = VersusTerms.mode
    audience = Audience.PRIVATE

    async def admit(
        self, tx: Tx, saved: SavedGame[PartyTerms], caller: Caller, move: Move | None
    ) -> None:
        if caller.player not in (await seating.load(tx, saved.terms.party)).seats:
            raise NoSeat
        await super().admit(tx, saved, caller, move)

    async def moved(self, tx: Tx, saved: SavedGame[PartyTerms], at: int) -> Clock:
        party = await seating.load(tx, saved.terms.party)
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
