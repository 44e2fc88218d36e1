"""Read a message in a race's channel as a guess."""

from hunch.database.base import Tx
from hunch.engine.board import Row
from hunch.services.core.backend import Caller
from hunch.services.core.parsing.guesses import without_emoji
from hunch.services.core.parsing.numbers import parse_number
from hunch.services.core.parsing.vocabulary import ENGLISH, Vocabulary
from hunch.services.core.refusals import BadNumber, NumberFault
from hunch.services.games import moves
from hunch.services.games.views import Finished
from hunch.store.games import games as stored

_NEARLY_A_NUMBER = (NumberFault.AMBIGUOUS, NumberFault.FRACTION, NumberFault.NEGATIVE)


def number_in(
    text: str, vocabulary: Vocabulary = ENGLISH, *, to_the_bot: bool
) -> int | NumberFault | None:
    """Return the number that `text` is, or why it is unclear, or None if the text is chat.

    Emoji are ignored. Between people `one`, `5m` and `+1` are chat, so only digits count unless the
    bot is spoken to.
    """
    words = without_emoji(text)
    if not to_the_bot and any(char.isalpha() or char in "+-" for char in words):
        return None
    try:
        return parse_number(words, vocabulary)
    except BadNumber as bad:
        return bad.fault if bad.fault in _NEARLY_A_NUMBER else None


async def race_here(tx: Tx, caller: Caller) -> int | None:
    return await stored.shared_in(tx, caller.place.channel)


async def guess(tx: Tx, caller: Caller, race: int, number: int) -> Row | None:
    """Make the guess, and return its row, or None if the race ended first."""
    if not await stored.is_open(tx, race):
        return None
    view = await moves.make(tx, caller, number, race)
    if isinstance(view, Finished):
        return view.game.board.rows[-1] if view.game.moves[-1] == number else None
    return view.board.rows[-1]
