"""Build the views of a game, which are all that the cogs may see of it.

A view is `InPlay`, `Sealed` or `Finished`. The seed and the secret are in a `Game`, which the first
two do not hold, so a card cannot leak them while anyone is still guessing.
"""

from dataclasses import dataclass
from typing import Generic, NamedTuple

from hunch.database.base import Tx
from hunch.engine.board import Board
from hunch.engine.clock import Clock
from hunch.engine.game import Game
from hunch.engine.twists import Trait
from hunch.services.core.backend import Location
from hunch.services.core.posts import Post
from hunch.services.games.dealing import clock, load
from hunch.services.games.modes import MODES
from hunch.services.games.modes.base import Audience
from hunch.services.games.refusals import NoSuchGame
from hunch.services.games.seating import Briefing, Seating
from hunch.services.servers import play_channels
from hunch.store.core import looks, members, servers
from hunch.store.core.looks import Worn
from hunch.store.core.places import Place
from hunch.store.core.streaks import DayCounted
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.settings import Currency, Economy
from hunch.store.games import doubts, games
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import T

MAX_NAMED_GUESSES = 60


@dataclass(frozen=True, slots=True)
class Rival:
    player: int
    """It is 0 once their data has been erased."""
    name: str


class Heading(NamedTuple, Generic[T]):
    """The facts about a game that may be shown at any time."""

    id: int
    player: int
    """On a shared board, this is whoever made the latest move."""
    name: str
    place: Place
    channel: int
    terms: T
    shared: bool
    commitment: str
    economy: Economy
    guessers: list[str | None]
    """On a shared board, these are the names behind the latest rows, oldest first."""
    rival: Rival | None
    """This is whoever plays the other game on the same seed."""
    contest: object | None
    """The mode's own cards read this. It comes from `Mode.contest`."""
    seating: Seating | None
    worn: Worn
    """The card is drawn with the player's cosmetics. A shared game has none until it is won."""
    day: DayCounted | None
    """It is set once the game is over, if the game added a day to its player's streak."""

    @property
    def currency(self) -> Currency:
        return self.economy.currency


@dataclass(frozen=True, slots=True)
class InPlay(Generic[T]):
    """A game that is still being played."""

    heading: Heading[T]
    board: Board
    clock: Clock
    public: bool
    doubts: frozenset[int] = frozenset()
    """The player who guesses next doubts the hints in these rows."""
    entered: str = ""
    """The reader has tapped these first digits of a code. They are never stored."""
    briefing: Briefing | None = None
    """It is set only in a view that was built for one player at a table."""


@dataclass(frozen=True, slots=True)
class Sealed(Generic[T]):
    """A game that is over, whose secret stays hidden while another on the same seed is open."""

    heading: Heading[T]
    board: Board
    for_its_player: Game | None = None
    """It is set only in a mode that `shows_all_to_its_player`."""


@dataclass(frozen=True, slots=True)
class Finished(Generic[T]):
    heading: Heading[T]
    game: Game
    reward: Reward
    is_sealed: bool = False
    """Whether it is shown only because the reader has finished a game on the same seed."""


GameView = InPlay[T] | Sealed[T] | Finished[T]


async def view(
    tx: Tx, saved: SavedGame[T], location: Location | None = None, reader: int | None = None
) -> GameView[T]:
    """Return the game as it may be shown in `location`, with what only `reader` may see."""
    heading, board, mode = await _heading(tx, saved), saved.game.board, MODES[saved.mode]
    if saved.reward is not None:
        if await mode.is_sealed(tx, saved):
            shown = mode.shows_all_to_its_player and (board.over or mode.shows_all_to_a_quitter)
            return Sealed(heading, board, saved.game if shown else None)
        return Finished(heading, saved.game, saved.reward)
    settings = await servers.settings(tx)
    allowed_here = location is None or play_channels.allows(settings, location)
    may_be_public = mode.audience is Audience.SERVERS_CHOICE
    public = may_be_public and settings.public_boards and allowed_here
    guesser = next_guesser(heading) if board.rows and board.rules.has(Trait.MISLEADS) else None
    doubted = await doubts.of(tx, saved.id, guesser) if guesser else frozenset()
    briefing = await mode.briefing(tx, saved, reader) if reader else None
    return InPlay(heading, board, await clock(tx, saved.id), public, doubted, briefing=briefing)


def next_guesser(heading: Heading) -> int | None:
    """Return who guesses next, or None if it is not one particular player's turn."""
    if MODES[heading.terms.mode].audience is Audience.TABLE and (table := heading.seating):
        return None if table.turn is None else table.party.seats[table.turn]
    return None if heading.shared else heading.player


async def view_by_id(tx: Tx, game_id: int) -> GameView:
    return await view(tx, await load(tx, game_id))


async def _heading(tx: Tx, saved: SavedGame[T]) -> Heading[T]:
    mode = MODES[saved.mode]
    shared = mode.audience is Audience.SHARED
    movers = saved.movers[: len(saved.game.board.rows)][-MAX_NAMED_GUESSES:] if shared else ()
    names = await members.names(tx, set(filter(None, movers))) if movers else {}
    player = (movers[-1] if movers else None) or saved.player
    return Heading(
        saved.id,
        player,
        names.get(player) or (await members.get(tx, player)).name,
        Place.of(tx),
        saved.channel,
        saved.terms,
        shared,
        saved.commitment,
        await economy_settings.get(tx),
        [names.get(mover or 0) for mover in movers],
        await _rival(tx, saved.twin) if saved.twin else None,
        await mode.contest(tx, saved),
        await mode.seating(tx, saved),
        await looks.worn(tx, player) if saved.seats or saved.game.board.won else Worn(),
        saved.reward.day if saved.reward else None,
    )


async def _rival(tx: Tx, twin: int) -> Rival:
    player = await games.player_of(tx, twin)
    return Rival(player, (await members.get(tx, player)).name)


@dataclass(frozen=True)
class BoardPost(Post, kind="board"):
    """A game's board, where the server makes boards public. Only the latest copy stays up."""

    game: int


async def view_if_stored(tx: Tx, game_id: int) -> GameView | None:
    """Return the game's view, or None once the game has been erased."""
    try:
        return await view_by_id(tx, game_id)
    except NoSuchGame:
        return None
