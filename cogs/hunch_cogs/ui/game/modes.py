"""Which cards show a mode's games. The defaults are those of a game for one player."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from hunch.services.core.types import M, Terms
from hunch.services.games.views import Finished, Heading, InPlay, Sealed
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import board, result, transcript, twists
from hunch_cogs.ui.game.achievements import earned_line


class ModeCards(ABC, Generic[M]):
    terms: ClassVar[type[Terms]]

    @abstractmethod
    def label(self, heading: Heading[M]) -> str: ...

    @abstractmethod
    def next_steps(self, view: Finished[M]) -> list[Button]:
        """For anyone who sees the result."""

    def at_stake(self, view: InPlay[M]) -> str | None:
        return None

    def guess_title(self, view: InPlay[M]) -> str:
        return f"{words.count(view.board.attempts_left, 'attempt')} left"

    def earnings(self, view: Finished[M]) -> str:
        return result.gains(view)

    def headline(self, view: Finished[M], *, to_its_player: bool) -> str:
        return result.headline(view, to_its_player=to_its_player)

    def tone(self, view: Finished[M]) -> Tone:
        return Tone.GOOD if view.game.board.won else Tone.BAD

    def entries(self, view: Finished[M]) -> list[str]:
        """The last of them, where there are too many."""
        return transcript.entries(view.game.board, view.game.events)

    def board(self, view: InPlay[M], reader: int, notice: str | None) -> Card:
        """What a player sees after each move."""
        return board.board_card(view, self.label(view.heading), self.at_stake(view), notice)

    def sealed(self, view: Sealed[M]) -> Card:
        return result.round_over_card(view, Button("Play", actions.Play(), primary=True))

    def ending(self, view: Finished[M], reader: int, *, posted_here: bool) -> Card:
        """What the board turns into. It is brief if the whole result is posted under it."""
        if not posted_here:
            return self.result(view)
        own = view.heading.player == reader
        last = self.entries(view)[-1] if own and isinstance(view.game.moves[-1], int) else None
        news = self.headline(view, to_its_player=own)
        which = words.small(words.dotted(self.label(view.heading), f"Game {view.heading.id}"))
        earned = self._earned(view) if own else None
        return card(words.lines(last, news, earned, which), tone=self.tone(view))

    def result(self, view: Finished[M]) -> Card:
        game, heading = view.game, view.heading
        about = words.dotted(
            self.label(heading), words.span(game.rules.span), twists.summary(game.rules)
        )
        title = words.lines(
            self.headline(view, to_its_player=False), self._earned(view), f"-# {about}"
        )
        proof = words.small(
            twists.afterword(game), f"Game {heading.id} · seed {game.draws.seed.hex()}"
        )
        entries = self.entries(view)
        earlier = len(game.board.rows) - len(entries)
        guesses = transcript.fitted(entries, room_beside(title, proof), earlier)
        steps = [*self.next_steps(view), Button("Review", actions.ShowReview(heading.id))]
        return card(title, guesses, steps, proof, tone=self.tone(view))

    def own_review(self, view: Finished[M]) -> Card | None:
        """For a game that the solver does not grade."""
        return None

    def _earned(self, view: Finished[M]) -> str:
        return words.lines(self.earnings(view), earned_line(view.reward.achievements))
