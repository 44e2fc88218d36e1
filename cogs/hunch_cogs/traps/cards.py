"""A trap's card in the channel, the pop-up that sets one, and the end of a try."""

from dataclasses import dataclass
from typing import Any, cast

from discord import SelectOption, ui

from hunch.engine.board import Board
from hunch.engine.game import Ending, Game, Pass
from hunch.engine.span import Span
from hunch.engine.twists import Trap
from hunch.engine.twists.trap import MAX_LIES, Chosen
from hunch.services.games.modes.trap import TrapTerms, TryTerms
from hunch.services.games.views import Finished, Heading, InPlay, Sealed
from hunch.services.traps.trying import TrapView
from hunch.solver.modes.traps import rules_for, solved
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Tone, card
from hunch_cogs.ui.custom_ids import Action
from hunch_cogs.ui.game import result, transcript, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.modal import number_modal
from hunch_cogs.ui.translation import _, ngettext

LIES_FIELD = "lies"


def set_button() -> Button:
    return Button(_("Set a trap"), actions.ChooseTrap())


def trap_modal(span: Span) -> ui.Modal:
    hints = range(1, rules_for(span, 1).attempts)
    menu: ui.Select[ui.Modal] = ui.Select(
        custom_id=LIES_FIELD,
        options=[
            SelectOption(label=_("Hint {hint}", hint=hint), value=str(hint)) for hint in hints
        ],
        min_values=0,
        max_values=MAX_LIES,
        required=False,
    )
    about = _("Pick up to {most}. Players get three more attempts for each.", most=MAX_LIES)
    lies: ui.Label[ui.Modal] = ui.Label(
        text=_("Which hints are false?"), description=about, component=menu
    )
    label = _("Your number, {range}", range=words.span(span))
    return number_modal(_("Set a trap"), SetTrap(), label, _("Nobody else sees it."), then=lies)


def set_card(trap: int, chosen: Chosen, *, is_posted: bool) -> Card:
    share = [] if is_posted else [Button(_("Share"), ShareTrap(trap), primary=True)]
    return card(
        words.lines(
            "### 🪤 " + _("Trap {trap} is set", trap=str(trap)),
            _("Your number is **{secret}**.", secret=chosen.number),
            _lies(chosen, _("Every hint will be true.")),
            _("Only you can see this. The trap's public card keeps the score for a day."),
            None if is_posted else _("Press **Share** so that your friends can try it."),
        ),
        [*share, home_button()],
        tone=Tone.GOOD,
    )


def trap_card(view: TrapView) -> Card:
    game, setter = view.game, words.name_or_former(view.setter)
    tried, fooled = view.score.tried, view.score.fooled
    number = game.heading.id
    score = ngettext(
        "**It has fooled {fooled} of {n} player.**",
        "**It has fooled {fooled} of {n} players.**",
        tried,
        fooled=fooled,
    )
    if isinstance(game, Finished):
        why = game.heading.terms.stopped_for
        return card(
            words.lines(
                "### 🪤 " + _("{name} set this trap, and it has closed", name=setter),
                ngettext(
                    "**It fooled {fooled} of {n} player.**",
                    "**It fooled {fooled} of {n} players.**",
                    tried,
                    fooled=fooled,
                )
                if tried
                else _("Nobody tried it."),
                why and result.stop_reason(why),
                *_laid_open(game.game),
            ),
            [set_button(), Button(_("Review"), actions.ShowReview(number))],
            words.small(_("Trap {trap}", trap=str(number))),
        )
    rules = game.board.rules
    closes = game.clock.due.get(Pass.EXPIRE) if isinstance(game, InPlay) else None
    return card(
        words.lines(
            "## 🪤 " + _("{name} has set a trap", name=setter),
            ngettext(
                "Find the number in **{range}** within **{n} attempt**. You have one try.",
                "Find the number in **{range}** within **{n} attempts**. You have one try.",
                rules.attempts,
                range=words.span(rules.span),
            ),
            twists.describe(cast(Trap, rules.twist(Trap))),
            score if tried else _("Nobody has tried it yet."),
            "🤖 " + _("The solver found the number, so it can be done.")
            if view.solver_found_it
            else None,
        ),
        [Button(_("Play"), TryTrap(number), primary=True), set_button()],
        words.small(
            _("Trap {trap} closes {when}.", trap=str(number), when=words.relative(closes))
            if closes
            else None,
            _("Fair-play hash {hash}", hash=game.heading.commitment),
        ),
    )


