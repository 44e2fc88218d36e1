"""Read a message in a race's channel as a guess."""

from hunch.database.base import Tx
from hunch.engine.board import Row
from hunch.services.core.backend import Caller
from hunch.services.core.parsing.guesses import TypedGuess, without_emoji
from hunch.services.core.parsing.vocabulary import ENGLISH, Vocabulary
from hunch.services.core.refusals import BadNumber, NumberFault, Refusal
from hunch.services.games import moves
from hunch.services.games.views import Finished
from hunch.services.races import racing
from hunch.store.games import games as stored

_NEARLY_A_NUMBER = (NumberFault.AMBIGUOUS, NumberFault.FRACTION, NumberFault.NEGATIVE)


def guess_in(text: str, vocabulary: Vocabulary = ENGLISH, *, to_the_bot: bool) -> TypedGuess | None:
    """Read a message that is a guess in some kind of game, or nearly one. Return None for chat.

    Emoji are ignored. Between people `one`, `5m` and `+1` are chat, so only digits count unless the
    bot is spoken to.
    """
    words = without_emoji(text)
    if not to_the_bot and any(char.isalpha() or char in "+-" for char in words):
        return None
    typed = TypedGuess.of(words, vocabulary, alone=True)
    return typed if any(map(_is_meant, typed.readings.values())) else None


def _is_meant(reading: int | Refusal) -> bool:
    is_near = isinstance(reading, BadNumber) and reading.fault in _NEARLY_A_NUMBER
    return is_near or isinstance(reading, int)


async def race_here(tx: Tx, caller: Caller) -> int | None:
    return await racing.running_in(tx, caller.location.channel)


async def guess(tx: Tx, caller: Caller, race: int, typed: TypedGuess) -> Row | None:
    """Make the guess, and return its row, or None if the race ended first."""
    if not await stored.is_open(tx, race):
        return None
    view = await moves.make(tx, caller, typed, race)
    if not isinstance(view, Finished):
        return view.board.rows[-1]
    game = view.game
    return game.board.rows[-1] if game.moves[-1] == typed.readings[game.rules.kind] else None
