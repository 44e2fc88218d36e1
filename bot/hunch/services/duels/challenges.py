"""What players do in a duel: challenge, accept, decline and open their boards."""

from contextlib import suppress
from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.board import GameOver
from hunch.engine.game import Pass
from hunch.services.core.backend import Backend, Caller
from hunch.services.core.parsing.numbers import Amount
from hunch.services.duels import rounds, stages, wagers
from hunch.services.duels.refusals import (
    AlreadyDuelling,
    BadOpponent,
    DuelClosed,
    NotYourDuel,
    NoWagerWithBot,
    WagerChanged,
)
from hunch.services.duels.stages import DuelEvent
from hunch.services.economy import limits
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes.base import awaits_start
from hunch.services.games.views import GameView, InPlay
from hunch.services.servers import channel_rules, play_channels
from hunch.solver.modes import opponents
from hunch.solver.modes.opponents import Strength
from hunch.store import duels as stored
from hunch.store.core import deadlines, members, servers
from hunch.store.core.deadlines import Subject
from hunch.store.duels import NOBODY, THE_BOT, Duel, Stage
from hunch.store.economy import limits as stored_limits
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.settings import Currency

OFFER_SECONDS = 300
MAX_HOURS = 24


@dataclass(frozen=True, slots=True)
class Challenge:
    opponent: int
    """A member, `NOBODY` for whoever accepts first, or `THE_BOT`."""
    best_of: int = 1
    wager: Amount | None = None
    strength: Strength = Strength.MEDIUM
    hours: int = 0


@dataclass(frozen=True, slots=True)
class Progress:
    duel: Duel
    names: list[str]
    lapses_at: int | None
    currency: Currency
    attempts: list[int | None]
    """The attempts that each side has used in this round, or None for a side that has finished."""
    start_by: int | None = None
    """When this round runs out for a side that has not opened it."""


@dataclass(frozen=True, slots=True)
class ReadyToStart:
    """A round that waits for the player to start their own clock."""

    progress: Progress


async def challenge(tx: Tx, caller: Caller, asked: Challenge) -> GameView | Progress:
    await limits.require_unbarred(tx, caller.player)
    await play_channels.require_allowed(tx, caller.location)
    against_bot = asked.opponent == THE_BOT
    if asked.opponent == caller.player:
        raise BadOpponent
    if against_bot and asked.wager is not None:
        raise NoWagerWithBot
    await _require_free(tx, caller.player, asked.hours)
    duel = Duel(
        await servers.next_number(tx, "duel"),
        (caller.player, asked.opponent),
        caller.location.channel,
        (await channel_rules.in_force(tx, caller.location)).rules,
        asked.best_of,
        0 if asked.wager is None else await wagers.size(tx, caller.player, asked.wager),
        asked.strength if against_bot else None,
        hours=asked.hours,
    )
    if against_bot:
        duel = await rounds.start_round(tx, duel, DuelEvent.ACCEPT)
        return await _board(tx, caller, duel)
    if duel.wager:
        duel = await wagers.put_up(tx, caller, duel)
    lapses = tx.now + (duel.hours * 3_600 or OFFER_SECONDS)
    await deadlines.put(tx, Subject.DUEL, duel.id, "lapse", lapses, pauses=True)
    await rounds.publish(tx, duel, calls=True)
    return await progress(tx, duel.id)


async def accept(tx: Tx, caller: Caller, duel_id: int, wager: int) -> GameView:
    """Accept a challenge and open the first board. `wager` is the one that the caller was shown."""
    return await _board(tx, caller, await _take_up(tx, caller, duel_id, wager))


async def decline(tx: Tx, caller: Caller, duel_id: int) -> Progress:
    """Decline a challenge, or withdraw it if the caller made it."""
    duel = await _offer(tx, duel_id)
    event = DuelEvent.DECLINE if _side(duel, caller) else DuelEvent.WITHDRAW
    await rounds.close(tx, duel, event)
    return await progress(tx, duel_id)


async def rematch(tx: Tx, caller: Caller, duel_id: int) -> GameView | Progress | ReadyToStart:
    """Offer the same duel without its wager, so no button invites anyone to win a loss back."""
    old = await _load(tx, duel_id)
    opponent = old.players[1 - _side(old, caller)]
    if opponent == NOBODY:
        raise BadOpponent
    for offer in await stored.unfinished(tx, caller.player):
        theirs = offer.stage is Stage.OFFERED and offer.players == (opponent, caller.player)
        if theirs and not offer.wager:  # Both pressed the button.
            await _take_up(tx, caller, offer.id, 0)
            return await resume(tx, caller, offer.id, start_round=None if offer.hours else 1)
    strength = old.strength or Strength.MEDIUM
    return await challenge(tx, caller, Challenge(opponent, old.best_of, None, strength, old.hours))


