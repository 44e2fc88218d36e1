"""The ladder's cards: its games, and the choice to bank or climb between two rungs."""

from hunch.engine.game import Ending
from hunch.services.core.types import Currency, Reward
from hunch.services.games.modes.ladder import LadderTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.servers.presets import RUNGS
from hunch.services.solo.ladder import Landing
from hunch.services.solo.refusals import OnlyPartFits
from hunch_cogs.core.questions import Question
from hunch_cogs.solo.actions import Bank, ClimbOn
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.game import result, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _, pgettext


def landing_card(landing: Landing) -> Card:
    rung, last, room = landing.next_rung, landing.climb.last_game, landing.room_today
    prize = words.money(landing.prize, landing.currency)
    bank = Button(
        # Translators: to bank is to take the prize and stop climbing.
        _("Bank {amount}", amount=min(landing.prize, room)),
        Bank(last),
        disabled=room == 0 < landing.prize,
        primary=True,
    )
    climb = [_climb_button(landing)] if rung else []
    return card(
        words.lines(
            f"## {_('Bank or climb?')}" if rung else f"## 🏔️ {_('The top of the ladder')}",
            _(
                "Rung {rung} is won: **{prize}** are yours if you bank.",
                rung=landing.climb.rungs_won,
                prize=prize,
            ),
        ),
        words.lines(
            _("The next rung makes it {prize}; losing it forfeits all.", prize=landing.next_prize),
            words.small(words.dotted(words.span(rung.rules.span), twists.summary(rung.rules))),
        )
        if rung
        else None,
        [bank, *climb, home_button()],
        words.small(
            _("Your prize waits for you if you leave now."),
            _("Today's cap has room for {room} more. You can bank another day.", room=room)
            if room < landing.next_prize
            else None,
        ),
    )


def next_rung_card(landing: Landing) -> Card:
    """Show the next rung before its clock starts, in a place that has no prize to bank."""
    won = landing.climb.rungs_won
    rules = RUNGS[won].rules
    return card(
        words.lines(
            "## " + _("Ladder, rung {rung} of {rungs}", rung=won + 1, rungs=len(RUNGS)),
            wording(rules.kind).task(rules),
            twists.explained(rules),
        ),
        [_climb_button(landing, primary=True), home_button()],
        words.small(_("Your climb waits for you if you leave now.")),
    )


def _climb_button(landing: Landing, *, primary: bool = False) -> Button:
    return Button(pgettext("ladder button", "Climb"), ClimbOn(landing.climb.last_game), primary)


def part_question(cut: OnlyPartFits) -> Question:
    return Question(
        "least",
        words.lines(
            "### " + _("Bank only {room} of {prize}?", room=cut.room, prize=cut.prize),
            _(
                "No more can be paid today, and the rest would be lost. If you cancel, your"
                " prize waits, and you can bank it another day."
            ),
        ),
        {_("Bank {room} now", room=cut.room): cut.room},
    )


def banked_card(reward: Reward, currency: Currency) -> Card:
    return card(
        "### " + _("Banked {money}", money=words.money(reward.coins, currency)),
        words.small(result.prize_cut(reward)),
        [Button(_("New ladder"), actions.Ladder(), primary=True), home_button()],
        tone=Tone.GOOD,
    )


class LadderCards(ModeCards[LadderTerms]):
    terms = LadderTerms

    def label(self, heading: Heading[LadderTerms]) -> str:
        return _(
            "Ladder, rung {rung} of {rungs}", rung=heading.terms.rung, rungs=heading.terms.rungs
        )

    def at_stake(self, view: InPlay[LadderTerms]) -> str:
        if not view.heading.place.has_coins:
            return _("Win every rung in a row to reach the top.")
        return _("Win to reach {money}.", money=_prize(view.heading))

    def earnings(self, view: Finished[LadderTerms]) -> str:
        has_coins = view.heading.place.has_coins
        if _is_landing(view) and not has_coins:
            return _("Rung {rung} is won.", rung=view.heading.terms.rung)
        if _is_landing(view):
            prize = _prize(view.heading)
            return _("The ladder's prize is now **{prize}**.", prize=prize)
        if _waits_at_the_top(view):
            prize = _prize(view.heading)
            return "🏔️ " + _(
                "The top of the ladder! **{prize}** will not fit under today's cap, so the prize"
                " waits for you to bank it.",
                prize=prize,
            )
        if view.game.board.won:
            return words.lines(f"🏔️ {_('The top of the ladder!')}", super().earnings(view))
        if view.game.ending is Ending.STOPPED:
            return ""
        return _("The climb ends here, unbanked.") if has_coins else _("The climb ends here.")

    def next_steps(self, view: Finished[LadderTerms]) -> list[Button]:
        if _waits_at_the_top(view):
            label = pgettext("ladder button", "Bank")
        elif _is_landing(view):
            label = _("Bank or climb") if view.heading.place.has_coins else _("Next rung")
        else:
            label = _("Ladder")
        return [Button(label, actions.Ladder(), primary=True)]


def _prize(heading: Heading[LadderTerms]) -> str:
    """Write the rung's prize at the server's current percentage, as banking would pay it."""
    return words.money(heading.economy.prize(RUNGS[heading.terms.rung - 1].prize), heading.currency)


def _is_landing(view: Finished[LadderTerms]) -> bool:
    return view.game.board.won and view.heading.terms.rung < view.heading.terms.rungs


def _waits_at_the_top(view: Finished[LadderTerms]) -> bool:
    return view.reward.capped and not view.reward.coins
