"""The cards of a free game, and the next challenge that its result offers."""

from dataclasses import astuple

from hunch.engine.game import Ending
from hunch.engine.twists import Adaptive, Liar
from hunch.services.games.modes.solo import Choice, SoloTerms, is_plain
from hunch.services.games.views import Finished, Heading
from hunch.services.scores.achievements import Achievement
from hunch_cogs.ui import actions, names, words
from hunch_cogs.ui.card import Button
from hunch_cogs.ui.game.modes import Invitation, ModeCards
from hunch_cogs.ui.translation import Message, _, pgettext

WINS_BETWEEN_OFFERS = 3

_ADAPTED = {
    1: Message("📈 Your next range is half as large again."),
    0: Message("📈 Your range is at its limit, so it stays as it is."),
    -1: Message("📉 Your next range is a third smaller."),
}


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
        """Offer something harder after a player's first win, and then after every few in a row."""
        terms, rules = view.heading.terms, view.game.rules
        if terms.locked:
            return None
        if is_plain(rules) and Achievement.FIRST_FIND in view.reward.achievements:
            why = _(
                "Always tap the middle, and you win this game every time. The real test is **the"
                " liar**, where some of my hints are false."
            )
            return Invitation(why, [_liar(terms.choice, primary=True), _again(terms.choice)])
        offers, wins_since = divmod(view.reward.streak, WINS_BETWEEN_OFFERS)
        if not offers or wins_since or not (challenge := _next_challenge(view, offers)):
            return None
        why, button = challenge
        return Invitation(why, [_again(terms.choice, primary=True), button, _change(terms.choice)])

    def next_steps(self, view: Finished[SoloTerms]) -> list[Button]:
        terms = view.heading.terms
        again = _again(terms.choice, primary=True)
        return [again] if terms.locked else [again, _change(terms.choice)]


def _next_challenge(view: Finished[SoloTerms], offers: int) -> tuple[str, Button] | None:
    """Pick a step up from this game. After plain games, Code and the liar take turns."""
    terms, rules = view.heading.terms, view.game.rules
    if is_plain(rules) and offers % 2:
        why = _("If you would like a new challenge, try **Code**: work out three secret digits.")
        return why, Button(_("Try Code"), actions.Play("code3"))
    if terms.difficulty == "code3" and not rules.twists:
        why = _("If you would like a new challenge, try a code of **four digits**.")
        return why, Button(_("Four digits"), actions.Play("code4"))
    if is_plain(rules) or (terms.difficulty == "code4" and not rules.twists):
        why = _("If you would like a new challenge, try **the liar**: some of my hints are false.")
        return why, _liar(terms.choice)
    return None


def _again(choice: Choice, *, primary: bool = False) -> Button:
    return Button(_("Play again"), actions.Play(*astuple(choice)), primary)


def _liar(choice: Choice, *, primary: bool = False) -> Button:
    with_lies = choice.with_twists([Liar.name, *choice.twists])
    return Button(_("Play the liar"), actions.Play(*astuple(with_lies)), primary)


def _change(choice: Choice) -> Button:
    return Button(_("Change game"), actions.ChooseGame(*astuple(choice)))
