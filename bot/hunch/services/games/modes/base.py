"""A mode shapes a game through these hooks. The defaults suit a game for one player."""

from abc import ABC, abstractmethod
from dataclasses import replace
from enum import Enum, auto
from typing import ClassVar, Generic, TypeVar

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Move
from hunch.services.core.backend import Caller
from hunch.services.games import dealing, results
from hunch.services.games.refusals import NotYourGame
from hunch.services.games.seating import Briefing, Seating
from hunch.store.games import games as stored
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import M, OpeningTerms, Terms


class Audience(Enum):
    """Who sees a board while it is played."""

    SERVERS_CHOICE = auto()
    """Its player sees it, and so does the channel if the server makes boards public."""
    PRIVATE = auto()
    SHARED = auto()
    """One board in the channel serves everyone, and each guesser is answered privately."""
    TABLE = auto()
    """One board in the channel serves those who have a seat."""


class Mode(ABC, Generic[M]):
    name: ClassVar[str]
    audience: ClassVar[Audience] = Audience.SERVERS_CHOICE
    follows_its_player: ClassVar[bool] = True
    """If true, the game moves to the channel where it was last played."""
    shows_all_to_its_player: ClassVar[bool] = False
    """If true, its player sees the secret at the end, even while it is sealed for others."""
    shows_all_to_a_quitter: ClassVar[bool] = True
    """If false, its player sees a sealed secret only after a win or the last attempt."""

    async def admit(self, tx: Tx, saved: SavedGame[M], caller: Caller, move: Move | None) -> None:
        """Refuse a caller who may not make this move or, if it is None, see this board."""
        if caller.player not in saved.seats:
            raise NotYourGame

    async def opened(self, tx: Tx, saved: SavedGame[M]) -> SavedGame[M]:
        """React to the board being shown to its player, and return the game as it then is."""
        return saved

    async def moved(self, tx: Tx, saved: SavedGame[M], at: int) -> Clock:
        """React to a move that did not end the game, and return the deadlines to restart."""
        return Clock.for_attempt(saved.game.rules, at)

    async def follow_up(self, tx: Tx, saved: SavedGame[M]) -> Move | None:
        """Return a move that the bot makes straight after the latest one, if there is one."""
        return None

    async def contest(self, tx: Tx, saved: SavedGame[M]) -> object | None:
        """Report on the wider contest that the game is part of, for the mode's cards to show."""
        return None

    async def seating(self, tx: Tx, saved: SavedGame[M]) -> Seating | None:
        """Describe the party that the game is part of, if there is one."""
        return None

    async def briefing(self, tx: Tx, saved: SavedGame[M], player: int) -> Briefing | None:
        """Return what only this player may see of a game that a whole table plays."""
        return None

    async def is_sealed(self, tx: Tx, saved: SavedGame[M]) -> bool:
        """Return whether this finished game's secret must stay hidden for another game's sake."""
        return saved.twin is not None and await stored.is_open(tx, saved.twin)

    @abstractmethod
    async def settle(self, tx: Tx, saved: SavedGame[M]) -> Reward:
        """Do all that follows from the game's end, in the transaction of its last move."""

    async def announce(self, tx: Tx, saved: SavedGame[M]) -> None:
        """Tell the channel how the game ended."""
        await results.announce(tx, saved)


def awaits_start(terms: Terms) -> bool:
    """Return whether this is a round whose clock will start when its player opens it."""
    return isinstance(terms, OpeningTerms) and terms.opened_at is None


Opening = TypeVar("Opening", bound=OpeningTerms)


class StartsWhenOpened(Mode[Opening]):
    """A mode whose games are dealt in advance, and timed from when their player opens them."""

    @abstractmethod
    async def first_clock(self, tx: Tx, saved: SavedGame[Opening]) -> Clock: ...

    async def opened(self, tx: Tx, saved: SavedGame[Opening]) -> SavedGame[Opening]:
        if saved.terms.opened_at is None:
            saved = await stored.save_terms(tx, saved, replace(saved.terms, opened_at=tx.now))
            await dealing.set_clock(tx, saved.id, await self.first_clock(tx, saved))
        return saved
