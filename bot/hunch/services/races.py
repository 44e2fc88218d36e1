"""Starting and stopping a channel's race."""

from dataclasses import asdict, dataclass

from hunch.database.base import Tx
from hunch.engine.board import Board
from hunch.engine.clock import Clock
from hunch.engine.game import Pass
from hunch.engine.rules import Rules
from hunch.engine.twists import Timer, Trait
from hunch.services.core import outbox, posts
from hunch.services.core.backend import Caller
from hunch.services.core.outbox import Logged, Note
from hunch.services.core.refusals import OutOfBounds, Refusal
from hunch.services.economy.admin import MAX_AMOUNT
from hunch.services.games import dealing, moves
from hunch.services.games.modes.race import (
    Options,
    RaceChanged,
    RaceTerms,
    board_topic,
    next_clue,
    ready_at,
)
from hunch.services.servers import channel_rules, lobby, play_channels
from hunch.store.core import deadlines, holds
from hunch.store.core.deadlines import Subject
from hunch.store.core.holds import Hold
from hunch.store.games import games as stored
from hunch.store.games.games import EVERYONE

MAX_MINUTES = 7 * 24 * 60
DEFAULT_CLUE_SECONDS = 300


@dataclass(frozen=True)
class RaceOpened(Note, kind="RaceOpened"):
    game: int

    async def abandoned(self, tx: Tx) -> None:
        """Nobody can see this race, and one that repeats would go on unseen for ever."""
        if await stored.is_open(tx, self.game):
            await moves.impose(tx, self.game, Pass.STOP)
            await outbox.log(tx, Logged(None, "race_unseen", self.game))


async def start(tx: Tx, admin: Caller, options: Options) -> int:
    """The channel's twists apply, as far as they mean anything with these options."""
    here = admin.place.channel
    await play_channels.require_allowed(tx, admin.place)
    if await stored.shared_in(tx, here):
        raise RaceRunning
    if options.prize > MAX_AMOUNT:
        raise OutOfBounds("prize", 0, MAX_AMOUNT)
    channel = await channel_rules.in_force(tx, admin.place)
    base = channel.difficulty_for(None, options.low, options.high)
    unfit = Trait.TIMED | Trait.PERSONAL | (Trait.NONE if options.hints else Trait.NEEDS_HINTS)
    twists = tuple(twist for twist in channel.twists if not twist.traits & unfit)
    # A crowd has no turns to time: a timer paces the clues and ends the race instead.
    timer = channel.rules.twist(Timer)
    per_guess, per_game = (timer.per_guess, timer.per_game) if timer else (None, None)
    terms = RaceTerms(
        **asdict(options),
        seconds=(options.minutes or 0) * 60 or per_game or MAX_MINUTES * 60,
        clue_seconds=(options.clue_minutes or 0) * 60 or per_guess or DEFAULT_CLUE_SECONDS,
    )
    await _stop_waiting(tx, here)
    await outbox.log(tx, Logged(admin.player, "race_started", options.prize, here))
    return await _open(tx, here, Rules.for_race(base.low, base.high, options.hints, twists), terms)


async def stop(tx: Tx, admin: Caller) -> None:
    if not await close_channel(tx, admin.place.channel):
        raise NoRace
    await outbox.log(tx, Logged(admin.player, "race_stopped", None, admin.place.channel))


async def close_channel(tx: Tx, channel: int) -> bool:
    """Stop the channel's race, or the wait for its next one. Returns whether there was either."""
    waiting = await _stop_waiting(tx, channel)
    if game_id := await stored.shared_in(tx, channel):
        await moves.impose(tx, game_id, Pass.STOP)
    return bool(waiting or game_id)


async def player_gone(tx: Tx, player: int) -> None:
    for game_id, terms in await stored.open_terms(tx, RaceTerms):
        if (ready := await ready_at(tx, game_id, terms, player)) > tx.now:
            await holds.put(tx, player, Hold.COOLDOWN, game_id, ready)


async def again(tx: Tx, channel: int) -> None:
    for previous in await deadlines.of(tx, Subject.RACE_AGAIN, channel):
        await deadlines.clear(tx, Subject.RACE_AGAIN, channel)
        last = await dealing.load(tx, int(previous))
        if isinstance(last.terms, RaceTerms):
            opened = await _open(tx, channel, last.game.rules, last.terms)
            if not last.game.board.guesses:  # So that a race that nobody plays posts nothing.
                board = await posts.message(tx, board_topic(last.id))
                await posts.save(tx, board_topic(last.id), None)
                await posts.save(tx, board_topic(opened), board)


async def redraw(tx: Tx, game_id: int) -> None:
    await deadlines.clear(tx, Subject.RACE_BOARD, game_id)
    channel = await stored.channel_of(tx, game_id)
    await outbox.send(tx, channel, RaceChanged(game_id))
    await lobby.redraw(tx, channel)


async def _stop_waiting(tx: Tx, channel: int) -> bool:
    """Whether another race was to come. A board that was being kept for it is put away."""
    waiting = await deadlines.of(tx, Subject.RACE_AGAIN, channel)
    await deadlines.clear(tx, Subject.RACE_AGAIN, channel)
    for previous in waiting:
        await redraw(tx, int(previous))
    return bool(waiting)


async def _open(tx: Tx, channel: int, rules: Rules, terms: RaceTerms) -> int:
    clue = next_clue(Board(rules), tx.now + terms.clue_seconds)
    clock = Clock({Pass.TIME_UP: tx.now + terms.seconds, **({} if terms.waits else clue.due)})
    (saved,) = await dealing.deal_to(tx, [EVERYONE], channel, rules, terms, clock)
    await outbox.send(tx, channel, RaceOpened(saved.id))
    await lobby.redraw(tx, channel)
    return saved.id


class RaceRunning(Refusal):
    pass


class NoRace(Refusal):
    pass
