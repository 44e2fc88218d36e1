"""Running a duel once it is offered: its rounds, its end, and what follows from that."""

from dataclasses import dataclass, replace

from hunch.competition.duel import is_decided, leader, round_winner
from hunch.competition.rating import Skill, after_duel
from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Ending, Pass
from hunch.services.core import outbox, posts
from hunch.services.core.calendar import DAY
from hunch.services.core.outbox import Note
from hunch.services.core.posts import Post
from hunch.services.duels import stages, wagers
from hunch.services.duels.stages import DuelEvent
from hunch.services.games import dealing, efforts, moves
from hunch.services.games.modes.base import awaits_start
from hunch.services.games.modes.duel import WALK_AWAY_SECONDS, DuelTerms
from hunch.services.scores import achievements, leaderboards
from hunch.services.scores.achievements import Achievement
from hunch.solver.modes.opponents import Strength
from hunch.store import duels
from hunch.store.core import deadlines, unranked
from hunch.store.core.deadlines import Subject
from hunch.store.duels import THE_BOT, Duel, Round, Stage
from hunch.store.games.games import SavedGame

RATED_DUELS_PER_PAIR = 3
RATED_WINDOW_DAYS = 30


@dataclass(frozen=True)
class DuelPost(Post, kind="duel"):
    duel: int

    async def not_shared(self, tx: Tx) -> None:
        if (duel := await duels.load(tx, self.duel)) and duel.stage is Stage.OFFERED:
            await close(tx, duel, DuelEvent.WITHDRAW)

    async def out_of_reach(self, tx: Tx) -> None:
        if await posts.missed_its_call(tx, self):
            await self._allow_to_start(tx, is_unseen=True)

    async def back_in_view(self, tx: Tx, *, missed_its_call: bool) -> None:
        if missed_its_call:
            await self._allow_to_start(tx, is_unseen=False)

    async def _allow_to_start(self, tx: Tx, *, is_unseen: bool) -> None:
        duel = await duels.load(tx, self.duel)
        if duel and duel.stage is Stage.PLAYING:
            clock = _clock_to_start(tx, duel, is_unseen=is_unseen)
            for saved in [await dealing.load(tx, game) for game in duel.rounds[-1].games]:
                if saved.game.ending is None and awaits_start(saved.terms):
                    await dealing.set_clock(tx, saved.id, clock)


@dataclass(frozen=True)
class BotToPlay(Note, kind="BotToPlay"):
    game: int
    strength: Strength


async def start_round(tx: Tx, duel: Duel, event: DuelEvent) -> Duel:
    duel = stages.after(duel, event)
    terms = DuelTerms(duel=duel.id, round=len(duel.rounds) + 1, best_of=duel.best_of)
    is_unseen = await posts.is_out_of_reach(tx, DuelPost(duel.id))
    clock = _clock_to_start(tx, duel, is_unseen=is_unseen)
    dealt = await dealing.deal_to(tx, duel.players, duel.channel, duel.rules, terms, clock)
    duel = replace(duel, rounds=(*duel.rounds, Round(tuple(saved.id for saved in dealt))))
    if duel.strength is not None:
        await outbox.send(tx, THE_BOT, BotToPlay(dealt[1].id, duel.strength))
    await publish(tx, duel, calls=True)
    return duel


async def publish(tx: Tx, duel: Duel, *, calls: bool = False) -> None:
    """Store the duel. If it `calls` members, its card is posted anew, which mentions them."""
    await duels.save(tx, duel)
    if calls:
        show = posts.show if duel.strength is None else posts.ensure_shown
        await show(tx, duel.channel, DuelPost(duel.id))


async def time_passed(tx: Tx, duel_id: int) -> None:
    due = await deadlines.of(tx, Subject.DUEL, duel_id)
    if (duel := await duels.load(tx, duel_id)) is None or not due:
        return
    await deadlines.clear(tx, Subject.DUEL, duel_id)
    if duel.stage is Stage.OFFERED:
        await close(tx, duel, DuelEvent.LAPSE)
    elif duel.stage is Stage.PLAYING:
        await _judge(tx, duel)


async def close(tx: Tx, duel: Duel, event: DuelEvent, winner: int | None = None) -> None:
    duel = replace(stages.after(duel, event), winner=winner)
    if duel.rounds:
        await moves.end_if_open(tx, duel.rounds[-1].games, Pass.STOP)
    await deadlines.clear(tx, Subject.DUEL, duel.id)
    await wagers.settle(tx, duel)
    if duel.stage is Stage.FINISHED and duel.strength is None:
        duel = await _rate(tx, duel)
    if duel.strength == Strength.HARD and winner == 0 and not duel.forfeit:
        await achievements.earn(tx, duel.players[0], Achievement.GIANT_KILLER)
    await publish(tx, duel, calls=duel.stage is Stage.FINISHED)


