"""Start, repeat and stop a channel's race."""

from dataclasses import asdict, dataclass, replace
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
from hunch.services.core.calendar import DAY
from hunch.services.core.outbox import Logged
from hunch.services.core.posts import Post
from hunch.services.core.refusals import ConflictingOptions, OutOfBounds, Refusal
from hunch.services.core.text import is_blank
from hunch.services.economy.admin import MAX_AMOUNT
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes.race import SMALLEST_RANGE_FOR_A_CLUE, next_clue, ready_at
from hunch.services.games.race_terms import Options, RaceTerms
from hunch.services.games.views import GameView
from hunch.services.servers import channel_rules, lobby, play_channels
from hunch.store.core import deadlines, holds
from hunch.store.core.deadlines import Subject
from hunch.store.core.holds import Hold
from hunch.store.games import games as stored
from hunch.store.games.games import EVERYONE

MAX_MINUTES = 7 * 24 * 60
MAX_TITLE = 80
MAX_WINNERS = 10
MAX_GUESSES_EACH = 1_000
DEFAULT_CLUE_SECONDS = 300
MIN_PACED_CLUE_SECONDS = 60
HOLD_SECONDS = 2 * DAY
"""A deleted player's limits are kept this long past a race's end, which downtime can delay."""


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


@dataclass(frozen=True, slots=True)
class Started:
    game: int
    channel: int
    terms: RaceTerms
    could_be_a_hunt: bool


async def board(tx: Tx, game_id: int) -> RaceBoard:
    saved = await dealing.load(tx, game_id)
    return RaceBoard(
        cast(GameView[RaceTerms], await views.view(tx, saved)),
        await lobby.is_in(tx, saved.channel),
    )


async def start(tx: Tx, admin: Caller, options: Options) -> Started:
    """Start a race, with those of the channel's twists that suit a crowd and these options."""
    here = admin.location.channel
    await play_channels.require_allowed(tx, admin.location)
    if await stored.shared_in(tx, here):
        raise RaceRunning(here)
    options = _checked(options, tx.now)
    channel = await channel_rules.in_force(tx, admin.location)
    base = channel.difficulty_for(None, options.low, options.high)
    unfit = Trait.TIMED | Trait.PERSONAL | (Trait.NONE if options.hints else Trait.NEEDS_HINTS)
    twists = tuple(twist for twist in base.suited(channel.twists) if not twist.traits & unfit)
    rules = Rules.for_race(base.low, base.high, options.hints, twists, KINDS[base.kind])
    terms = _terms(options, rules, channel.rules.twist(Timer))
    await _stop_waiting(tx, here)
    await outbox.log(tx, Logged(admin.player, "race_started", options.prize, here))
    return Started(await _open(tx, here, rules, terms), here, terms, rules.has_clues)


async def begin(tx: Tx, game_id: int) -> None:
    """Start the clock of a race whose start has come, and bring its board down the channel."""
    await deadlines.clear(tx, Subject.RACE_START, game_id)
    saved = await dealing.load(tx, game_id)
    if isinstance(saved.terms, RaceTerms):
        terms = replace(saved.terms, starts_at=None)
        await stored.save_terms(tx, saved, terms)
        await dealing.set_clock(tx, game_id, _first_clock(saved.game.rules, terms, tx.now))
        await posts.show(tx, saved.channel, RacePost(game_id))


async def check_board(tx: Tx, channel: int) -> None:
    """Draw the channel's race again, so that its card can come down if chat has buried it."""
    for kind, due in (await deadlines.of(tx, Subject.RACE_CHECK, channel)).items():
        if due <= tx.now:
            await deadlines.remove(tx, Subject.RACE_CHECK, channel, kind)
    if race := await stored.shared_in(tx, channel):
        for post in (RacePost(race), lobby.LobbyPost(channel)):
            await posts.check(tx, post)


async def running_in(tx: Tx, channel: int) -> int | None:
    """Return the channel's race, unless it is still waiting for its start."""
    race = await stored.shared_in(tx, channel)
    return race if race and not await deadlines.of(tx, Subject.RACE_START, race) else None


async def stop(tx: Tx, admin: Caller) -> None:
    if not await close_channel(tx, admin.location.channel):
        raise NoRace
    await outbox.log(tx, Logged(admin.player, "race_stopped", None, admin.location.channel))


async def close_channel(tx: Tx, channel: int) -> bool:
    """Stop the channel's race or the wait for its next, and return whether there was either."""
    waiting = await _stop_waiting(tx, channel)
    if game_id := await stored.shared_in(tx, channel):
        await moves.impose(tx, game_id, Pass.STOP)
    return bool(waiting or game_id)


