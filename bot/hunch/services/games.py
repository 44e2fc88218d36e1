"""Dealing a game, and what the cogs may see of one."""

import secrets
from dataclasses import dataclass
from typing import Any

from hunch.engine.board import Board
from hunch.engine.clock import Clock
from hunch.engine.commitment import commitment
from hunch.engine.draws import SEED_BYTES
from hunch.engine.game import Game, Pass, start
from hunch.engine.rules import Rules
from hunch.services import care, server
from hunch.services.backend import Caller, Place
from hunch.services.refusals import NoSuchGame
from hunch.services.rewards import Reward
from hunch.store import deadlines, economy, games, guilds, members
from hunch.store.database import Tx
from hunch.store.deadlines import Subject
from hunch.store.economy import Currency
from hunch.store.games import EVERYONE, SavedGame

NAMED_GUESSES = 60


@dataclass(frozen=True, slots=True)
class Heading:
    """What can be said of a game at any time."""

    id: int
    player: int
    """In a race, whoever made the latest move."""
    name: str
    channel: int
    mode: str
    terms: dict[str, Any]
    commitment: str
    currency: Currency
    guessers: list[str | None]
    """In a race, who made each of the latest rows, oldest first."""


@dataclass(frozen=True, slots=True)
class InPlay:
    """An open game. It holds no seed and no secret, so no card can leak them."""

    heading: Heading
    board: Board
    clock: Clock
    public: bool


@dataclass(frozen=True, slots=True)
class Sealed:
    """A game that is over while another on the same seed is not. It too holds neither."""

    heading: Heading
    board: Board


@dataclass(frozen=True, slots=True)
class Finished:
    heading: Heading
    game: Game
    reward: Reward
    announced: bool


GameView = InPlay | Sealed | Finished


async def deal(tx: Tx, caller: Caller, mode: str, rules: Rules, terms: dict[str, Any]) -> SavedGame:
    await care.require_unbarred(tx, caller.player)
    started = Clock.start(rules, tx.now)
    (saved,) = await deal_to(tx, [caller.player], caller.place.channel, mode, rules, terms, started)
    return saved


async def deal_to(
    tx: Tx,
    players: list[int],
    channel: int,
    mode: str,
    rules: Rules,
    terms: dict[str, Any],
    due: Clock,
) -> list[SavedGame]:
    """A game for each of one or two players, on one seed."""
    seed, dealt = secrets.token_bytes(SEED_BYTES), []
    committed, game = commitment(rules, seed), start(rules, seed)
    numbers = [await guilds.next_number(tx, "game") for _ in players]
    for number, player in zip(numbers, players, strict=True):
        twin = next((other for other in numbers if other != number), None)
        dealt.append(SavedGame(number, player, channel, mode, terms, committed, game, twin))
        await games.add(tx, dealt[-1])
        await set_clock(tx, number, due)
    return dealt


async def load(tx: Tx, game_id: int) -> SavedGame:
    if (saved := await games.load(tx, game_id)) is None:
        raise NoSuchGame(game_id)
    return saved


async def clock(tx: Tx, game_id: int) -> Clock:
    due = await deadlines.of(tx, Subject.GAME, game_id)
    return Clock({Pass(kind): when for kind, when in due.items()})


async def set_clock(tx: Tx, game_id: int, new: Clock) -> None:
    for move, due in new.due.items():
        await deadlines.put(tx, Subject.GAME, game_id, move.value, due, pauses=True)


async def view(tx: Tx, saved: SavedGame, place: Place | None = None) -> GameView:
    """The game as it may be shown in `place`."""
    heading, board = await _heading(tx, saved), saved.game.board
    if saved.reward is not None:
        if saved.twin and await games.is_open(tx, saved.twin):
            return Sealed(heading, board)
        return Finished(heading, saved.game, Reward(**saved.reward), saved.announced)
    settings = await guilds.settings(tx)
    allowed_here = place is None or server.allows(settings, place)
    public = (
        settings.public_boards and allowed_here and not (saved.twin or saved.terms.get("private"))
    )
    return InPlay(heading, board, await clock(tx, saved.id), public)


async def view_by_id(tx: Tx, game_id: int) -> GameView:
    return await view(tx, await load(tx, game_id))


async def _heading(tx: Tx, saved: SavedGame) -> Heading:
    player, guessers = saved.player, []
    if player == EVERYONE:
        guessers = await games.guessers(tx, saved.id, len(saved.game.board.rows), NAMED_GUESSES)
        player = (guessers[-1][0] if guessers else None) or EVERYONE
    return Heading(
        saved.id,
        player,
        (await members.get(tx, player)).name,
        saved.channel,
        saved.mode,
        saved.terms,
        saved.commitment,
        (await economy.get(tx)).currency,
        [name for _, name in guessers],
    )
