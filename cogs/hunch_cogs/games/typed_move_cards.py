"""What to say when a typed command may have been meant for another game."""

from dataclasses import replace

from hunch.services.typed_moves import Typed
from hunch_cogs.core.questions import Question
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.translation import Message, _

NOT_GIVEN_UP = Message("Nothing was given up. This is your round, which you had not opened yet.")


def with_other_games(shown: Card, typed: Typed, label: str) -> Card:
    """Say where a typed guess went that may have been meant for something else."""
    said = words.lines(
        _("That guess went to game {game} ({mode}).", game=str(typed.view.heading.id), mode=label),
        _("This channel also has a race.") if typed.race else None,
        _("A tournament round is also waiting for you.") if typed.round_of else None,
    )
    race = [Button(_("Go to the race"), actions.ShowBoard(typed.race))] if typed.race else []
    round_ = (
        [Button(_("Play my round"), actions.PlayRound(typed.round_of))] if typed.round_of else []
    )
    return replace(shown, blocks=(*shown.blocks, said, [*race, *round_]))


def which_to_give_up(labels: dict[int, str]) -> Question:
    return Question(
        "game",
        words.lines(
            f"### {_('Which game do you give up?')}",
            _("It counts as a loss, and cannot be undone."),
            *(
                "- " + _("Game {game}: {mode}", game=str(game), mode=label)
                for game, label in labels.items()
            ),
        ),
        {_("Give up game {game}", game=str(game)): game for game in labels},
    )
