"""Draw the cards for a typed command that may have been meant for another game."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from hunch.services.core.parsing.guesses import TypedGuess
from hunch.services.games.modes.base import awaits_start
from hunch.services.games.views import InPlay
from hunch.services.typed_moves import Choices, Guessed
from hunch_cogs.core.questions import Question
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.game import duel_rounds
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _

MAX_CHOICES = 20
"""More buttons would not fit on the card. The `game` option reaches any other."""

Label = Callable[[InPlay], str]


@dataclass(frozen=True, slots=True)
class RoundOf:
    """The choice of a tournament's round that has no game yet."""

    tournament: int


def with_other_games(shown: Card, made: Guessed, label: str) -> Card:
    """Say where a typed guess went that may have been meant for something else."""
    said = words.lines(
        _("That guess went to game {game} ({mode}).", game=str(made.view.heading.id), mode=label),
        _("This channel also has a race.") if made.race else None,
        _("A tournament round is also waiting for you.") if made.round_of else None,
    )
    race = [Button(_("Go to the race"), actions.ShowBoard(made.race))] if made.race else []
    round_ = [_round_button(made.round_of)] if made.round_of else []
    return replace(shown, blocks=(*shown.blocks, said, [*race, *round_]))


def which_to_guess_in(typed: TypedGuess, choices: Choices, label: Label) -> Question:
    """Ask which game a guess is for, or refuse it if it is a guess in none of them."""
    kind = max(choices.kinds, key=typed.is_readable)
    guess = wording(kind).text(typed.read(kind))
    games = choices.games[:MAX_CHOICES]
    tournaments = choices.tournaments[: MAX_CHOICES - len(games)]
    lines = [_line(view, label) for view in games]
    answers: dict[str, int | RoundOf] = {}
    for view in games:
        game = str(view.heading.id)
        if awaits_start(view.heading.terms):
            answers[_("Start game {game} and guess", game=game)] = view.heading.id
        else:
            answers[_("Guess in game {game}", game=game)] = view.heading.id
    for tournament in tournaments:
        number, name = str(tournament.id), words.plain(tournament.plan.name, 40)
        lines.append("- " + _("Tournament #{number}: {name}", number=number, name=name))
        answers[_("Start #{number} and guess", number=number)] = RoundOf(tournament.id)
    starts = tournaments or any(awaits_start(view.heading.terms) for view in games)
    text = words.lines(
        "### " + _("Where do you guess {guess}?", guess=guess),
        _("Game {game} is over.", game=str(choices.ended)) if choices.ended else None,
        _("I have not played that guess yet."),
        *lines,
        *map(duel_rounds.waiting, choices.duels),
        _("**Start** opens that round's board, and your clock begins.")
        if starts and not choices.duels
        else None,
        words.small(
            _(
                "`/guess` goes to the game you touched last. If that game is over, or a duel or"
                " party has begun since, I ask."
            )
        ),
    )
    return Question("game", text, answers)


def which_to_give_up(games: list[InPlay], label: Label) -> Question:
    games = games[:MAX_CHOICES]
    return Question(
        "game",
        words.lines(
            f"### {_('Which game do you give up?')}",
            _("It counts as a loss, and cannot be undone."),
            *(_line(view, label) for view in games),
            words.small(_("`/giveup` asks unless the game you touched last is your only one.")),
        ),
        {_("Give up game {game}", game=str(v.heading.id)): v.heading.id for v in games},
    )


def nothing_to_give_up(tournament: int) -> Card:
    said = _("Nothing was given up. You have not opened your tournament round yet.")
    return warning(said, _round_button(tournament))


def _line(view: InPlay, label: Label) -> str:
    return "- " + _("Game {game}: {mode}", game=str(view.heading.id), mode=label(view))


def _round_button(tournament: int) -> Button:
    return Button(_("Play my round"), actions.PlayRound(tournament))