async def forfeit(tx: Tx, duel: Duel, side: int) -> None:
    await close(tx, replace(duel, forfeit=True), DuelEvent.DECIDE, 1 - side)


async def has_a_side(tx: Tx, saved: SavedGame, player: int) -> bool:
    """Return whether the game belongs to a duel that the player is in."""
    duel = await duels.load(tx, saved.terms.duel) if isinstance(saved.terms, DuelTerms) else None
    return duel is not None and player in duel.players


async def player_gone(tx: Tx, player: int) -> None:
    for duel in await duels.unfinished(tx, player):
        if duel.stage is Stage.OFFERED:
            await close(tx, duel, DuelEvent.WITHDRAW)
        else:
            await forfeit(tx, duel, duel.players.index(player))


async def call_off_all(tx: Tx) -> None:
    for duel in await duels.all_unfinished(tx):
        await close(tx, duel, DuelEvent.CALL_OFF)


def _clock_to_start(tx: Tx, duel: Duel, *, is_unseen: bool) -> Clock:
    """Return a side's time to open its board. A round that it cannot be told of waits a day."""
    seconds = duel.hours * 3_600 or WALK_AWAY_SECONDS
    return Clock({Pass.EXPIRE: tx.now + (max(seconds, DAY) if is_unseen else seconds)})


async def _round_is_unseen(tx: Tx, duel: Duel) -> bool:
    # A round against the bot calls nobody, so only an edit of the card shows it.
    is_unseen = posts.is_out_of_reach if duel.strength else posts.missed_its_call
    return await is_unseen(tx, DuelPost(duel.id))


async def _judge(tx: Tx, duel: Duel) -> None:
    current = duel.rounds[-1]
    played = [await dealing.load(tx, game_id) for game_id in current.games]
    endings = [saved.game.ending for saved in played]
    if Ending.STOPPED in endings or endings == [Ending.EXPIRED] * 2:
        return await close(tx, duel, DuelEvent.CALL_OFF)
    if None in endings:  # Wait even if one side gave up, to see whether the other side turns up.
        return None
    if Ending.EXPIRED in endings:
        side = endings.index(Ending.EXPIRED)
        if awaits_start(played[side].terms) and await _round_is_unseen(tx, duel):
            return await close(tx, duel, DuelEvent.CALL_OFF)
        return await forfeit(tx, duel, side)

    scored = await efforts.are_scored(tx, current.games)
    made = [await efforts.of(tx, saved) for saved in played]
    if duel.strength:  # The bot answers at once, so against it time decides nothing.
        made = [replace(effort, seconds=0) for effort in made]
    if not scored and efforts.are_level(made):
        return await deadlines.put(tx, Subject.DUEL, duel.id, "judge", tx.now + 1, pauses=False)

    winner, margin = round_winner(*made) or (None, None)
    attempts = tuple(effort.attempts if effort.found else None for effort in made)
    decided = Round(current.games, True, winner, margin, attempts)
    duel = replace(duel, rounds=(*duel.rounds[:-1], decided))
    winners = [each.winner for each in duel.rounds]
    if is_decided(winners, duel.best_of):
        return await close(tx, duel, DuelEvent.DECIDE, leader(winners))
    await start_round(tx, duel, DuelEvent.NEXT_ROUND)
    return None


async def _rate(tx: Tx, duel: Duel) -> Duel:
    if any([await unranked.has(tx, player) for player in duel.players]):
        return replace(duel, unranked=True)
    since = tx.now - RATED_WINDOW_DAYS * DAY
    if await duels.rated_between(tx, duel.players, since) >= RATED_DUELS_PER_PAIR:
        return duel
    first, second = [Skill(*await duels.skill(tx, player)) for player in duel.players]
    after = after_duel((first, second), duel.winner)
    ratings = []
    for player, old, new in zip(duel.players, (first, second), after, strict=True):
        await duels.save_skill(tx, player, new.mu, new.sigma)
        await leaderboards.record_rating(tx, player, new.rating)
        ratings.append((old.rating, new.rating))
    return replace(duel, rated_at=tx.now, ratings=tuple(ratings))
