"""Staked games: a quote, the solver's price for it, and the game once the player accepts."""

import hashlib
from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.rules import Rules
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.core.parsing.numbers import Amount
from hunch.services.economy import escrow, limits, wallet
from hunch.services.economy.refusals import OfferChanged
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes.solo import Choice
from hunch.services.games.modes.staked import StakedTerms
from hunch.services.servers import play_channels
from hunch.services.solo import free
from hunch.services.solo.free import Started
from hunch.services.solo.refusals import FinishFirst, NoStakeOffered
from hunch.solver.pricing import NoOffer, Offer, price
from hunch.store.economy.ledger import Account, AccountKind, Reason
from hunch.store.economy.settings import Currency


@dataclass(frozen=True, slots=True)
class Quote:
    """Everything that the price of a stake depends on."""

    choice: Choice
    difficulty: str
    rules: Rules
    stake: int
    edge: float
    currency: Currency


@dataclass(frozen=True, slots=True)
class Priced:
    quote: Quote
    offer: Offer

    @property
    def rules(self) -> Rules:
        return replace(self.quote.rules, attempts=self.offer.attempts)

    @property
    def fingerprint(self) -> str:
        """Hash the terms for the button, so that a player can accept only what they saw."""
        shown = f"{self.rules.to_json()}{self.quote.stake}{self.offer.payouts}"
        return hashlib.sha256(shown.encode()).hexdigest()[:12]


async def quote(tx: Tx, caller: Caller, choice: Choice, amount: Amount) -> Quote:
    """Check that the player may place this stake here and now. No coins move."""
    settings = await limits.require_stakes_on(tx)
    await limits.require_unbarred(tx, caller.player)
    await limits.require_may_risk(tx, caller.player, 0)
    await play_channels.require_allowed(tx, caller.location)
    if any(game.mode in free.MODES for game in await moves.open_games(tx, caller)):
        raise FinishFirst
    most = await limits.most_to_risk(tx, caller.player)
    stake = (
        amount
        if isinstance(amount, int)
        else await wallet.affordable(tx, caller.player, amount, most)
    )
    limits.require_within_stake_limits(settings, stake)
    await wallet.affordable(tx, caller.player, stake)
    await limits.require_may_risk(tx, caller.player, stake)
    setup = await free.setup(tx, caller, choice)
    difficulty, edge = setup.channel.difficulty.name, settings.edge_percent / 100
    return Quote(choice, difficulty, setup.rules, stake, edge, settings.currency)


def priced(asked: Quote) -> Priced:
    """Work out the payouts. This is too slow for a transaction, so run it in a worker."""
    offer = price(asked.rules, asked.stake, asked.edge)
    if isinstance(offer, NoOffer):
        raise NoStakeOffered(offer.best_return, asked.rules.kind)
    return Priced(asked, offer)


async def accept(tx: Tx, caller: Caller, deal: Priced) -> Started:
    if open_game := await free.resume(tx, caller):
        return open_game
    stake, payouts = deal.quote.stake, deal.offer.payouts
    if await quote(tx, caller, deal.quote.choice, stake) != deal.quote:
        raise OfferChanged
    await wallet.require_room(tx, caller.player, payouts[0] - stake)
    today = await calendar.today(tx)
    terms = StakedTerms(difficulty=deal.quote.difficulty, stake=stake, payouts=payouts, day=today)
    saved = await dealing.deal(tx, caller, deal.rules, terms)
    held = Account(AccountKind.STAKE, saved.id)
    await escrow.hold(tx, held, caller.player, stake, Reason.STAKE, str(saved.id))
    await limits.count_loss(tx, caller.player, stake)
    return Started(await views.view(tx, saved, caller.location), resumed=False)
