"""The cards of a free game, and the menu of twists to try."""

from hunch.engine.game import Ending
from hunch.engine.twists import Adaptive, Liar
from hunch.services.games.modes.solo import Choice, SoloTerms
from hunch.services.games.views import Finished, Heading
from hunch.services.scores.achievements import Achievement
from hunch.services.solo.free import Setup
from hunch_cogs.ui import actions, names, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Beside, Button, Card, card
from hunch_cogs.ui.game import pay, twists
from hunch_cogs.ui.game.modes import Invitation, ModeCards
from hunch_cogs.ui.translation import Message, _, pgettext

_ADAPTED = {
    1: Message("📈 Your next range is half as large again."),
    0: Message("📈 Your range is at its limit, so it stays as it is."),
    -1: Message("📉 Your next range is a third smaller."),
}


def twist_menu(offered: dict[str, Setup], choice: Choice) -> Card:
    if not offered:
        return card(_("Every twist is already on in this channel."), [play_button(), home_button()])
    base = (choice.difficulty, choice.low, choice.high)
    first = next(iter(offered.values()))
    rows = (
        Beside(
            words.lines(
                f"**{twists.label(name)}**",
                twists.teaser(name),
                None if setup.unranked else words.small(pay.for_a_win(setup.rules, setup.economy)),
            ),
            Button(_("Play {twist}", twist=names.twist(name)), actions.Play(*base, name)),
        )
        for name, setup in offered.items()
    )
    return card(
        words.lines(f"## {_('Try a twist')}", _("Each one changes a rule of the game.")),
        *rows,
        [home_button()],
        words.small(pay.unranked_notice()) if first.unranked else pay.conditions(first.economy),
    )


class SoloCards(ModeCards[SoloTerms]):
    terms = SoloTerms

    def label(self, heading: Heading[SoloTerms]) -> str:
        terms = heading.terms
        unpaid = None if terms.ranked else _("practice, no prize")
        return words.dotted(
            names.difficulty(terms.difficulty),
            _("assisted, no prize") if terms.assisted else unpaid,
        )

    def earnings(self, view: Finished[SoloTerms]) -> str:
        game = view.game
        adaptive = game.rules.twist(Adaptive)
        if adaptive is None or game.ending is Ending.STOPPED:
            return super().earnings(view)
        won = game.board.won and not view.heading.terms.assisted
        step = adaptive.next_level(won=won) - adaptive.level
        return words.lines(super().earnings(view), _ADAPTED[step]())

    def tools(self, game: int) -> list[Button]:
        hint = Button(pgettext("button that asks the coach", "Hint"), actions.OfferHint(game))
        return [hint, *super().tools(game)]

    def invitation(self, view: Finished[SoloTerms]) -> Invitation | None:
        rules, first = view.game.rules, Achievement.FIRST_FIND in view.reward.achievements
        solved = not rules.twists and rules.attempts >= rules.span.halvings
        if not (first and solved) or view.heading.terms.locked:
            return None
        choice = view.heading.terms.choice
        liar = actions.Play(choice.difficulty, choice.low, choice.high, Liar.name)
        return Invitation(
            _(
                "Always tap the middle, and you win this game every time. The real test is **the"
                " liar**, where some of my hints are false."
            ),
            [
                Button(_("Play the liar"), liar, primary=True),
                Button(_("Play again"), _again(choice)),
            ],
        )

    def next_steps(self, view: Finished[SoloTerms]) -> list[Button]:
        choice = view.heading.terms.choice
        again = Button(_("Play again"), _again(choice), primary=True)
        twist = Button(
            _("Try a twist"), actions.TwistMenu(choice.difficulty, choice.low, choice.high)
        )
        return [again] if view.heading.terms.locked else [again, twist]


def _again(choice: Choice) -> actions.Play:
    return actions.Play(choice.difficulty, choice.low, choice.high, choice.twist)
