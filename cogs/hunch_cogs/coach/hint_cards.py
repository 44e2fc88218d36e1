"""A hint, and the warning that comes before the first."""

from hunch.engine.twists.chaos import Change
from hunch.services.coach.review import Hintable
from hunch.solver.advice import Advice, Why
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Attachment, Button, Card, Tone, card
from hunch_cogs.ui.game import keypad, twists

_REASONS = {
    Why.ONLY_NUMBER: "No other number is possible.",
    Why.LAST_ATTEMPT: "This is your last attempt, and no number is likelier ({hit}).",
    Why.HALVES: "It is the middle of what is left, so either answer rules out half.",
    Why.SURE_WIN: "It keeps your win certain, however the remaining lies fall.",
    Why.LIKELIEST: "It is the likeliest number, at {hit}.",
    Why.EVEN_SPLIT: "Its answer is the hardest to predict ({split}), so it tells you the most.",
    Why.LOOKAHEAD: "It is not the most even split ({split}), but does best from here on.",
}


def warning_card(game: int) -> Card:
    return card(
        f"### A hint marks game {game} as assisted\n"
        "It will earn no prize. On the boards it counts as if you gave up now, even if you go on"
        " to find the number.",
        [keypad.back_button(game), Button("Show the hint", actions.TakeHint(game))],
        words.small("A review is free once the game is over."),
        tone=Tone.WARNING,
    )


def hint_card(found: Hintable, advice: Advice, chart: bytes) -> Card:
    split = f"{words.percent(advice.higher)} higher, {words.percent(advice.lower)} lower"
    why = _REASONS[advice.reason].format(hit=words.percent(advice.hit), split=split)
    follow = actions.FollowHint(found.game, len(found.board.rows), advice.guess)
    return card(
        words.lines(
            words.small("This game is assisted, and earns no prize."),
            f"## Try {advice.guess:,}",
            why,
            _suspicion(advice) if found.board.guesses else None,
        ),
        Attachment("hint.png", chart, "Where the number probably is"),
        [Button(f"Guess {advice.guess:,}", follow, primary=True), keypad.back_button(found.game)],
    )


def _suspicion(advice: Advice) -> str | None:
    if not advice.suspects:
        return None
    first = advice.suspects[0]
    story = (
        "nothing has changed so far"
        if first.change is Change.NOTHING
        else f"{twists.CHANGES[first.change]} after miss {first.after_turn}"
    )
    return f"🎲 Likeliest under chaos: {story} ({words.percent(first.chance)})."
