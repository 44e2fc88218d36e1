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
from hunch.store.games import SavedGame


@dataclass(frozen=True, slots=True)
class Heading:
    """What can be said of a game at any time."""

    id: int
    player: int
    name: str
    channel: int
    mode: str
    terms: dict[str, Any]
    commitment: str
    currency: Currency


@dataclass(frozen=True, slots=True)
class InPlay:
    """An open game. It holds no seed and no secret, so no card can leak them."""

    heading: Heading
    board: Board
    clock: Clock
    public: bool


@dataclass(frozen=True, slots=True)
class Finished:
    heading: Heading
    game: Game
    reward: Reward


GameView = InPlay | Finished


async def deal(tx: Tx, caller: Caller, mode: str, rules: Rules, terms: dict[str, Any]) -> SavedGame:
    await care.require_unbarred(tx, caller.player)
    seed = secrets.token_bytes(SEED_BYTES)
    saved = SavedGame(
        await guilds.next_number(tx, "game"),
        caller.player,
        caller.place.channel,
        mode,
        terms,
        commitment(rules, seed),
        start(rules, seed),
    )
    await games.add(tx, saved)
    await set_clock(tx, saved.id, Clock.start(rules, tx.now))
    return saved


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
    """The game as it may be shown in `place`. Where play is not allowed, a board is private."""
    name = (await members.get(tx, saved.player)).name
    currency = (await economy.get(tx)).currency
    heading = Heading(
        saved.id,
        saved.player,
        name,
        saved.channel,
        saved.mode,
        saved.terms,
        saved.commitment,
        currency,
    )
    if saved.reward is not None:
        return Finished(heading, saved.game, Reward(**saved.reward))
    settings = await guilds.settings(tx)
    public = settings.public_boards and (place is None or server.allows(settings, place))
    return InPlay(heading, saved.game.board, await clock(tx, saved.id), public)


async def view_by_id(tx: Tx, game_id: int) -> GameView:
    return await view(tx, await load(tx, game_id))
