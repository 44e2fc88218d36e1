"""Every move, in every mode, takes the one path in this module.

`resume` loads the game, asks its mode whether the caller may move, and applies any deadline that
has passed. `_apply` then stores the move. If the game goes on, its clock is reset; if it ends, its
mode settles and announces it. All of this happens in the caller's transaction.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from hunch.database.base import Tx
from hunch.engine.game import Move, Pass
from hunch.engine.span import Span
from hunch.engine.twists import Trait
from hunch.services import insights, streaks
from hunch.services.core import outbox
from hunch.services.core.backend import Caller
from hunch.services.core.parsing.guesses import TypedGuess
from hunch.services.games import dealing, views
from hunch.services.games.modes import MODES
from hunch.services.games.modes.base import Audience
from hunch.services.games.views import GameView
from hunch.services.servers import play_channels
from hunch.store.core import deadlines, members, servers
from hunch.store.core.deadlines import Subject
from hunch.store.games import doubts
from hunch.store.games import games as stored
from hunch.store.games.games import OpenGame, SavedGame

_ANY_GUESS = 0
"""Stands in for a guess that is not known yet. Who may guess never depends on the guess."""


async def make(tx: Tx, caller: Caller, move: Move | TypedGuess, game_id: int) -> GameView:
    """Make the caller's move. If the game turns out to be over, show how it ended."""
    saved = await resume(tx, caller, game_id, _ANY_GUESS if isinstance(move, TypedGuess) else move)
    if saved.game.ending is None:
        move = move.read(saved.game.rules.kind) if isinstance(move, TypedGuess) else move
        saved = await _apply(tx, saved, move, tx.now, caller.player)
    return await views.view(tx, saved, caller.location, caller.player)


async def tap(tx: Tx, caller: Caller, game_id: int, rows: int, guess: int) -> tuple[GameView, bool]:
    """Guess with a button that was drawn when the board had `rows` rows.

    Return the view, and whether the button was still current. A stale button makes no guess.
    """
    saved = await resume(tx, caller, game_id, guess)
    board, fresh = saved.game.board, len(saved.game.board.rows) == rows
    if MODES[saved.mode].audience is Audience.SHARED and not fresh:
        # Others keep moving a shared board, so a button is stale only once it has been ruled out.
        fresh = board.rules.has(Trait.MISLEADS) or bool(board.implied().within(Span(guess, guess)))
    if fresh and saved.game.ending is None:
        saved = await _apply(tx, saved, guess, tx.now, caller.player)
    return await views.view(tx, saved, caller.location, caller.player), fresh


async def show(tx: Tx, caller: Caller, game_id: int) -> GameView:
    return await views.view(tx, await resume(tx, caller, game_id), caller.location, caller.player)


async def doubt(
    tx: Tx, caller: Caller, game_id: int, rows: Collection[int], *, add: bool
) -> GameView:
    """Store the hints that the caller doubts, beside their earlier doubts or in place of them."""
    saved = await resume(tx, caller, game_id)
    board, is_shared = saved.game.board, MODES[saved.mode].audience is Audience.SHARED
    if saved.game.ending is None and board.rules.has(Trait.MISLEADS) and not is_shared:
        kept = await doubts.of(tx, game_id, caller.player) if add else frozenset()
        chosen = {row for row in rows if 0 <= row < len(board.rows)}
        await doubts.save(tx, game_id, caller.player, kept | chosen)
    return await views.view(tx, saved, caller.location, caller.player)


async def resume(tx: Tx, caller: Caller, game_id: int, move: Move | None = None) -> SavedGame:
    """Load the caller's game, move it to this channel, and apply any deadline that has passed.

    It becomes the game that /guess goes to. This starts the clock of a round that `awaits_start`,
    so ask the player before calling it.
    """
    saved = await own_game(tx, caller, game_id, move)
    await touch(tx, caller, game_id)
    if saved.game.ending is not None:
        return saved
    mode, here = MODES[saved.mode], caller.location.channel
    strayed = mode.follows_its_player and saved.channel != here
    if strayed and play_channels.allows(await servers.settings(tx), caller.location):
        await stored.move_to(tx, saved.id, here)
        saved = replace(saved, channel=here)
    saved = await _run_clock(tx, saved)
    return saved if saved.game.ending else await mode.opened(tx, saved)


