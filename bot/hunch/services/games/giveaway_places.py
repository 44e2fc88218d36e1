"""Give a giveaway's places to its finder and then to the nearest guesses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hunch.competition.race import nearest_first
from hunch.database.base import Tx
from hunch.services.core.posts import Post
from hunch.services.economy import limits
from hunch.services.games import race_results
from hunch.services.games.race_terms import RaceTerms
from hunch.services.scores import roles as won_roles
from hunch.store.core import unranked
from hunch.store.games import racers
from hunch.store.games.games import SavedGame
from hunch.store.games.racers import Racer


@dataclass(frozen=True)
class WinnersPost(Post, kind="winners"):
    game: int


async def fill(tx: Tx, saved: SavedGame[RaceTerms], places: Sequence[int]) -> list[int]:
    """Give each of these places to the next player in the order, and return those players.

    Whoever has had a place already is skipped, and so is an unranked, barred or erased member.
    """
    seen = {racer.player for racer in await racers.of(tx, saved.id)}
    placed: list[int] = []
    for row in nearest_first(saved.game):
        if len(placed) == len(places):
            break
        if (player := saved.movers[row]) is None or player in seen:
            continue
        seen.add(player)
        if not (await unranked.has(tx, player) or await limits.is_barred(tx, player)):
            await _award(tx, saved, Racer(player, place=places[len(placed)], move=row + 1))
            placed.append(player)
    return placed


async def _award(tx: Tx, saved: SavedGame[RaceTerms], winner: Racer) -> None:
    terms, board = saved.terms, saved.game.board
    paid = await race_results.pay_whole(tx, saved.id, winner.player, terms.prize, winner.move or 0)
    found = board.won and winner.move == len(board.rows)
    await racers.save(tx, saved.id, replace(winner, found=found, coins=paid))
    if terms.winner_role is not None:
        await won_roles.award(tx, winner.player, terms.winner_role, saved.channel)