async def resume(
    tx: Tx, caller: Caller, duel_id: int, start_round: int | None = None
) -> GameView | Progress | ReadyToStart:
    """Show the caller's board. A round that they have not opened starts only if they name it."""
    duel = await _load(tx, duel_id)
    side = _side(duel, caller)
    if duel.stage is Stage.PLAYING:
        saved = await dealing.load(tx, duel.rounds[-1].games[side])
        waits = saved.game.ending is None and awaits_start(saved.terms)
        if waits and start_round != len(duel.rounds):
            return await ready_to_start(tx, caller, duel_id)
        if isinstance(view := await _board(tx, caller, duel), InPlay):
            return view
    return await progress(tx, duel_id)


async def ready_to_start(tx: Tx, caller: Caller, duel_id: int) -> ReadyToStart:
    """Make a round the caller's current game without starting it.

    The next /guess asks which game.
    """
    await members.set_last_game(tx, caller.player, 0)
    return ReadyToStart(await progress(tx, duel_id))


async def progress(tx: Tx, duel_id: int) -> Progress:
    duel = await _load(tx, duel_id)
    names = [(await members.get(tx, player)).name for player in duel.players]
    lapses_at = (await deadlines.of(tx, Subject.DUEL, duel_id)).get("lapse")
    under_way = duel.rounds[-1].games if duel.stage is Stage.PLAYING else ()
    sides = [await dealing.load(tx, game_id) for game_id in under_way]
    attempts = [None if saved.game.ending else len(saved.game.board.rows) for saved in sides]
    unopened = [s.id for s in sides if s.player != THE_BOT and awaits_start(s.terms)]
    start_by = (await dealing.clock(tx, unopened[0])).due.get(Pass.EXPIRE) if unopened else None
    currency = (await economy_settings.get(tx)).currency
    return Progress(duel, names, lapses_at, currency, attempts, start_by)


async def play_as_bot(backend: Backend, guild: int, game_id: int, strength: Strength) -> None:
    while isinstance(view := await backend.read(guild, views.view_by_id, game_id), InPlay):
        guess = await backend.workers.run(
            (guild, game_id), opponents.move, view.board, strength, game_id
        )
        with suppress(GameOver):  # The duel was called off while the bot was thinking.
            await backend.write(guild, moves.impose, game_id, guess)


async def _take_up(tx: Tx, caller: Caller, duel_id: int, wager: int) -> Duel:
    duel = await _offer(tx, duel_id)
    if caller.player == duel.players[0]:
        raise BadOpponent
    if duel.players[1] not in (NOBODY, caller.player):
        raise NotYourDuel
    if duel.wager != wager:
        raise WagerChanged(duel.id, wager, duel.wager, (await economy_settings.get(tx)).currency)
    await limits.require_unbarred(tx, caller.player)
    await _require_free(tx, caller.player, duel.hours)
    # A bar, a self-exclusion or a loss limit applies at once, even to an offer made before it.
    theirs = await stored_limits.get(tx, duel.players[0])
    if theirs.barred or (duel.wager and await wagers.is_ruled_out(tx, duel, theirs)):
        raise DuelClosed
    duel = replace(duel, players=(duel.players[0], caller.player))
    if duel.wager:
        duel = await wagers.put_up(tx, caller, duel)
    await deadlines.clear(tx, Subject.DUEL, duel.id)
    for player in duel.players:  # Until they touch a board, /guess asks which game they mean.
        await members.set_last_game(tx, player, 0)
    return await rounds.start_round(tx, duel, DuelEvent.ACCEPT)


async def _board(tx: Tx, caller: Caller, duel: Duel) -> GameView:
    saved = await moves.resume(tx, caller, duel.rounds[-1].games[_side(duel, caller)])
    return await views.view(tx, saved, caller.location)


async def _load(tx: Tx, duel_id: int) -> Duel:
    if (duel := await stored.load(tx, duel_id)) is None:
        raise DuelClosed
    return duel


async def _offer(tx: Tx, duel_id: int) -> Duel:
    duel = await _load(tx, duel_id)
    stages.require(duel, DuelEvent.ACCEPT)
    return duel


def _side(duel: Duel, caller: Caller) -> int:
    if caller.player not in duel.players:
        raise NotYourDuel
    return duel.players.index(caller.player)


async def _require_free(tx: Tx, player: int, hours: int) -> None:
    """Refuse a second duel of a kind: a player may have one live duel, and one that takes hours."""
    for duel in await stored.unfinished(tx, player):
        ties_up = duel.stage is Stage.PLAYING or duel.players[0] == player
        if ties_up and bool(duel.hours) == bool(hours):
            raise AlreadyDuelling(duel.id)
