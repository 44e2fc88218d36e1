"""What boards and results say about a game's mode."""

from dataclasses import astuple
from datetime import date
from enum import Enum, auto

from hunch.engine.board import Hint
from hunch.engine.events import Reversal
from hunch.engine.game import Ending
from hunch.services.core.calendar import Period
from hunch.services.games.modes.daily import DailyMode
from hunch.services.games.modes.duel import DuelMode
from hunch.services.games.modes.ladder import LadderMode
from hunch.services.games.modes.race import RaceMode
from hunch.services.games.modes.solo import SoloMode
from hunch.services.games.modes.staked import StakedMode
from hunch.services.games.modes.tournament import TournamentMode
from hunch.services.games.rewards import SCORED_GAMES_A_DAY
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.scores.leaderboards import Measure
from hunch.services.solo.free import Choice
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button


class Shown(Enum):
    """What a board turns into when its game ends."""

    BRIEF = auto()
    """The whole result is posted under it."""
    WHOLE = auto()
    ROUND = auto()


class Wording:
    """A free solo game's, and the default for the others."""

    ending = Shown.BRIEF

    def label(self, heading: Heading) -> str:
        terms = heading.terms
        unpaid = "assisted" if terms.get("assisted") else None if terms["ranked"] else "practice"
        return words.dotted(terms["difficulty"].capitalize(), unpaid and f"{unpaid}, no prize")

    def at_stake(self, view: InPlay) -> str | None:
        return None

    def earnings(self, view: Finished) -> str:
        reward = view.reward
        gains = words.dotted(
            f"**{words.money(reward.coins, view.heading.currency, '+')}**"
            if reward.coins
            else None,
            f"+{words.count(reward.points, 'point')}" if reward.points else None,
            f"🔥 {reward.streak:,} in a row" if reward.streak > 1 else None,
        )
        late = f"Points count the first {SCORED_GAMES_A_DAY} games of a day."
        limits = words.small(
            "The prize stops at the daily cap." if reward.capped else None,
            late if reward.past_scored_games else None,
        )
        return words.lines(gains, limits)

    def next_steps(self, view: Finished) -> list[Button]:
        """For anyone who sees the result."""
        choice = astuple(Choice.of(view.heading.terms))
        again = Button("Play again", actions.Play(*choice), primary=True)
        twist = Button("Try a twist", actions.TwistMenu(*choice[:3]))
        return [again] if view.heading.terms["locked"] else [again, twist]

    def carry_on(self, heading: Heading) -> Button:
        """For the player, while the result is still sealed."""
        return Button("Play", actions.Play(), primary=True)


class _Staked(Wording):
    def label(self, heading: Heading) -> str:
        return f"{heading.terms['difficulty'].capitalize()} · stake {heading.terms['stake']:,}"

    def at_stake(self, view: InPlay) -> str:
        payout = view.heading.terms["payouts"][len(view.board.rows)]
        return f"A hit now pays {words.money(payout, view.heading.currency)}."

    def earnings(self, view: Finished) -> str:
        back = words.money(view.reward.coins, view.heading.currency)
        if view.game.ending is Ending.STOPPED:
            return f"The stake is refunded: {back}."
        return f"Paid **{back}**" if view.game.board.won else "The stake is lost."

    def next_steps(self, view: Finished) -> list[Button]:
        # Never another stake: no card invites a player to win a loss back.
        return [Button("Play for free", actions.Play(), primary=True)]


class _Rung(Wording):
    def label(self, heading: Heading) -> str:
        return f"Ladder, rung {heading.terms['rung']} of {heading.terms['rungs']}"

    def at_stake(self, view: InPlay) -> str:
        return f"Win to reach {words.money(view.heading.terms['prize'], view.heading.currency)}."

    def earnings(self, view: Finished) -> str:
        terms = view.heading.terms
        if _is_landing(view):
            prize = words.money(terms["prize"], view.heading.currency)
            return f"The ladder's prize is now **{prize}**."
        if view.game.board.won:
            return words.lines("🏔️ The top of the ladder!", super().earnings(view))
        return "" if view.game.ending is Ending.STOPPED else "The climb ends here, unbanked."

    def next_steps(self, view: Finished) -> list[Button]:
        label = "Bank or climb" if _is_landing(view) else "Ladder"
        return [Button(label, actions.Ladder(), primary=True)]


class _Daily(Wording):
    def label(self, heading: Heading) -> str:
        return f"Daily, {day_name(date.fromisoformat(heading.terms['day']))}"

    def earnings(self, view: Finished) -> str:
        return words.lines(strip(view), super().earnings(view))

    def next_steps(self, view: Finished) -> list[Button]:
        return [Button("My daily", actions.Daily(), primary=True), BOARD_BUTTON]


class _Duel(Wording):
    ending = Shown.ROUND

    def label(self, heading: Heading) -> str:
        terms = heading.terms
        rounds = f", round {terms['round']} of {terms['best_of']}" if terms["best_of"] > 1 else ""
        return f"Duel {terms['duel']}{rounds}"

    def next_steps(self, view: Finished) -> list[Button]:
        return [self.carry_on(view.heading)]

    def carry_on(self, heading: Heading) -> Button:
        return Button("Continue", actions.ResumeDuel(heading.terms["duel"]), primary=True)


class _Tournament(_Duel):
    ending = Shown.WHOLE

    def label(self, heading: Heading) -> str:
        terms = heading.terms
        leg = f", game {terms['leg']} of {terms['best_of']}" if terms["best_of"] > 1 else ""
        return f"{words.plain(terms['name'], 40)}, round {terms['round']}{leg}"

    def carry_on(self, heading: Heading) -> Button:
        return Button("Continue", actions.PlayRound(heading.terms["tournament"]), primary=True)


class _Race(Wording):
    def label(self, heading: Heading) -> str:
        return "Race"

    def earnings(self, view: Finished) -> str:
        again = view.heading.terms["repeat"] and view.game.ending is not Ending.STOPPED
        return words.lines(
            super().earnings(view), "The next race starts shortly." if again else None
        )

    def next_steps(self, view: Finished) -> list[Button]:
        return []


def _is_landing(view: Finished) -> bool:
    return view.game.board.won and view.heading.terms["rung"] < view.heading.terms["rungs"]


_WORDINGS = {
    SoloMode.name: Wording(),
    StakedMode.name: _Staked(),
    LadderMode.name: _Rung(),
    DailyMode.name: _Daily(),
    DuelMode.name: _Duel(),
    RaceMode.name: _Race(),
    TournamentMode.name: _Tournament(),
}


def wording(heading: Heading) -> Wording:
    return _WORDINGS[heading.mode]


BOARD_BUTTON = Button("Today's board", actions.LeaderboardPage(Measure.DAILY, Period.ALL, None, 1))


_SQUARES = {Hint.HIGHER: "🔼", Hint.LOWER: "🔽", Hint.CORRECT: "🎯", None: "⏱️"}


def day_name(day: date) -> str:
    return f"{day.day} {day:%B}"


def strip(view: Finished) -> str:
    game = view.game
    return "".join(
        "🤥" if sum(isinstance(e, Reversal) for e in events) % 2 else _SQUARES[row.hint]
        for row, events in zip(game.board.rows, game.events, strict=True)
    )
