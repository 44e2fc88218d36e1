"""The choice between two rungs of the ladder."""

from hunch.engine.game import Ending
from hunch.services.core.types import Currency, Reward
from hunch.services.games.modes.ladder import LadderTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.solo.ladder import Landing
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.modes import ModeCards


def landing_card(landing: Landing) -> Card:
    rules, currency, last = landing.next_rung.rules, landing.currency, landing.climb.last_game
    return card(
        f"## Bank or climb?\nRung {landing.climb.rungs_won} is won:"
        f" **{words.money(landing.prize, currency)}** are yours if you bank.",
        words.lines(
            f"The next rung makes it {landing.next_prize:,}; losing it forfeits all.",
            words.small(words.dotted(words.span(rules.span), twists.summary(rules))),
        ),
        [
            Button(
                f"Bank {min(landing.prize, landing.room_today):,}",
                actions.Bank(last),
                disabled=landing.room_today == 0 < landing.prize,
                primary=True,
            ),
            Button("Climb", actions.ClimbOn(last)),
        ],
        words.small(
            f"Today's cap has room for {landing.room_today:,} more. You can bank another day."
            if landing.room_today < landing.next_prize
            else None
        ),
    )


def banked_card(reward: Reward, currency: Currency) -> Card:
    return card(
        f"### Banked {words.money(reward.coins, currency)}",
        words.small("The prize stops at the daily cap." if reward.capped else None),
        [Button("New ladder", actions.Ladder(), primary=True)],
        tone=Tone.GOOD,
    )


class LadderCards(ModeCards[LadderTerms]):
    terms = LadderTerms

    def label(self, heading: Heading[LadderTerms]) -> str:
        return f"Ladder, rung {heading.terms.rung} of {heading.terms.rungs}"

    def at_stake(self, view: InPlay[LadderTerms]) -> str:
        return f"Win to reach {words.money(view.heading.terms.prize, view.heading.currency)}."

    def earnings(self, view: Finished[LadderTerms]) -> str:
        if _is_landing(view):
            prize = words.money(view.heading.terms.prize, view.heading.currency)
            return f"The ladder's prize is now **{prize}**."
        if view.game.board.won:
            return words.lines("🏔️ The top of the ladder!", super().earnings(view))
        return "" if view.game.ending is Ending.STOPPED else "The climb ends here, unbanked."

    def next_steps(self, view: Finished[LadderTerms]) -> list[Button]:
        label = "Bank or climb" if _is_landing(view) else "Ladder"
        return [Button(label, actions.Ladder(), primary=True)]


def _is_landing(view: Finished[LadderTerms]) -> bool:
    return view.game.board.won and view.heading.terms.rung < view.heading.terms.rungs
