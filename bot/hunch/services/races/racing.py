"""Start, repeat and stop a channel's race."""

from dataclasses import asdict, dataclass
from typing import cast

from hunch.database.base import Tx
from hunch.engine.board import Board
from hunch.engine.clock import Clock
from hunch.engine.game import Pass
from hunch.engine.kinds import KINDS
from hunch.engine.rules import Rules
from hunch.engine.twists import Timer, Trait
from hunch.services.core import outbox, posts
from hunch.services.core.backend import Caller
from hunch.services.core.outbox import Logged
from hunch.services.core.posts import Post
from hunch.services.core.refusals import OutOfBounds, Refusal
from hunch.services.economy.admin import MAX_AMOUNT
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes.race import next_clue, ready_at
from hunch.services.games.race_terms import Options, RaceTerms
from hunch.services.games.views import GameView
from hunch.services.servers import channel_rules, lobby, play_channels
from hunch.store.core import deadlines, holds
from hunch.store.core.deadlines import Subject
from hunch.store.core.holds import Hold
from hunch.store.games import games as stored
from hunch.store.games.games import EVERYONE

MAX_MINUTES = 7 * 24 * 60
DEFAULT_CLUE_SECONDS = 300


@dataclass(frozen=True)
class RacePost(Post, kind="race"):
    game: int

    async def never_seen(self, tx: Tx) -> None:
        """Stop a race that nobody can see, since one that repeats would go on unseen."""
        if await stored.is_open(tx, self.game):
            await moves.impose(tx, self.game, Pass.STOP)
            await outbox.log(tx, Logged(None, "race_unseen", self.game))


@dataclass(frozen=True, slots=True)
class RaceBoard:
    view: GameView[RaceTerms]
    is_in_lobby: bool
    """The lobby's card shows the race, so it needs no card of its own."""


async def board(tx: Tx, game_id: int) -> RaceBoard:
    saved = await dealing.load(tx, game_id)
    return RaceBoard(
        cast(GameView[RaceTerms], await views.view(tx, saved)),
        await lobby.is_in(tx, saved.channel),
    )


async def start(tx: Tx, admin: Caller, options: Options) -> int:
    """Start a race, with those of the channel's twists that suit a crowd and these options."""
    here = admin.place.channel
    await play_channels.require_allowed(tx, admin.place)
    if await stored.shared_in(tx, here):
        raise RaceRunning
    if options.prize > MAX_AMOUNT:
        raise OutOfBounds("prize", 0, MAX_AMOUNT)
    channel = await channel_rules.in_force(tx, admin.place)
    base = channel.difficulty_for(None, options.low, options.high)
    unfit = Trait.TIMED | Trait.PERSONAL | (Trait.NONE if options.hints else Trait.NEEDS_HINTS)
    twists = tuple(twist for twist in base.suited(channel.twists) if not twist.traits & unfit)
    # A crowd has no turns to time: a timer paces the clues and ends the race instead.
    timer = channel.rules.twist(Timer)
    per_guess, per_game = (timer.per_guess, timer.per_game) if timer else (None, None)
    rules = Rules.for_race(base.low, base.high, options.hints, twists, KINDS[base.kind])
    terms = RaceTerms(
        **asdict(options),
        seconds=(options.minutes or 0) * 60 or per_game or MAX_MINUTES * 60,
        clue_seconds=(options.clue_minutes or 0) * 60 or per_guess or DEFAULT_CLUE_SECONDS,
    )
    await _stop_waiting(tx, here)
    await outbox.log(tx, Logged(admin.player, "race_started", options.prize, here))
    return await _open(tx, here, rules, terms)


async def stop(tx: Tx, admin: Caller) -> None:
    if not await close_channel(tx, admin.place.channel):
        raise NoRace
    await outbox.log(tx, Logged(admin.player, "race_stopped", None, admin.place.channel))


async def close_channel(tx: Tx, channel: int) -> bool:
    """Stop the channel's race or the wait for its next, and return whether there was either."""
    waiting = await _stop_waiting(tx, channel)
    if game_id := await stored.shared_in(tx, channel):
        await moves.impose(tx, game_id, Pass.STOP)
    return bool(waiting or game_id)


async def player_gone(tx: Tx, player: int) -> None:
    """Keep the cooldowns of a player who deletes their data, so that deleting skips none."""
    for game_id, terms in await stored.open_terms(tx, RaceTerms):
        if (ready := await ready_at(tx, game_id, terms, player)) > tx.now:
            await holds.put(tx, player, Hold.COOLDOWN, game_id, ready)


async def again(tx: Tx, channel: int) -> None:
    """Start the next race of a channel whose race repeats."""
    for previous in await deadlines.of(tx, Subject.RACE_AGAIN, channel):
        await deadlines.clear(tx, Subject.RACE_AGAIN, channel)
        last = await dealing.load(tx, int(previous))
        if isinstance(last.terms, RaceTerms):
            opened = await _open(tx, channel, last.game.rules, last.terms)
            if not last.game.board.guesses:  # Reuse the message of a race that nobody played.
                await posts.hand_over(tx, RacePost(last.id), RacePost(opened))


async def _stop_waiting(tx: Tx, channel: int) -> bool:
    """Cancel the wait for the next race, and return whether there was one."""
    waiting = await deadlines.of(tx, Subject.RACE_AGAIN, channel)
    await deadlines.clear(tx, Subject.RACE_AGAIN, channel)
    return bool(waiting)


async def _open(tx: Tx, channel: int, rules: Rules, terms: RaceTerms) -> int:
    clue = next_clue(Board(rules), tx.now + terms.clue_seconds)
    clock = Clock({Pass.TIME_UP: tx.now + terms.seconds, **({} if terms.waits else clue.due)})
    (saved,) = await dealing.deal_to(tx, [EVERYONE], channel, rules, terms, clock)
    await posts.show(tx, channel, RacePost(saved.id))
    return saved.id


class RaceRunning(Refusal):
    pass


class NoRace(Refusal):
    pass
