"""The buttons, menus and modals by which one feature's cards link to another's."""

from dataclasses import dataclass

from hunch.services.core.calendar import Period
from hunch.services.scores.leaderboards import Measure
from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class Play(Action, name="play"):
    difficulty: str | None = None
    low: int | None = None
    high: int | None = None
    twist: str | None = None


@dataclass(frozen=True)
class ChooseGame(Action, name="play?"):
    """Show the difficulties and twists to choose from, with these chosen so far."""

    difficulty: str | None = None
    low: int | None = None
    high: int | None = None
    twist: str | None = None
    pressed: str | None = None
    """The button's own name. It keeps apart two buttons that lead to the same choice."""


@dataclass(frozen=True)
class ShowOdds(Action, name="odds"):
    """Show the odds of the game that `Play` would start with the same fields."""

    difficulty: str | None = None
    low: int | None = None
    high: int | None = None
    twist: str | None = None


@dataclass(frozen=True)
class OpenGuess(Action, name="guess"):
    game: int


@dataclass(frozen=True)
class SubmitGuess(Action, name="guessed"):
    game: int


@dataclass(frozen=True)
class Daily(Action, name="daily"):
    pass


@dataclass(frozen=True)
class Ladder(Action, name="ladder"):
    pass


@dataclass(frozen=True)
class FollowHint(Action, name="follow"):
    game: int
    rows: int
    """The number of rows that the board had when the hint was given."""
    guess: int


@dataclass(frozen=True)
class ShowReview(Action, name="review"):
    game: int


@dataclass(frozen=True)
class Verify(Action, name="verify"):
    game: int


@dataclass(frozen=True)
class StartReverse(Action, name="reverse"):
    lies: int
    low: int
    high: int


@dataclass(frozen=True)
class LeaderboardPage(Action, name="board"):
    measure: Measure
    period: Period
    season: int | None
    page: int


@dataclass(frozen=True)
class PrivacyMenu(Action, name="privacy"):
    pass


@dataclass(frozen=True)
class Export(Action, name="export"):
    pass


@dataclass(frozen=True)
class AskToErase(Action, name="erase?"):
    pass


@dataclass(frozen=True)
class Erase(Action, name="erase"):
    pass


@dataclass(frozen=True)
class PlayRound(Action, name="round"):
    tournament: int


@dataclass(frozen=True)
class ContinueTournament(Action, name="round?"):
    """Go on with a tournament. Unlike `PlayRound`, this asks before it starts a game."""

    tournament: int


@dataclass(frozen=True)
class AnswerQuestion(Action, name="chose"):
    question: int
    choice: int | None
    """The index of the chosen answer, or None to cancel the question."""


@dataclass(frozen=True)
class Tap(Action, name="tap"):
    game: int
    rows: int
    """The number of rows that the board had when the button was drawn."""
    number: int


@dataclass(frozen=True)
class EnterDigits(Action, name="digits"):
    """Show the first digits of a code. The button for its last digit is a `Tap`."""

    game: int
    digits: str | None


@dataclass(frozen=True)
class ShowBoard(Action, name="show"):
    game: int


@dataclass(frozen=True)
class ChooseBoard(Action, name="show?"):
    """Open the game that was chosen from the menu on the home card."""


@dataclass(frozen=True)
class ChooseDoubts(Action, name="doubts"):
    game: int
    row: int | None = None
    """A button adds this row to the player's doubts. The menu has none, and replaces them all."""


@dataclass(frozen=True)
class AnyNumber(Action, name="any"):
    game: int
    low: int | None = None
    high: int | None = None


@dataclass(frozen=True)
class OfferHint(Action, name="hint?"):
    game: int


@dataclass(frozen=True)
class GameRules(Action, name="rules"):
    game: int


@dataclass(frozen=True)
class AskToGiveUp(Action, name="giveup?"):
    game: int


@dataclass(frozen=True)
class GiveUp(Action, name="giveup"):
    game: int


@dataclass(frozen=True)
class Home(Action, name="home"):
    pass


@dataclass(frozen=True)
class Help(Action, name="help"):
    pass


@dataclass(frozen=True)
class MoreGames(Action, name="games"):
    pass


@dataclass(frozen=True)
class OwnSettings(Action, name="mine"):
    pass


@dataclass(frozen=True)
class ChannelRules(Action, name="here"):
    pass


@dataclass(frozen=True)
class ChooseDuel(Action, name="duel?"):
    pass


@dataclass(frozen=True)
class ChooseStake(Action, name="stake?"):
    pass


@dataclass(frozen=True)
class ShowBalance(Action, name="balance"):
    pass


@dataclass(frozen=True)
class ShowLimits(Action, name="limits"):
    pass


@dataclass(frozen=True)
class ListTournaments(Action, name="cups"):
    pass


@dataclass(frozen=True)
class SetUp(Action, name="setup", for_admins=True):
    pass


@dataclass(frozen=True)
class ShareResult(Action, name="share"):
    game: int


@dataclass(frozen=True)
class ChooseReview(Action, name="review?"):
    pass


@dataclass(frozen=True)
class ChooseParty(Action, name="party?"):
    pass


@dataclass(frozen=True)
class ChooseTrap(Action, name="trap?"):
    pass


@dataclass(frozen=True)
class Retry(Action, name="retry"):
    game: int
    rows: int
