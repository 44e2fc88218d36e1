"""Sums as members type them, which may carry the server's own name or emoji for its currency."""

from hunch.services.core.parsing.numbers import Amount, parse_amount, parse_coins
from hunch.services.core.parsing.vocabulary import ENGLISH, Vocabulary
from hunch.services.economy import wallet
from hunch_cogs.core.inputs.typed import vocabulary_of
from hunch_cogs.core.request import Request


async def amount(request: Request, typed: str) -> Amount:
    """Read a number of coins, a share of the balance, or the most that is allowed."""
    return parse_amount(typed, *await _words(request, typed))


async def coins(request: Request, typed: str) -> int:
    return parse_coins(typed, *await _words(request, typed))


async def _words(request: Request, typed: str) -> tuple[tuple[str, ...], Vocabulary]:
    if typed.isdigit():
        return (), ENGLISH
    currency = await request.read(wallet.currency)
    return (currency.name, currency.emoji), await vocabulary_of(request)
