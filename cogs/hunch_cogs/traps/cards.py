"""A trap's card in the channel, the pop-up that sets one, and the end of a try."""

from typing import Any, cast

from discord import SelectOption, ui

from hunch.engine.game import Ending, Game, Pass
from hunch.engine.span import Span
from hunch.engine.twists import Trap
from hunch.engine.twists.trap import MOST_LIES, Chosen
from hunch.services.games.modes.trap import TrapTerms, TryTerms
from hunch.services.games.views import Finished, Heading, InPlay, Sealed
from hunch.services.traps.trying import TrapView
from hunch.solver.traps import rules_for, solved
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Tone, card
from hunch_cogs.ui.game import transcript, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.modal import number_modal

LIES_FIELD = "lies"
SET_BUTTON = Button("Set a trap", actions.ChooseTrap())


def trap_modal(span: Span) -> ui.Modal:
    hints = range(1, rules_for(span, 1).attempts)
    menu: ui.Select[ui.Modal] = ui.Select(
        custom_id=LIES_FIELD,
        options=[SelectOption(label=f"Hint {hint}", value=str(hint)) for hint in hints],
        min_values=0,
        max_values=MOST_LIES,
        required=False,
    )
    about = f"Pick up to {MOST_LIES}. Players get three more attempts for each."
    lies: ui.Label[ui.Modal] = ui.Label(
        text="Which hints are false?", description=about, component=menu
    )
    label = f"Your number, {words.span(span)}"
    return number_modal("Set a trap", actions.SetTrap(), label, "Nobody else sees it.", then=lies)


def set_card(trap: int, chosen: Chosen) -> Card:
    return card(
        words.lines(
            f"### 🪤 Trap {trap} is set",
            f"Your number is **{chosen.number:,}**.",
            _lies(chosen, "Every hint will be true."),
            "Only you can see this. The trap's card in the channel keeps the score for a day.",
        ),
        [home_button()],
        tone=Tone.GOOD,
    )


def trap_card(view: TrapView) -> Card:
    game, setter, (_, tried, fooled) = view.game, words.name_or_former(view.setter), view.score
    number = game.heading.id
    score = f"**It has fooled {fooled:,} of {words.count(tried, 'player')}.**"
    if isinstance(game, Finished):
        return card(
            words.lines(
                f"### 🪤 The trap that {setter} set has closed",
                f"**It fooled {fooled:,} of {words.count(tried, 'player')}.**"
                if tried
                else "Nobody tried it.",
                *_laid_open(game.game),
            ),
            [SET_BUTTON, Button("Review", actions.ShowReview(number))],
            words.small(f"Trap {number}"),
        )
    rules = game.board.rules
    closes = game.clock.due.get(Pass.EXPIRE) if isinstance(game, InPlay) else None
    return card(
        words.lines(
            f"## 🪤 {setter} has set a trap",
            f"Find the number in **{words.span(rules.span)}** within"
            f" **{words.count(rules.attempts, 'attempt')}**. You have one try.",
            twists.describe(cast(Trap, rules.twist(Trap))),
            score if tried else "Nobody has tried it yet.",
            "🤖 The solver found the number, so it can be done." if view.solver_found_it else None,
        ),
        [Button("Play", actions.TryTrap(number), primary=True), SET_BUTTON],
        words.small(
            f"Trap {number} closes {words.relative(closes)}." if closes else None,
            f"Fair-play hash {game.heading.commitment}",
        ),
    )


def way_in(view: TrapView) -> Beside:
    """A line for a list of what is on."""
    return Beside(
        f"🪤 {words.name_or_former(view.setter)} has set a trap here.",
        Button("Try it", actions.TryTrap(view.game.heading.id)),
    )


def _lies(chosen: Chosen, if_none: str) -> str:
    if len(chosen.lies) > 1:
        return f"The false hints are numbers {words.all_of(map(str, chosen.lies))}."
    return f"The false hint is number {chosen.lies[0]}." if chosen.lies else if_none


def _laid_open(game: Game) -> list[str]:
    chosen = cast(Trap, game.rules.twist(Trap)).chosen(game.draws)
    return [
        f"The number was **{chosen.number:,}**.",
        _lies(chosen, "Every hint was true."),
        f"🤖 The solver needed {words.count(len(solved(game).board.rows), 'attempt')}.",
    ]


def _try_card(
    game: Game, heading: Heading[TryTerms], last_words: str | None, more: list[Button]
) -> Card:
    if game.board.won:
        news = f"### 🎉 You beat the trap in {words.count(len(game.board.rows), 'attempt')}"
    elif heading.terms.stopped_for:
        news = "### Your try was stopped, so it does not count"
    elif game.ending is Ending.STOPPED:
        news = "### The trap closed before you had finished"
    else:
        news = "### 🪤 The trap fooled you"
    return card(
        words.lines(news, *_laid_open(game)),
        words.lines(*transcript.entries(game.board, game.events)),
        last_words,
        streaks.first_of_the_day(heading.day),
        [SET_BUTTON, *more, home_button()],
        words.small(words.dotted(f"Trap {heading.terms.trap}", f"Game {heading.id}")),
        tone=Tone.GOOD if game.board.won else Tone.BAD,
    )


def _review_card(heading: Heading[Any], game: Game, about: str) -> Card:
    return card(
        words.lines(f"## Review of game {heading.id}", *_laid_open(game)),
        words.lines(about, *transcript.entries(game.board, game.events)),
        [Button("Verify", actions.Verify(heading.id))],
    )


class TrapCards(ModeCards[TrapTerms]):
    terms = TrapTerms

    def label(self, heading: Heading[TrapTerms]) -> str:
        return f"Trap {heading.id}"

    def next_steps(self, view: Finished[TrapTerms]) -> list[Button]:
        return [SET_BUTTON]

    def own_review(self, view: Finished[TrapTerms]) -> Card:
        return _review_card(view.heading, solved(view.game), "This is how the solver played it:")


class TryCards(ModeCards[TryTerms]):
    terms = TryTerms

    def label(self, heading: Heading[TryTerms]) -> str:
        return f"Trap {heading.terms.trap}"

    def next_steps(self, view: Finished[TryTerms]) -> list[Button]:
        return [SET_BUTTON]

    def sealed(self, view: Sealed[TryTerms]) -> Card:
        hush = "Others can still try it, so please keep this to yourself."
        return _try_card(cast(Game, view.for_its_player), view.heading, hush, [])

    def ending(self, view: Finished[TryTerms], reader: int) -> Card:
        review = Button("Review", actions.ShowReview(view.heading.id))
        return _try_card(view.game, view.heading, None, [review])

    def own_review(self, view: Finished[TryTerms]) -> Card:
        about = f"This is how {words.name_or_former(view.heading.name)} played it:"
        return _review_card(view.heading, view.game, about)
