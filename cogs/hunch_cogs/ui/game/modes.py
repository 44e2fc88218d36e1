"""The base class for a mode's cards. Its defaults suit a game for one player."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, NamedTuple

from hunch.services.core.types import M, Terms
from hunch.services.games.views import Finished, GameView, Heading, InPlay, Sealed
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import board, looks, result, transcript, twists
from hunch_cogs.ui.game.achievements import earned_line
from hunch_cogs.ui.game.wording import secrets_of
from hunch_cogs.ui.translation import _


class Invitation(NamedTuple):
    """A suggestion of what to try next, with buttons that replace the usual ones."""

    why: str
    buttons: list[Button]


class ModeCards(ABC, Generic[M]):
    terms: ClassVar[type[Terms]]

    @abstractmethod
    def label(self, heading: Heading[M]) -> str: ...

    @abstractmethod
    def next_steps(self, view: Finished[M]) -> list[Button]:
        """Return the mode's own buttons for a result. Review, Share and Home are added to them."""

    def at_stake(self, view: InPlay[M]) -> str | None:
        return None

    def guess_title(self, view: InPlay[M]) -> str:
        return board.attempts_left(view.board)

    def earnings(self, view: Finished[M]) -> str:
        return result.gains(view)

    def headline(self, view: Finished[M], *, to_its_player: bool) -> str:
        return result.headline(view, to_its_player=to_its_player)

    def tone(self, view: Finished[M]) -> Tone:
        return Tone.GOOD if view.game.board.won else Tone.BAD

    def entries(self, view: Finished[M]) -> list[str]:
        """Return the transcript's lines, or only the last ones if there are too many."""
        return transcript.entries(view.game.board, view.game.events, style=view.heading.worn.style)

    def tools(self, game: int) -> list[Button]:
        return [
            Button(_("Rules"), actions.GameRules(game)),
            Button(_("Give up"), actions.AskToGiveUp(game)),
        ]

    def board(self, view: InPlay[M], reader: int, notice: str | None) -> Card:
        """Draw the board that a player sees after each move."""
        about = board.About(self.label(view.heading), self.at_stake(view))
        return board.board_card(view, about, notice, self.tools(view.heading.id))

    def table(self, view: GameView[M]) -> Card | None:
        """Draw the channel's shared card, or return None if the mode has none."""
        return None

    def sealed(self, view: Sealed[M]) -> Card:
        return result.round_over_card(view, play_button())

    def ending(self, view: Finished[M], reader: int) -> Card:
        """Draw the card that replaces the board when the game ends."""
        return self.result(view, to_its_player=view.heading.player == reader)

    def line(self, view: Finished[M]) -> str:
        """Write the game's line in the channel's rolling message of results."""
        title = looks.title(view.heading.worn.title)
        return words.dotted(result.line(view), title, self.label(view.heading))

    def shared(self, view: Finished[M]) -> Card:
        """Draw a result that its player, or the bot, has chosen to show to the channel."""
        return self.result(view)

    def brief(self, view: Finished[M]) -> Card:
        which = words.small(
            words.dotted(self.label(view.heading), _("Game {game}", game=str(view.heading.id)))
        )
        news = self.headline(view, to_its_player=False)
        return card(words.lines(news, which), tone=self.tone(view))

    def result(self, view: Finished[M], *, to_its_player: bool = False) -> Card:
        game, heading = view.game, view.heading
        about = words.dotted(
            looks.title(heading.worn.title),
            self.label(heading),
            secrets_of(game.rules),
            twists.summary(game.rules),
        )
        news = self.headline(view, to_its_player=to_its_player)
        title = words.lines(news, self._earned(view), f"-# {about}")
        invitation = self.invitation(view) if to_its_player else None
        why, steps = invitation or (None, self.next_steps(view))
        foot = words.small(twists.afterword(game), _("Game {game}", game=str(heading.id)))
        day = streaks.first_of_the_day(heading.day) if to_its_player else None
        entries = self.entries(view)
        earlier = len(game.board.rows) - len(entries)
        guesses = transcript.fitted(entries, room_beside(title, day, why, foot), earlier)
        more = [Button(_("Review"), actions.ShowReview(heading.id))]
        if to_its_player:
            more += [Button(_("Share"), actions.ShareResult(heading.id)), home_button()]
        rows = [steps, more] if len(steps + more) > board.ACROSS else [steps + more]
        return card(title, guesses, day, why, *rows, foot, tone=self.tone(view))

    def invitation(self, view: Finished[M]) -> Invitation | None:
        return None

    def own_review(self, view: Finished[M]) -> Card | None:
        """Draw the review of a game that the solver does not grade, or return None if it does."""
        return None

    def _earned(self, view: Finished[M]) -> str:
        return words.lines(self.earnings(view), earned_line(view.reward.achievements))
