"""The choice between two rungs of the ladder."""

from hunch.engine.game import Ending
from hunch.services.core.types import Currency, Reward
from hunch.services.games.modes.ladder import LadderTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.solo.ladder import Landing
from hunch.services.solo.refusals import OnlyPartFits
from hunch_cogs.core.questions import Question
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.game import result, twists
from hunch_cogs.ui.game.modes import ModeCards


def landing_card(landing: Landing) -> Card:
    rung, last, room = landing.next_rung, landing.climb.last_game, landing.room_today
    prize = words.money(landing.prize, landing.currency)
    bank = Button(
        f"Bank {min(landing.prize, room):,}",
        actions.Bank(last),
        disabled=room == 0 < landing.prize,
        primary=True,
    )
    return card(
        words.lines(
            "## Bank or climb?" if rung else "## 🏔️ The top of the ladder",
            f"Rung {landing.climb.rungs_won} is won: **{prize}** are yours if you bank.",
        ),
        words.lines(
            f"The next rung makes it {landing.next_prize:,}; losing it forfeits all.",
            words.small(words.dotted(words.span(rung.rules.span), twists.summary(rung.rules))),
        )
        if rung
        else None,
        [bank, Button("Climb", actions.ClimbOn(last))] if rung else [bank],
        words.small(
            f"Today's cap has room for {room:,} more. You can bank another day."
            if room < landing.next_prize
            else None
        ),
    )


def part_question(cut: OnlyPartFits) -> Question:
    return Question(
        "least",
        f"### Bank only {cut.room:,} of {cut.prize:,}?\nNo more can be paid today, and the rest"
        " would be lost. If you cancel, your prize waits, and you can bank it another day.",
        {f"Bank {cut.room:,} now": cut.room},
    )


def banked_card(reward: Reward, currency: Currency) -> Card:
    return card(
        f"### Banked {words.money(reward.coins, currency)}",
        words.small(result.prize_cut(reward)),
        [Button("New ladder", actions.Ladder(), primary=True), home_button()],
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
        if _waits_at_the_top(view):
            prize = words.money(view.heading.terms.prize, view.heading.currency)
            return (
                f"🏔️ The top of the ladder! **{prize}** will not fit under today's cap, so the"
                " prize waits for you to bank it."
            )
        if view.game.board.won:
            return words.lines("🏔️ The top of the ladder!", super().earnings(view))
        return "" if view.game.ending is Ending.STOPPED else "The climb ends here, unbanked."

    def next_steps(self, view: Finished[LadderTerms]) -> list[Button]:
        label = "Bank or climb" if _is_landing(view) else "Ladder"
        return [
            Button("Bank" if _waits_at_the_top(view) else label, actions.Ladder(), primary=True)
        ]


def _is_landing(view: Finished[LadderTerms]) -> bool:
    return view.game.board.won and view.heading.terms.rung < view.heading.terms.rungs


def _waits_at_the_top(view: Finished[LadderTerms]) -> bool:
    return view.reward.capped and not view.reward.coins
