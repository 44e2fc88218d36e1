"""The card for a hint, and the warning that comes before a game's first hint."""

from hunch.engine.twists.chaos import Change
from hunch.services.coach.review import Hintable
from hunch.solver.numbers.advice import Advice, Why
from hunch_cogs.coach.actions import TakeHint
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Attachment, Button, Card, Tone, card
from hunch_cogs.ui.game import keypad
from hunch_cogs.ui.translation import Message, _

_REASONS = {
    Why.ONLY_NUMBER: Message("No other number is possible."),
    Why.LAST_ATTEMPT: Message("This is your last attempt, and no number is likelier ({hit})."),
    Why.HALVES: Message("It is the middle of what is left, so either answer rules out half."),
    Why.SURE_WIN: Message("It keeps your win certain, however the remaining lies fall."),
    Why.LIKELIEST: Message("It is the likeliest number, at {hit}."),
    Why.EVEN_SPLIT: Message(
        "Its answer is the hardest to predict ({higher} higher, {lower} lower), so it tells you"
        " the most."
    ),
    Why.LOOKAHEAD: Message(
        "It is not the most even split ({higher} higher, {lower} lower), but does best from here"
        " on."
    ),
}
_STORIES = {
    Change.NOTHING: Message("Likeliest under chaos: nothing has changed so far ({chance})."),
    Change.INVERT: Message("Likeliest under chaos: hints invert after miss {miss} ({chance})."),
    Change.LIE: Message("Likeliest under chaos: hints start to lie after miss {miss} ({chance})."),
    Change.DRIFT: Message(
        "Likeliest under chaos: the number starts to drift after miss {miss} ({chance})."
    ),
    Change.GROW: Message("Likeliest under chaos: the range grows after miss {miss} ({chance})."),
}


def warning_card(game: int) -> Card:
    return card(
        "### "
        + _(
            "A hint marks game {game} as assisted\nIt will earn no prize. On the boards it"
            " counts as if you gave up now, even if you go on to find the number.",
            game=str(game),
        ),
        [keypad.back_button(game), Button(_("Show the hint"), TakeHint(game))],
        words.small(_("A review is free once the game is over.")),
        tone=Tone.WARNING,
    )


def hint_card(found: Hintable, advice: Advice, chart: bytes) -> Card:
    why = _REASONS[advice.reason](
        hit=words.percent(advice.hit),
        higher=words.percent(advice.higher),
        lower=words.percent(advice.lower),
    )
    follow = actions.FollowHint(found.game, len(found.board.rows), advice.guess)
    return card(
        words.lines(
            words.small(_("This game is assisted, and earns no prize.")),
            "## " + _("Try {guess}", guess=advice.guess),
            why,
            _suspicion(advice) if found.board.guesses else None,
        ),
        Attachment("hint.png", chart, _("Where the number probably is")),
        [
            Button(_("Guess {guess}", guess=advice.guess), follow, primary=True),
            keypad.back_button(found.game),
        ],
    )


def _suspicion(advice: Advice) -> str | None:
    if not advice.suspects:
        return None
    first = advice.suspects[0]
    return "🎲 " + _STORIES[first.change](
        miss=first.after_turn or 0, chance=words.percent(first.chance)
    )