def way_in(view: TrapView) -> Beside:
    """Draw the trap's line, with its button, for a list of what can be joined."""
    return Beside(
        "🪤 " + _("{name} has set a trap here.", name=words.name_or_former(view.setter)),
        Button(_("Try it"), TryTrap(view.game.heading.id)),
    )


def _lies(chosen: Chosen, if_none: str) -> str:
    if not chosen.lies:
        return if_none
    return ngettext(
        "The false hint is number {hints}.",
        "The false hints are numbers {hints}.",
        len(chosen.lies),
        hints=words.all_of(map(str, chosen.lies)),
    )


def _laid_open(game: Game) -> list[str]:
    chosen = cast(Trap, game.rules.twist(Trap)).chosen(game.draws)
    return [
        _("The number was **{secret}**.", secret=chosen.number),
        _lies(chosen, _("Every hint was true.")),
        "🤖 "
        + ngettext(
            "The solver needed {n} attempt.",
            "The solver needed {n} attempts.",
            len(solved(game).board.rows),
        ),
    ]


def _try_news(heading: Heading[TryTerms], board: Board, ending: Ending | None) -> str:
    if board.won:
        return "### 🎉 " + ngettext(
            "You beat the trap in {n} attempt",
            "You beat the trap in {n} attempts",
            len(board.rows),
        )
    if heading.terms.stopped_for:
        return f"### {_('Your try was stopped, so it does not count')}"
    if ending is Ending.STOPPED:
        return f"### {_('The trap closed before you had finished')}"
    if not board.guesses:
        return f"### {_('You made no guess, so your try does not count')}"
    return f"### 🪤 {_('The trap fooled you')}"


def _try_card(
    heading: Heading[TryTerms],
    board: Board,
    game: Game | None,
    last_words: str | None,
    more: list[Button],
) -> Card:
    """Draw the end of a try. `game` is None if its player may not see the answer yet."""
    return card(
        words.lines(
            _try_news(heading, board, game.ending if game else None),
            *(_laid_open(game) if game else ()),
        ),
        words.lines(*transcript.entries(board, game.events if game else None)),
        last_words,
        streaks.first_of_the_day(heading.day),
        [set_button(), *more, home_button()],
        words.small(
            words.dotted(
                _("Trap {trap}", trap=str(heading.terms.trap)),
                _("Game {game}", game=str(heading.id)),
            )
        ),
        tone=Tone.GOOD if board.won else Tone.BAD,
    )


def _review_card(heading: Heading[Any], game: Game, about: str) -> Card:
    return card(
        words.lines("## " + _("Review of game {game}", game=str(heading.id)), *_laid_open(game)),
        words.lines(about, *transcript.entries(game.board, game.events)),
        [Button(_("Verify"), actions.Verify(heading.id))],
    )


class TrapCards(ModeCards[TrapTerms]):
    terms = TrapTerms

    def label(self, heading: Heading[TrapTerms]) -> str:
        return _("Trap {trap}", trap=str(heading.id))

    def next_steps(self, view: Finished[TrapTerms]) -> list[Button]:
        return [set_button()]

    def own_review(self, view: Finished[TrapTerms]) -> Card:
        return _review_card(view.heading, solved(view.game), _("This is how the solver played it:"))


class TryCards(ModeCards[TryTerms]):
    terms = TryTerms

    def label(self, heading: Heading[TryTerms]) -> str:
        return _("Trap {trap}", trap=str(heading.terms.trap))

    def next_steps(self, view: Finished[TryTerms]) -> list[Button]:
        return [set_button()]

    def sealed(self, view: Sealed[TryTerms]) -> Card:
        hush = _("Others can still try it, so please keep this to yourself.")
        later = _("You did not play it out, so you see the answer when the trap closes.")
        game = view.for_its_player
        return _try_card(view.heading, view.board, game, hush if game else later, [])

    def ending(self, view: Finished[TryTerms], reader: int) -> Card:
        review = Button(_("Review"), actions.ShowReview(view.heading.id))
        return _try_card(view.heading, view.game.board, view.game, None, [review])

    def own_review(self, view: Finished[TryTerms]) -> Card:
        about = _("This is how {name} played it:", name=words.name_or_former(view.heading.name))
        return _review_card(view.heading, view.game, about)


@dataclass(frozen=True)
class SetTrap(Action, name="trap!"):
    pass


@dataclass(frozen=True)
class ShareTrap(Action, name="share-trap"):
    trap: int


@dataclass(frozen=True)
class TryTrap(Action, name="trap"):
    trap: int
