"""Store the games in which the bot guesses, and the numbers that a server's members pick."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.board import Hint
from hunch.engine.span import Span
from hunch.store.core import stored_json

PICKS_REMEMBERED = 2_000
"""A number is forgotten once a server has had this many picks of others since."""

Answers = tuple[tuple[int, Hint], ...]


@dataclass(frozen=True, slots=True)
class ReverseGame:
    id: int
    span: Span
    max_lies: int
    answers: Answers
    guess: int


async def load(tx: Tx, player: int) -> ReverseGame | None:
    row = await tx.one(
        """SELECT id, low, high, max_lies, answers, guess FROM reverse_game
           WHERE guild_id = $1 AND player_id = $2""",
        tx.guild,
        player,
    )
    if row is None:
        return None
    game_id, low, high, max_lies, answers, guess = row
    given = stored_json.read(Answers, answers)
    return ReverseGame(game_id, Span(low, high), max_lies, given, guess)


async def save(tx: Tx, player: int, game: ReverseGame) -> None:
    """Store the player's game, in place of any earlier one."""
    await remove(tx, player)
    await tx.run(
        "INSERT INTO reverse_game VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        *(tx.guild, player, game.id, game.span.low, game.span.high, game.max_lies),
        *(stored_json.write(game.answers, Answers), game.guess),
    )


async def remove(tx: Tx, player: int) -> None:
    await tx.run(
        "DELETE FROM reverse_game WHERE guild_id = $1 AND player_id = $2", tx.guild, player
    )


async def count_pick(tx: Tx, span: Span, number: int) -> None:
    latest = 1 + await tx.number("SELECT max(latest) FROM pick WHERE guild_id = $1", tx.guild)
    await tx.run(
        """INSERT INTO pick VALUES ($1, $2, $3, $4, 1, $5) ON CONFLICT (guild_id, low, high, number)
           DO UPDATE SET times = pick.times + 1, latest = $5""",
        *(tx.guild, span.low, span.high, number, latest),
    )
    sql = "DELETE FROM pick WHERE guild_id = $1 AND latest <= $2"
    await tx.run(sql, tx.guild, latest - PICKS_REMEMBERED)


async def picks(tx: Tx, span: Span, limit: int) -> dict[int, int]:
    """List the numbers most often picked from this range, with their counts."""
    rows = await tx.all(
        """SELECT number, times FROM pick WHERE guild_id = $1 AND low = $2 AND high = $3
           ORDER BY times DESC, number LIMIT $4""",
        *(tx.guild, span.low, span.high, limit),
    )
    return dict(rows)