async def resume_open(tx: Tx, caller: Caller, modes: tuple[str, ...]) -> SavedGame | None:
    """Resume the caller's open game in one of these modes, unless its time has run out."""
    for found in await open_games(tx, caller):
        if found.mode in modes:
            saved = await resume(tx, caller, found.id)
            if saved.game.ending is None:
                return saved
    return None


async def own_game(tx: Tx, caller: Caller, game_id: int, move: Move | None = None) -> SavedGame:
    """Load a game, and refuse a caller who may not see it or may not make this move."""
    saved = await dealing.load(tx, game_id)
    await MODES[saved.mode].admit(tx, saved, caller, move)
    return saved


async def peek(tx: Tx, caller: Caller, game_id: int) -> GameView:
    """Show a game without changing anything."""
    return await views.view(tx, await own_game(tx, caller, game_id), caller.location, caller.player)


async def peek_to_guess(tx: Tx, caller: Caller, game_id: int) -> GameView:
    """Look at a game to begin a guess. A race's cooldown may still end before the guess is sent."""
    saved = await own_game(tx, caller, game_id)
    if (mode := MODES[saved.mode]).audience is not Audience.SHARED:
        await mode.admit(tx, saved, caller, _ANY_GUESS)
    return await views.view(tx, saved, caller.location, caller.player)


async def touch(tx: Tx, caller: Caller, game_id: int) -> None:
    """Make this the game that the caller's next /guess goes to."""
    await members.set_last_game(tx, caller.player, game_id)


async def peek_and_last_game(tx: Tx, caller: Caller, game_id: int) -> tuple[GameView, int]:
    """Show a game, and return the id of the one that the caller touched last."""
    return await peek(tx, caller, game_id), await members.last_game(tx, caller.player)


async def open_games(tx: Tx, caller: Caller) -> list[OpenGame]:
    return await stored.open_for(tx, caller.player)


async def impose(tx: Tx, game_id: int, move: Move, actor: int | None = None) -> None:
    """Make a move for an admin or the bot, without asking the mode whether it is allowed."""
    await _apply(tx, await dealing.load(tx, game_id), move, tx.now, actor)


async def end_if_open(tx: Tx, game_ids: Sequence[int], how: Pass) -> None:
    for game_id in game_ids:
        if await stored.is_open(tx, game_id):
            await impose(tx, game_id, how)


async def time_passed(tx: Tx, game_id: int) -> None:
    if (before := await stored.load(tx, game_id)) is None:
        return
    after = await _run_clock(tx, before)
    if after is not before and after.game.ending is None and after.game.rules.has(Trait.TIMED):
        await outbox.send(tx, before.player, outbox.BoardChanged(game_id))


async def _run_clock(tx: Tx, saved: SavedGame) -> SavedGame:
    while lapse := (await dealing.clock(tx, saved.id)).lapsed(tx.moves_received_until):
        saved = await _apply(tx, saved, *lapse)
    return saved


async def _apply(
    tx: Tx, saved: SavedGame, move: Move, at: int, actor: int | None = None
) -> SavedGame:
    mode = MODES[saved.mode]
    saved = saved.after(move, actor)
    await stored.add_last_move(tx, saved, at)
    day = None
    if actor and isinstance(move, int):
        is_first = saved.movers[saved.terms.moves_given :].count(actor) == 1
        await insights.count(tx, actor, saved.mode, begins_game=is_first)
        day = await streaks.count_day(tx, actor)
    if saved.game.ending is None:
        if day and saved.seats:
            saved = await stored.save_terms(tx, saved, replace(saved.terms, day_counted=day))
        await dealing.set_clock(tx, saved.id, await mode.moved(tx, saved, at))
        following = await mode.follow_up(tx, saved)
        return saved if following is None else await _apply(tx, saved, following, at)
    await deadlines.clear(tx, Subject.GAME, saved.id)
    reward = await mode.settle(tx, saved)
    day = day or saved.terms.day_counted
    saved = replace(saved, reward=replace(reward, day=day) if day else reward)
    await stored.end(tx, saved)
    if saved.game.rules.has(Trait.MISLEADS):
        await doubts.clear(tx, saved.id)
    for player in saved.seats if isinstance(move, Pass) else ():
        await outbox.send(tx, player, outbox.BoardChanged(saved.id))
    await mode.announce(tx, saved)
    return saved
