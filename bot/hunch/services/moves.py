"""The one path that every move takes, in every mode."""

from dataclasses import asdict, replace

from hunch.engine.clock import Clock
from hunch.engine.game import Move, Pass, step
from hunch.services import games, notes, server
from hunch.services.backend import Caller
from hunch.services.games import GameView
from hunch.services.modes import MODES
from hunch.services.refusals import NoOpenGame, NotYourGame
from hunch.store import deadlines, guilds
from hunch.store import games as stored
from hunch.store.database import Tx
from hunch.store.deadlines import Subject
from hunch.store.games import OpenGame, SavedGame


async def make(tx: Tx, caller: Caller, move: Move, game_id: int | None = None) -> GameView:
    """Make the caller's move. If the game turns out to be over, show how it ended."""
    saved = await resume(tx, caller, game_id)
    if saved.game.ending is None:
        saved = await _apply(tx, saved, move, tx.now)
    return await games.view(tx, saved, caller.place)


async def resume(tx: Tx, caller: Caller, game_id: int | None) -> SavedGame:
    """The caller's game, brought to this channel and up to this moment."""
    saved = await own_game(tx, caller, game_id)
    if saved.game.ending is not None:
        return saved
    here = caller.place.channel
    if saved.channel != here and server.allows(await guilds.settings(tx), caller.place):
        await stored.move_to(tx, saved.id, here)
        saved = replace(saved, channel=here)
    return await _run_clock(tx, saved)


async def resume_open(tx: Tx, caller: Caller, modes: tuple[str, ...]) -> SavedGame | None:
    """The caller's game in one of these modes, if there is one that has not run out."""
    for found in await open_games(tx, caller):
        if found.mode in modes:
            saved = await resume(tx, caller, found.id)
            if saved.game.ending is None:
                return saved
    return None


async def own_game(tx: Tx, caller: Caller, game_id: int | None) -> SavedGame:
    """The game named; else the caller's newest in this channel; else their newest anywhere."""
    if game_id is None:
        mine = await open_games(tx, caller)
        if not mine:
            raise NoOpenGame
        game_id = next((g for g in mine if g.channel == caller.place.channel), mine[0]).id
    saved = await games.load(tx, game_id)
    if saved.player != caller.player:
        raise NotYourGame
    return saved


async def peek(tx: Tx, caller: Caller, game_id: int | None) -> GameView:
    return await games.view(tx, await own_game(tx, caller, game_id), caller.place)


async def open_games(tx: Tx, caller: Caller) -> list[OpenGame]:
    return await stored.open_for(tx, caller.player)


async def impose(tx: Tx, game_id: int, move: Pass, actor: int | None = None) -> None:
    """End an open game from outside."""
    await _apply(tx, replace(await games.load(tx, game_id), actor=actor), move, tx.now)


async def time_passed(tx: Tx, game_id: int) -> None:
    if (before := await stored.load(tx, game_id)) is None:
        return
    if await _run_clock(tx, before) is not before:
        await notes.send(tx, before.player, notes.BoardChanged(game_id))


async def _run_clock(tx: Tx, saved: SavedGame) -> SavedGame:
    while lapse := (await games.clock(tx, saved.id)).lapsed(tx.now):
        saved = await _apply(tx, saved, *lapse)
    return saved


async def _apply(tx: Tx, saved: SavedGame, move: Move, at: int) -> SavedGame:
    saved = replace(saved, game=step(saved.game, move))
    await stored.add_last_move(tx, saved, at)
    if saved.game.ending is None:
        await games.set_clock(tx, saved.id, Clock.for_attempt(saved.game.rules, at))
        return saved
    await deadlines.clear(tx, Subject.GAME, saved.id)
    saved = replace(saved, reward=asdict(await MODES[saved.mode].settle(tx, saved)))
    await stored.end(tx, saved)
    await notes.send(tx, saved.channel, notes.GameEnded(saved.id))
    return saved
