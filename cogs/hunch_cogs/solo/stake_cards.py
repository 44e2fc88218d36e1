"""The terms of a stake, shown before any coins move."""

from dataclasses import astuple

from hunch.engine.game import Ending
from hunch.services.games.modes.staked import StakedTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.solo.stakes import Priced
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.modes import ModeCards

CHANGED = "The terms have changed since you last saw them. These are the new ones."


def offer_card(deal: Priced, notice: str | None = None) -> Card:
    quote, offer, rules = deal.quote, deal.offer, deal.rules
    width = max(len(f"{offer.payouts[0]:,}"), len("Pays"))
    table = (
        f"{attempt:>3}  {payout:>{width},}  {chance:>6.1%}"
        for attempt, (payout, chance) in enumerate(
            zip(offer.payouts, offer.by_attempt, strict=True), 1
        )
    )
    low, high = map(words.percent, offer.interval)
    method = "" if offer.exact else f" (simulated: {low}–{high})"
    accept = actions.AcceptStake(quote.stake, deal.fingerprint, *astuple(quote.choice))
    return card(
        words.lines(
            notice,
            f"## Stake {words.money(quote.stake, quote.currency)}?",
            f"Find a number in **{words.span(rules.span)}** within"
            f" **{words.count(rules.attempts, 'attempt')}**.",
            words.small(f"A free game would have {quote.rules.attempts}.")
            if rules.attempts < quote.rules.attempts
            else None,
            twists.explained(rules),
        ),
        words.lines("```", f"Try  {'Pays':>{width}}  Chance", *table, "```"),
        f"The best known play wins **{words.percent(offer.win)}** of games{method}, and gets back"
        f" **{words.percent(offer.best_return)}** of its stakes on average. No strategy gets back"
        f" more than {words.percent(offer.ceiling_return)}.",
        [Button(f"Stake {quote.stake:,}", accept, primary=True), home_button()],
        words.small(
            "Nothing moves until you press. Losing, giving up or idling forfeits the stake."
            " `/limits` sets your own limits."
        ),
    )


class StakedCards(ModeCards[StakedTerms]):
    terms = StakedTerms

    def label(self, heading: Heading[StakedTerms]) -> str:
        return f"{heading.terms.difficulty.capitalize()} · stake {heading.terms.stake:,}"

    def at_stake(self, view: InPlay[StakedTerms]) -> str:
        payout = view.heading.terms.payouts[len(view.board.rows)]
        return f"A hit now pays {words.money(payout, view.heading.currency)}."

    def earnings(self, view: Finished[StakedTerms]) -> str:
        back = words.money(view.reward.coins, view.heading.currency)
        if view.game.ending is Ending.STOPPED:
            return f"The stake is refunded: {back}."
        return f"Paid **{back}**" if view.game.board.won else "The stake is lost."

    def next_steps(self, view: Finished[StakedTerms]) -> list[Button]:
        # Never another stake: no card invites a player to win a loss back.
        return [Button("Play for free", actions.Play(), primary=True)]
