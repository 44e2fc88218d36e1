"""What each button, menu and modal does. They are together because cards link to other features."""

from dataclasses import dataclass

from hunch.engine.board import Hint
from hunch.services.core.calendar import Period
from hunch.services.core.types import PartyKind
from hunch.services.scores.leaderboards import Measure
from hunch.solver.opponents import Strength
from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class Play(Action, name="play"):
    difficulty: str | None = None
    low: int | None = None
    high: int | None = None
    twist: str | None = None


@dataclass(frozen=True)
class TwistMenu(Action, name="twists"):
    difficulty: str | None = None
    low: int | None = None
    high: int | None = None


@dataclass(frozen=True)
class OpenGuess(Action, name="guess"):
    game: int


@dataclass(frozen=True)
class SubmitGuess(Action, name="guessed"):
    game: int


@dataclass(frozen=True)
class AcceptStake(Action, name="stake"):
    stake: int
    fingerprint: str
    difficulty: str | None = None
    low: int | None = None
    high: int | None = None
    twist: str | None = None


@dataclass(frozen=True)
class Daily(Action, name="daily"):
    pass


@dataclass(frozen=True)
class Ladder(Action, name="ladder"):
    pass


@dataclass(frozen=True)
class ClimbOn(Action, name="climb"):
    last_game: int


@dataclass(frozen=True)
class Bank(Action, name="bank"):
    last_game: int


@dataclass(frozen=True)
class TakeHint(Action, name="hint"):
    game: int


@dataclass(frozen=True)
class FollowHint(Action, name="follow"):
    game: int
    rows: int
    """How many the board had when the hint was given."""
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
class AnswerReverse(Action, name="answer"):
    game: int
    turn: int
    hint: Hint


@dataclass(frozen=True)
class HistoryPage(Action, name="history"):
    page: int


@dataclass(frozen=True)
class Buy(Action, name="buy"):
    role: int
    price: int
    days: int | None


@dataclass(frozen=True)
class LeaderboardPage(Action, name="board"):
    measure: Measure
    period: Period
    season: int | None
    page: int


@dataclass(frozen=True)
class EndSeason(Action, name="season", for_admins=True):
    season: int
    measure: Measure
    winners: int
    role: int | None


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
class AcceptDuel(Action, name="accept"):
    duel: int


@dataclass(frozen=True)
class DeclineDuel(Action, name="decline"):
    duel: int


@dataclass(frozen=True)
class ResumeDuel(Action, name="duel"):
    duel: int


@dataclass(frozen=True)
class Rematch(Action, name="rematch"):
    duel: int


@dataclass(frozen=True)
class Join(Action, name="join"):
    tournament: int
    fee: int
    """As it was shown."""


@dataclass(frozen=True)
class Leave(Action, name="leave"):
    tournament: int


@dataclass(frozen=True)
class PlayRound(Action, name="round"):
    tournament: int


@dataclass(frozen=True)
class ShowStandings(Action, name="standings"):
    tournament: int


@dataclass(frozen=True)
class StandingsPage(Action, name="places"):
    tournament: int
    page: int


@dataclass(frozen=True)
class ResultsCsv(Action, name="csv"):
    tournament: int


@dataclass(frozen=True)
class AnswerQuestion(Action, name="chose"):
    question: int
    choice: int | None
    """None cancels."""


@dataclass(frozen=True)
class Tap(Action, name="tap"):
    game: int
    rows: int
    """How many the board had when the button was drawn."""
    number: int
    doubts: int = 0
    """The rows whose hints are set aside, a bit each."""


@dataclass(frozen=True)
class ShowBoard(Action, name="show"):
    game: int
    doubts: int = 0


@dataclass(frozen=True)
class ChooseDoubts(Action, name="doubts"):
    game: int


@dataclass(frozen=True)
class AnyNumber(Action, name="any"):
    game: int
    doubts: int
    low: int | None = None
    high: int | None = None


@dataclass(frozen=True)
class OfferHint(Action, name="hint?"):
    game: int


@dataclass(frozen=True)
class GameRules(Action, name="rules"):
    game: int
    doubts: int = 0


@dataclass(frozen=True)
class AskToGiveUp(Action, name="giveup?"):
    game: int
    doubts: int = 0


@dataclass(frozen=True)
class GiveUp(Action, name="giveup"):
    game: int


@dataclass(frozen=True)
class Home(Action, name="home"):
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
    hours: int = 0


@dataclass(frozen=True)
class Challenge(Action, name="challenge"):
    bot: Strength | None = None
    """Without one, whoever accepts first."""
    hours: int = 0


@dataclass(frozen=True)
class ChallengeMember(Action, name="challenge@"):
    hours: int = 0


@dataclass(frozen=True)
class ChooseStake(Action, name="stake?"):
    pass


@dataclass(frozen=True)
class OfferStake(Action, name="stake!"):
    pass


@dataclass(frozen=True)
class ShowBalance(Action, name="balance"):
    pass


@dataclass(frozen=True)
class ClaimBonus(Action, name="bonus"):
    pass


@dataclass(frozen=True)
class ChoosePayment(Action, name="pay?"):
    pass


@dataclass(frozen=True)
class Pay(Action, name="pay"):
    pass


@dataclass(frozen=True)
class ShowShop(Action, name="shop"):
    pass


@dataclass(frozen=True)
class ShowLimits(Action, name="limits"):
    pass


@dataclass(frozen=True)
class ChooseLossLimit(Action, name="loss?"):
    pass


@dataclass(frozen=True)
class SetLossLimit(Action, name="loss"):
    pass


@dataclass(frozen=True)
class ShutOut(Action, name="shutout"):
    pass


@dataclass(frozen=True)
class ChooseMeasure(Action, name="measure"):
    period: Period
    season: int | None


@dataclass(frozen=True)
class ChoosePeriod(Action, name="period"):
    measure: Measure


@dataclass(frozen=True)
class ShareLeaderboard(Action, name="share-board"):
    measure: Measure
    period: Period
    season: int | None


@dataclass(frozen=True)
class ShowProfile(Action, name="profile"):
    pass


@dataclass(frozen=True)
class ShareProfile(Action, name="share-profile"):
    pass


@dataclass(frozen=True)
class ListTournaments(Action, name="cups"):
    pass


@dataclass(frozen=True)
class ChooseTournament(Action, name="cup"):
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
class OpenParty(Action, name="party"):
    kind: PartyKind


@dataclass(frozen=True)
class JoinParty(Action, name="sit"):
    party: int


@dataclass(frozen=True)
class LeaveParty(Action, name="stand"):
    party: int


@dataclass(frozen=True)
class OwnSeat(Action, name="seat"):
    party: int


@dataclass(frozen=True)
class ChooseTrap(Action, name="trap?"):
    pass


@dataclass(frozen=True)
class SetTrap(Action, name="trap!"):
    pass


@dataclass(frozen=True)
class TryTrap(Action, name="trap"):
    trap: int


@dataclass(frozen=True)
class Retry(Action, name="retry"):
    game: int
    rows: int
