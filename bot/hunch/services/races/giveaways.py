"""Check a finished giveaway's order, and pass over one of its winners."""

from dataclasses import dataclass, replace
from typing import cast

from hunch.competition.race import nearest_first
from hunch.database.base import Tx
from hunch.services.core import outbox, posts
from hunch.services.core.backend import Caller, Location
from hunch.services.core.outbox import Logged
from hunch.services.core.refusals import Refusal
from hunch.services.games import dealing, giveaway_places, views
from hunch.services.games.giveaway_places import WinnersPost
from hunch.services.games.race_terms import Options, RaceTerms
from hunch.services.games.views import Finished
from hunch.services.races import racing
from hunch.services.scores.roles import RevokeRole
from hunch.store.economy import ledger
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.ledger import MINT, Reason, wallet_of
from hunch.store.economy.settings import Currency
from hunch.store.games import games, racers
from hunch.store.games.games import SavedGame
from hunch.store.games.racers import Racer, Win

MAX_RECENT_WINS = 25


@dataclass(frozen=True, slots=True)
class Entry:
    """One guess, in the order of a giveaway."""

    move: int
    """Its number among the record's moves, counting from 1."""
    guess: int
    entrant: int | None
    """Players are numbered by their first guess. An erased member has no number."""


@dataclass(frozen=True, slots=True)
class Order:
    view: Finished[RaceTerms]
    entries: list[Entry]


@dataclass(frozen=True, slots=True)
class PassedOver:
    game: int
    loser: Racer
    heir: int | None
    taken: int
    """The coins that came back, which are fewer than the prize if some were spent."""
    currency: Currency


@dataclass(frozen=True, slots=True)
class Overview:
    channel_has_race: bool
    recent_wins: list[Win]


async def start_in(tx: Tx, admin: Caller, channel: int, options: Options) -> racing.Started:
    return await racing.start(tx, replace(admin, location=Location(channel)), options)


async def finished(tx: Tx, game_id: int) -> Finished[RaceTerms]:
    return cast(Finished[RaceTerms], await views.view(tx, await _finished(tx, game_id)))


async def order(tx: Tx, caller: Caller, game_id: int) -> Order:
    saved = await _finished(tx, game_id)
    players = dict.fromkeys(filter(None, saved.movers))
    numbers: dict[int | None, int] = {player: at for at, player in enumerate(players, 1)}
    rows = saved.game.board.rows
    return Order(
        await finished(tx, game_id),
        [
            Entry(row + 1, rows[row].guess or 0, numbers.get(saved.movers[row]))
            for row in nearest_first(saved.game)
        ],
    )


async def overview(tx: Tx, admin: Caller, channel: int | None) -> Overview:
    has_race = channel is not None and await games.shared_in(tx, channel) is not None
    return Overview(has_race, await racers.recent_wins(tx, MAX_RECENT_WINS))


async def pass_over(
    tx: Tx, admin: Caller, player: int, game_id: int | None, why: str
) -> PassedOver:
    """Take a winner's place and prize away. Those below move up, and the next player wins."""
    game_id = game_id or await racers.last_win(tx, player)
    placed = [racer for racer in await racers.of(tx, game_id) if racer.place]
    if (loser := next((racer for racer in placed if racer.player == player), None)) is None:
        raise NotAWinner(player, game_id or None)
    saved, below = await _finished(tx, game_id), placed[placed.index(loser) + 1 :]
    await racers.save(tx, game_id, replace(loser, place=None, passed_over=True))
    for racer in below:
        await racers.save(tx, game_id, replace(racer, place=(racer.place or 0) - 1))
    heirs = await giveaway_places.fill(tx, saved, [placed[-1].place or 0])
    if admin.player in (*heirs, *(racer.player for racer in below)):
        raise OwnGain
    if taken := min(loser.coins, await ledger.balance(tx, wallet_of(player))):
        await ledger.transfer(
            tx, admin.interaction, wallet_of(player), MINT, taken, Reason.TAKE, admin.player, why
        )
    if saved.terms.winner_role is not None:
        await outbox.send(tx, player, RevokeRole(player, saved.terms.winner_role))
    if heirs:
        await posts.show(tx, saved.channel, WinnersPost(game_id))
    await outbox.log(tx, Logged(admin.player, "passed_over", [player, why, game_id]))
    currency = (await economy_settings.get(tx)).currency
    return PassedOver(game_id, loser, next(iter(heirs), None), taken, currency)


async def _finished(tx: Tx, game_id: int) -> SavedGame[RaceTerms]:
    saved = await dealing.load(tx, game_id)
    if not (isinstance(saved.terms, RaceTerms) and saved.terms.is_giveaway and saved.game.ending):
        raise NoFinishedGiveaway(game_id)
    return cast(SavedGame[RaceTerms], saved)


@dataclass
class NoFinishedGiveaway(Refusal):
    game: int


@dataclass
class NotAWinner(Refusal):
    player: int
    game: int | None


class OwnGain(Refusal):
    """An admin cannot pass over a winner if they would move up themselves."""
