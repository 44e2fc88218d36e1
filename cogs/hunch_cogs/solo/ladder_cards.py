"""The choice between two rungs of the ladder."""

from hunch.services.core.types import Currency
from hunch.services.games.rewards import Reward
from hunch.services.solo.ladder import Landing
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.game import twists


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