async def player_gone(tx: Tx, player: int) -> None:
    """Keep the limits of a player who deletes their data, so that deleting resets none."""
    for game_id, terms in await stored.open_terms(tx, RaceTerms):
        if (ready := await ready_at(tx, game_id, terms, player)) > tx.now:
            await holds.put(tx, player, Hold.COOLDOWN, game_id, ready)
        if terms.guesses and await stored.last_move_at(tx, game_id, player):
            ends = (await dealing.clock(tx, game_id)).due[Pass.TIME_UP]
            await holds.put(tx, player, Hold.GUESSED, game_id, ends + HOLD_SECONDS)


async def replace_open(tx: Tx) -> None:
    """Arrange for a new race to follow each open one that repeats, or whose start is yet to come.

    Call this just before stopping them. Any other race may already have been won, so it is
    not run again.
    """
    for game_id, terms in await stored.open_terms(tx, RaceTerms):
        if terms.repeat or (terms.starts_at or 0) > tx.now:
            channel = (await dealing.load(tx, game_id)).channel
            await deadlines.put(tx, Subject.RACE_AGAIN, channel, str(game_id), tx.now, pauses=False)


async def again(tx: Tx, channel: int) -> None:
    """Start the next race of a channel that is waiting for one."""
    for previous in await deadlines.of(tx, Subject.RACE_AGAIN, channel):
        await deadlines.clear(tx, Subject.RACE_AGAIN, channel)
        last = await dealing.load(tx, int(previous))
        if isinstance(last.terms, RaceTerms):
            terms = replace(last.terms, stopped_for=None)
            opened = await _open(tx, channel, last.game.rules, terms)
            if not last.game.board.guesses:  # Reuse the message of a race that nobody played.
                await posts.hand_over(tx, RacePost(last.id), RacePost(opened))


async def _stop_waiting(tx: Tx, channel: int) -> bool:
    """Cancel the wait for the next race, and return whether there was one."""
    waiting = await deadlines.of(tx, Subject.RACE_AGAIN, channel)
    await deadlines.clear(tx, Subject.RACE_AGAIN, channel)
    return bool(waiting)


async def _open(tx: Tx, channel: int, rules: Rules, terms: RaceTerms) -> int:
    clock = Clock({}) if terms.starts_at else _first_clock(rules, terms, tx.now)
    (saved,) = await dealing.deal_to(tx, [EVERYONE], channel, rules, terms, clock)
    if terms.starts_at:
        await deadlines.put(
            tx, Subject.RACE_START, saved.id, "start", terms.starts_at, pauses=False
        )
    await posts.show(tx, channel, RacePost(saved.id))
    return saved.id


def _first_clock(rules: Rules, terms: RaceTerms, now: int) -> Clock:
    clue = next_clue(Board(rules), terms, now + terms.clue_seconds)
    return Clock({Pass.TIME_UP: now + terms.seconds, **({} if terms.waits else clue.due)})


def _checked(options: Options, now: int) -> Options:
    """Refuse options that are not allowed, and tidy the rest."""
    if options.prize > MAX_AMOUNT:
        raise OutOfBounds("prize", 0, MAX_AMOUNT)
    title = options.title and " ".join(options.title.split())
    if title is not None and (is_blank(title) or len(title) > MAX_TITLE):
        raise BadTitle(MAX_TITLE)
    if options.is_giveaway and options.repeat:
        raise ConflictingOptions("title" if title else "winners", "repeat")
    is_later = (options.starts_at or 0) > now
    return replace(options, title=title, starts_at=options.starts_at if is_later else None)


def _terms(options: Options, rules: Rules, timer: Timer | None) -> RaceTerms:
    """Work out how long the race lasts and when its clues come.

    A crowd has no turns to time, so the channel's timer gives the defaults for these two instead.
    A giveaway ignores it, or a timer that is meant for short games would end it in minutes.
    """
    per_guess, per_game = (None, None)
    if timer and not options.is_giveaway:
        per_guess, per_game = timer.per_guess, timer.per_game
    seconds = (options.minutes or 0) * 60 or per_game or MAX_MINUTES * 60
    is_paced = options.is_giveaway or options.minutes is not None
    if options.clue_minutes is not None:
        clue_seconds = options.clue_minutes * 60
    else:
        clue_seconds = per_guess or (_paced(rules, seconds) if is_paced else DEFAULT_CLUE_SECONDS)
    return RaceTerms(
        **asdict(options), seconds=seconds, clue_seconds=clue_seconds, crowd_clues=not is_paced
    )


def _paced(rules: Rules, seconds: int) -> int:
    """Return the time between clues that spreads them evenly over the race."""
    clues = ((rules.span.size - 1) // (SMALLEST_RANGE_FOR_A_CLUE - 1)).bit_length()
    return max(MIN_PACED_CLUE_SECONDS, seconds // (clues + 1))


@dataclass
class RaceRunning(Refusal):
    channel: int


@dataclass
class BadTitle(Refusal):
    longest: int


class NoRace(Refusal):
    pass
