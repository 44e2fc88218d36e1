"""The terms of a stake, shown before any coins move."""

from dataclasses import astuple

from discord import ui

from hunch.engine.game import Ending
from hunch.services.games.modes.staked import StakedTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.solo.stakes import Priced
from hunch_cogs.solo.actions import AcceptStake, OfferStake
from hunch_cogs.ui import actions, names, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.modal import number_modal
from hunch_cogs.ui.translation import Message, _, ngettext, number, pgettext

CHANGED = Message("The terms have changed since you last saw them. These are the new ones.")


def stake_modal() -> ui.Modal:
    hint = _("You see the odds before anything is staked.")
    return number_modal(pgettext("title", "Stake"), OfferStake(), _("How much?"), hint)


def offer_card(deal: Priced, notice: str | None = None) -> Card:
    quote, rules = deal.quote, deal.rules
    accept = AcceptStake(quote.stake, deal.fingerprint, *astuple(quote.choice))
    # Translators: the value is a number of attempts, which the line above speaks of.
    if_free = ngettext(
        "A free game would have {n}.", "A free game would have {n}.", quote.rules.attempts
    )
    return card(
        words.lines(
            notice,
            "## " + _("Stake {money}?", money=words.money(quote.stake, quote.currency)),
            ngettext(
                "Find a number in **{range}** within **{n} attempt**.",
                "Find a number in **{range}** within **{n} attempts**.",
                rules.attempts,
                range=words.span(rules.span),
            ),
            words.small(if_free) if rules.attempts < quote.rules.attempts else None,
            twists.explained(rules),
        ),
        _payouts(deal),
        _returns(deal),
        [
            Button(pgettext("button", "Stake {amount}", amount=quote.stake), accept, primary=True),
            home_button(),
        ],
        words.small(
            _(
                "Nothing moves until you press. Losing, giving up or idling forfeits the stake."
                " `/limits` sets your own limits."
            )
        ),
    )


def _payouts(deal: Priced) -> str:
    headings = (
        pgettext("narrow column: which attempt", "Try"),
        pgettext("narrow column", "Pays"),
        pgettext("narrow column", "Chance"),
    )
    figures = enumerate(zip(deal.offer.payouts, deal.offer.by_attempt, strict=True), 1)
    rows = [
        headings,
        *((number(n), number(pays), words.percent(chance)) for n, (pays, chance) in figures),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return words.lines("```", *("  ".join(map(str.rjust, row, widths)) for row in rows), "```")


def _returns(deal: Priced) -> str:
    offer = deal.offer
    wins, back = words.percent(offer.win), words.percent(offer.best_return)
    low, high = map(words.percent, offer.interval)
    best = (
        _(
            "The best known play wins **{wins}** of games, and gets back **{back}** of its"
            " stakes on average.",
            wins=wins,
            back=back,
        )
        if offer.exact
        else _(
            "The best known play wins **{wins}** of games (simulated: {low}–{high}), and gets"
            " back **{back}** of its stakes on average.",
            wins=wins,
            low=low,
            high=high,
            back=back,
        )
    )
    ceiling = _(
        "No strategy gets back more than {share}.", share=words.percent(offer.ceiling_return)
    )
    return f"{best} {ceiling}"


class StakedCards(ModeCards[StakedTerms]):
    terms = StakedTerms

    def label(self, heading: Heading[StakedTerms]) -> str:
        return words.dotted(
            names.difficulty(heading.terms.difficulty),
            pgettext("label of a game", "stake {amount}", amount=heading.terms.stake),
        )

    def at_stake(self, view: InPlay[StakedTerms]) -> str:
        payout = view.heading.terms.payouts[len(view.board.rows)]
        return _("A hit now pays {money}.", money=words.money(payout, view.heading.currency))

    def earnings(self, view: Finished[StakedTerms]) -> str:
        back = words.money(view.reward.coins, view.heading.currency)
        if view.game.ending is Ending.STOPPED:
            return _("The stake is refunded: {money}.", money=back)
        return _("Paid **{money}**", money=back) if view.game.board.won else _("The stake is lost.")

    def next_steps(self, view: Finished[StakedTerms]) -> list[Button]:
        # Do not offer another stake: no card invites a player to win a loss back.
        return [Button(_("Play for free"), actions.Play(), primary=True)]
