"""Staked games: a quote, the solver's price for it, and the game once the player accepts."""

import hashlib
from dataclasses import dataclass, replace

from hunch.engine.rules import Rules
from hunch.services import calendar, care, coins, escrow, games, moves, server, solo
from hunch.services.backend import Caller
from hunch.services.modes.staked import Staked
from hunch.services.numbers import Amount
from hunch.services.refusals import (
    FinishFirst,
    NoStakeOffered,
    OfferChanged,
)
from hunch.services.solo import Choice, Started
from hunch.solver.pricing import NoOffer, Offer, price
from hunch.store.database import Tx
from hunch.store.economy import Currency
from hunch.store.ledger import Account, Kind, Reason


@dataclass(frozen=True, slots=True)
class Quote:
    """All that a price depends on."""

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
        """Goes in the button, so that nobody accepts other terms than those they were shown."""
        shown = f"{self.rules.to_json()}{self.quote.stake}{self.offer.payouts}"
        return hashlib.sha256(shown.encode()).hexdigest()[:12]


async def quote(tx: Tx, caller: Caller, choice: Choice, amount: Amount) -> Quote:
    """Check that the player may place this stake here and now. No coins move."""
    settings = await care.require_stakes_on(tx)
    await care.require_unbarred(tx, caller.player)
    await care.require_may_risk(tx, caller.player, 0)
    await server.require_allowed(tx, caller.place)
    if any(game.mode in solo.MODES for game in await moves.open_games(tx, caller)):
        raise FinishFirst
    stake = amount if isinstance(amount, int) else await coins.affordable(tx, caller.player, amount)
    care.require_within_stake_limits(settings, stake)
    await coins.affordable(tx, caller.player, stake)
    await care.require_may_risk(tx, caller.player, stake)
    setup = await solo.setup(tx, caller, choice)
    difficulty, edge = setup.channel.difficulty.name, settings.edge_percent / 100
    return Quote(choice, difficulty, setup.rules, stake, edge, settings.currency)


def priced(asked: Quote) -> Priced:
    """Too slow for a transaction: this runs in a worker."""
    offer = price(asked.rules, asked.stake, asked.edge)
    if isinstance(offer, NoOffer):
        raise NoStakeOffered(offer.best_return)
    return Priced(asked, offer)


async def accept(tx: Tx, caller: Caller, deal: Priced) -> Started:
    if open_game := await solo.bring_back(tx, caller):
        return open_game
    stake, payouts = deal.quote.stake, deal.offer.payouts
    if await quote(tx, caller, deal.quote.choice, stake) != deal.quote:
        raise OfferChanged
    await coins.require_room(tx, caller.player, payouts[0] - stake)
    terms = {
        "difficulty": deal.quote.difficulty,
        "stake": stake,
        "payouts": list(payouts),
        "day": (await calendar.today(tx)).isoformat(),
    }
    saved = await games.deal(tx, caller, Staked.name, deal.rules, terms)
    held = Account(Kind.STAKE, saved.id)
    await escrow.hold(tx, held, caller.player, stake, Reason.STAKE, str(saved.id))
    await care.count_loss(tx, caller.player, stake)
    return Started(await games.view(tx, saved, caller.place), resumed=False)
